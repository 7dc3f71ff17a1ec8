"""The master's search of a roll: a glance at thousands of lines, and a study of the best."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from attrs import evolve, frozen

from gamenight.games.hunt.bot.evaluation import CERTAIN
from gamenight.games.hunt.bot.lines import AHEAD, Line, LineGenerator
from gamenight.games.hunt.bot.master.judge import Judge, fitted
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.bot.search import all_advances
from gamenight.games.hunt.rules.editions import DICE, DIRECTIONS
from gamenight.games.hunt.rules.state import Acting, State

_ACTION_COST = CERTAIN // 10_000
_SPARE_DIE = CERTAIN // 80
"""What a die that can still move a disc is taken to be worth."""
_HURRY_AFTER = 18
"""After this many rounds, the master cares more and more for getting on."""


class Rated(NamedTuple):
    worth: int
    line: Line


@frozen
class Master:
    judge: Judge
    width: int
    """How many lines are grown further, for each number of dice left."""
    shortlist: int
    """How many are studied, for each number of dice left."""
    variety: int
    spacing: int
    """The steps of 15° between the spots that are tried round a disc."""

    def scaled(self, effort: float) -> "Master":
        width, shortlist = (max(1, round(each * effort)) for each in (self.width, self.shortlist))
        return evolve(self, width=width, shortlist=shortlist)

    def best_line(self, state: State, turn: Acting) -> Line:
        return self.scaled(1 / (state.seats - 1)).ranked(state, turn)[0]

    def ranked(self, state: State, turn: Acting) -> list[Line]:
        """The lines that were studied, the best first. A winning line stands alone."""
        seat, costs, paths = turn.seat, state.settings.costs, paths_on(state)
        lines = LineGenerator(
            paths, seat, costs, self.variety, (AHEAD, -3, 3), stretch=True, every_bridge=True
        )
        bearings = range(state.turns % self.spacing, len(DIRECTIONS), self.spacing)
        haste = 1 + 4 * max(0, state.turns - _HURRY_AFTER * state.seats)
        waiting: list[dict[object, Line]] = [{} for _ in range(DICE + 1)]

        def meet(found: Iterable[Line]) -> None:
            for line in found:
                if not line.position.is_over():
                    left = line.dice.left
                    waiting[len(left)].setdefault(_likeness(line.position, left), line)

        def toll(line: Line) -> int:
            return haste * line.position.way_left(seat) + _ACTION_COST * len(line.actions)

        def at_a_glance(line: Line) -> int:
            return self.judge.at_a_glance(line.position, seat, costs) - toll(line) + _promise(line)

        def on_study(line: Line) -> Rated:
            return Rated(self.judge.on_study(line.position, seat, costs, paths) - toll(line), line)

        start = Line(Position.of(state), turn.dice)
        advances = [*all_advances(lines, start), *lines.run_ups(start)]
        if winning := [line for line in advances if line.position.way_left(seat) == 0]:
            return [min(winning, key=lambda line: len(line.actions))]
        meet(chain(advances, lines.banishments(start)))
        studied: list[Rated] = []
        for alike in reversed(waiting):
            rated = list(map(on_study, nlargest(self.shortlist, alike.values(), key=at_a_glance)))
            studied += rated
            growing = (each for each in rated if each.line.dice.left)
            for _, line in nlargest(self.width, growing, key=lambda e: e.worth + _promise(e.line)):
                meet(lines.road_works(line))
                meet(lines.spoilers(line))
                meet(lines.placements(line, bearings))
        studied.sort(key=lambda each: -each.worth)
        return [each.line for each in studied]


def master() -> Master:
    return Master(fitted(), width=4, shortlist=40, variety=6, spacing=3)


def _promise(line: Line) -> int:
    return _SPARE_DIE * len(set(line.dice.left).difference(line.position.heroes))


def _likeness(position: Position, left: tuple[int, ...]) -> object:
    """Equal for positions that differ only in the numbers of discs that no die is left for."""
    centres = position.centres
    return frozenset(centres), *[centres[disc] for disc in (*position.heroes, *left)]
