"""The hourglass, and the countdown that drives it."""

from collections.abc import Callable
from math import ceil, sqrt

from gamenight.engine.text import say, say_n
from gamenight.ports.clock import Cancel, Clock
from gamenight.ui.html import Element, classes, h

LOW_SECONDS = 10
SLACK = 0.02
"""A timer may fire this much early."""


class Countdown:
    """Holds the whole seconds left, and calls `ticked` each time they drop, zero included."""

    def __init__(self, clock: Clock, ticked: Callable[[], object]) -> None:
        self._clock = clock
        self._ticked = ticked
        self._cancel: Cancel | None = None
        self.seconds = 0

    def set(self, left: float, *, running: bool = False) -> None:
        was_running = self._cancel is not None
        if self._cancel:
            self._cancel()
        before, self.seconds, self._cancel = self.seconds, max(ceil(left - SLACK), 0), None
        if running and self.seconds:
            deadline = self._clock.now() + left
            self._cancel = self._clock.later(
                left - self.seconds + 1,
                lambda: self.set(deadline - self._clock.now(), running=True),
            )
        if was_running and running and self.seconds < before:
            self._ticked()


def hourglass(whole: int, seconds: int, *, paused: bool = False) -> Element:
    spoken = say_n("{n} second left", "{n} seconds left", whole)
    return h(
        "div.sand",
        _glass(min(whole / seconds, 1), running=whole > 0 and not paused),
        h("span.digits", whole, aria_hidden="true"),
        id="sand",
        cls=classes(low=whole <= LOW_SECONDS, out=whole == 0, paused=paused),
        role="timer",
        aria_label=say("The sand is paused.") if paused else spoken,
    )


def _glass(share: float, *, running: bool) -> Element:
    """Each bulb is a triangle, so the height of its sand goes with the root of the amount."""
    top, heap = sqrt(share), sqrt(1 - share)
    return h(
        "svg.glass",
        h("path.grains.upper", d="M10 16H50L30 48Z", style=f"transform:scale({top:.3f})"),
        h("path.grains.lower", d="M8 90H52L30 60Z", style=f"transform:scale({heap:.3f})"),
        h("path.stream", d="M30 48V88", cls=classes(running=running)),
        h("path.bulbs", d="M7 8V16L27 50L7 84V92H53V84L33 50L53 16V8Z"),
        h("path.caps", d="M4 6H56M4 94H56"),
        viewBox="0 0 60 100",
        aria_hidden="true",
    )
