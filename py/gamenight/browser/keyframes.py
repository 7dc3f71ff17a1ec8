"""The course of each motion as numbers, apart from the browser that plays it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gamenight.ports.motion import Appear, Pop, Shake, Tumble

Point = tuple[float, float]
ARC_SAMPLES = 6
"""Keyframes for each step of a way. They are joined by straight lines, so an arc needs several."""


class Pose(NamedTuple):
    """How an element differs from its rest. A motion's poses are evenly spaced in time."""

    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0
    opacity: float = 1


def along(points: Sequence[Point], lift: float, first_scale: float = 1) -> list[Pose]:
    """From point to point, rising by `lift` between each two."""
    poses: list[Pose] = []
    count = (len(points) - 1) * ARC_SAMPLES
    for (x, y), (to_x, to_y) in pairwise(points):
        for sample in range(ARC_SAMPLES):
            share = sample / ARC_SAMPLES
            height = 4 * lift * share * (1 - share)
            scale = first_scale + (1 - first_scale) * len(poses) / count
            poses.append(Pose(x + (to_x - x) * share, y + (to_y - y) * share - height, scale))
    return [*poses, Pose(*points[-1])]


def passing(points: Sequence[Point], size: float) -> list[Pose]:
    """Along the points, or up from a single one, unseen at both ends."""
    x, y = points[0]
    way = along(points, size / 2) if points[1:] else along([(x, y), (x, y - 1.5 * size)], 0)
    return [way[0]._replace(scale=0.5, opacity=0), *way, way[-1]._replace(scale=0.6, opacity=0)]


def in_place(motion: Pop | Appear | Tumble | Shake, size: float) -> list[Pose]:
    match motion:
        case Pop():
            return [Pose(), Pose(scale=1.35), Pose(scale=0.96), Pose()]
        case Appear():
            return [Pose(scale=0.2, opacity=0), Pose(scale=0.9), Pose(scale=1.12), Pose()]
        case Shake():
            return [Pose(x=size * share) for share in (0, -0.12, 0.12, -0.08, 0.05, 0)]
        case Tumble():
            return [
                Pose(-0.9 * size, -1.1 * size, 0.7, -460, 0),
                Pose(-0.5 * size, 0, 1.1, -280),
                Pose(-0.25 * size, -0.35 * size, 1.1, -130),
                Pose(-0.05 * size, 0, 1, -20),
                Pose(0, -0.08 * size, 1, 8),
                Pose(),
            ]
