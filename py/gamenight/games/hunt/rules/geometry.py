"""Points and obstacles on the table, measured in integers so that all machines agree (H2)."""

from collections.abc import Iterator
from math import isqrt
from typing import TypeAlias

from attrs import frozen

from gamenight.games.hunt.rules.editions import (
    CONTACT,
    DIAMETER,
    DIRECTIONS,
    RADIUS,
    SHAPES,
    SLACK,
    TABLE_LENGTH,
    TABLE_WIDTH,
)

Point: TypeAlias = tuple[int, int]


def distance(a: Point, b: Point) -> int:
    return isqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


def touching(a: Point, b: Point) -> bool:
    """Whether the gap between two discs, or a disc and the treasure, is less than a die (H3)."""
    return distance(a, b) < CONTACT


def overlapping(a: Point, b: Point) -> bool:
    return distance(a, b) < DIAMETER - SLACK


def on_table(point: Point, margin: int = RADIUS) -> bool:
    x, y = point
    return margin <= x <= TABLE_WIDTH - margin and margin <= y <= TABLE_LENGTH - margin


def toward(point: Point, direction: int, length: int = DIAMETER) -> Point:
    """The point so far off in one of the 24 directions: by default, that of a touching disc."""
    dx, dy = DIRECTIONS[direction % len(DIRECTIONS)]
    return point[0] + _scaled(dx * length), point[1] + _scaled(dy * length)


def crossing(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the stretches ab and cd cross. A point on a line counts to one side of it."""
    return _left(a, b, c) != _left(a, b, d) and _left(c, d, a) != _left(c, d, b)


def _left(a: Point, b: Point, point: Point) -> bool:
    return (b[0] - a[0]) * (point[1] - a[1]) < (b[1] - a[1]) * (point[0] - a[0])


def _scaled(product: int) -> int:
    return (product + DIAMETER // 2) // DIAMETER


@frozen
class Obstacle:
    """All that lies within `rounding` of a rectangular core, which may be a line or a point."""

    kind: str
    centre: Point
    turn: int = 0
    """Steps of 15° clockwise. At 0 it lies across the table."""

    @property
    def rounding(self) -> int:
        return SHAPES[self.kind].rounding

    @property
    def core(self) -> tuple[int, int]:
        """Half the core's length and half its width."""
        shape = SHAPES[self.kind]
        return shape.length // 2 - shape.rounding, shape.width // 2 - shape.rounding

    @property
    def corners(self) -> tuple[Point, ...]:
        """The core's corners, clockwise."""
        u, v = self.core
        return self.placed(u, -v), self.placed(u, v), self.placed(-u, v), self.placed(-u, -v)

    def placed(self, along: int, across: int) -> Point:
        """The table's point for one that is measured from the centre, along and across."""
        sin, minus_cos = DIRECTIONS[self.turn]
        x, y = self.centre
        return (
            x + _scaled(-minus_cos * along - sin * across),
            y + _scaled(sin * along - minus_cos * across),
        )

    def measured(self, point: Point) -> tuple[int, int]:
        """The inverse of `placed`."""
        sin, minus_cos = DIRECTIONS[self.turn]
        dx, dy = point[0] - self.centre[0], point[1] - self.centre[1]
        return _scaled(sin * dy - minus_cos * dx), _scaled(-minus_cos * dy - sin * dx)

    def nearest(self, point: Point) -> Point:
        """The point of the core that is nearest to this one."""
        (along, across), (u, v) = self.measured(point), self.core
        return self.placed(max(-u, min(u, along)), max(-v, min(v, across)))

    def clearance(self, point: Point) -> int:
        """The distance from a point to the outline. Negative inside."""
        (along, across), (u, v) = self.measured(point), self.core
        return distance((max(abs(along) - u, 0), max(abs(across) - v, 0)), (0, 0)) - self.rounding

    def blocks(self, disc: Point) -> bool:
        """Whether a disc with this centre would overlap it."""
        return self.clearance(disc) < RADIUS - SLACK

    def outline(self, margin: int = 0, stride: int = 1) -> tuple[Point, ...]:
        """A clockwise polygon at a margin round it, with a point at every `stride` directions."""
        quarter = len(DIRECTIONS) // 4
        points = (
            toward(corner, self.turn + side * quarter + step, self.rounding + margin)
            for side, corner in enumerate(self.corners)
            for step in range(0, quarter + 1, stride)
        )
        return tuple(dict.fromkeys(points))


def closest(a: Obstacle, b: Obstacle) -> tuple[Point, Point]:
    """The point of each core that is nearest to the other core, unless the two cross."""
    pairs = [(corner, b.nearest(corner)) for corner in a.corners]
    pairs += [(a.nearest(corner), corner) for corner in b.corners]
    return min(pairs, key=lambda pair: distance(*pair))


def gap(a: Obstacle, b: Obstacle) -> int:
    """The free width between two obstacles. Negative if they overlap."""
    crossed = any(crossing(*one, *other) for one in _sides(a) for other in _sides(b))
    return (0 if crossed else distance(*closest(a, b))) - a.rounding - b.rounding


def _sides(obstacle: Obstacle) -> Iterator[tuple[Point, Point]]:
    corners = obstacle.corners
    return zip(corners, corners[1:] + corners[:1], strict=True)
