"""The team-mate's hand: how it wobbles, and how fast it draws (A24)."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import dist, sin, tau
from random import Random

from gamenight.games.activity.referee import ink
from gamenight.games.activity.words.sketches import SIDE, Line

SCALE = 2.25
"""From an icon's square to the sheet. It leaves a margin for the wobble."""
TILT = 0.07
BEND, BEND_LENGTH = 7, 330
"""How far the whole drawing bends, and over what way. Lines that meet still do."""
TREMOR, TREMOR_LENGTHS = 1.8, (70, 170)
SLIP = 4
"""How far a stroke may start from where it should."""
PRESSURE = 0.5

SPEED = 190
"""The way that the pen goes in a second."""
LIFT_SECONDS = 0.5
UNHURRIED_SAND = 60
"""With less sand than this the hand is faster in proportion."""


def wobbly(lines: Sequence[Line], rng: Random) -> list[str]:
    """The lines as strokes in the middle of the sheet."""
    tilt, (bend_x, bend_y) = rng.uniform(-TILT, TILT), _phases(rng)

    def stroke(line: Line) -> Iterator[str]:
        slip_x, slip_y = rng.uniform(-SLIP, SLIP), rng.uniform(-SLIP, SLIP)
        shake_x, shake_y = _phases(rng), _phases(rng)
        spots = [((x - SIDE / 2) * SCALE, (y - SIDE / 2) * SCALE) for x, y in line]
        ways = accumulate((dist(*pair) for pair in pairwise(spots)), initial=0.0)
        for (x, y), way in zip(spots, ways, strict=True):
            across = x - tilt * y + BEND * sin(tau * y / BEND_LENGTH + bend_x)
            down = y + tilt * x + BEND * sin(tau * x / BEND_LENGTH + bend_y)
            yield ink.spell_point(
                ink.WIDTH / 2 + across + slip_x + _tremor(way, shake_x),
                ink.HEIGHT / 2 + down + slip_y + _tremor(way, shake_y),
                PRESSURE,
            )

    return [ink.PENS[0] + "".join(stroke(line)) for line in lines]


def stroke_seconds(stroke: str, sand: int) -> float:
    """How long the pen is on the paper, in a turn of `sand` seconds."""
    way = sum(dist(one[:2], other[:2]) for one, other in pairwise(ink.points_of(stroke)))
    return way / SPEED * _haste(sand)


def starts(strokes: Sequence[str], sand: int) -> list[float]:
    """The second of the turn at which each stroke begins."""
    lift = LIFT_SECONDS * _haste(sand)
    return [*accumulate((stroke_seconds(s, sand) + lift for s in strokes[:-1]), initial=lift)]


def _haste(sand: int) -> float:
    return min(sand / UNHURRIED_SAND, 1)


def _phases(rng: Random) -> tuple[float, float]:
    return rng.uniform(0, tau), rng.uniform(0, tau)


def _tremor(way: float, phases: tuple[float, float]) -> float:
    waves = zip(TREMOR_LENGTHS, phases, strict=True)
    return TREMOR * sum(sin(tau * way / length + phase) for length, phase in waves)
