"""A host and its guests without screens, each with the little storage that a page gives it."""

import json
from types import SimpleNamespace

from attrs import evolve

from gamenight.engine.record import pack_record, unpack_record
from gamenight.game_api.referee import Referee
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import GAMES, game_named
from gamenight.net.guest import Guest, GuestIdentity
from gamenight.net.host import Host
from gamenight.net.host_state import HostState, unpack_host_state
from gamenight.net.hosted import HostedMatch
from gamenight.net.roster import HOST, Member, Roster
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
        members = [Member(HOST, ["Host"], playing=True)]
        roster = Roster(game=game, members=members, lineup=lineup, **{"bots": [], **roster})
        self.seat_of_host = HostDevice(self, HostState(roster))
        self.wait()

    @property
    def host(self):
        return self.seat_of_host.room

    @property
    def match(self):
        return self.host.hosted.match

    def wait(self, seconds=0.0):
        self.clock.wait(seconds)

    def join(self, *names, playing=True, wait=True):
        number = len(self.guests) + 1
        identity = GuestIdentity(f"{number:032x}", list(names) or [f"Guest {number}"], playing)
        self.guests.append(guest := GuestDevice(self, identity))
        if wait:
            self.wait()
        return guest

    def start(self):
        self.host.start()
        self.wait()

    def sitting_of(self, seat):
        devices = (self.seat_of_host, *self.guests)
        return next(d.source for d in devices if d.source and seat in d.source.mine)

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


class _Device:
    def __init__(self, party):
        self.party = party
        self.node = party.network.node()
        self.device = FakeDevice(clock=party.clock)
        self.refusals = []
        self.room = self.saved = None

    @property
    def source(self):
        return self.room.playing[1] if self.room and self.room.playing else None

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

    def _saved_match(self):
        return self.saved and unpack_record(pack_record(self.saved), game_named)


class HostDevice(_Device):
    def __init__(self, party, register):
        super().__init__(party)
        self.stored = register.pack()
        self.boot()

    def boot(self):
        register = unpack_host_state(json.loads(json.dumps(self.stored)))
        game = self.party.game
        self.room = Host(CODE, "token", register, game, self._lay, self.device, self.node, self)
        self.room.open(self._saved_match())

    def changed(self):
        self.stored = self.room.register.pack()
        self.saved = self.source and self.source.match

    def _lay(self, match_id, match):
        table = Table(match, SCREENS, self.device, think, seed=self.party.seed)
        return HostedMatch(match_id, table, clocked=not match.game.secret)


class GuestDevice(_Device):
    def __init__(self, party, identity):
        super().__init__(party)
        self.identity = identity
        self.boot()

    def boot(self):
        self.room = Guest(CODE, self.identity, self.device, self.node, self)
        if self.saved:
            self.room.recall(self._match_id, self._saved_match(), self._mine)

    def changed(self):
        if self.room.roster and not self.room.game:
            self.room.equip(self.party.game)
        if (source := self.source) and source.match:
            self.saved, self._match_id, self._mine = source.match, source.match_id, source.mine

    def send(self, message):
        """Past the guest's own checks."""
        self.room.request(message)
        self.party.wait()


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
        hello = {"protocol": 1, "version": "test", "key": "f" * 32, "names": ["Stranger"]}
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
