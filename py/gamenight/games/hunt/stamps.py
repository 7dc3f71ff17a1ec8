"""The table's pieces one by one, for the poster that `posters/hunt.js` makes of a bare record."""

from collections.abc import Iterator

from gamenight.engine.data import Json
from gamenight.game_api.diagram import WIDTH
from gamenight.games.hunt.rules.editions import (
    COLOURS,
    CONTACT,
    DEGREES,
    DIRECTIONS,
    NUMBERS,
    SHAPES,
    TRIANGLE,
)
from gamenight.games.hunt.rules.geometry import Obstacle
from gamenight.games.hunt.screens import art, board, picture
from gamenight.ui.html import Node

CLASSES = picture.CLASSES


def stamps() -> Iterator[tuple[str, Node]]:
    yield "lamplight", picture.lamplight()
    yield "dial", picture.dial()
    yield "needle", picture.needle()
    yield "wood", art.wood()
    yield "shine", art.shine()
    yield "treasure", art.treasure()
    yield "shadow", art.shadow()
    yield "bridge", board.bridge((0, 0), (0, 0))
    yield from ((colour, art.standing(art.hero(colour))) for colour in COLOURS)
    for number in NUMBERS:
        yield f"disc {number}", art.disc(number)
        yield f"disc {number} taken", art.disc(number, taken=True)
        yield f"badge {number}", art.badge(number)
    for kind in SHAPES:
        for turn in range(len(DIRECTIONS)):
            yield f"{kind} {turn * DEGREES}", art.obstacle(Obstacle(kind, (0, 0), turn))


def figures() -> Json:
    return {
        "triangle": TRIANGLE,
        "directions": {turn * DEGREES: step for turn, step in enumerate(DIRECTIONS)},
        "contact": CONTACT,
        "home": board.AT_HOME,
        "width": WIDTH,
        "margin": picture.MARGIN,
        "reach": picture.REACH,
        "pin": picture.PIN,
        "least": picture.LEAST_SPAN,
    }
