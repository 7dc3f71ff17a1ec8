"""The figures that may differ between two values of the option `rules`."""

from collections.abc import Mapping
from functools import cached_property

from attrs import frozen

from gamenight.games.zoo.rules.pieces import (
    GRID,
    STEPS,
    Card,
    Cell,
    Entrance,
    Heading,
    Mark,
    Pair,
    Species,
    Tile,
    at,
    row_and_column,
)


@frozen(eq=False, repr=False, kw_only=True, slots=False)
class Edition:
    """Compared and hashed by identity, so it is a cheap key for a cache."""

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
