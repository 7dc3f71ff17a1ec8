"""Whole games in rooms on a bad network: delays, repeats, partitions and restarts.

python -m tests.net.simulation 1000
"""

import sys
from collections import Counter
from contextlib import suppress
from random import Random

from gamenight.engine.match import RESIGN, UNDO
from gamenight.engine.refusal import Refusal
from tests.net.party import Party

SETUPS = (
    ("zoo", {}, (1, 1, 2)),
    ("hunt", {"length": "short", "obstacles": 0}, (1, 2)),
    ("activity", {"cells": 10}, (2, 3, 4)),
)
LONG_ENOUGH = {"hunt": 120}
"""Random players may wander there for ever, so after this many events they resign."""
MISHAPS = 0.03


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
        party.join(playing=False, wait=False)
        self.devices = [party.seat_of_host, *party.guests]
        self.tally = Counter()
        self.witnessed = set()
        """Each event or line that any guest has seen accepted, with its ply."""
        self._looked_at = {}

    def run(self):
        for _ in range(20_000):
            if all(d.source and d.source.snapshot(None).result for d in self.devices):
                self._check()
                return self.tally
            if self.rng.random() < MISHAPS:
                self._mishap(self.rng.choice(self.devices))
            for device in self.devices:
                if device.source:
                    self._witness(device)
                    self._act(device)
            self.party.wait(self.rng.uniform(0.05, 1.0))
        raise AssertionError(f"seed {self.party.seed}: the game does not end")

    def _act(self, device):
        source, rng = device.source, self.rng
        if not source.host and not device.room.joined:
            return
        for seat in source.mine:
            now = source.snapshot(seat)
            if not now.moves:
                continue
            move = str(rng.choice(now.moves))
            if now.ply > LONG_ENOUGH.get(self.party.game.id, now.ply):
                move = RESIGN
            elif now.can_undo and rng.random() < 0.05:
                move = UNDO
            with suppress(Refusal):
                source.submit(seat, move, now.decision)

    def _witness(self, device):
        source = device.source
        since, self._looked_at[device] = self._looked_at.get(device, 0), source.snapshot(None).ply
        if source.host:
            return
        if source.match:
            seen = ((m.ply, m.event) for m in source.match.backwards())
        else:
            seen = source.lines()
        for ply, what in seen:
            if ply <= since:
                break
            self.witnessed.add((ply, what))

    def _mishap(self, device):
        network, later = self.party.network, self.party.clock.later
        kind = self.rng.choice(("partition", "restart", "dead channel", "server outage"))
        seconds = self.rng.choice((0.5, 5, 5, 20, 45))
        if kind == "partition":
            device.node.cut = True
            later(seconds, lambda: setattr(device.node, "cut", False))
        elif kind == "restart" and device.room:
            kind = "host restart" if device is self.party.seat_of_host else "guest restart"
            device.crash()
            later(seconds, device.boot)
        elif kind == "dead channel":
            device.node.break_channels()
        elif kind == "server outage":
            network.server_up = False
            later(seconds, lambda: setattr(network, "server_up", True))
        else:
            return
        self.tally[kind] += 1

    def _check(self):
        final, seed = self.party.match, self.party.seed
        for guest in self.party.guests:
            assert guest.source.match.log == final.log, f"seed {seed}: the logs differ"
            assert guest.room.ended is None, f"seed {seed}: {guest.room.ended}"
        happened = {(m.ply, what) for m in final.backwards() for what in (m.event, m.description())}
        assert self.witnessed <= happened, f"seed {seed}: an accepted move was lost"
        self.tally.update(games=1, events=final.ply, witnessed=len(self.witnessed))
        self.tally["ended by resigning"] += bool(final.resigned)


if __name__ == "__main__":
    total = Counter()
    for number in range(int(sys.argv[1])):
        total += Simulation(number).run()
    for name, count in total.items():
        print(f"{name}: {count}")
