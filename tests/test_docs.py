import doctest
import re
import sys
from pathlib import Path

import pytest

import gamenight.games
from gamenight.browser import assembly
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.games.registry import GAMES, Entry
from gamenight.ui.widgets import art
from tests.support.conformance import check_random_play
from tests.support.tab import PICTURES, Tab

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_examples_of_the_api_run():
    outcome = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.attempted and not outcome.failed


def test_the_example_record_replays():
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    assert gamenight.read_record(re.search(r"```json\n(.*?)```", page, re.S)[1]).to_move == (0, 1)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in gamenight.__all__ if f"`{name}" not in page] == []
    assert all(getattr(gamenight, name) for name in gamenight.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.fixture
def twelve(tmp_path, monkeypatch):
    """The game of docs/adding-a-game.md, installed as that page says."""
    page = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    (tmp_path / "twelve").mkdir()
    for path, code in re.findall(r"^## [^\n]*`(\S+\.py)`.*?```python\n(.*?)```", page, re.S | re.M):
        (tmp_path / path).write_text(code, encoding="utf-8")
    entry = eval(
        re.search(r"```python\n(Entry.*?)```", page, re.S)[1], {"Entry": Entry, "say": say}
    )
    monkeypatch.setattr(gamenight.games, "__path__", [*gamenight.games.__path__, str(tmp_path)])
    monkeypatch.setitem(GAMES, entry.id, entry)
    drawn = PICTURES | {art(entry.emblem).name, art(entry.cover).name}
    monkeypatch.setattr("tests.support.tab.PICTURES", drawn)
    yield entry
    for name in [name for name in sys.modules if name.startswith("gamenight.games.twelve")]:
        del sys.modules[name]


def test_the_example_game_conforms(twelve):
    for seed in range(10):
        assert check_random_play(twelve.game, [Seat(), Seat()], seed=seed).result


def test_the_example_game_is_played_from_the_home_screen(twelve):
    tab = Tab()
    tab.click("play-twelve")
    tab.follow_hints()
    assert max(tab.match.result.scores) >= 12
    lesson = Tab("?game=twelve&lesson=1", lambda app: app.install(assembly.lessons(app)))
    lesson.click("bank")
    assert "That makes twelve." in lesson.text
    assert twelve.part("achievements").PROGRESS.facts(tab.match, 0) == {}
