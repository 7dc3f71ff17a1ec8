"""Time, the local calendar, and timers."""

from collections.abc import Callable
from time import gmtime, strftime
from typing import Protocol, TypeAlias

Cancel: TypeAlias = Callable[[], None]

DAY = 86_400


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def utc_offset(self) -> int:
        """Minutes that the local time is ahead of UTC."""

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        """Act after at least this long, without a redraw. A sleeping page runs late."""


class Timer:
    """One action that waits for its time. Setting another drops it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Cancel | None = None

    def set(self, seconds: float, action: Callable[[], object]) -> None:
        self.cancel()
        self._cancel = self._clock.later(seconds, action)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None


def local_time(time: float, offset: int, form: str = "%Y-%m-%d %H:%M") -> str:
    """`offset` is as `Clock.utc_offset` gives it."""
    return strftime(form, gmtime(max(time + offset * 60, 0)))


def local_date(time: float, offset: int) -> str:
    return local_time(time, offset, "%Y-%m-%d")


def local_day(time: float, offset: int) -> int:
    """Counted from 1970."""
    return int(time + offset * 60) // DAY
