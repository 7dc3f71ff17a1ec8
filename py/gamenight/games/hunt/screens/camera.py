"""What the board should show. Only the style sheet knows the screen's size, so it does the fitting.

It shows all of `wide` if the discs stay large enough to tap, and room round it if there is any.
Otherwise it keeps them larger, and shows `core` and as much as it can toward the middle of `wide`.
On the smallest phones even `core` may not fit, but `key` always does.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from attrs import asdict, astuple, frozen

from gamenight.games.hunt.rules.editions import (
    DIAMETER,
    MM,
    RADIUS,
    TABLE_LENGTH,
    TABLE_WIDTH,
    TRIANGLE,
    Band,
)
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.state import Table

RIM = 20 * MM
"""What shows beyond the table's edge."""
ELBOW_ROOM = DIAMETER + RADIUS + 10 * MM
"""From a disc's centre: enough to lay another against it."""
MARGIN = RADIUS + 20 * MM
REACH = 4 * DIAMETER
CORE_LIMIT = 330 * MM
"""What a phone can show both ways with discs of 44 pixels."""


@frozen
class Box:
    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(points: Iterable[Point], margin: int) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(
            max(min(xs) - margin, -RIM),
            max(min(ys) - margin, -RIM),
            min(max(xs) + margin, TABLE_WIDTH + RIM),
            min(max(ys) + margin, TABLE_LENGTH + RIM),
        )

    def __or__(self, other: Box) -> Box:
        corners = ((x, y) for b in (self, other) for x, y in ((b.left, b.top), (b.right, b.bottom)))
        return Box.around(corners, 0)

    def __contains__(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    @property
    def span(self) -> int:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


@frozen
class Camera:
    key: Box
    core: Box
    wide: Box

    @staticmethod
    def on(box: Box) -> Camera:
        return Camera(box, box, box)

    def minding(self, point: Point) -> Camera:
        """The same view, shifted no more than it takes to leave room round a point of its core."""
        return Camera(Box.around([point], ELBOW_ROOM), self.core, self.wide)

    @property
    def style(self) -> str:
        return ";".join(
            f"--{name}-{side}:{edge}"
            for name, box in asdict(self, recurse=False).items()
            for side, edge in zip("ltrb", astuple(box), strict=True)
        )


WHOLE_TABLE = Camera.on(Box.around([(0, 0), (TABLE_WIDTH, TABLE_LENGTH)], RIM))


def laying_out(table: Table, band: Band, *sights: Point) -> Camera:
    """The table's whole width, as far as the treasure lies or may lie."""
    far_end = table.treasure or (0, TRIANGLE[-1][1] - DIAMETER - band.farthest)
    corners = (0, TABLE_LENGTH), (TABLE_WIDTH, TABLE_LENGTH)
    return Camera.on(Box.around((*corners, far_end, *sights), ELBOW_ROOM))


def in_reach(table: Table, hero: Point) -> tuple[Point, ...]:
    """The treasure, if one roll might get there. In an exercise it matters more than far discs."""
    treasure = table.treasure
    return (treasure,) if treasure and distance(hero, treasure) < REACH else ()


@lru_cache(maxsize=4)
def following(table: Table, sights: tuple[Point, ...]) -> Camera:
    """The first of the sights with room round it, then the others and the discs while they fit."""
    key = core = Box.around(sights[:1], ELBOW_ROOM)
    pieces = [*table.discs, *([table.treasure] if table.treasure else [])]
    for point in (*sights[1:], *sorted(pieces, key=lambda piece: distance(piece, sights[0]))):
        grown = core | Box.around([point], MARGIN)
        core = grown if grown.span <= CORE_LIMIT else core
    wide = core | Box.around(pieces, MARGIN)
    return Camera(key, core, wide)
