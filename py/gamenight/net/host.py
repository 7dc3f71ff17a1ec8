"""A room's host: it admits guests, runs the match, and sends everyone the updates."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

from attrs import evolve

from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadSetup, Refusal, StaleMove
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.net import seating
from gamenight.net.arbiter import digest
from gamenight.net.chat import CHAT_LIMIT, pack_chat
from gamenight.net.clocks import Clocks
from gamenight.net.connections import Connection, DisconnectReason, GuestConnections, Rejected
from gamenight.net.feed import Feed, Views
from gamenight.net.host_state import HostState
from gamenight.net.hosted import HostedMatch
from gamenight.net.lease import Lease, Title
from gamenight.net.participant import (
    NAP_SECONDS,
    PING_SECONDS,
    PROTOCOL,
    TICK_SECONDS,
    Observer,
    Participant,
)
from gamenight.net.roster import TOKEN, Member, Roster, unpack_lines, unpack_names, unpack_rating
from gamenight.net.standby import Standby
from gamenight.net.tenure import Tenure
from gamenight.net.wire import ProtocolError, TokenBucket
from gamenight.ports.device import Device
from gamenight.ports.peers import Network

CHAT_RATE, CHAT_BURST = 1, 8
PROBE_SECONDS = 10
MISMATCH = say("Someone with another version of the page tries to join. Reload the page.")

MatchFactory: TypeAlias = Callable[[str, AnyMatch], HostedMatch]
"""Starts running the match with this id."""


class Host(Participant):
    """Whoever changes the roster from outside calls `publish`, or waits for the next tick."""

    roster: Roster

    def __init__(
        self,
        code: str,
        key: str,
        token: str,
        state: HostState,
        game: AnyGame,
        make_match: MatchFactory,
        device: Device,
        network: Network,
        observer: Observer,
    ) -> None:
        """`key` gets this device its seats back as a guest, and `token` holds the code."""
        self.state = state
        self.me = state.roster.host
        self.roster = state.roster
        self.chat = state.chat
        state.keys[digest(key)] = self.me
        for member in self.roster.members:
            member.online, member.relayed = member.id == self.me, False
        self.trouble = None
        self.game = game
        self.mismatched = False
        """Whether someone with another version has tried to join."""
        self.hosted: HostedMatch | None = None
        self._previous: HostedMatch | None = None
        self._make_match = make_match
        self._device = device
        self._observer = observer
        self._chat_limits: dict[int, TokenBucket] = defaultdict(
            lambda: TokenBucket(CHAT_RATE, CHAT_BURST)
        )
        self._closed = False
        self._ticked_at = self._probed_at = device.now()
        self._published: Json = None
        self._cancel_tick = device.later(TICK_SECONDS, self._tick)
        self.connections = GuestConnections(self, device, network, code, token)
        title = Title(code, token, state.term, state.mandate)
        self.lease = Lease(title, device, network, self.connections.registration, self._hear_lease)
        self._tenure = Tenure(state, self.lease, self.connections, device)

    @property
    def playing(self) -> tuple[str, HostedMatch] | None:
        return (self.hosted.id, self.hosted) if self.hosted else None

    @property
    def deadlines(self) -> Mapping[int, float]:
        hosted = self.hosted
        return hosted.clocks.deadlines(self.roster.limit) if hosted and not hosted.is_party else {}

    @property
    def stand_ins(self) -> Collection[int]:
        return self.state.stand_ins

    @property
    def contribution(self) -> tuple[Sequence[str], int]:
        return self.state.contribution_of(self.roster.host)

    @property
    def cut_off(self) -> bool:
        """Whether it has lost both the server and all its guests."""
        guests = self.roster.guests
        return bool(self.connections.trouble and guests and not any(g.online for g in guests))

    @property
    def standby(self) -> Standby:
        """What this device keeps as a guest, once it has been succeeded."""
        state, me = self.state, self.roster.host
        own = {me: state.contribution_of(me)[0]}
        return Standby(me, evolve(state, contributions=own, mandate=[], successors=[]), state.term)

    # What the host's player may do

    def open(self, match: AnyMatch | None, time_left: Mapping[int, float] = {}) -> None:
        """Begin, with the match that the roster names, or else in the lobby."""
        if match and self.roster.match:
            hosted = self._play(self.roster.match, match)
            hosted.clocks.resume(self.roster.limit, time_left, self._device.now())
        else:
            self.to_lobby()

    def start(self) -> None:
        """Start what the lobby describes, or a rematch. Raises BadSetup."""
        self._clear_match()
        try:
            match = seating.opening(self.roster, self.game)
        except BadSetup:
            self.publish()
            raise
        self.roster.awaited = 0
        self._play(self._device.token(), match)

    def to_lobby(self) -> None:
        self._clear_match()
        self.publish()

    def set_bots(self, levels: list[str]) -> None:
        self.roster.bots = levels
        seating.reseat(self.roster, self.game)
        self.publish()

    def set_limit(self, seconds: int) -> None:
        self.roster.limit = seconds
        if self.hosted:
            self.hosted.clocks.restart(self._device.now())
        self.publish()

    def remove(self, member: Member) -> None:
        """Its key is refused from now on, and its seats fall vacant."""
        self._remove_member(member, ban=True)

    def request(self, message: Json) -> None:
        self.obey(self.roster.hosting, message)

    def wake(self) -> None:
        self.connections.reopen()

    def close(self, reason: DisconnectReason | None = None) -> None:
        if not self._closed:
            self._closed = True
            self._cancel_tick()
            if reason:
                self._tenure.end()
            self.connections.close(reason)
            if self.hosted:
                self.hosted.table.close()

    # What guests ask

    def admit(self, connection: Connection, hello: dict[str, Json]) -> Member:
        if (hello.get("protocol"), hello.get("version")) != (PROTOCOL, self._device.version):
            self.mismatched = True
            self._observer.refused(Refusal(MISMATCH))
            raise Rejected(DisconnectReason.VERSION)
        key, names = hello.get("key"), unpack_names(hello.get("names"))
        if not isinstance(key, str) or not TOKEN.fullmatch(key):
            raise ProtocolError("no key")
        member = self.state.holder(key)
        if member is None:
            member = self.state.enrol(key, names)
            if self.hosted is None and hello.get("playing") is True:
                with suppress(BadSetup):  # with no seat free, it watches
                    seating.sit(self.roster, self.game, member, names, playing=True)
        elif self.hosted and not member.online:
            self.hosted.take_back(member.seats)
        if isinstance(ratings := hello.get("ratings"), dict):
            member.rating = unpack_rating(ratings.get(self.game.id))
        if (previous := self._previous) and hello.get("match") == previous.id:
            ending = Feed(previous.id, previous.table).news(previous.seats.get(member.id, ()))
            connection.wire.send({**ending, "term": self.state.term})
        return member

    def obey(self, member: Member, message: dict[str, Json]) -> None:
        hosted = self.hosted
        match message:
            case {"type": "move" | "signal", "match": str(match_id)}:
                if hosted is None or hosted.id != match_id:
                    raise StaleMove(say("The game is over."))
                hosted.obey(member, message)
                return
            case {"type": "chat", "text": str(text)}:
                if not self._chat_limits[member.id].spend(self._device.now()):
                    raise Refusal(say("You are writing too fast. Wait a moment."))
                if text := tidy(text, CHAT_LIMIT):
                    self.state.post(member, text)
            case {"type": "people", "names": names, "playing": bool(playing)}:
                if hosted is None:
                    seating.sit(self.roster, self.game, member, unpack_names(names), playing)
                elif not member.seats:
                    member.names = unpack_names(names)
            case {"type": "team", "team": int(team)}:
                if hosted is None:
                    seating.join_team(self.roster, self.game, member, int(team))
            case {"type": "start"}:
                if member is self.roster.starter and not (hosted and hosted.match.actors):
                    self.start()
            case {"type": "contribute", "lines": lines}:
                # A successor has nobody's lines until they are given again.
                if hosted is None or (
                    self.state.term and member.id not in self.state.contributions
                ):
                    self.state.contributions[member.id] = unpack_lines(lines)
            case {"type": "back"}:
                if hosted:
                    hosted.take_back(member.seats)
            case {"type": "claim", "seat": int(seat)}:
                self._claim(member, int(seat))
            case {"type": "again"}:
                member.again = bool(member.seats and hosted and not hosted.match.actors)
            case {"type": "leave"} if member.id != self.me:
                self._remove_member(member, ban=False)
            case _:
                raise ProtocolError("an unknown message")
        self.publish()

    def _claim(self, member: Member, seat: int) -> None:
        hosted = self.hosted
        if hosted and seat in member.seats:
            return
        if hosted is None or member.seats or seat not in self.roster.vacant(hosted.match.seats):
            raise Refusal(say("That seat is not free."))
        member.seats, member.playing = (seat,), True
        member.names = [hosted.match.seats[seat].name]
        hosted.table.stand_ins.discard(seat)
        hosted.table.refresh()

    def _remove_member(self, member: Member, *, ban: bool) -> None:
        if member.id == self.me or member not in self.roster.members:
            return
        self.connections.dismiss(member, DisconnectReason.REMOVED)
        self.state.strike(member, ban=ban)
        if self.hosted:
            self.hosted.hand_to_bots(member.seats)
        else:
            self.set_bots(self.roster.bots)

    # The match

    def _play(self, match_id: str, match: AnyMatch) -> HostedMatch:
        self.roster.match = match_id
        self.hosted = hosted = self._make_match(match_id, match)
        hosted.table.stand_ins = self.state.stand_ins
        hosted.table.referee.receive(self.state.contributions_by_seats())
        hosted.table.on_change.append(self.publish)
        hosted.table.on_announce.append(self._send_match)
        hosted.table.refresh()
        return hosted

    def _clear_match(self) -> None:
        if self.hosted:
            self.hosted.table.close()
            self._previous, self.hosted = self.hosted, None
            self.roster.seeded, self.roster.continues = False, None
        self.roster.match = None
        self.state.stand_ins = set()
        for member in self.roster.members:
            member.again = False
        seating.reseat(self.roster, self.game)

    def _tick(self) -> None:
        now = self._device.now()
        elapsed, self._ticked_at = now - self._ticked_at, now
        self._cancel_tick = self._device.later(TICK_SECONDS, self._tick)
        self.connections.tick(elapsed)
        if self._tenure.tick(napped=not 0 <= elapsed <= NAP_SECONDS):
            self.publish()
        if (hosted := self.hosted) is None:
            self.publish()  # a game's form edits the lineup in place
        elif not hosted.is_party:
            self._run_clocks(hosted.clocks, elapsed, now)
            self._send_clocks()
        if self.trouble != self.connections.trouble:
            self.trouble = self.connections.trouble
            self._observer.changed()

    def _run_clocks(self, clocks: Clocks, elapsed: float, now: float) -> None:
        """Nobody's time runs while the host sleeps, or cannot be reached.

        A network can fail silently, so time runs out only if someone was heard after it did.
        """
        contact_at = max(self.connections.contact_at, self.lease.confirmed_at)
        trouble, limit = self.connections.trouble, self.roster.limit
        unheard = now - contact_at > PING_SECONDS + TICK_SECONDS
        if not 0 <= elapsed <= NAP_SECONDS:
            clocks.hold(elapsed, now)
        elif trouble and not self.trouble:
            clocks.hold(now - contact_at, now)
        elif trouble:
            away = [s for member in self.roster.guests if not member.online for s in member.seats]
            clocks.hold(elapsed, now, None if unheard else away)
        clocks.expire(limit, contact_at)
        overdue = any(deadline <= now for deadline in clocks.deadlines(limit).values())
        if overdue and unheard and not self.lease.fresh and now - self._probed_at >= PROBE_SECONDS:
            self._probed_at = now
            self.connections.reopen()

    def _hear_lease(self) -> None:
        if not self.lease.lost:
            self.roster.arbitrated = True
            self.publish()
        elif not self._closed:
            self.close()
            self._observer.changed()

    # Sending updates

    def publish(self) -> None:
        """Have everything stored, and only then tell the guests, so that none gets ahead."""
        roster, hosted = self.roster, self.hosted
        if self._closed:
            return
        if hosted:
            hosted.mine = roster.hosting.seats
            hosted.seats = {member.id: member.seats for member in roster.members}
            hosted.table.referee.receive(self.state.contributions_by_seats())
            hosted.clocks.review(self._device.now())
            hosted.table.referee.attend(roster.present)
        elif 0 < roster.awaited <= seating.guests_seated(roster):
            roster.awaited = 0
            with suppress(BadSetup):  # the lobby stays, and its button names the cause
                self.start()
            return
        if (packed := roster.pack()) != self._published:
            self._published = packed
            self.state.revision += 1
            self._tenure.name_successors()
        self._observer.changed()
        if self._closed or packed != self._published:
            return
        for connection, member in self.connections.guests():
            shared = self.state.pack_shared(with_keys=bool(member.seats))
            connection.tell({"type": "room", "you": member.id, "roster": packed, **shared})
            if self.state.contributions or "contribution" in connection.told:
                own, total = self.state.contribution_of(member.id)
                connection.tell({"type": "contribution", "lines": own, "total": total})
            if lines := [line for line in self.chat if line.number > connection.chat]:
                connection.chat = lines[-1].number
                connection.wire.send({"type": "chat", "lines": pack_chat(lines)})
        self._send_match()
        self._send_clocks()

    def _send_match(self) -> None:
        if (hosted := self.hosted) is None:
            return
        views = Views(hosted.match)
        for connection, member in self.connections.guests():
            if connection.ready and hosted.table.author not in member.seats:
                if connection.feed is None or connection.feed.match_id != hosted.id:
                    connection.feed = Feed(hosted.id, hosted.table)
                if news := connection.feed.news(member.seats, views):
                    connection.wire.send(news)

    def _send_clocks(self) -> None:
        deadlines = [list(pair) for pair in self.deadlines.items()]
        message = {"type": "clocks", "deadlines": deadlines, "stand_ins": sorted(self.stand_ins)}
        for connection, _ in self.connections.guests():
            connection.tell(message)
