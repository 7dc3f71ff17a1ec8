"""Fitting the evaluation to games of the bot against itself.

Results alone are too noisy to rank the lines of one roll, as dice decide so much. So two things are
fitted at once, by least squares. A position's chances should match a blend of the later verdicts
and the result (TD(λ)). And the difference between the line played and another that was possible
should match their difference after the rival has answered both with the same roll.
"""

from collections.abc import Iterator, Sequence
from math import fsum, log
from operator import mul
from random import Random
from typing import NamedTuple

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.hunt.bot.evaluation import (
    CERTAIN,
    ONE,
    Evaluator,
    Features,
    Terms,
    Weights,
    features_of,
)
from gamenight.games.hunt.bot.lines import Line
from gamenight.games.hunt.bot.odds import ROLLS
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.bot.search import Searcher
from gamenight.games.hunt.bot.weights import FIRST_GUESS
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import EndTurn, Move
from gamenight.games.hunt.rules.state import Acting, Rolling, State, Won

LAMBDA = 0.6
CONTRAST = 5.0
"""How much more an error in a difference counts than one in a chance."""
RIDGE = 0.3
_STEPS = 6
_RUNNERS_UP = 16
TURN_CAP = 150


class Moment(NamedTuple):
    """A position between two turns."""

    position: Position
    mover: int


class Fork(NamedTuple):
    """A line that was not played: where it led, and where the rival's answer did."""

    turn: int
    position: Moment
    answered: Moment


class Played(NamedTuple):
    moments: list[Moment]
    forks: list[Fork]


def fit(games: int, seed: str) -> Weights:
    """A short round of games from the first guess, then a long one with what that taught."""
    weights = FIRST_GUESS
    for size in (games // 4, games):
        searcher = Searcher(
            Evaluator(weights).worth, 2, variety=1, bearings=(0, -4, 4), stretch=True
        )
        weights = refit(weights, list(self_play(searcher, size, f"{seed}:{size}")))
    return weights


def self_play(searcher: Searcher, games: int, seed: str) -> Iterator[Played]:
    """Short and medium games of two and three seats, with 0 to 4 obstacles."""
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        options = {"length": rng.choice(("short", "short", "medium")), "obstacles": number % 5}
        match = Match.start(GAME, [Seat()] * rng.choice((2, 2, 2, 3)), options)
        yield _play(searcher, match.settle(rng.random()).state, rng)


def _play(searcher: Searcher, state: State, rng: Random) -> Played:
    played = Played([], [])
    while isinstance(turn := state.phase, Acting) and state.turns < TURN_CAP:
        best, *others = searcher.ranked(state, turn)[: 1 + _RUNNERS_UP]
        before, state = state, after_line(state, turn.seat, best)
        played.moments.append(Moment(best.position, state.after(turn.seat)))
        if isinstance(state.phase, Won):
            break
        roll = GAME.draw(state, rng)
        assert roll is not None
        state = after_roll(state, roll)
        for line in rng.sample(others, min(2, len(others))):
            fork = after_roll(after_line(before, turn.seat, line), roll)
            assert isinstance(fork.phase, Acting)
            rival, answer = fork.phase.seat, searcher.best_line(fork, fork.phase)
            answered = Moment(answer.position, fork.after(rival))
            passed_over = Moment(line.position, rival)
            played.forks.append(Fork(len(played.moments) - 1, passed_over, answered))
    return played


def after_line(state: State, seat: int, line: Line) -> State:
    for action in line.actions:
        state = GAME.apply(state, seat, action)
    return state if isinstance(state.phase, Won) else GAME.apply(state, seat, EndTurn())


def after_roll(state: State, roll: Move) -> State:
    assert isinstance(state.phase, Rolling)
    return GAME.apply(state, GAME.actors(state)[0], roll)


def refit(weights: Weights, games: Sequence[Played]) -> Weights:
    """Gauss-Newton steps that keep the first slopes, and renew the targets each time."""
    evaluator = Evaluator(weights)
    samples = [_GameSamples(game) for game in games]
    slopes = list(zip(*(row for each in samples for row in each.slopes(evaluator)), strict=True))
    inverse = _inverse(_normal_matrix(slopes))
    for _ in range(_STEPS):
        errors = [error for each in samples for error in each.errors(evaluator)]
        now = [weight / ONE for term in Terms._fields for weight in evaluator.weights[term]]
        pull = [_dot(slope, errors) - RIDGE * old for slope, old in zip(slopes, now, strict=True)]
        new = (round(ONE * (old + _dot(row, pull))) for old, row in zip(now, inverse, strict=True))
        evaluator = Evaluator(
            {term: (next(new), next(new), next(new), next(new)) for term in Terms._fields}
        )
    return evaluator.weights


class _Sample:
    """A position with its features computed once."""

    def __init__(self, moment: Moment) -> None:
        position, self.mover = moment
        self.arrived = [float(position.far[disc] <= 0) for disc in position.heroes]
        costs = GAME.editions[-1].costs
        self.features = None if position.is_over() else features_of(position, self.mover, costs)

    def chance(self, evaluator: Evaluator) -> list[float]:
        if self.features is None:
            return self.arrived
        return [chance / CERTAIN for chance in evaluator.weigh(self.features, self.mover)]

    def slope(self, evaluator: Evaluator) -> list[float]:
        """How the chance of the seat that just played changes with each weight."""
        assert self.features is not None
        shares = [
            c / CERTAIN for c in evaluator.weigh(self.features._replace(at_once=0), self.mover)
        ]
        inputs = [_inputs(self.features, seat, self.mover) for seat in range(len(shares))]
        scale = log(2) * shares[self.mover - 1] * (1 - self.features.at_once / ROLLS)
        columns = zip(*inputs, strict=True)
        return [scale * (column[self.mover - 1] - _dot(shares, column)) for column in columns]


class _GameSamples:
    """One game's training samples. Slopes and errors come in the same order."""

    def __init__(self, game: Played) -> None:
        self.moments = [_Sample(moment) for moment in game.moments]
        self.forks = [
            (turn, _Sample(position), _Sample(answered))
            for turn, position, answered in game.forks
            if turn + 1 < len(game.moments)
        ]

    def slopes(self, evaluator: Evaluator) -> Iterator[list[float]]:
        played = [moment.slope(evaluator) for moment in self.moments[:-1]]
        yield from reversed(played)
        for turn, position, _ in self.forks:
            pairs = zip(position.slope(evaluator), played[turn], strict=True)
            yield [CONTRAST * (other - own) for other, own in pairs]

    def errors(self, evaluator: Evaluator) -> Iterator[float]:
        chances = [moment.chance(evaluator) for moment in self.moments]
        target = chances[-1]
        for moment, chance in zip(self.moments[-2::-1], chances[-2::-1], strict=True):
            yield target[moment.mover - 1] - chance[moment.mover - 1]
            target = [LAMBDA * t + (1 - LAMBDA) * c for t, c in zip(target, chance, strict=True)]
        for turn, position, answered in self.forks:
            seat = position.mover - 1
            foreseen = position.chance(evaluator)[seat] - chances[turn][seat]
            yield CONTRAST * (answered.chance(evaluator)[seat] - chances[turn + 1][seat] - foreseen)


def _inputs(features: Features, seat: int, mover: int) -> list[float]:
    late = features.lateness / ONE
    factors = (1, late, 0, 0) if seat == mover else (0, 0, 1, late)
    return [term / ONE * factor for term in features.terms[seat] for factor in factors]


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return fsum(map(mul, a, b))


def _normal_matrix(columns: Sequence[Sequence[float]]) -> list[list[float]]:
    lower = [[_dot(a, b) for b in columns[: index + 1]] for index, a in enumerate(columns)]
    size = range(len(columns))
    return [[lower[max(i, j)][min(i, j)] + RIDGE * (i == j) for j in size] for i in size]


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for index in range(size):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[v - row[index] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[size:] for row in rows]
