"""Doing something at once, but not too often."""

from collections.abc import Callable

from gamenight.ports.clock import Cancel, Clock


class Throttle:
    """What is asked for during the rest after an action is done once, when the rest is over."""

    def __init__(self, clock: Clock, seconds: float, action: Callable[[], object]) -> None:
        self._clock = clock
        self._seconds = seconds
        self._action = action
        self._rest: Cancel | None = None
        self._asked = False

    def ask(self) -> None:
        self._asked = self._rest is not None
        if not self._asked:
            self._rest = self._clock.later(self._seconds, self._wake)
            self._action()

    def ask_when_calm(self) -> None:
        """Not until a whole rest has passed without another such request."""
        self.cancel()
        self._asked, self._rest = True, self._clock.later(self._seconds, self._wake)

    def cancel(self) -> None:
        if self._rest:
            self._rest()

    def _wake(self) -> None:
        self._rest = None
        if self._asked:
            self.ask()
