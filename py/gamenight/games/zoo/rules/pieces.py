"""The kinds of things in the box, and the counts that the rulebook states."""

from enum import StrEnum
from typing import TypeAlias, TypeVar

from attrs import frozen

T = TypeVar("T")

MAX_PLAYERS = 4
ROUNDS = 3
DRAFTS_PER_ROUND = 5
DRAFTS = ROUNDS * DRAFTS_PER_ROUND
SPECIES_IN_PLAY = 3
FIGURES_PER_SPECIES = 3
STORE_SIZE = 2
SOLO_MARKET = 3

GRID = 6
"""The most rows and columns that a district may have."""
Cell: TypeAlias = int
"""Numbered row by row on that grid, so that a move means the same in every edition."""


def at(row: int, column: int) -> Cell:
    return row * GRID + column


def row_and_column(cell: Cell) -> tuple[int, int]:
    return divmod(cell, GRID)


def cell_name(cell: Cell) -> str:
    """As on a spreadsheet: a1 is the top left."""
    row, column = row_and_column(cell)
    return f"{chr(ord('a') + column)}{row + 1}"


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Terrain(StrEnum):
    ROCKS = "rocks"
    GRASS = "grass"
    SAND = "sand"


class Food(StrEnum):
    MEAT = "meat"
    FISH = "fish"
    CARROT = "carrot"
    APPLE = "apple"
    BANANA = "banana"
    LEAVES = "leaves"
    HONEY = "honey"


class Action(StrEnum):
    ARROW = "arrow"
    DOUBLE = "double"
    BINOCULARS = "binoculars"
    PLUS = "plus"
    STAR1 = "star1"
    STAR2 = "star2"
    STAR5 = "star5"


class Species(StrEnum):
    PENGUIN = "penguin"
    CHEETAH = "cheetah"
    WOLF = "wolf"
    SNAKE = "snake"
    BUTTERFLY = "butterfly"
    SLOTH = "sloth"
    KANGAROO = "kangaroo"
    RACCOON = "raccoon"
    CHAMELEON = "chameleon"


class Heading(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


STEPS = {Heading.NORTH: (-1, 0), Heading.EAST: (0, 1), Heading.SOUTH: (1, 0), Heading.WEST: (0, -1)}
"""Rows down and columns to the right."""
STARS = {Action.STAR1: 1, Action.STAR2: 2, Action.STAR5: 5}


@frozen(cache_hash=True)
class Tile:
    """Shows one action, two split by a slash, or a food. A bonus tile shows nothing."""

    terrain: Terrain
    actions: tuple[Action, ...] = ()
    food: Food | None = None

    @property
    def halves(self) -> tuple[Action | None, ...]:
        """What can be picked on placing: either half of a slashed tile, else just None."""
        return self.actions if len(self.actions) > 1 else (None,)

    def __str__(self) -> str:
        return f"{self.terrain}:{self.food or '/'.join(self.actions) or 'bonus'}"


BONUS_TILES = {terrain: Tile(terrain) for terrain in Terrain}


@frozen
class Entrance:
    cell: Cell
    """The cell that it leads to."""
    inward: Heading
    terrain: Terrain


@frozen
class Mark:
    """What is printed on a cell. The condition is a terrain, binoculars, or nothing."""

    actions: tuple[Action, ...]
    condition: Terrain | Action | None = None

    def met_by(self, tile: Tile) -> bool:
        return self.condition in (None, tile.terrain, *tile.actions)


@frozen
class Pair:
    name: str
    cells: tuple[Cell, Cell]
    bonus: tuple[Action, ...]


@frozen
class Card:
    """A species' card."""

    moons: int
    points: tuple[int, int, int]
    """For the first, second and third figure home."""
    per_token: int = 0
    """Added for each pollen or kind of food that a figure brings home."""
    max_tokens: int = 0
    latecomer: bool = False
