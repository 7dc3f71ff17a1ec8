"""Where the cells of a track lie, in the three shapes that it is drawn in."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, product, starmap
from math import ceil, cos, dist, pi, prod, sin, sqrt
from typing import NamedTuple, TypeAlias

Spot: TypeAlias = tuple[int, int]

STRIP_STEP = 60
ROW_STEP = 122
"""Room for a cell's number, and under it for a pawn on the next row."""
CELLS_IN_A_WAVE = 9
TAG = (42, 30)
"""The width and height of a cell's label."""


class Road(NamedTuple):
    width: int
    height: int
    spots: tuple[Spot, ...]
    """The middle of each cell, from the start to the finish."""
    line: tuple[Spot, ...]
    cell: int
    """The sizes of a cell and of a pawn."""
    pawn: int
    tags: tuple[Spot, ...] = ()
    """Where each cell's label goes, if the road has room for labels."""

    def tags_clear_of(self, cells: Sequence[int], pawns: Iterable[int]) -> tuple[Spot, ...]:
        """Each label's usual place, or across the road if it hides less of a label or a pawn."""
        bodies = [(x, y - self.pawn * 0.45) for x, y in (self.spots[pawn] for pawn in pawns)]

        def places(cell: int) -> tuple[Spot, Spot]:
            (x, y), (at_x, at_y) = self.tags[cell], self.spots[cell]
            return (x, y), (2 * at_x - x, 2 * at_y - y)

        def clearance(place: Spot) -> float:
            return min(self.pawn * 0.6, *(dist(place, body) for body in bodies))

        def merit(chosen: tuple[Spot, ...]) -> tuple[int, float]:
            return -sum(starmap(overlap, combinations(chosen, 2))), sum(map(clearance, chosen))

        return max(product(*map(places, cells)), key=merit)


def overlap(tag: Spot, other: Spot) -> int:
    """The area that two labels share."""
    return prod(max(0, size - abs(a - b)) for size, a, b in zip(TAG, tag, other, strict=True))


@cache
def strip(finish: int) -> Road:
    """One long row, of which a phone shows six cells."""
    spots = tuple(
        (34 + cell * STRIP_STEP, round(68 + 7 * sin(cell * 1.1))) for cell in range(finish + 1)
    )
    return Road(390, 136, spots, spots, 50, 70, tuple((x, y + 46) for x, y in spots))


@cache
def winding(finish: int) -> Road:
    """Waves along the foot of a wide screen, so that further right is ahead."""
    crowding = min(finish / 50, 1)
    last = pi * (round(2 * finish / CELLS_IN_A_WAVE) + 0.5)  # it ends at half height
    phases = [last * n / (6 * finish) for n in range(6 * finish + 1)]
    along = [phase + sin(2 * phase) * crowding / 2 for phase in phases]
    curve = [
        (92 + 1085 * x / along[-1], 96 + 50 * max(crowding, 0.65) * cos(phase))
        for x, phase in zip(along, phases, strict=True)
    ]
    lengths = [0, *accumulate(dist(*pair) for pair in pairwise(curve))]
    step = lengths[-1] / finish
    size = min(round(step * 0.92), 56)

    def at(length: float) -> Spot:
        index = min(max(bisect_left(lengths, length), 1), len(curve) - 1)
        share = (length - lengths[index - 1]) / (lengths[index] - lengths[index - 1])
        (x0, y0), (x1, y1) = curve[index - 1], curve[index]
        return round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)

    def tag(cell: int) -> Spot:
        """Beside the road, on the outside of its bend."""
        (x0, y0), (x, y), (x1, y1) = (at((cell + d) * step) for d in (-0.3, 0, 0.3))
        outward = 1 if y >= 96 or crowding < 0.5 else -1
        reach = outward * (size / 2 + 22) / dist((x0, y0), (x1, y1))
        return round(x - (y1 - y0) * reach), round(y + (x1 - x0) * reach)

    inner = [at(cell * step) for cell in range(1, finish)]
    (x0, y0), (x1, y1) = at(0), at(lengths[-1])
    # The ends are larger than a cell, and stand a little apart.
    start, end = (x0 - 34, y0), (x1 + 36, y1)
    line = (start, *((round(x), round(y)) for x, y in curve), end)
    tags = (*map(tag, range(finish)), (x1 + 36, y1 + 40))
    return Road(1280, 180, (start, *inner, end), line, size, 72, tags)


@cache
def folded(finish: int) -> Road:
    """Rows that run to and fro, for a page or a dialog."""
    rows = round(sqrt((finish + 1) / 1.5))
    columns = ceil((finish + 1) / rows)
    spots = []
    for cell in range(finish + 1):
        row, step = divmod(cell, columns)
        column = columns - 1 - step if row % 2 else step
        bend = (step == columns - 1 and cell < finish) - (step == 0 and row > 0)
        spots.append((52 + column * 58, 76 + row * ROW_STEP + bend * 3))
    return Road(46 + columns * 58, 24 + rows * ROW_STEP, tuple(spots), tuple(spots), 48, 62)
