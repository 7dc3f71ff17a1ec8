"""A room's guest: it connects and reconnects to the host, and validates every message."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto

from attrs import asdict, field, frozen

from gamenight.engine import text
from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text, say
from gamenight.net.arbiter import unpack_term
from gamenight.net.candidacy import Candidacy
from gamenight.net.chat import CHAT_LINES, unpack_chat
from gamenight.net.connections import DisconnectReason
from gamenight.net.host_state import HostState, unpack_shared
from gamenight.net.participant import (
    NAP_SECONDS,
    PING_SECONDS,
    PROTOCOL,
    TICK_SECONDS,
    Observer,
    Participant,
)
from gamenight.net.replica import Diverged, Replica, read_opening
from gamenight.net.roster import MAX_SEATS, TOKEN, unpack_lines
from gamenight.net.standby import Standby, unpack_times
from gamenight.net.succession import Handover, Inheritance
from gamenight.net.wire import FROM_HOST, ProtocolError, Wire, moment, numbers
from gamenight.ports.device import Device
from gamenight.ports.peers import Call, Channel, Network, NetworkFault

SILENCE_SECONDS = 10.0
PROBE_SECONDS = 3.0
"""How long a woken device waits for its old channel to answer."""
CALL_SECONDS = 15.0
MAX_RETRY_SECONDS = 5
VISIBLE_SKEW = 0.2
"""A correction of the host's time by more seconds than this shows on a timer."""


class Fault(Enum):
    """Why a guest disconnects from its host for good."""

    ILLEGAL = auto()
    DIVERGED = auto()
    GARBLED = auto()


@frozen
class GuestIdentity:
    """What a guest sends in its `hello`."""

    key: str
    """The secret that gets it the same seats back."""
    names: list[str]
    playing: bool = True
    ratings: dict[str, Json] = field(factory=dict)


class Guest(Participant):
    def __init__(
        self,
        code: str,
        identity: GuestIdentity,
        device: Device,
        network: Network,
        observer: Observer,
        standby: Standby | None = None,
    ) -> None:
        self.me = self.roster = self.trouble = None
        self.standby = standby
        self.inheritance: Inheritance | None = None
        """Set once this guest has succeeded the host. Its owner then opens the room with it."""
        self.chat = []
        self.game: AnyGame | None = None
        self.replica: Replica | None = None
        self.joined = False
        self.ended: DisconnectReason | Fault | None = None
        """Set once there is no use in reconnecting."""
        self._code = code
        self._hello = {**asdict(identity), "page": device.token()}
        self._device = device
        self._network = network
        self._observer = observer
        self._candidacy = Candidacy(code, identity.key, device, network, self)
        self._call: Call | None = None
        self._wire: Wire | None = None
        self._deadlines: dict[int, float] = {}
        self._contribution: tuple[Sequence[str], int] = (), 0
        self._stand_ins: tuple[int, ...] = ()
        self._skew, self._round_trip = 0.0, float("inf")
        self._failures = 0
        self._ticked_at = self._pinged_at = self._due_at = device.now()
        """`_due_at` is when to reconnect or, while connecting, when to give up."""
        self._cancel_tick = device.later(0, self._tick)

    @property
    def playing(self) -> tuple[str, Replica] | None:
        return (self.replica.match_id, self.replica) if self.replica else None

    @property
    def deadlines(self) -> Mapping[int, float]:
        return {seat: at - self._skew for seat, at in self._deadlines.items() if self.joined}

    @property
    def stand_ins(self) -> Collection[int]:
        return self._stand_ins

    @property
    def contribution(self) -> tuple[Sequence[str], int]:
        return self._contribution

    @property
    def succeeding(self) -> bool:
        """Whether it has been granted the code, and is gathering the others' copies."""
        return self._candidacy.succession is not None

    def equip(self, game: AnyGame) -> None:
        """The room's game has been loaded, so its matches can be followed."""
        self.game = game
        if self._wire and self.joined:
            self._wire.send({"type": "ready"})

    def recall(self, match_id: str, match: AnyMatch, mine: tuple[int, ...]) -> None:
        """Start from a saved copy, which the host's log must then continue."""
        self.game = match.game
        self.replica = Replica(match_id, match.disclosed, mine, self.request)

    def request(self, message: Json) -> None:
        if self._wire is None or not self.joined:
            raise Refusal(say("There is no connection to the host just now."))
        self._wire.send(message)

    def try_again(self) -> None:
        """Reconnect after `end`. A copy that differed from the host's is given up."""
        if self.ended is Fault.DIVERGED:
            self.replica = None
        self.ended = self.trouble = None
        self.wake()
        self._observer.changed()

    def wake(self) -> None:
        now = self._device.now()
        if self._wire:
            self._wire.heard_at = now - SILENCE_SECONDS + PROBE_SECONDS
            self._ping(self._wire)
        else:
            self._candidacy.unanswered = False
            self.call_again()

    def close(self) -> None:
        self._cancel_tick()
        self._candidacy.withdraw()
        self.hang_up()
        self.ended = self.ended or DisconnectReason.CLOSED

    # Candidate

    def handover(self) -> Handover | None:
        standby, replica = self.standby, self.replica
        if standby is None:
            return None
        held = replica if replica and replica.match_id == standby.state.roster.match else None
        return Handover(standby, held and pack_record(held.known))

    def call_again(self) -> None:
        self.hang_up()
        if not self.ended and not self.succeeding:
            self._failures = 0
            self._connect()

    def hang_up(self) -> None:
        if self.standby and self._wire and self.joined:
            self._note_time_left(self.standby, self._wire.heard_at)
        if self.replica:
            self.replica.connected = False
        call, self._call, self._wire, self.joined = self._call, None, None, False
        if call:
            call.close()

    def succeed(self, inheritance: Inheritance | None) -> None:
        self.inheritance = inheritance
        if inheritance:
            self.close()
        self._observer.changed()

    # ChannelListener

    def opened(self, channel: Channel) -> None:
        if channel is self._call:
            self._wire = Wire(channel, self._device, FROM_HOST)
            self._round_trip = float("inf")
            held = self.replica.match_id if self.replica else None
            version = {"protocol": PROTOCOL, "version": self._device.version}
            self._ping(self._wire)
            self._wire.send({"type": "hello", **version, **self._hello, "match": held})

    def received(self, channel: Channel, frame: object) -> None:
        if channel is not self._call or self._wire is None:
            return
        try:
            message = self._wire.read(frame)
            if self.joined:
                self._candidacy.host_heard()
            if message is None or not self._handle(message):
                return
        except ProtocolError:
            self.end(Fault.GARBLED)
        except Diverged:
            self.end(Fault.DIVERGED)
        except Refusal:
            self.end(Fault.ILLEGAL)
        self._observer.changed()

    def closed(self, channel: Channel, trouble: NetworkFault) -> None:
        if channel is self._call:
            self._fail(trouble)

    def _handle(self, message: dict[str, Json]) -> bool:
        """Whether there is anything new to show."""
        match message:
            case {"type": "pong", "sent": sent, "now": now}:
                skew = self._skew
                self._set_skew(moment(sent), moment(now))
                return abs(self._skew - skew) > VISIBLE_SKEW
            case {"type": "room", "you": int(me)}:
                self._set_room(me, unpack_shared(message))
            case {"type": "recall"}:
                self._failures = 0  # the room is about to open
                if self._wire and (handover := self.handover()):
                    self._wire.send(handover.pack())
            case {"type": "play", "match": str(match_id)} if TOKEN.fullmatch(match_id):
                self._follow(match_id, message)
            case {"type": "clocks", "deadlines": deadlines, "stand_ins": stand_ins}:
                self._deadlines = unpack_times(deadlines)
                self._stand_ins = numbers(stand_ins, below=MAX_SEATS)
            case {"type": "contribution", "lines": lines, "total": total}:
                self._contribution = unpack_lines(lines), numbers([total], below=10**6)[0]
            case {"type": "chat", "lines": lines}:
                last = self.chat[-1].number if self.chat else 0
                fresh = (line for line in unpack_chat(lines) if line.number > last)
                self.chat = [*self.chat, *fresh][-CHAT_LINES:]
            case {"type": "refused", "text": reason, "rule": str() | None as rule}:
                if self.replica:
                    self.replica.sent.clear()
                self._observer.refused(Refusal(_read_text(reason), rule and excerpt(rule)))
            case {"type": "bye", "reason": str(reason)} if reason in tuple(DisconnectReason):
                self.end(DisconnectReason(reason))
            case _:
                raise ProtocolError("an unknown message")
        if self.standby and self.joined:
            self._update_standby(self.standby, message["type"])
        return True

    def _update_standby(self, standby: Standby, kind: str) -> None:
        state = standby.state
        if kind == "chat":
            state.chat = self.chat
        elif kind == "contribution":
            state.contributions = {standby.me: list(self._contribution[0])}
        elif kind == "clocks":
            state.stand_ins = set(self._stand_ins)
            self._note_time_left(standby, self._device.now())
        elif kind == "play" or state.roster.match is None:
            standby.log_term = state.term

    def _note_time_left(self, standby: Standby, at: float) -> None:
        standby.time_left = {seat: max(0, end - at) for seat, end in self.deadlines.items()}

    def _set_room(self, me: int, state: HostState) -> None:
        roster, before = state.roster, self.standby or Standby(me, state, state.term)
        if roster.member(me) is None or (self.game and self.game.id != roster.game):
            raise ProtocolError("another room's roster")
        if state.term < before.state.term:  # it has yet to learn that it was succeeded
            self._fail(NetworkFault.ABSENT)
            return
        own_lines = before.state.contributions.get(before.me, [])
        state.chat, state.stand_ins = before.state.chat, before.state.stand_ins
        state.contributions = {me: own_lines}
        self.standby = Standby(me, state, before.log_term, before.time_left)
        self.me, self.roster = me, roster
        if roster.match is None:
            self.replica = None
        if not self.joined:
            self.joined, self.trouble, self._failures, self.chat = True, None, 0, []
            self._candidacy.host_heard()
            if own_lines and state.term > before.state.term:
                self.request({"type": "contribute", "lines": own_lines})
            if self.game:
                self.equip(self.game)

    def _follow(self, match_id: str, news: dict[str, Json]) -> None:
        """A higher term's log wins, and may end sooner than the one held, so it is read anew."""
        replica, standby = self.replica, self.standby
        if self.game is None:
            raise ProtocolError("a match before the guest was ready")
        # The end of a match that the guest has missed comes before the room, and names the term.
        term = unpack_term(news.get("term", standby.state.term if standby else 0))
        succeeded = standby is not None and term > standby.log_term
        if replica is None or replica.match_id != match_id or succeeded:
            replica = Replica(match_id, read_opening(news, self.game), (), self.request)
        replica.follow(news)
        replica.skew, replica.connected = self._skew, self.joined
        self.replica = replica

    def _set_skew(self, sent: float, host_time: float) -> None:
        """The quickest exchange tells best how the host's clock differs from this one."""
        round_trip = self._device.now() - sent
        skew = host_time - (sent + round_trip / 2)
        clock_was_set = abs(skew - self._skew) > round_trip + self._round_trip
        if 0 <= round_trip <= self._round_trip or clock_was_set:
            self._skew, self._round_trip = skew, abs(round_trip)
            if self.replica:
                self.replica.skew = skew

    # Staying connected

    def _tick(self) -> None:
        now = self._device.now()
        elapsed, self._ticked_at = now - self._ticked_at, now
        self._cancel_tick = self._device.later(TICK_SECONDS, self._tick)
        if self.ended or self.succeeding:
            return
        if not 0 <= elapsed <= NAP_SECONDS:
            self.wake()
        elif self._wire:
            if now - self._wire.heard_at > SILENCE_SECONDS:
                self._fail(NetworkFault.LOST)
            elif now - self._pinged_at >= PING_SECONDS:
                self._ping(self._wire)
        elif now >= self._due_at:
            if self._call:
                self._fail(self._call.obstacle)
            else:
                self._connect()
        self._candidacy.tick()

    def _ping(self, wire: Wire) -> None:
        self._pinged_at = self._device.now()
        wire.send({"type": "ping", "sent": self._pinged_at})

    def _connect(self) -> None:
        self._due_at = self._device.now() + CALL_SECONDS
        self._call = self._network.dial(self._code, self)

    def _fail(self, trouble: NetworkFault) -> None:
        self._candidacy.unanswered = not self.joined
        self.hang_up()
        self.trouble = trouble
        self._due_at = self._device.now() + min(self._failures, MAX_RETRY_SECONDS)
        self._failures += 1
        self._observer.changed()

    def end(self, reason: DisconnectReason | Fault) -> None:
        self.hang_up()
        self._candidacy.withdraw()
        self.ended = reason
        if reason in (DisconnectReason.REMOVED, DisconnectReason.CLOSED):
            self.standby = None


def _read_text(data: Json) -> Text:
    with suppress(ValueError):
        if isinstance(reason := text.unpack(data), Text):
            return reason
    raise ProtocolError("not a text")
