"""Time and timers."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

Cancel: TypeAlias = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def utc_offset(self) -> int:
        """Minutes that the local time is ahead of UTC."""

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        """Act after at least this long, without a redraw. A sleeping page runs late."""
