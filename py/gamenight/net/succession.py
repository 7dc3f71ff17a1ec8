"""A guest that has been granted the room's code gathers the others' copies, and picks the best."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import MAX_SIZE, game_of, unpack_record
from gamenight.engine.refusal import BadRecord
from gamenight.net.arbiter import digest
from gamenight.net.connections import MAX_CHANNELS, RETRY_SECONDS
from gamenight.net.host_state import HostState
from gamenight.net.lease import Lease, Title
from gamenight.net.participant import PROTOCOL, TICK_SECONDS
from gamenight.net.roster import TOKEN
from gamenight.net.standby import Standby, unpack_standby
from gamenight.net.wire import FROM_GUEST, ProtocolError, Wire
from gamenight.ports.device import Device
from gamenight.ports.peers import Channel, Network, NetworkFault

GATHER_SECONDS = 20
"""The wait for a player: time for one call to fail, and for the next to get through."""
LONGEST_GATHER_SECONDS = 60
"""The wait for one that the arbiter knows to be looking for the room."""
HANDOVER = evolve(FROM_GUEST, size=2 * MAX_SIZE)
_GROWING = ("log", "seats")


class Handover(NamedTuple):
    """One player's copy of the room, and of the match that it names."""

    standby: Standby
    record: Json
    """None in the lobby, or if the match has not reached that player."""

    def pack(self) -> Json:
        return {"type": "handover", "standby": self.standby.pack(), "record": self.record}


class Inheritance(NamedTuple):
    """What a successor opens the room with."""

    token: str
    state: HostState
    match: AnyMatch | None
    time_left: dict[int, float]


class Succession:
    """Answers calls until every player that the last host named has handed its copy over.

    It then hangs up, and calls `done`: with None if this guest has no seat any more, or the code
    has gone to another meanwhile.
    """

    def __init__(
        self,
        title: Title,
        successors: list[str],
        own: Handover,
        game: AnyGame,
        device: Device,
        network: Network,
        done: Callable[[Inheritance | None], object],
    ) -> None:
        self._title = title
        self._successors = successors
        self._own = own
        self._game = game
        self._device = device
        self._done = done
        (self._key,) = own.standby.state.digests_of([own.standby.me])
        self._handovers = {self._key: own}
        self._wires: dict[Channel, Wire] = {}
        self._asked: dict[Channel, str] = {}
        self._waited = 0.0
        self._trouble: NetworkFault | None = NetworkFault.SERVER
        self._retry_at = float("inf")
        self._registration = network.listen(title.code, title.token, self, self._on_registration)
        self._lease = Lease(title, device, network, self._registration, lambda: None)
        self._cancel_tick = device.later(0, self._tick)

    def close(self) -> None:
        self._cancel_tick()
        while self._wires:
            self._wires.popitem()[0].close()
        self._registration.close()

    # ChannelListener

    def opened(self, channel: Channel) -> None:
        if len(self._wires) < MAX_CHANNELS:
            self._wires[channel] = Wire(channel, self._device, FROM_GUEST)
        else:
            channel.close()

    def received(self, channel: Channel, frame: object) -> None:
        try:
            if (wire := self._wires.get(channel)) and (message := wire.read(frame)):
                self._handle(wire, message)
        except ProtocolError:
            del self._wires[channel]
            channel.close()

    def closed(self, channel: Channel, trouble: NetworkFault) -> None:
        self._wires.pop(channel, None)
        self._asked.pop(channel, None)

    def _handle(self, wire: Wire, message: dict[str, Json]) -> None:
        """Anyone else is left waiting, and calls again when the room has opened."""
        match message:
            case {"type": "hello", "key": str(key), "protocol": protocol} if TOKEN.fullmatch(key):
                wanted = self._plays(digest(key)) and digest(key) not in self._handovers
                if wanted and protocol == PROTOCOL:
                    self._asked[wire.channel], wire.limits = digest(key), HANDOVER
                    wire.send({"type": "recall"})
            case {"type": "handover"} if wire.channel in self._asked:
                wire.limits = FROM_GUEST
                self._handovers[self._asked.pop(wire.channel)] = self._read(message)

    def _plays(self, key: str) -> bool:
        state = self._own.standby.state
        seated = [member.id for member in state.roster.members if member.seats]
        return key in self._successors or key in state.digests_of(seated)

    def _read(self, message: dict[str, Json]) -> Handover:
        """Raises ProtocolError."""
        standby, record = unpack_standby(message.get("standby")), message.get("record")
        state = standby.state
        try:
            games = {state.roster.game, self._game.id if record is None else game_of(record)}
        except BadRecord as refusal:
            raise ProtocolError(str(refusal)) from None
        if games != {self._game.id} or max(state.term, standby.log_term) >= self._title.term:
            raise ProtocolError("a copy of another room")
        return Handover(standby, record)

    def _on_registration(self, trouble: NetworkFault | None) -> None:
        self._trouble, self._retry_at = trouble, self._device.now() + RETRY_SECONDS

    def _tick(self) -> None:
        self._cancel_tick = self._device.later(TICK_SECONDS, self._tick)
        self._lease.renew(self._successors, self._trouble)
        if self._trouble and self._device.now() >= self._retry_at:
            self._retry_at = float("inf")
            self._registration.reopen()
        self._waited += TICK_SECONDS * self._lease.fresh  # nobody can call while it is offline
        newest = max((h.standby.state for h in self._handovers.values()), key=_age_of_state)
        gone = newest.digests_of([newest.roster.host])
        missing = set(self._successors).difference(self._handovers, gone)
        looking = not missing.isdisjoint(self._lease.waiting)
        patience = LONGEST_GATHER_SECONDS if looking else GATHER_SECONDS
        if self._lease.lost or not missing or self._waited >= patience:
            self.close()
            self._done(None if self._lease.lost else self._inherit(newest))

    def _inherit(self, state: HostState) -> Inheritance | None:
        roster, own = state.roster, self._own.standby
        member = roster.member(state.keys.get(self._key, -1))
        if member is None or not member.seats:
            return None
        copies = [
            h for h in self._handovers.values() if h.standby.state.roster.match == roster.match
        ]
        match, time_left = self._longest_log(copies, state)
        lines = own.state.contributions.get(own.me, [])
        defaults = self._game.defaults
        roster.lineup.options = {
            name: value
            for name, value in roster.lineup.options.items()
            if name in defaults and (defaults[name] is None or type(value) is type(defaults[name]))
        }
        roster.host = member.id
        inherited = evolve(
            state,
            contributions={member.id: lines} if lines else {},
            term=self._title.term,
            mandate=self._title.mandate,
            successors=[state.keys[key] for key in self._handovers if key in state.keys],
        )
        return Inheritance(self._title.token, inherited, match, time_left)

    def _longest_log(
        self, copies: Iterable[Handover], state: HostState
    ) -> tuple[AnyMatch | None, dict[int, float]]:
        """The longest of the highest term that passes the rules, with its clocks."""
        logs = [copy for copy in copies if copy.record and state.roster.match]
        for copy in sorted(logs, key=_age_of_log, reverse=True):
            with suppress(BadRecord):
                match = unpack_record(copy.record, lambda _: self._game)
                if self._continues_own(copy):
                    for member in state.roster.members:  # a latecomer's seat may not have arrived
                        member.seats = tuple(s for s in member.seats if s < len(match.seats))
                    return match, copy.standby.time_left
        return None, {}

    def _continues_own(self, copy: Handover) -> bool:
        """Two guests of one host cannot have been sent different events."""
        own, theirs = self._own, copy.standby
        comparable = (theirs.state.roster.match, theirs.log_term) == (
            own.standby.state.roster.match,
            own.standby.log_term,
        )
        if not comparable or own.record is None:
            return True
        starts = (
            copy.record[part][: len(own.record[part])] == own.record[part] for part in _GROWING
        )
        return all(starts) and copy.record["options"] == own.record["options"]


def _age_of_state(state: HostState) -> tuple[int, int, int]:
    return state.term, state.revision, state.chat[-1].number if state.chat else 0


def _age_of_log(copy: Handover) -> tuple[int, ...]:
    return copy.standby.log_term, *(len(copy.record[part]) for part in _GROWING)
