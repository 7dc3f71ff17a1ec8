"""The latest lines of the log, with pieces in the place of their names."""

from collections.abc import Mapping
from functools import cache, partial

from gamenight.engine.game import Names
from gamenight.engine.text import Text, Value
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.pieces import BONUS_TILES
from gamenight.games.zoo.rules.state import State
from gamenight.games.zoo.rules.words import (
    ACTIONS_AS_OBJECT,
    SPECIES,
    SPECIES_AS_OBJECT,
    tile_as_object,
)
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.players import seat_colour
from gamenight.ui.html import Element, Illustrated, Node, Region, h

WORD_JOINER = "\u2060"
"""Keeps a full stop on the line of the piece before it."""


def docked_log(scene: Scene[Move, State]) -> Region:
    """The screen reader hears these lines as they happen, and has the whole log in the menu."""
    lines, names, edition = scene.log, scene.names, scene.view.edition

    def build() -> Element:
        items = (
            Region(f"docked-{ply}", (text, names), partial(_line, text, names, edition))
            for ply, text in lines
        )
        return h("ol.docked-log", items, aria_hidden="true")

    return Region("docked-log", (lines, names), build)


def _line(text: Text, names: Names, edition: Edition) -> Element:
    pieces = _pieces(edition)

    def shown(hole: str, value: Value) -> Node:
        if hole == "name" and isinstance(value, str | Text) and value in names:
            return h("bdi", value, style=seat_colour(names.index(value)))
        if value in pieces:
            return h("span", pieces[value], WORD_JOINER)
        if isinstance(value, tuple):
            return [(index > 0 and ", ", shown(hole, item)) for index, item in enumerate(value)]
        if isinstance(value, Text):
            holes = {name: item for name, item in value.values if not isinstance(item, int)}
            return Illustrated(value, {name: shown(name, item) for name, item in holes.items()})
        return value

    return h("li", shown("", text))


@cache
def _pieces(edition: Edition) -> Mapping[Value, Node]:
    """By the words that name each in the log."""
    return {
        **{tile_as_object(t): art.face(t) for t in (*edition.tiles, *BONUS_TILES.values())},
        **{words: art.portrait(species) for species, words in SPECIES_AS_OBJECT.items()},
        **{words: art.portrait(species) for species, words in SPECIES.items()},
        **{words: art.symbol(action) for action, words in ACTIONS_AS_OBJECT.items()},
    }
