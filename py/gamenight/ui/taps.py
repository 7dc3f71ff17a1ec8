"""Telling a repeated tap from a new one, so that it does not land on the next step."""

from math import dist, inf
from typing import NamedTuple

REPEAT_MS = 800
"""People who tap twice do so up to 700 ms apart."""
REPEAT_PIXELS = 40
DOUBLE_CLICK_MS = 400


class Tap(NamedTuple):
    time: float
    """In milliseconds."""
    spot: tuple[float, float]
    control: str
    """A toggle that has just been pressed counts as another control."""
    position: object
    """Changes with every move and every change of screen."""
    final: bool = False
    """Whether the control has `data_final`: its step is lasting, or easily made unnoticed."""
    double: bool = False
    """Whether the browser counts it as the second half of a double click."""


class TapGuard:
    def __init__(self) -> None:
        self._last = Tap(-inf, (0, 0), "", None)

    def allows(self, tap: Tap) -> bool:
        """A tap that is refused does not prolong the wait, so tapping on always gets through."""
        last, elapsed = self._last, tap.time - self._last.time
        moved_on = tap.position != last.position
        if tap.double and moved_on and elapsed < DOUBLE_CLICK_MS:
            return False
        just_appeared = moved_on or tap.control != last.control
        same_spot = dist(tap.spot, last.spot) < REPEAT_PIXELS
        if tap.final and just_appeared and same_spot and elapsed < REPEAT_MS:
            return False
        self._last = tap
        return True
