"""A seat's chance to win once it has ended its turn: at a glance, or after a study of the rolls.

The networks know races of two. Of three heroes, each rival is compared with the own one.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gamenight.games.hunt.bot.evaluation import CERTAIN, two_to_the
from gamenight.games.hunt.bot.master.features import Features, glance, outlook
from gamenight.games.hunt.bot.master.network import Network
from gamenight.games.hunt.bot.master.prospects import prospect
from gamenight.games.hunt.bot.odds import ROLLS
from gamenight.games.hunt.bot.paths import Paths
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.rules.editions import NO_POWERS, Costs

WEIGHTS_FILE = "weights.tsv"
_EVEN = two_to_the(0)


class Study(NamedTuple):
    features: Features
    at_once: int
    """How many of the rival's rolls win."""


def studies(position: Position, seat: int, costs: Costs, paths: Paths) -> list[Study]:
    """One for each rival."""
    own, found = prospect(position, seat, costs, paths), []
    for rival in range(len(position.heroes)):
        if rival != seat:
            flags, measures = glance(position, rival, seat, costs != NO_POWERS)
            theirs = prospect(position, rival, costs, paths)
            measures += outlook(theirs, own, position.centre_of(rival), position.centre_of(seat))
            found.append(Study(Features(flags, measures), theirs.tally.wins))
    return found


class Judge(NamedTuple):
    quick: Network
    careful: Network

    def at_a_glance(self, position: Position, seat: int, costs: Costs) -> int:
        odds = _EVEN
        for rival in range(len(position.heroes)):
            if rival != seat:
                features = glance(position, rival, seat, costs != NO_POWERS)
                odds += two_to_the(self.quick.strength(*features))
        return CERTAIN * _EVEN // odds

    def on_study(self, position: Position, seat: int, costs: Costs, paths: Paths) -> int:
        survival, odds = CERTAIN, _EVEN
        for features, at_once in studies(position, seat, costs, paths):
            survival -= survival * at_once // ROLLS
            odds += two_to_the(self.careful.strength(*features))
        return survival * _EVEN // odds

    def __str__(self) -> str:
        """A line for each row of weights, and an empty one between the networks."""
        tables = ("".join("\t".join(map(str, row)) + "\n" for row in each.rows) for each in self)
        return "\n".join(tables)

    @staticmethod
    def read(text: str) -> Judge:
        tables = (table.splitlines() for table in text.split("\n\n"))
        return Judge(*(Network([list(map(int, row.split())) for row in rows]) for rows in tables))


@cache
def fitted() -> Judge:
    return Judge.read((files(__package__) / WEIGHTS_FILE).read_text(encoding="utf-8"))
