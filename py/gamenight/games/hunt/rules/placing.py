"""Where a disc, the treasure or an obstacle may lie, and why not elsewhere (H3, H6, H7, H12)."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import islice

from attrs import frozen

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.editions import (
    CONTACT,
    DIAMETER,
    DIRECTIONS,
    MM,
    NUMBERS,
    RADIUS,
    SLACK,
    TRIANGLE,
    Band,
)
from gamenight.games.hunt.rules.geometry import (
    Obstacle,
    Point,
    distance,
    gap,
    on_table,
    overlapping,
    touching,
    toward,
)
from gamenight.games.hunt.rules.state import Table
from gamenight.games.hunt.rules.way import has_way


class Fault(Enum):
    """Why a placement is refused, and by which rule."""

    OFF_TABLE = say("That spot is off the table: the whole piece must lie on it."), "H3"
    OVERLAP = say("There is no room: pieces may not overlap."), "H3"
    NO_CONTACT = say("There is no contact: a disc must touch another disc."), "H12"
    SAME_SPOT = say("The disc already lies there. Pick another spot."), "H12"
    TOO_NEAR = say("The treasure is too near the discs for a game of this length."), "H6"
    TOO_FAR = say("The treasure is too far from the discs for a game of this length."), "H6"
    NO_WAY = say("That leaves the discs no way to the treasure."), "H7"

    def __init__(self, text: Text, rule: str) -> None:
        self.text = text
        self.rule = rule

    def refusal(self) -> IllegalMove:
        return IllegalMove(self.text, self.rule)


@frozen
class Spot:
    """A legal place for a disc."""

    anchor: int
    direction: int
    centre: Point
    touches: tuple[int, ...]
    """The discs that it touches there, the anchor among them."""
    at_treasure: bool


def disc_fault(table: Table, disc: int, centre: Point) -> Fault | None:
    others = [table.centre(other) for other in NUMBERS if other != disc]
    if not on_table(centre):
        return Fault.OFF_TABLE
    if any(overlapping(centre, other) for other in others) or _blocked(
        centre, table.treasure, table.obstacles
    ):
        return Fault.OVERLAP
    if not any(touching(centre, other) for other in others):
        return Fault.NO_CONTACT
    if distance(centre, table.centre(disc)) <= SLACK:
        return Fault.SAME_SPOT
    return None


def treasure_fault(table: Table, band: Band, centre: Point) -> Fault | None:
    if not on_table(centre):
        return Fault.OFF_TABLE
    if table.distance_to(centre) < band.nearest:
        return Fault.TOO_NEAR
    if table.distance_to(centre) > band.farthest:
        return Fault.TOO_FAR
    return None


def obstacle_fault(table: Table, obstacle: Obstacle, width: int) -> Fault | None:
    """`width` is that of the way which must be left."""
    assert table.treasure is not None, "the treasure is placed before any obstacle"
    if not all(on_table(corner, obstacle.rounding) for corner in obstacle.corners):
        return Fault.OFF_TABLE
    if any(obstacle.blocks(centre) for centre in (*table.discs, table.treasure)) or any(
        gap(obstacle, other) < -SLACK for other in table.obstacles
    ):
        return Fault.OVERLAP
    if not has_way(TRIANGLE[-1], table.treasure, (*table.obstacles, obstacle), width):
        return Fault.NO_WAY
    return None


@lru_cache(maxsize=16)
def spots(table: Table, disc: int) -> tuple[Spot, ...]:
    """Every legal place for a disc. One centre may be reached from two anchors."""
    return tuple(_spots(table, disc))


def any_spot(table: Table, disc: int) -> Iterator[Spot]:
    """The first of them, if there is one."""
    return islice(_spots(table, disc), 1)


def _spots(table: Table, disc: int) -> Iterator[Spot]:
    others = {other: table.centre(other) for other in NUMBERS if other != disc}
    old = table.centre(disc)
    for anchor, middle in others.items():
        near = [n for n, at in others.items() if distance(middle, at) < DIAMETER + CONTACT + SLACK]
        for direction, centre, at_treasure in _room_round(middle, table.treasure, table.obstacles):
            touches = []
            for other in near:
                apart = distance(centre, others[other])
                if apart < DIAMETER - SLACK:
                    break
                if apart < CONTACT:
                    touches.append(other)
            else:
                if distance(centre, old) > SLACK:
                    yield Spot(anchor, direction, centre, tuple(touches), at_treasure)


@lru_cache(maxsize=16)
def _room_round(
    middle: Point, treasure: Point | None, obstacles: tuple[Obstacle, ...]
) -> tuple[tuple[int, Point, bool], ...]:
    """Where a disc could lie against this one, were there no others. Most discs stay for long."""
    near = tuple(o for o in obstacles if o.clearance(middle) < DIAMETER + RADIUS + SLACK)
    centres = (toward(middle, direction) for direction in range(len(DIRECTIONS)))
    return tuple(
        (direction, centre, treasure is not None and touching(centre, treasure))
        for direction, centre in enumerate(centres)
        if on_table(centre) and not _blocked(centre, treasure, near)
    )


def _blocked(centre: Point, treasure: Point | None, obstacles: tuple[Obstacle, ...]) -> bool:
    if treasure is not None and overlapping(centre, treasure):
        return True
    return any(obstacle.blocks(centre) for obstacle in obstacles)


def expected_minutes(treasure_distance: int) -> tuple[int, int]:
    """The least and the most that a game should take: 10 to 20 minutes at 50 cm (H6)."""
    least = max(1, (treasure_distance + 25 * MM) // (50 * MM))
    return least, 2 * least
