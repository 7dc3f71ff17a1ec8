"""The hourglass, and the countdown that drives it."""

from collections.abc import Callable
from math import ceil

from gamenight.engine.text import say, say_n
from gamenight.ports.clock import Cancel, Clock
from gamenight.ui.html import Element, classes, h
from gamenight.ui.widgets import picture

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
        h("span.glass", picture("activity/hourglass"), id="glass"),
        h("b.digits.lettered", whole, aria_hidden="true"),
        h("span.gauge"),
        id="sand",
        cls=classes(low=whole <= LOW_SECONDS, out=whole == 0, paused=paused),
        style=f"--left:{min(whole / seconds, 1):.3f}",
        role="timer",
        aria_label=say("The sand is paused.") if paused else spoken,
    )
