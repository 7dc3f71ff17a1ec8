"""The editions. A released one never changes: a correction is a new one (docs/sources.md).

The Latecomers, Leo's cards and his bands are our own. The board, tiles and points come from
zichun/multiplayr, a public implementation, and nobody has compared them with a printed copy.
"""

from itertools import permutations

from gamenight.games.zoo.rules.edition import Edition
from gamenight.games.zoo.rules.pieces import (
    SOLO_MARKET,
    Action,
    Card,
    Entrance,
    Food,
    Heading,
    Mark,
    Pair,
    Species,
    Terrain,
    Tile,
    at,
)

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

FIRST = Edition(
    rows=5,
    columns=5,
    zoo=at(2, 2),
    marks={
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
    },
    pairs=(
        Pair("A", (at(0, 3), at(0, 4)), (Action.DOUBLE,)),
        Pair("B", (at(1, 0), at(2, 0)), (Action.PLUS, Action.PLUS)),
        Pair("C", (at(4, 2), at(4, 3)), (Action.STAR5,)),
    ),
    entrances=(
        Entrance(at(0, 0), Heading.SOUTH, Terrain.SAND),
        Entrance(at(0, 2), Heading.SOUTH, Terrain.GRASS),
        Entrance(at(0, 4), Heading.SOUTH, Terrain.ROCKS),
        Entrance(at(1, 4), Heading.WEST, Terrain.GRASS),
        Entrance(at(3, 4), Heading.WEST, Terrain.ROCKS),
        Entrance(at(4, 3), Heading.NORTH, Terrain.SAND),
        Entrance(at(4, 1), Heading.NORTH, Terrain.ROCKS),
        Entrance(at(3, 0), Heading.EAST, Terrain.GRASS),
        Entrance(at(1, 0), Heading.EAST, Terrain.SAND),
    ),
    tiles=(
        *(Tile(terrain, actions) for terrain in Terrain for actions in _ACTION_FACES),
        *(Tile(terrain, food=food) for terrain in Terrain for food in Food),
    ),
    cards={
        Species.PENGUIN: Card(1, (5, 5, 5)),
        Species.CHEETAH: Card(2, (6, 6, 6)),
        Species.WOLF: Card(2, (7, 9, 11)),
        Species.SNAKE: Card(2, (10, 10, 10)),
        Species.BUTTERFLY: Card(3, (3, 3, 3), per_token=2, max_tokens=4),
        Species.SLOTH: Card(4, (15, 15, 15)),
        Species.KANGAROO: Card(1, (6, 6, 6), latecomer=True),
        Species.RACCOON: Card(2, (6, 6, 6), per_token=2, max_tokens=3, latecomer=True),
        Species.CHAMELEON: Card(3, (8, 8, 8), latecomer=True),
    },
    min_moons=6,
    on_the_way_points=1,
    food_points=(0, 0, 6, 8, 11, 16, 22, 30),
    leo_cards=tuple((first, second) for first, second in permutations(range(SOLO_MARKET), 2)),
    leo_bands=(0, 40, 56, 72, 86),
)

EDITIONS = (FIRST,)
"""The option `rules` counts them from 1."""
