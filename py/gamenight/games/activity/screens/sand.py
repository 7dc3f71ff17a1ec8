"""The sand timer on the screen: its glass, its ticking and its alarm."""

from math import ceil, sqrt

from gamenight.engine.text import say, say_n
from gamenight.games.activity.referee.notes import Sand
from gamenight.ports.clock import Cancel
from gamenight.ports.device import Device
from gamenight.ui.html import Element, classes, h

ALARM_BUZZ = (300, 120, 300, 120, 500)
LOW_SECONDS = 10
SHORTEST_TICK = 0.02


class Ticker:
    """Has the page redrawn as the seconds change, and rings when the sand that it saw run ends."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._deadline: float | None = None
        self._timer: Cancel | None = None

    def follow(self, sand: Sand | None, now: float) -> None:
        """`now` is the referee's time."""
        if self._deadline is not None and now >= self._deadline - SHORTEST_TICK:
            self._device.sound("alarm")
            self._device.vibrate(ALARM_BUZZ)
        running = sand is not None and not sand.paused and sand.left(now) > SHORTEST_TICK
        self._deadline = sand.time if sand and running else None
        self._device.keep_awake(sand is not None)
        self.tick_toward(sand.left(now) if sand and running else None)

    def tick_toward(self, seconds: float | None) -> None:
        """Redraw when so many seconds have next dropped to a whole number."""
        if self._timer:
            self._timer()
        self._timer = None
        if seconds is not None:
            self._timer = self._device.later(max(seconds % 1 or 1, SHORTEST_TICK), lambda: None)

    def close(self) -> None:
        self.tick_toward(None)
        self._device.keep_awake(False)


def whole_seconds(left: float) -> int:
    return max(ceil(left - SHORTEST_TICK), 0)


def hourglass(left: float, seconds: int, *, paused: bool = False) -> Element:
    whole = whole_seconds(left)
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
