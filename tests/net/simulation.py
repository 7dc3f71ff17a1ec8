"""Games in rooms on a bad network, in each of which the host vanishes, is succeeded, and returns.

python -m tests.net.simulation 10000
"""

import sys
from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.refusal import Refusal
from tests.net.party import Party

SETUPS = (
    ("zoo", {}, (1, 2, 2)),
    ("hunt", {"length": "short", "obstacles": 0}, (1, 2, 2)),
    ("activity", {"cells": 10}, (2, 3)),
)
MISHAPS = 0.02
"""The odds of one at each step."""
PATIENCE = 150
"""The seconds that a stage may take."""


class Simulation:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        game, options, guest_counts = SETUPS[seed % len(SETUPS)]
        self.party = party = Party(
            game,
            options=options,
            seed=seed,
            delay=rng.choice((0.02, 0.1, 0.4)),
            repeats=0.05,
            awaited=rng.choice(guest_counts),
            limit=rng.choice((0, 30, 120)),
        )
        for _ in range(party.host.roster.awaited):
            party.join(wait=False)
        if rng.random() < 0.25:
            party.join(playing=False, wait=False)
        self.tally = Counter()
        self._term = 0
        self._granted_at = inf
        self._seen = {}
        """Each device's source, and the log that it last held."""
        self._troubled_until = dict.fromkeys(party.devices, -inf)
        self._excused = {}
        """Those who were hosting or out of reach at a takeover, and have not caught up since."""

    def run(self):
        party, rng = self.party, self.rng
        self._play_until(self._together)
        self._play_for(rng.uniform(0, 12))
        for _ in range(2 if rng.random() < 0.15 else 1):
            term = self._term
            while self._term == term:
                self._lose_the_host()
        self._play_until(self._ended_for_all, mishaps=0, resign=True)
        for device in party.devices:
            self._check(device.source.match.log == party.match.log, "the logs differ")
        self.tally.update(rooms=1, events=party.match.ply)
        return self.tally

    def _lose_the_host(self):
        party, rng = self.party, self.rng
        self._play_until(self._together, mishaps=0)
        host = next(device for device in party.devices if device.hosts)
        term, since = self._term, party.clock.now()
        return_host = self._vanish(host)
        # It may be back a moment too late, while its successor is still gathering.
        early = rng.random() < 0.2
        self._play_for(rng.uniform(22, 32), spared=host)
        self._disturb(rng.choice([d for d in party.devices if d is not host]), "partition")
        self.tally["partitions during a takeover"] += 1

        def over():
            granted = self._granted_at < inf
            return self._term > term or (early and granted) or party.clock.now() > since + 120

        self._play_until(over, spared=host)
        if not early:
            self._play_for(rng.uniform(0, 8), spared=host)
        return_host()
        self._play_until(self._together, mishaps=0)
        self.tally["hosts back as guests" if self._term > term else "hosts back in time"] += 1

    def _vanish(self, host):
        """Gives the way back."""
        node, kind = host.node, self.rng.choice(("crash", "cut", "half cut"))
        self._troubled_until[host] = inf
        self.tally[f"hosts lost: {kind}"] += 1
        if kind == "crash":
            host.crash()
        elif kind == "cut":
            node.cut = True
        else:  # it loses the server and one player, and can still reach the others
            node.serverless = True
            players = [d for d in self.party.devices if d is not host and d.source.mine]
            self.rng.choice(players).node.break_channels()

        def come_back():
            self._troubled_until[host] = self.party.clock.now()
            node.cut = node.serverless = False
            if host.room is None:
                host.boot()

        return come_back

    def _play_for(self, seconds, **keywords):
        end = self.party.clock.now() + seconds
        self._play_until(lambda: self.party.clock.now() >= end, **keywords)

    def _play_until(self, done, *, mishaps=MISHAPS, spared=None, resign=False):
        party, rng = self.party, self.rng
        end = party.clock.now() + PATIENCE
        while not done():
            self._check(party.clock.now() < end, "the room is stuck")
            if rng.random() < mishaps and (device := rng.choice(party.devices)) is not spared:
                kinds = ("partition", "restart", "dead channel", "server outage", "server restart")
                self._disturb(device, rng.choice(kinds))
            for device in party.devices:
                if device.source and (device.hosts or device.room.joined):
                    self._act(device, resign)
            party.wait(rng.uniform(0.05, 1.0))
            self._observe()

    def _act(self, device, resign):
        source, rng = device.source, self.rng
        with suppress(Refusal):
            if resign and device.hosts and source.match.actors:
                match = source.match
                seat = min({*range(len(match.seats))} - match.resigned)
                source.submit(seat, RESIGN, None)
            elif rng.random() < 0.5 and source.mine:
                now = source.snapshot(seat := rng.choice(source.mine))
                if now.moves:
                    undo = now.can_undo and rng.random() < 0.05
                    source.submit(seat, UNDO if undo else str(rng.choice(now.moves)), now.decision)

    def _disturb(self, device, kind):
        network, clock = self.party.network, self.party.clock
        seconds, hit = self.rng.choice((0.5, 5, 5, 20)), [device]
        if self._troubled_until[device] > clock.now():
            return
        if kind == "partition":
            device.node.cut = True
            clock.later(seconds, lambda: setattr(device.node, "cut", False))
        elif kind == "restart":
            device.crash()
            clock.later(seconds, device.boot)
        elif kind == "dead channel":
            device.node.break_channels()
        elif kind == "server outage":
            network.server_up, hit = False, self.party.devices
            clock.later(seconds, lambda: setattr(network, "server_up", True))
        elif self._together():  # a server that has forgotten a room cannot arbitrate for it
            network.restart_server()
        else:
            return
        for troubled in hit:
            self._troubled_until[troubled] = max(
                self._troubled_until[troubled], clock.now() + seconds
            )
        self.tally[kind] += 1

    def _observe(self):
        party = self.party
        hosts = [device for device in party.devices if device.hosts]
        attended = [h for h in hosts if any(guest.online for guest in h.room.roster.guests)]
        self._check(len(attended) <= 1, "two hosts have guests")
        if any(d.room and not d.hosts and d.room.succeeding for d in party.devices):
            self._granted_at = min(self._granted_at, party.clock.now())
        for host in hosts:
            if host.room.state.term > self._term:
                self._note_takeover(host)
        for device in party.devices:
            self._check(device.hosts or not (device.room and device.room.ended), "a guest gave up")
            if device.source:
                self._witness(device)

    def _note_takeover(self, successor):
        """A player remains if nothing kept it from the successor while that one gathered."""
        began = min(self._granted_at, self.party.clock.now() - 1)
        self._term, self._granted_at = successor.room.state.term, inf
        self._check(successor.source and successor.source.mine, "a watcher has succeeded")
        for device, (source, _) in self._seen.items():
            if source.host or not source.mine:
                self._excused[device] = "hosts" if source.host else "watchers"
            elif self._troubled_until[device] >= began:
                self._excused.setdefault(device, "players out of reach")
        self.tally["takeovers"] += 1

    def _witness(self, device):
        source = device.source
        before, known = self._seen.get(device, (source, None))
        self._seen[device] = source, source.known
        if source is not before:
            log = known.disclosed.log
            if source.known.log[: len(log)] != log:
                self._check(device in self._excused, "an event that a remaining player saw is lost")
                self.tally[f"logs cut: {self._excused[device]}"] += 1

    def _together(self):
        """Whether all are at one table, and nobody is in trouble."""
        party = self.party
        hosts = [device for device in party.devices if device.hosts]
        calm = max(self._troubled_until.values()) < party.clock.now()
        if not (calm and len(hosts) == 1 and hosts[0].source and party.host.lease.fresh):
            return False
        guests = [device for device in party.devices if not device.hosts]
        if together := all(guest.source and guest.source.connected for guest in guests):
            self._excused.clear()
        return together

    def _ended_for_all(self):
        return all(d.source and d.source.snapshot(None).result for d in self.party.devices)

    def _check(self, holds, fault):
        assert holds, f"seed {self.party.seed}: {fault}"


if __name__ == "__main__":
    total = Counter()
    for number in range(int(sys.argv[1])):
        total += Simulation(number).run()
    for name, count in sorted(total.items()):
        print(f"{name}: {count}")
