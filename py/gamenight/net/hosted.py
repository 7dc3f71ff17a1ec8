"""A match that a host runs: which member may move for which seat, and the time limits."""

from collections.abc import Collection

from gamenight.engine.data import Json
from gamenight.engine.match import RESIGN
from gamenight.engine.refusal import IllegalMove, StaleMove
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.net.clocks import Clocks
from gamenight.net.roster import Member
from gamenight.net.wire import ProtocolError
from gamenight.session.source import TableSource
from gamenight.session.table import Table

MAX_MOVE = 4000
GUEST_EVENTS = 10_000
"""Where guests stop, or one could end the game by filling its log. Bots can finish."""


class HostedMatch(TableSource):
    """Also the source that the host's own screen reads."""

    def __init__(self, match_id: str, table: Table, *, is_party: bool) -> None:
        super().__init__(table, ())
        self.id = match_id
        self.is_party = is_party
        self.clocks = Clocks(table)
        self.seats: dict[int, tuple[int, ...]] = {}
        """Each member's seats, for a guest that misses the end and comes back later."""

    def submit(self, seat: int, move: str, decision: int | None) -> None:
        self.take_back([seat])
        super().submit(seat, move, decision)

    def close(self) -> None:
        """The table is the room's, and outlives a page."""

    def obey(self, guest: Member, message: dict[str, Json]) -> None:
        """A guest's move or signal. Raises Refusal or ProtocolError."""
        match message:
            case {"type": "move", "seat": int(seat), "move": str(move), "decision": decision} if (
                type(decision) is int or (decision is None and move == RESIGN)
            ) and len(move) <= MAX_MOVE:
                self._check_seat(guest, seat)
                if self.table.referee.reserved(move) or (move == RESIGN and self.is_party):
                    raise IllegalMove(say("Only the host may do that."))
                if self.match.ply >= GUEST_EVENTS and move != RESIGN:
                    raise IllegalMove(
                        say("The log is too long: the limit is {limit} events.", limit=GUEST_EVENTS)
                    )
                # A repeated move must not take the seat back from a bot either.
                if decision not in (None, self.match.decisions[seat]):
                    raise StaleMove(say("The position has changed since that move was chosen."))
                self.submit(int(seat), move, decision)
            case {"type": "signal", "seat": None, "data": data}:
                self.table.referee.hear(None, data, host=False)
            case {"type": "signal", "seat": int(seat), "data": data}:
                self._check_seat(guest, seat)
                self.table.referee.hear(int(seat), data, host=False)
            case _:
                raise ProtocolError("neither a move nor a signal")

    def take_back(self, seats: Collection[int]) -> None:
        if self.table.stand_ins.intersection(seats):
            self.table.stand_ins.difference_update(seats)
            self.table.refresh()

    def hand_to_bots(self, seats: Collection[int]) -> None:
        if not self.is_party:
            self.table.stand_ins.update(seats)
        self.table.refresh()

    def add_seats(self, member: Member) -> None:
        """Replay the log with a latecomer's people on the bench. Raises BadSetup."""
        old = self.match
        match = old.reseated([*old.seats, *map(Seat, member.names)])
        member.seats, member.playing = tuple(range(len(old.seats), len(match.seats))), True
        self.table.match = match
        self.table.refresh()

    def _check_seat(self, guest: Member, seat: int) -> None:
        if seat not in guest.seats:
            raise IllegalMove(say("That seat is not yours."))
