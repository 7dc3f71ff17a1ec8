"""A guest's copy of its room, from which it can succeed the host, or inform whoever does."""

from attrs import define, field

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.net.arbiter import unpack_term
from gamenight.net.host_state import HostState, unpack_host_state
from gamenight.net.roster import MAX_SEATS, Member
from gamenight.net.wire import ProtocolError, moment, numbers


@define
class Standby:
    me: int
    state: HostState
    """Of the contributions it holds only this guest's own."""
    log_term: int = 0
    """The term of the host whose log this guest last followed."""
    time_left: dict[int, float] = field(factory=dict)
    """The seconds on each running clock when the host was last heard."""

    @property
    def member(self) -> Member | None:
        return self.state.roster.member(self.me)

    @property
    def plays(self) -> bool:
        return bool(self.member and self.member.seats)

    def pack(self) -> Json:
        return {
            "me": self.me,
            "state": self.state.pack(),
            "log_term": self.log_term,
            "time_left": [[seat, round(left)] for seat, left in self.time_left.items()],
        }


def unpack_standby(data: Json) -> Standby:
    """Raises ProtocolError."""
    match data:
        case {"me": int(me), "state": state, "log_term": log_term, "time_left": left}:
            return Standby(me, unpack_host_state(state), unpack_term(log_term), unpack_times(left))
    raise ProtocolError("not a copy of a room")


def unpack_times(data: Json) -> dict[int, float]:
    """Pairs of a seat and a time. Raises ProtocolError."""
    if not isinstance(data, list) or not all(isinstance(p, list) and len(p) == 2 for p in data):
        raise ProtocolError("not the seats' times")
    return {numbers([seat], below=MAX_SEATS)[0]: moment(time) for seat, time in data}


def loses_own_moves(old: AnyMatch, new: AnyMatch, mine: tuple[int, ...]) -> bool:
    """Whether going over to the new log would take back a move of these seats."""
    was, now = old.log, new.log
    parting = next(
        (ply for ply, event in enumerate(was) if now[ply : ply + 1] != [event]), len(was)
    )
    return any(event.actor in mine for event in was[parting:])
