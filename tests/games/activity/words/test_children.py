"""The children's decks and their pictures (A21)."""

import re
import shutil
from base64 import b64decode
from collections import Counter
from xml.etree import ElementTree

import pytest

from gamenight.games.activity.rules.editions import PILES, Method
from gamenight.games.activity.screens.task_pictures import TaskPictures
from gamenight.games.activity.words.children import children_asset, read_children
from gamenight.games.activity.words.download import RETRY_SECONDS
from gamenight.tools.builder import task_pictures
from gamenight.tools.builder.checkout import BuildError
from gamenight.ui.html import Locale, render
from tests.support.device import ASSETS, SPOKEN, FakeDevice, read_asset

each_language = pytest.mark.parametrize("language", SPOKEN)


def deck(language):
    return read_children(read_asset(children_asset(language)))


@pytest.fixture(scope="module")
def pictures():
    loaded = TaskPictures(device := FakeDevice())
    loaded.load()
    device.clock.wait()
    return loaded


@each_language
def test_a21_the_deck_has_300_tasks_and_every_method_in_every_pile(language):
    pools = Counter((entry.method, entry.value) for entry in deck(language))
    assert set(pools) == {(method, pile) for method in Method for pile in PILES}
    assert min(pools.values()) >= 30
    assert pools.total() >= 300


@each_language
def test_a21_each_task_has_a_picture_of_its_own(language, pictures):
    shown = (render(pictures.picture(entry.text), Locale()).html for entry in deck(language))
    files = {b64decode(re.search('base64,([^"]*)', html)[1]) for html in shown}
    assert len(files) == len(deck(language))
    assert all(len(ElementTree.fromstring(file)) for file in files)


def test_another_task_has_no_picture(pictures):
    assert pictures.picture("inflation") is None


def test_the_pictures_come_in_one_download_which_is_tried_again_until_closed():
    device, asked = FakeDevice(), []
    device.fetch = lambda asset, done: (asked.append(asset), device.answer(done, lambda: None))
    pictures = TaskPictures(device)
    pictures.load()
    pictures.load()
    device.clock.wait(RETRY_SECONDS)
    pictures.close()
    device.clock.wait(10 * RETRY_SECONDS)
    assert asked == [task_pictures.PICTURES_ASSET] * 2
    assert pictures.picture("cat") is None


@pytest.mark.parametrize(
    ("row", "message"),
    [("cat\tmime\t3\tdog", "“cat” a second picture"), ("yeti\tmime\t3\tyetti", "yetti")],
)
def test_the_builder_names_a_wrong_picture(row, message, tmp_path, monkeypatch):
    folder = shutil.copytree(ASSETS / "decks/children", tmp_path / "decks/children")
    (folder / "xx.tsv").write_text(f"task\tmethod\tvalue\tpicture\n{row}\n")
    monkeypatch.setattr(task_pictures, "ASSETS", tmp_path)
    with pytest.raises(BuildError, match=f"children/xx.tsv .*{message}"):
        task_pictures.pictures_file()
