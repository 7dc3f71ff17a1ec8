"""The true length of a disc's way to the treasure, from any point, round the obstacles.

A shortest way is straight but for bends at the obstacles. So it is enough to know the length from
a ring of waypoints round each obstacle, and which waypoints a point can see.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple, TypeAlias

from gamenight.games.hunt.rules.editions import (
    CONTACT,
    DIAMETER,
    DIRECTIONS,
    MM,
    RADIUS,
    SLACK,
    TABLE_LENGTH,
    TRIANGLE,
)
from gamenight.games.hunt.rules.geometry import (
    Obstacle,
    Point,
    distance,
    on_table,
    overlapping,
    toward,
)
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.rules.way import fences, has_way

_SHADE = RADIUS - 2 * SLACK
"""The margin at which an obstacle hides a waypoint: a little less than any legal disc keeps."""
_ROOMY = 70 * MM
"""Discs can jam at a tighter gap than this, so such a gap is taken only if there is no other."""
_FENCED_IN = TABLE_LENGTH
"""Added to the length from a point that has no way of that width."""
_HEADWAY = 10 * MM
_CACHE_SIZE = 30_000

Shadow: TypeAlias = tuple[int, ...]
"""Three half-planes `a*x + b*y > c`, in a row. A point in all three is hidden."""


class Way(NamedTuple):
    length: int
    """How far a disc has yet to go to touch the treasure. At most 0 exactly if it does."""
    heading: Point
    """The point to make for."""


class _Waypoint(NamedTuple):
    x: int
    y: int
    length: int
    shadows: list[Shadow]


class Paths:
    def __init__(self, treasure: Point, obstacles: tuple[Obstacle, ...], width: int) -> None:
        self._width = width
        self.treasure = treasure
        self._obstacles = obstacles
        self._bounds = [
            (*each.centre, (distance(each.core, (0, 0)) + each.rounding + DIAMETER) ** 2, each)
            for each in obstacles
        ]
        self._outlines = [each.outline(_SHADE) for each in obstacles]
        self._fences = [part for *_, line in fences(obstacles, width) for part in pairwise(line)]
        self._waypoints = self._survey()
        self.way = lru_cache(_CACHE_SIZE)(self._way)
        self.has_room = lru_cache(_CACHE_SIZE)(self._has_room)

    def leads_on(self, centre: Point, strides: int) -> bool:
        """Whether so many discs can be laid onward from here, each at the best spot."""
        for _ in range(strides):
            length = self.way(centre).length
            if length <= 0:
                break
            ring = filter(self.has_room, (toward(centre, at) for at in range(len(DIRECTIONS))))
            centre = min(ring, key=self.way, default=centre)
            if self.way(centre).length > max(0, length - _HEADWAY):
                return False
        return True

    def _has_room(self, centre: Point) -> bool:
        """Whether the table's edge, the treasure and the obstacles let a disc lie here."""
        if not on_table(centre) or overlapping(centre, self.treasure):
            return False
        x, y = centre
        for ox, oy, bound, obstacle in self._bounds:
            if (x - ox) ** 2 + (y - oy) ** 2 < bound and obstacle.blocks(centre):
                return False
        return True

    def _way(self, centre: Point) -> Way:
        x, y = centre
        straight = distance(centre, self.treasure) - CONTACT + 1
        if straight <= 0 or _sees(self._waypoints[0].shadows, x, y):
            return Way(straight, self.treasure)
        by_length = [
            (length + isqrt((x - wx) * (x - wx) + (y - wy) * (y - wy)), wx, wy, shadows)
            for wx, wy, length, shadows in self._waypoints
        ]
        by_length.sort()
        for length, wx, wy, shadows in by_length:
            if _sees(shadows, x, y):
                return Way(length, (wx, wy))
        if self._width == DIAMETER:
            return Way(straight + _FENCED_IN, self.treasure)
        length, heading = self._squeezing.way(centre)
        return Way(length + _FENCED_IN, heading)

    @cached_property
    def _squeezing(self) -> Paths:
        return Paths(self.treasure, self._obstacles, DIAMETER)

    def _survey(self) -> list[_Waypoint]:
        """Dijkstra's search, from the treasure outward."""
        waypoints: list[_Waypoint] = []
        waiting = set(self._bends()) - {self.treasure}
        lengths = {self.treasure: 1 - CONTACT}
        while lengths:
            length, point = min((length, point) for point, length in lengths.items())
            del lengths[point]
            waiting.discard(point)
            shadows = self._shadows(point)
            waypoints.append(_Waypoint(*point, length, shadows))
            for other in waiting:
                if _sees(shadows, *other):
                    through = length + distance(point, other)
                    lengths[other] = min(through, lengths.get(other, through))
        return waypoints

    def _bends(self) -> Iterator[Point]:
        for obstacle in self._obstacles:
            # Waypoints 30° apart see each other if they stand off by 1 / cos 15°.
            hugging = RADIUS - SLACK
            margin = hugging + (obstacle.rounding + hugging) * 36 // 1000
            for point in obstacle.outline(margin, stride=2):
                clear = all(other.clearance(point) > _SHADE + 3 for other in self._obstacles)
                # One that lay on a fence would see to both sides of it.
                astride = any(_between(a, point, b) for a, b in self._fences)
                if clear and on_table(point, _SHADE) and not astride:
                    yield point

    def _shadows(self, eye: Point) -> list[Shadow]:
        screens = [*(_silhouette(eye, outline) for outline in self._outlines), *self._fences]
        screens.sort(key=lambda screen: distance(eye, screen[0]))
        return [_shadow(eye, a, b) for a, b in screens]


@lru_cache(maxsize=2)
def _paths(treasure: Point, obstacles: tuple[Obstacle, ...], way: int) -> Paths:
    roomy = has_way(TRIANGLE[-1], treasure, obstacles, _ROOMY)
    return Paths(treasure, obstacles, _ROOMY if roomy else way)


def paths_on(state: State) -> Paths:
    """Worked out once for a game, since neither the treasure nor an obstacle ever moves."""
    assert state.table.treasure is not None
    return _paths(state.table.treasure, state.table.obstacles, state.settings.edition.way)


def _between(a: Point, point: Point, b: Point) -> bool:
    return distance(a, point) + distance(point, b) <= distance(a, b)


def _silhouette(eye: Point, outline: tuple[Point, ...]) -> tuple[Point, Point]:
    """The leftmost and the rightmost point of a convex outline, as seen from outside it."""
    ex, ey = eye
    lx = rx = outline[0][0] - ex
    ly = ry = outline[0][1] - ey
    for px, py in outline:
        x, y = px - ex, py - ey
        if lx * y < ly * x:
            lx, ly = x, y
        elif rx * y > ry * x:
            rx, ry = x, y
    return (ex + lx, ey + ly), (ex + rx, ey + ry)


def _shadow(eye: Point, a: Point, b: Point) -> Shadow:
    """All that lies behind the stretch ab."""
    if (a[0] - eye[0]) * (b[1] - eye[1]) < (a[1] - eye[1]) * (b[0] - eye[0]):
        a, b = b, a
    return (*_right_of(eye, a), *_right_of(b, eye), *_right_of(b, a))


def _right_of(start: Point, end: Point) -> tuple[int, int, int]:
    a, b = start[1] - end[1], end[0] - start[0]
    return a, b, a * start[0] + b * start[1]


def _sees(shadows: list[Shadow], x: int, y: int) -> bool:
    for a, b, c, d, e, f, g, h, i in shadows:
        if a * x + b * y >= c and d * x + e * y >= f and g * x + h * y > i:
            return False
    return True
