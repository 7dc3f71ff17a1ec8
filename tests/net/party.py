"""A host and its guests without screens, each with the little storage that a page gives it."""

import json
from types import SimpleNamespace

from attrs import evolve

from gamenight.game_api.referee import Referee
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import GAMES
from gamenight.net.guest import Guest, GuestIdentity
from gamenight.net.host import Host
from gamenight.net.host_state import HostState, unpack_host_state
from gamenight.net.hosted import HostedMatch
from gamenight.net.participant import PROTOCOL
from gamenight.net.roster import FOUNDER, Member, Roster
from gamenight.net.standby import unpack_standby
from gamenight.net.wire import FROM_HOST, Wire
from gamenight.session.table import Table
from tests.games.activity.positions import dealer
from tests.support.device import FakeClock, FakeDevice
from tests.support.network import FakeNetwork

CODE = "K7QM2X"


class Notary(Referee):
    """Deals made-up cards, and notes each signal under its key: `seat N` is for that seat alone."""

    def deal(self, state, rng):
        return dealer(state, rng)

    def hear(self, seat, signal, *, host):
        match signal:
            case [str(key), None]:
                self.table.notes.pop(key, None)
            case [str(key), note]:
                self.table.notes[key] = note
        self.table.announce()

    def reserved(self, move):
        return move.startswith("skip")

    def notes_for(self, seats):
        allowed = {f"seat {seat}" for seat in seats}
        notes = self.table.notes.items()
        return {key: note for key, note in notes if key in allowed or not key.startswith("seat")}


SCREENS = SimpleNamespace(referee=Notary, pause=0.5)


def think(question, done):
    done(evolve(question, level="random").put_to(None))


class Party:
    def __init__(self, game="hunt", *, options=None, seed=0, delay=0.0, repeats=0.0, **roster):
        self.game = GAMES[game].game
        self.seed = seed
        self.clock = FakeClock()
        self.network = FakeNetwork(self.clock, seed, delay=delay, repeats=repeats)
        self.guests = []
        lineup = Lineup([], dict(options or {}), fixed=True)
        members = [Member(FOUNDER, ["Host"], playing=True)]
        roster = Roster(game=game, members=members, lineup=lineup, **{"bots": [], **roster})
        self.seat_of_host = RoomDevice(self, GuestIdentity("a" * 32, ["Host"]), HostState(roster))
        self.wait()

    @property
    def devices(self):
        return [self.seat_of_host, *self.guests]

    @property
    def host(self):
        """Of several that believe they host, the one with the highest term."""
        hosts = [device.room for device in self.devices if device.hosts]
        return max(hosts, key=lambda host: host.state.term, default=None)

    @property
    def match(self):
        return self.host.hosted.match

    def wait(self, seconds=0.0):
        self.clock.wait(seconds)

    def join(self, *names, playing=True, wait=True):
        number = len(self.guests) + 1
        identity = GuestIdentity(f"{number:032x}", list(names) or [f"Guest {number}"], playing)
        self.guests.append(guest := RoomDevice(self, identity))
        if wait:
            self.wait()
        return guest

    def start(self):
        self.host.start()
        self.wait()

    def sitting_of(self, seat):
        return next(d.source for d in self.devices if d.source and seat in d.source.mine)

    def move(self):
        """Whoever is to act makes their first legal move, from their own device."""
        seat = self.match.actors[0]
        source = self.sitting_of(seat)
        now = source.snapshot(seat)
        source.submit(seat, str(now.moves[0]), now.decision)
        self.wait()

    def play_until_turn_of(self, seat):
        while self.match.actors[0] != seat:
            self.move()

    def stranger(self):
        return Stranger(self)


class RoomDevice:
    """The host or a guest, and in turn the other, as a page's visit to a room is."""

    def __init__(self, party, identity, state=None):
        self.party = party
        self.identity = identity
        self.node = party.network.node()
        self.device = FakeDevice(clock=party.clock)
        self.refusals = []
        self.room = self.saved = None
        self._token, self._state, self._standby = self.device.token(), state, None
        self.boot()

    @property
    def source(self):
        return self.room.playing[1] if self.room and self.room.playing else None

    @property
    def hosts(self):
        return isinstance(self.room, Host)

    def boot(self, time_left=None):
        key, game, links = self.identity.key, self.party.game, (self.device, self.node, self)
        if self._state:
            state = unpack_host_state(_stored(self._state))
            self.room = Host(CODE, key, self._token, state, game, self._lay, *links)
            self.room.open(self.saved, time_left or {})
            return
        standby = self._standby and unpack_standby(_stored(self._standby))
        self.room = Guest(CODE, self.identity, *links, standby)
        if self.saved:
            self.room.recall(self._match_id, self.saved, self._mine)
        elif standby:
            self.room.equip(game)

    def changed(self):
        room = self.room
        if self.hosts and room.lease.lost:
            self._state, self._standby = None, room.standby
            self.boot()
        elif self.hosts:
            self._state = room.state
        elif room.inheritance:
            self._token, self._state, self.saved, time_left = room.inheritance
            self.boot(time_left)
        else:
            self._standby = room.standby
            if room.roster and not room.game:
                room.equip(self.party.game)
        if self.room.playing:
            self._match_id, source = self.room.playing
            self.saved, self._mine = source.known, source.mine

    def refused(self, refusal):
        self.refusals.append(str(refusal))

    def crash(self):
        """All that was not stored is lost, and the others are not told."""
        self.node.break_channels()
        self.room.close()
        self.room = None

    def reload(self):
        self.crash()
        self.boot()
        self.party.wait()

    def send(self, message):
        """Past the guest's own checks."""
        self.room.request(message)
        self.party.wait()

    def _lay(self, match_id, match):
        table = Table(match, SCREENS, self.device, think, seed=self.party.seed)
        return HostedMatch(match_id, table, is_party=match.game.secret)


def _stored(state):
    return json.loads(json.dumps(state.pack()))


class Stranger:
    """A bare channel to the host."""

    def __init__(self, party):
        self.party = party
        self.messages = []
        self.hung_up = False
        self.channel = party.network.node().dial(CODE, self)
        self.wire = Wire(self.channel, party.clock, FROM_HOST)
        party.wait()

    def send(self, message):
        self.wire.send(message)
        self.party.wait()

    def greet(self, **changes):
        hello = {"protocol": PROTOCOL, "version": "test", "key": "f" * 32, "names": ["Stranger"]}
        self.send({"type": "hello", **hello, **changes})

    @property
    def farewell(self):
        return next((m["reason"] for m in self.messages if m["type"] == "bye"), None)

    def opened(self, channel):
        pass

    def received(self, channel, frame):
        if message := self.wire.read(frame):
            self.messages.append(message)

    def closed(self, channel, trouble):
        self.hung_up = True
