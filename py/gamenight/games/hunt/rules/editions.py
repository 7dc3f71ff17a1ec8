"""Every figure of the game. Lengths are in tenths of a millimetre (H2)."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import field, frozen

MM = 10

TABLE_WIDTH = 600 * MM
TABLE_LENGTH = 900 * MM
DIAMETER = 50 * MM
"""Of a disc, and of the treasure."""
RADIUS = DIAMETER // 2
DIE_WIDTH = 16 * MM
SLACK = 1 * MM
"""The overlap that is forgiven as rounding (H3)."""
CONTACT = DIAMETER + DIE_WIDTH
"""Centres that are nearer than this touch (H3)."""

NUMBERS = (1, 2, 3, 4, 5, 6)
"""On the discs, and on a die."""
DICE = 4
SEATS = (2, 3)

DIRECTIONS = (
    (0, -500), (129, -483), (250, -433), (354, -354), (433, -250), (483, -129),
    (500, 0), (483, 129), (433, 250), (354, 354), (250, 433), (129, 483),
    (0, 500), (-129, 483), (-250, 433), (-354, 354), (-433, 250), (-483, 129),
    (-500, 0), (-483, -129), (-433, -250), (-354, -354), (-250, -433), (-129, -483),
)  # fmt: skip
"""One diameter in each direction, clockwise from straight ahead. As on a screen, y grows down."""
DEGREES = 360 // len(DIRECTIONS)

TRIANGLE = ((2500, 8700), (3000, 8700), (3500, 8700), (2750, 8267), (3250, 8267), (3000, 7834))
"""The discs' first centres, from the row along the near edge to the tip (H4)."""
FIRST_ROW = 3

COLOURS = ("red", "blue", "green", "purple", "pink", "orange")
"""The heroes to pick from (H8)."""


@frozen
class Band:
    """How wide the gap between the discs and the treasure may be, for one length of game (H6)."""

    nearest: int
    farthest: int
    usual: int
    """Where a quick start puts it (H9)."""


class Costs(NamedTuple):
    """The equal dice that each superpower takes, from two up (H13)."""

    hop: int
    ride: int
    swap: int


NO_POWERS = Costs(DICE + 1, DICE + 1, DICE + 1)
"""More than any roll can pay."""


@frozen
class Edition:
    """The figures that may differ between two values of the option `rules`."""

    bands: Mapping[str, Band] = field(hash=False)
    way: int
    """The narrowest gap that counts as a way (H7). Discs go by whole strides in 24 directions, so
    they need some play to get into a passage."""
    costs: Costs


EDITIONS = (
    Edition(
        bands={
            "short": Band(150 * MM, 350 * MM, usual=250 * MM),
            "medium": Band(350 * MM, 550 * MM, usual=500 * MM),
            "long": Band(550 * MM, 750 * MM, usual=650 * MM),
        },
        way=DIAMETER + 10 * MM,
        costs=Costs(hop=2, ride=3, swap=4),
    ),
)
"""By `rules`, from 1. Stored games replay by their own, so add an edition and never change one."""


@frozen
class Shape:
    """A rectangle with rounded corners, which takes in circles and sticks with round ends."""

    length: int
    width: int
    rounding: int


SHAPES = {
    "lid": Shape(80 * MM, 80 * MM, rounding=40 * MM),
    "marker": Shape(140 * MM, 20 * MM, rounding=10 * MM),
    "ruler": Shape(300 * MM, 30 * MM, rounding=3 * MM),
    "car": Shape(100 * MM, 50 * MM, rounding=15 * MM),
    "ball": Shape(60 * MM, 60 * MM, rounding=30 * MM),
    "block": Shape(60 * MM, 60 * MM, rounding=5 * MM),
}
"""The obstacles, one of each (H7)."""
