"""How sentences for players are built, in every language."""

import re

import pytest

from gamenight.engine.text import all_of, any_of, word
from gamenight.games.zoo.rules.pieces import Action, Terrain, Tile
from gamenight.games.zoo.rules.words import gains, tile_as_object
from gamenight.tools.builder import locales
from tests.support.wording import catalogues


@pytest.mark.parametrize("file", sorted(locales.FOLDER.glob("*.po")), ids=lambda file: file.stem)
def test_no_sentence_is_a_frame_with_a_noun_after_a_colon(file):
    wordings = (wording for m in locales.read(file) if m.id for wording in (m.id, m.string))
    forms = (form for w in wordings for form in ([w] if isinstance(w, str) else w))
    framed = {form for form in forms if re.search(r":\s*[“«]?\{", form)}
    assert framed == {"{name}: {words}"}  # a line of the chat


def test_a_list_has_its_conjunction_before_the_last_item():
    assert [word(all_of(items)) for items in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
    assert word(any_of((1, 2, 3)), catalogues()["be"]) == "1, 2 або 3"


def test_nouns_take_the_case_of_their_place():
    tile = tile_as_object(Tile(Terrain.SAND, (Action.ARROW, Action.PLUS)))
    assert word(tile, catalogues()["ru"]) == "песчаную плитку со стрелкой или с плюсом"
    gained = gains([Action.STAR1, Action.ARROW, Action.STAR2, Action.PLUS, Action.PLUS])
    assert word(gained) == "3 points, an arrow and 2 pluses"
    assert word(gained, catalogues()["ru"]) == "3 очка, стрелку и 2 плюса"
