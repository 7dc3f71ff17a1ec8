"""Ends a turn in which no die can be used, after a moment in which to look or to undo."""

from gamenight.games.hunt.rules.moves import EndTurn
from gamenight.games.hunt.screens.players import HuntScene
from gamenight.ports.clock import Clock, Timer

MOMENT = 2.0
READING = 6.0
"""Seconds, and how many if the coach has a remark on the last move."""


class AutoEnd:
    def __init__(self, clock: Clock) -> None:
        self._timer = Timer(clock)
        self._timed: tuple[int, float] | None = None
        self._taken_back: int | None = None

    @property
    def running(self) -> bool:
        return self._timed is not None

    def update(self, before: HuntScene | None, after: HuntScene) -> None:
        """An end that was taken back is left to the player, who may want to undo more."""
        if before and before.held and not after.held and before.ply == after.ply:
            self._taken_back = after.ply
        stuck = list(after.moves) == [EndTurn()] and after.connected
        due = stuck and not (after.instant or after.following or after.ply == self._taken_back)
        timed = (after.ply, READING if after.remark else MOMENT) if due else None
        if timed != self._timed:
            self.close()
            self._timed = timed
            if timed:
                self._timer.set(timed[1], lambda: after.play(EndTurn()))

    def close(self) -> None:
        self._timer.cancel()
        self._timed = None
