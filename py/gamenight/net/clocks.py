"""The time limit for each decision, and handing a seat to a bot when it runs out."""

from collections.abc import Collection, Mapping

from gamenight.engine.game import CHANCE
from gamenight.session.table import Table

LEAST_SECONDS = 15
"""What a clock that a successor takes over has left at least: its player has to call again."""


class Clocks:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._running: dict[int, tuple[int, float]] = {}
        """For each seat, the decision that it faces and when it began to."""
        self._one_decision: dict[int, int] = {}
        """Seats that a bot has for one decision only."""

    def deadlines(self, limit: int) -> dict[int, float]:
        return {seat: since + limit for seat, (_, since) in self._running.items() if limit}

    def review(self, now: float) -> None:
        """Start a clock for each decision that a person newly faces."""
        table, decisions = self._table, self._table.match.decisions
        for seat, decision in tuple(self._one_decision.items()):
            if decisions[seat] != decision or seat not in table.stand_ins:
                del self._one_decision[seat]
                table.stand_ins.discard(seat)
        before, self._running = self._running, {}
        for seat in table.match.actors:
            if seat != CHANCE and table.bot_at(seat) is None:
                same = seat in before and before[seat][0] == decisions[seat]
                self._running[seat] = before[seat] if same else (decisions[seat], now)

    def restart(self, now: float) -> None:
        self._running.clear()
        self.review(now)

    def resume(self, limit: int, left: Mapping[int, float], now: float) -> None:
        """Go on from the seconds that the seats had left under another host."""
        for seat, (decision, _) in self._running.items():
            seconds = min(max(left.get(seat, limit), LEAST_SECONDS), limit)
            self._running[seat] = (decision, now + seconds - limit)

    def hold(self, seconds: float, now: float, seats: Collection[int] | None = None) -> None:
        """Give back time that passed through no fault of these seats, or of any."""
        for seat, (decision, since) in self._running.items():
            if seats is None or seat in seats:
                self._running[seat] = (decision, min(since + seconds, now))

    def expire(self, limit: int, now: float) -> None:
        """Hand overdue seats to bots. The last person keeps theirs, or the game would run away."""
        table = self._table
        overdue = [seat for seat, deadline in self.deadlines(limit).items() if deadline <= now]
        for seat in overdue:
            table.stand_ins.add(seat)
            if all(map(table.bot_at, range(len(table.match.seats)))):
                self._one_decision[seat] = table.match.decisions[seat]
        if overdue:
            table.refresh()
