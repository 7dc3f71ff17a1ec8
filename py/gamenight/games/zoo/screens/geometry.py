"""Where things stand on a board: 100 units to a cell, from the district's top left corner."""

from math import ceil
from typing import TypeAlias

from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import STEPS, Cell, Entrance, row_and_column
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Animal, Board

Point: TypeAlias = tuple[float, float]

MARGIN = 75
"""The park round the district."""
ENTRANCE_OUT = 92
STONE_ALONG = 66
_CROWDS = {
    1: (86, ((0, -2),)),
    2: (64, ((20, -20), (-20, 20))),
    3: (58, ((4, -25), (-26, 18), (26, 20))),
    4: (54, ((-23, -25), (26, -23), (-26, 22), (23, 24))),
}
"""By their number on a cell: the animals' size, and where each stands from its middle."""


def view_box(edition: Edition, margin: int = MARGIN) -> str:
    width, height = 100 * edition.columns + 2 * margin, 100 * edition.rows + 2 * margin
    return f"{-margin} {-margin} {width} {height}"


def corner(cell: Cell) -> Point:
    row, column = row_and_column(cell)
    return 100 * column, 100 * row


def middle(cell: Cell) -> Point:
    x, y = corner(cell)
    return x + 50, y + 50


def outside(entrance: Entrance, along: float = 0, out: float = ENTRANCE_OUT) -> Point:
    """In front of the entrance's cell, and `along` the edge clockwise."""
    (x, y), (down, right) = middle(entrance.cell), STEPS[entrance.inward]
    return x - right * out + down * along, y - down * out - right * along


def spot(edition: Edition, animal: Animal) -> Point:
    if animal.spot in (STONE, ENTRANCE):
        return outside(edition.entrances[animal.entrance], STONE_ALONG * (animal.spot == STONE))
    return middle(edition.zoo if animal.home else animal.spot)


def stance(board: Board, animal: Animal) -> tuple[Point, float]:
    """An animal's middle and size. Those that share a cell shrink."""
    x, y = spot(board.edition, animal)
    if animal.spot < 0:
        return ((x, y - 5), 50) if animal.spot == STONE else ((x, y), 64)
    crowd = [other.entrance for other in board.animals if other.spot == animal.spot]
    number = crowd.index(animal.entrance)
    if len(crowd) in _CROWDS:
        size, places = _CROWDS[len(crowd)]
        return (x + places[number][0], y + places[number][1]), size
    (row, column), rows = divmod(number, 3), ceil(len(crowd) / 3)
    return (x + 38 * (column - 1), y + (row - (rows - 1) / 2) * (114 // rows)), 42


def placed(point: Point, size: float = 100) -> str:
    """The style that puts an HTML element there."""
    return f"--x:{point[0] / 100:.2f};--y:{point[1] / 100:.2f};--size:{size / 100:.2f}"
