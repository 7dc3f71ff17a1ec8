"""The app with progress attached, on CPython."""

import re
from random import Random

from gamenight.browser import assembly
from gamenight.engine.match import Match
from gamenight.engine.record import pack_record
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.registry import GAMES
from gamenight.ports.google import Response
from gamenight.progress.result_store import ResultStore
from gamenight.session.save import Save, unpack_extras
from tests.support.device import FakeDevice
from tests.support.tab import Tab

RATED = "?game=zoo&bots=random&pace=instant"
LATENCY = 0.01


class FakeGoogle:
    def __init__(self, device, stand_in):
        self._device = device
        self._stand_in = stand_in

    def authorise(self, scope, done):
        done(self._stand_in.authorise(scope) if self._device.online else {"error": "unreachable"})

    def send(self, request, token, done):
        def deliver():
            method, path, body, kind = request
            asked = (method, path, f"Bearer {token}", kind, body)
            return Response(*self._stand_in.answer(*asked)) if self._device.online else None

        self._device.answer(done, deliver, LATENCY)


class Player(Tab):
    def __init__(self, address="", google=None, place=None, **keywords):
        device = FakeDevice(**keywords)
        self.google, self.place = google, place
        self.storage = device.storage
        super().__init__(address, self._join, device)

    def _join(self, app):
        def google():
            return self.google and FakeGoogle(app.device, self.google)

        app.install(*assembly.progress(app, google, self.place))

    def reload(self):
        self.close()
        return self.another_tab(self.device.history[-1])

    def another_tab(self, address=""):
        return Player(
            address, self.google, self.place, storage=self.storage, clock=self.device.clock
        )

    def go(self, address):
        self.device.history.append(address)
        self.app.navigator.arrive(address)
        self.wait()
        return self

    def finish(self):
        """Play the open match to its end at random."""
        rng = Random(1)
        while self.match.actors:
            if seats := [seat for seat in self.match.actors if seat in self.session.save.mine]:
                self.session.source.submit(
                    seats[0], str(rng.choice(self.match.moves(seats[0]))), None
                )
            else:
                assert self.device.clock.step()
        self.wait()
        return self

    def resign(self):
        self.click("menu", "resign", "confirm-yes")
        return self

    def shelve(self, *saves):
        for save in saves:
            self.storage.write(f"match:{save.id}", save.write())
        self.app.storage_changed()
        return self

    def export(self):
        self.go("?profile=backup").click("export")
        return self.device.downloads[-1][1]

    def take(self, file):
        self.go("?profile=backup").fire("import", "file", "backup.json", file)
        return self

    def sign_in(self):
        self.go("?profile=backup").click("sign-in")
        self.wait(1)
        return self

    def sync(self):
        self.go("?profile=backup").click("sync")
        self.wait(1)
        return self

    @property
    def xp(self):
        return int(re.search(r'data-xp="(\d+)"', self.html)[1])

    @property
    def saves(self):
        return sorted(key.removeprefix("match:") for key in self.storage.keys("match:"))

    def rating(self, game="zoo"):
        self.go("?profile=games").click(f"history-{game}")
        return int(re.search(r'id="rating-points"[^>]*>(\d+)', self.html)[1])


def results(tab):
    return ResultStore(tab.device.storage, tab.device.token).ledger.in_order()


def zoo_match(seed=1, seats=None):
    seats = seats or (Seat("Ada"), Seat(bot="easy"))
    players = [bot_player(GAMES["zoo"].bot, "random", seed)] * len(seats)
    return play_out(Match.start(GAMES["zoo"].game, seats), players, seed)


def save_of(match, name="a", updated=1_799_999_000, **fields):
    fields = {"mine": (0,), "revision": 1, **fields}
    fields["extras"] = unpack_extras(fields.get("extras", {"progress": True}))
    record = pack_record(match)
    return Save(
        id=name, started=updated, updated=updated, record=record, result=match.result, **fields
    )
