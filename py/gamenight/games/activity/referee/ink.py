"""Pen strokes, as short strings that are cheap to save and send."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_letters, digits
from typing import TypeAlias

WIDTH, HEIGHT = 800, 600
"""The smallest sheet. It goes on to the right or downward as far as its drawing does."""
PENS = "01234"
ERASER = "e"
CLEAR = "c"
"""A stroke without points that hides all before it, so that clearing can be undone."""

POINT_SIZE = 5
STROKE_POINTS = 400
MAX_STROKES = 300
DRAWING_SIZE = 30_000
"""Characters in one drawing."""

Point: TypeAlias = tuple[float, float, float]
"""Where the pen is, and how hard it presses, from 0 to 1."""

_DIGITS = digits + ascii_letters + "-_"
_BASE = len(_DIGITS)
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_PRESSURES = 8
_STROKE = re.compile(rf"{CLEAR}|[{PENS}{ERASER}](?:[\w-]{{4}}[0-8]){{1,{STROKE_POINTS}}}", re.ASCII)


def spell_point(x: float, y: float, pressure: float) -> str:
    """A stroke is its tool's character, followed by its points."""
    across, down = (round(min(max(value, 0), _BASE**2 - 1)) for value in (x, y))
    force = round(min(max(pressure, 0), 1) * _PRESSURES)
    return "".join(_DIGITS[n] for n in (*divmod(across, _BASE), *divmod(down, _BASE), force))


def points_of(stroke: str) -> list[Point]:
    values = [_VALUES[digit] for digit in stroke[1:]]
    return [
        (a * _BASE + b, c * _BASE + d, force / _PRESSURES)
        for a, b, c, d, force in zip(*[iter(values)] * POINT_SIZE, strict=True)
    ]


@lru_cache(maxsize=2 * MAX_STROKES)
def reach(stroke: str) -> tuple[float, float]:
    """How far right and down a stroke goes."""
    points = points_of(stroke) or [(0, 0, 0)]
    return max(x for x, _, _ in points), max(y for _, y, _ in points)


def sheet_size(strokes: Sequence[str]) -> tuple[float, float]:
    across, down = zip((WIDTH, HEIGHT), *map(reach, visible(strokes)), strict=True)
    return max(across), max(down)


def is_stroke(data: object) -> bool:
    return isinstance(data, str) and _STROKE.fullmatch(data) is not None


def visible(strokes: Sequence[str]) -> Sequence[str]:
    """The strokes since the pad was last cleared."""
    cleared = [index for index, stroke in enumerate(strokes) if stroke == CLEAR]
    return strokes[cleared[-1] + 1 :] if cleared else strokes


def size_of(strokes: Iterable[str]) -> int:
    return sum(map(len, strokes))
