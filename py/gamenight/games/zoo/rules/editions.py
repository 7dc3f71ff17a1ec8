"""The board, the tiles, the species' cards and all points, edition by edition.

A released edition never changes: a correction is a new one (docs/sources.md).
The Latecomers, Leo's cards and his bands are our own. The board, tiles and points come from
zichun/multiplayr, a public implementation, and nobody has compared them with a printed copy.
"""

from collections.abc import Mapping
from functools import cached_property
from itertools import permutations

from attrs import frozen

from gamenight.games.zoo.rules.pieces import (
    GRID,
    SOLO_MARKET,
    STEPS,
    Action,
    Card,
    Cell,
    Entrance,
    Food,
    Heading,
    Mark,
    Pair,
    Species,
    Terrain,
    Tile,
    at,
    row_and_column,
)


@frozen(eq=False, repr=False, kw_only=True, slots=False)
class Edition:
    """What may differ between values of the option `rules`. Compared and hashed by identity."""

    rows: int
    columns: int
    zoo: Cell
    marks: Mapping[Cell, Mark]
    pairs: tuple[Pair, ...]
    entrances: tuple[Entrance, ...]
    """One for each figure, clockwise from the top left."""
    tiles: tuple[Tile, ...]
    cards: Mapping[Species, Card]
    min_moons: int
    on_the_way_points: int
    food_points: tuple[int, ...]
    """By the number of kinds."""
    leo_cards: tuple[tuple[int, int], ...]
    """The market's place that Leo takes, and the one that he takes if that is empty."""
    leo_bands: tuple[int, ...]
    """The lowest score for each verdict, set from the bots' solo scores (docs/bots.md)."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(at(row, column) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def plots(self) -> tuple[Cell, ...]:
        """The cells that take a tile."""
        return tuple(cell for cell in self.cells if cell != self.zoo)

    @cached_property
    def pair_at(self) -> Mapping[Cell, Pair]:
        return {cell: pair for pair in self.pairs for cell in pair.cells}

    @cached_property
    def lines(self) -> Mapping[Cell, Mapping[Heading, tuple[Cell, ...]]]:
        """For each cell and heading, the cells straight ahead, up to the edge."""
        return {cell: {way: self._line(cell, way) for way in Heading} for cell in self.cells}

    @cached_property
    def entrance_lines(self) -> tuple[Mapping[Heading, tuple[Cell, ...]], ...]:
        """The same for each entrance, which leads only inward."""
        return tuple({e.inward: (e.cell, *self.lines[e.cell][e.inward])} for e in self.entrances)

    def _line(self, cell: Cell, heading: Heading) -> tuple[Cell, ...]:
        (row, column), (down, right) = row_and_column(cell), STEPS[heading]
        ahead = [(row + down * n, column + right * n) for n in range(1, GRID)]
        return tuple(at(r, c) for r, c in ahead if 0 <= r < self.rows and 0 <= c < self.columns)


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
