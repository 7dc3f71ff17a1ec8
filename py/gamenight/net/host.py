"""A room's host: it admits guests, runs the match, and sends everyone the updates."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadSetup, Refusal, StaleMove
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.net import seating
from gamenight.net.connections import Connection, DisconnectReason, GuestConnections, Rejected
from gamenight.net.feed import Feed
from gamenight.net.host_state import HostState
from gamenight.net.hosted import HostedMatch
from gamenight.net.participant import NAP_SECONDS, PROTOCOL, TICK_SECONDS, Observer, Participant
from gamenight.net.roster import (
    CHAT_LIMIT,
    HOST,
    TOKEN,
    Member,
    Roster,
    pack_chat,
    unpack_lines,
    unpack_names,
    unpack_rating,
)
from gamenight.net.wire import ProtocolError, TokenBucket
from gamenight.ports.device import Device
from gamenight.ports.peers import Network

CHAT_RATE, CHAT_BURST = 1, 8
MISMATCH = say("Someone with another version of the page tries to join. Reload the page.")

MatchFactory: TypeAlias = Callable[[str, AnyMatch], HostedMatch]
"""Starts running the match with this id."""


class Host(Participant):
    """Whoever changes the roster from outside calls `publish`, or waits for the next tick."""

    roster: Roster

    def __init__(
        self,
        code: str,
        token: str,
        register: HostState,
        game: AnyGame,
        make_match: MatchFactory,
        device: Device,
        network: Network,
        observer: Observer,
    ) -> None:
        self.me = HOST
        self.register = register
        self.roster = register.roster
        self.chat = register.chat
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
        self._ticked_at = device.now()
        self._cancel_tick = device.later(TICK_SECONDS, self._tick)
        self.connections = GuestConnections(self, device, network, code, token)

    @property
    def playing(self) -> tuple[str, HostedMatch] | None:
        return (self.hosted.id, self.hosted) if self.hosted else None

    @property
    def deadlines(self) -> Mapping[int, float]:
        hosted = self.hosted
        return hosted.clocks.deadlines(self.roster.limit) if hosted and hosted.clocked else {}

    @property
    def stand_ins(self) -> Collection[int]:
        return self.register.stand_ins

    @property
    def contribution(self) -> tuple[Sequence[str], int]:
        return self.register.contribution_of(HOST)

    # What the host's player may do

    def open(self, match: AnyMatch | None = None) -> None:
        """Begin, with the match that the roster names, or else in the lobby."""
        if match and self.roster.match:
            self._play(self.roster.match, match)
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
        self.obey(self.roster.members[HOST], message)

    def wake(self) -> None:
        self.connections.reopen()

    def close(self, reason: DisconnectReason | None = None) -> None:
        if not self._closed:
            self._closed = True
            self._cancel_tick()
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
        member = self.register.holder(key)
        if member is None:
            member = self.register.enrol(key, names)
            if self.hosted is None and hello.get("playing") is True:
                with suppress(BadSetup):  # with no seat free, it watches
                    seating.sit(self.roster, self.game, member, names, playing=True)
        elif self.hosted and not member.online:
            self.hosted.take_back(member.seats)
        if isinstance(ratings := hello.get("ratings"), dict):
            member.rating = unpack_rating(ratings.get(self.game.id))
        if (previous := self._previous) and hello.get("match") == previous.id:
            ending = Feed(previous.id, previous.table).news(previous.seats.get(member.id, ()))
            connection.wire.send(ending)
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
                    self.register.post(member, text)
            case {"type": "people", "names": names, "playing": bool(playing)}:
                if hosted is None:
                    seating.sit(self.roster, self.game, member, unpack_names(names), playing)
                elif not member.seats:
                    member.names = unpack_names(names)
            case {"type": "contribute", "lines": lines}:
                if hosted is None:
                    self.register.contributions[member.id] = unpack_lines(lines)
            case {"type": "back"}:
                if hosted:
                    hosted.take_back(member.seats)
            case {"type": "claim", "seat": int(seat)}:
                self._claim(member, int(seat))
            case {"type": "again"}:
                member.again = hosted is not None and not hosted.match.actors
            case {"type": "leave"} if member.id != HOST:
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
        if member.id == HOST or member not in self.roster.members:
            return
        self.connections.dismiss(member, DisconnectReason.REMOVED)
        self.register.strike(member, ban=ban)
        if self.hosted:
            self.hosted.hand_to_bots(member.seats)
        else:
            self.set_bots(self.roster.bots)

    # The match

    def _play(self, match_id: str, match: AnyMatch) -> None:
        self.roster.match = match_id
        self.hosted = hosted = self._make_match(match_id, match)
        hosted.table.stand_ins = self.register.stand_ins
        hosted.table.referee.receive(self.register.contributions_by_seats())
        hosted.table.on_change.append(self.publish)
        hosted.table.on_announce.append(self._send_match)
        hosted.table.refresh()

    def _clear_match(self) -> None:
        if self.hosted:
            self.hosted.table.close()
            self._previous, self.hosted = self.hosted, None
            self.roster.seeded = False
        self.roster.match = None
        self.register.stand_ins = set()
        for member in self.roster.members:
            member.again = False
        seating.reseat(self.roster, self.game)

    def _tick(self) -> None:
        now = self._device.now()
        elapsed, self._ticked_at = now - self._ticked_at, now
        self._cancel_tick = self._device.later(TICK_SECONDS, self._tick)
        self.connections.tick(elapsed)
        if self.trouble != self.connections.trouble:
            self.trouble = self.connections.trouble
            self._observer.changed()
        if (hosted := self.hosted) is None:
            self.publish()  # a game's form edits the lineup in place
        elif hosted.clocked:
            # Nobody's time runs while the host sleeps, or cannot be reached.
            if not 0 <= elapsed <= NAP_SECONDS:
                hosted.clocks.hold(elapsed)
            elif self.trouble:
                away = [
                    s for member in self.roster.members if not member.online for s in member.seats
                ]
                hosted.clocks.hold(elapsed, away)
            hosted.clocks.expire(self.roster.limit, now)
            self._send_clocks()

    # Sending updates

    def publish(self) -> None:
        """Have everything stored, and only then tell the guests, so that none gets ahead."""
        roster, hosted = self.roster, self.hosted
        if self._closed:
            return
        if hosted:
            hosted.mine = roster.members[HOST].seats
            hosted.seats = {member.id: member.seats for member in roster.members}
            hosted.table.referee.receive(self.register.contributions_by_seats())
            hosted.clocks.review(self._device.now())
        elif 0 < roster.awaited <= seating.guests_seated(roster):
            roster.awaited = 0
            with suppress(BadSetup):  # the lobby stays, and its button names the cause
                self.start()
            return
        self._observer.changed()
        if self._closed:
            return
        packed = roster.pack()
        for connection, member in self.connections.guests():
            connection.tell({"type": "room", "you": member.id, "roster": packed})
            if self.register.contributions or "contribution" in connection.told:
                own, total = self.register.contribution_of(member.id)
                connection.tell({"type": "contribution", "lines": own, "total": total})
            if lines := [line for line in self.chat if line.number > connection.chat]:
                connection.chat = lines[-1].number
                connection.wire.send({"type": "chat", "lines": pack_chat(lines)})
        self._send_match()
        self._send_clocks()

    def _send_match(self) -> None:
        for connection, member in self.connections.guests():
            if (hosted := self.hosted) and connection.ready:
                if connection.feed is None or connection.feed.match_id != hosted.id:
                    connection.feed = Feed(hosted.id, hosted.table)
                if news := connection.feed.news(member.seats):
                    connection.wire.send(news)

    def _send_clocks(self) -> None:
        deadlines = [list(pair) for pair in self.deadlines.items()]
        message = {"type": "clocks", "deadlines": deadlines, "stand_ins": sorted(self.stand_ins)}
        for connection, _ in self.connections.guests():
            connection.tell(message)
