"""The district's geometry: cells, their names and their neighbours."""

from gamenight.games.zoo.rules.figures import PAIRS, SIZE, ZOO, at
from gamenight.games.zoo.rules.pieces import Cell, Heading

CELLS = range(SIZE * SIZE)
PLOTS = tuple(cell for cell in CELLS if cell != ZOO)
"""The cells that take a tile."""
PAIR_AT = {cell: pair for pair in PAIRS for cell in pair.cells}

_OFFSETS = {
    Heading.NORTH: (-1, 0),
    Heading.EAST: (0, 1),
    Heading.SOUTH: (1, 0),
    Heading.WEST: (0, -1),
}


def row_and_column(cell: Cell) -> tuple[int, int]:
    return divmod(cell, SIZE)


def cell_name(cell: Cell) -> str:
    """As on a spreadsheet: a1 is the top left, and the zoo is c3."""
    row, column = row_and_column(cell)
    return f"{chr(ord('a') + column)}{row + 1}"


def _line(cell: Cell, heading: Heading) -> tuple[Cell, ...]:
    (row, column), (down, right) = row_and_column(cell), _OFFSETS[heading]
    ahead = [(row + down * n, column + right * n) for n in range(1, SIZE)]
    return tuple(at(r, c) for r, c in ahead if 0 <= r < SIZE and 0 <= c < SIZE)


LINES = tuple({heading: _line(cell, heading) for heading in Heading} for cell in CELLS)
"""For each cell and heading, the cells straight ahead, up to the edge."""
