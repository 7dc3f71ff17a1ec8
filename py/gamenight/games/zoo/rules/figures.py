"""All of the game's numbers. Whoever finds one that differs from the box changes it here.

The Latecomers, Leo's cards and his bands are our own. The board, tiles and points come from
zichun/multiplayr, a public implementation, and nobody has compared them with a printed copy.
"""

from itertools import permutations

from gamenight.games.zoo.rules.pieces import (
    Action,
    Card,
    Cell,
    Food,
    Heading,
    Mark,
    Pair,
    RoomOpener,
    Species,
    Terrain,
    Tile,
)

MAX_PLAYERS = 4
ROUNDS = 3
DRAFTS_PER_ROUND = 5
DRAFTS = ROUNDS * DRAFTS_PER_ROUND
SPECIES_IN_PLAY = 3
FIGURES_PER_SPECIES = 3
MIN_MOONS = 6
STORE_SIZE = 2
SIZE = 5


def at(row: int, column: int) -> Cell:
    return row * SIZE + column


ZOO = at(2, 2)

MARKS = {
    at(0, 1): Mark((Action.ARROW,)),
    at(1, 1): Mark((Action.ARROW,), Terrain.SAND),
    at(1, 2): Mark((Action.STAR2,), Action.BINOCULARS),
    at(1, 3): Mark((Action.PLUS,)),
    at(2, 1): Mark((Action.STAR2,), Action.BINOCULARS),
    at(2, 3): Mark((Action.STAR2,), Action.BINOCULARS),
    at(2, 4): Mark((Action.ARROW,)),
    at(3, 1): Mark((Action.ARROW,), Terrain.GRASS),
    at(3, 2): Mark((Action.STAR2,), Action.BINOCULARS),
    at(3, 3): Mark((Action.ARROW,), Terrain.ROCKS),
    at(4, 0): Mark((Action.STAR2, Action.PLUS)),
    at(4, 4): Mark((Action.STAR2, Action.ARROW)),
}

PAIRS = (
    Pair("A", (at(0, 3), at(0, 4)), (Action.DOUBLE,)),
    Pair("B", (at(1, 0), at(2, 0)), (Action.PLUS, Action.PLUS)),
    Pair("C", (at(4, 2), at(4, 3)), (Action.STAR5,)),
)

ENTRANCES = (
    RoomOpener(at(0, 0), Heading.SOUTH, Terrain.SAND),
    RoomOpener(at(0, 2), Heading.SOUTH, Terrain.GRASS),
    RoomOpener(at(0, 4), Heading.SOUTH, Terrain.ROCKS),
    RoomOpener(at(1, 4), Heading.WEST, Terrain.GRASS),
    RoomOpener(at(3, 4), Heading.WEST, Terrain.ROCKS),
    RoomOpener(at(4, 3), Heading.NORTH, Terrain.SAND),
    RoomOpener(at(4, 1), Heading.NORTH, Terrain.ROCKS),
    RoomOpener(at(3, 0), Heading.EAST, Terrain.GRASS),
    RoomOpener(at(1, 0), Heading.EAST, Terrain.SAND),
)
"""Clockwise from the top left."""

STARS = {Action.STAR1: 1, Action.STAR2: 2, Action.STAR5: 5}

_ACTION_FACES = (
    (Action.ARROW,),
    (Action.DOUBLE,),
    (Action.BINOCULARS,),
    (Action.PLUS,),
    (Action.STAR1,),
    (Action.STAR2,),
    *(
        (arrow, other)
        for arrow in (Action.ARROW, Action.DOUBLE)
        for other in (Action.BINOCULARS, Action.PLUS, Action.STAR1, Action.STAR2)
    ),
    (Action.BINOCULARS, Action.PLUS),
    (Action.BINOCULARS, Action.STAR1),
    (Action.PLUS, Action.STAR1),
    (Action.PLUS, Action.STAR2),
)

TILES = (
    *(Tile(terrain, actions) for terrain in Terrain for actions in _ACTION_FACES),
    *(Tile(terrain, food=food) for terrain in Terrain for food in Food),
)
BONUS_TILES = {terrain: Tile(terrain) for terrain in Terrain}

CARDS = {
    Species.PENGUIN: Card(1, (5, 5, 5)),
    Species.CHEETAH: Card(2, (6, 6, 6)),
    Species.WOLF: Card(2, (7, 9, 11)),
    Species.SNAKE: Card(2, (10, 10, 10)),
    Species.BUTTERFLY: Card(3, (3, 3, 3), per_token=2, max_tokens=4),
    Species.SLOTH: Card(4, (15, 15, 15)),
    Species.KANGAROO: Card(1, (6, 6, 6), latecomer=True),
    Species.RACCOON: Card(2, (6, 6, 6), per_token=2, max_tokens=3, latecomer=True),
    Species.CHAMELEON: Card(3, (8, 8, 8), latecomer=True),
}

ON_THE_WAY_POINTS = 1
FOOD_POINTS = (0, 0, 6, 8, 11, 16, 22, 30)
"""By the number of kinds."""

SOLO_MARKET = 3
LEO_CARDS = tuple((first, second) for first, second in permutations(range(SOLO_MARKET), 2))
"""The market's place that Leo takes, and the one that he takes if that is empty."""
LEO_BANDS = (0, 40, 56, 72, 86)
"""The lowest score for each verdict, set from the bots' solo scores (docs/bots.md)."""
