"""The moves, and how the log spells them. A move says what it does, not which dice it spends."""

import re
from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.refusal import MalformedMove, excerpt
from gamenight.engine.text import say
from gamenight.games.hunt.rules.editions import COLOURS, DEGREES, DIRECTIONS, SHAPES
from gamenight.games.hunt.rules.geometry import Obstacle, Point


@frozen
class Arrange:
    """Chance orders the triangle, from the row along the edge to the tip (H4)."""

    order: tuple[int, ...]

    def __str__(self) -> str:
        return f"discs {' '.join(map(str, self.order))}"


@frozen
class Roll:
    """A die for each contender for first player (H5), or a turn's four (H10)."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return f"roll {' '.join(map(str, self.faces))}"


@frozen
class PlaceTreasure:
    centre: Point

    def __str__(self) -> str:
        return f"treasure {self.centre[0]},{self.centre[1]}"


@frozen
class PlaceObstacle:
    obstacle: Obstacle

    def __str__(self) -> str:
        x, y = self.obstacle.centre
        return f"obstacle {self.obstacle.kind} {x},{y} at {self.obstacle.turn * DEGREES}"


@frozen
class PlaceHero:
    colour: str
    disc: int

    def __str__(self) -> str:
        return f"hero {self.colour} {self.disc}"


@frozen
class Light:
    """Chance lights a candle that lasts so many rounds (H15)."""

    marks: int

    def __str__(self) -> str:
        return f"candle {self.marks}"


@frozen
class StepTo:
    """The own hero steps to a touching disc (H11)."""

    disc: int

    def __str__(self) -> str:
        return f"step {self.disc}"


@frozen
class Relocate:
    """A free disc is laid against `anchor`, in one of the 24 directions from it (H12)."""

    disc: int
    anchor: int
    direction: int

    def __str__(self) -> str:
        return f"relocate {self.disc} against {self.anchor} at {self.direction * DEGREES}"


@frozen
class Hop:
    """The hero on `start` goes to a touching disc. A rival only changes places (H13)."""

    start: int
    disc: int

    def __str__(self) -> str:
        return f"hop {self.start} to {self.disc}"


@frozen
class Ride:
    """A disc is relocated with its hero aboard (H13)."""

    disc: int
    anchor: int
    direction: int

    def __str__(self) -> str:
        return f"ride {self.disc} against {self.anchor} at {self.direction * DEGREES}"


@frozen
class Swap:
    """The heroes on two discs change places (H13)."""

    start: int
    disc: int

    def __str__(self) -> str:
        return f"swap {self.start} with {self.disc}"


@frozen
class EndTurn:
    def __str__(self) -> str:
        return "end"


Action: TypeAlias = StepTo | Relocate | Hop | Ride | Swap
"""A move that spends dice."""
Move: TypeAlias = (
    Arrange | Roll | PlaceTreasure | PlaceObstacle | PlaceHero | Light | Action | EndTurn
)

_DISC = "([1-6])"
_POINT = "(-?[0-9]{1,6}),(-?[0-9]{1,6})"
_ANGLE = f"at ({'|'.join(str(turn * DEGREES) for turn in range(len(DIRECTIONS)))})"


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


_SPELLINGS: dict[str, Callable[..., Move]] = {
    "end": EndTurn,
    f"step {_DISC}": lambda disc: StepTo(int(disc)),
    f"relocate {_DISC} against {_DISC} {_ANGLE}": lambda disc, anchor, angle: Relocate(
        int(disc), int(anchor), int(angle) // DEGREES
    ),
    "roll((?: [1-6]){2,4})": lambda faces: Roll(_numbers(faces)),
    f"hop {_DISC} to {_DISC}": lambda start, disc: Hop(int(start), int(disc)),
    f"ride {_DISC} against {_DISC} {_ANGLE}": lambda disc, anchor, angle: Ride(
        int(disc), int(anchor), int(angle) // DEGREES
    ),
    f"swap {_DISC} with {_DISC}": lambda start, disc: Swap(int(start), int(disc)),
    "discs((?: [1-6]){6})": lambda order: Arrange(_numbers(order)),
    f"treasure {_POINT}": lambda x, y: PlaceTreasure((int(x), int(y))),
    f"obstacle ({'|'.join(SHAPES)}) {_POINT} {_ANGLE}": lambda kind, x, y, angle: PlaceObstacle(
        Obstacle(kind, (int(x), int(y)), int(angle) // DEGREES)
    ),
    f"hero ({'|'.join(COLOURS)}) {_DISC}": lambda colour, disc: PlaceHero(colour, int(disc)),
    "candle ([0-9]{1,3})": lambda marks: Light(int(marks)),
}


def parse(text: str) -> Move:
    for pattern, build in _SPELLINGS.items():
        if parts := re.fullmatch(pattern, text):
            return build(*parts.groups())
    raise MalformedMove(say("“{move}” is not a move of Treasure Hunt.", move=excerpt(text)))
