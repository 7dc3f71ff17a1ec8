"""Fitting the master's two networks to its own games. Needs NumPy.

The careful network learns a position's chance from the verdicts after the rival's answer, and from
later ones (TD(λ)). The quick one learns to agree with it. For both, an error that all lines of a
turn share counts for little, since it changes no choice.
"""

from collections.abc import Callable, Iterator
from math import log
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gamenight.games.hunt.bot.evaluation import ONE
from gamenight.games.hunt.bot.master.features import FLAGS, GLANCE, STUDY
from gamenight.games.hunt.bot.master.judge import Judge
from gamenight.games.hunt.bot.master.network import Network
from gamenight.games.hunt.bot.odds import ROLLS
from gamenight.games.hunt.training.master_games import FORKS, Turn, self_play

Array: TypeAlias = NDArray[Any]

LAMBDA = 0.7
SHARED = 0.03
"""What the error that a turn's lines share counts, beside their differences."""
_BATCH = 256
_RATE = 0.01
_DECAY = 0.2
_EPOCHS = 3


class Samples(NamedTuple):
    """The fields of `Fork`, by turn and by line, and which turns are the last of their games."""

    position: Array
    answered: Array
    lost: Array
    foreseen: Array
    last: Array

    @staticmethod
    def of(games: list[list[Turn]]) -> "Samples":
        turns = [turn for game in games for turn in game]
        fields = (np.array([[f[n] for f in turn] for turn in turns], np.int16) for n in range(4))
        last = [turn is game[-1] for game in games for turn in game]
        return Samples._make((*fields, np.array(last)))


class Model:
    """A `Network` in floating point, which learns by AdamW."""

    def __init__(self, measures: int, units: int, rng: np.random.Generator) -> None:
        self._measures, self._rng = measures, rng
        self.weights = np.zeros((FLAGS + measures + 2, units), np.float32)
        self.weights[FLAGS:-1] = rng.normal(0, 0.3, (measures + 1, units))

    def network(self) -> Network:
        return Network(np.rint(self.weights * ONE).astype(int).tolist())

    def shares(self, positions: Array) -> Array:
        """The waiting hero's chances, given that the rival's roll does not win."""
        parts = np.array_split(positions, 1 + len(positions) // _BATCH)
        return np.concatenate([self._forward(part)[2] for part in parts])

    def learn(self, positions: Array, epochs: int, aim: Callable[[], tuple[Array, Array]]) -> None:
        """For each epoch, `aim` gives a factor for each share, and the target of that product."""
        mean, square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        step, batches = 0, 1 + len(positions) // _BATCH
        # The steps are those for measures that are centred and of equal spread, which fits better.
        measures, rows = positions[:, 0, -STUDY:][:, : self._measures] / ONE, slice(FLAGS, -2)
        centres, spreads = measures.mean(axis=0), 2 * measures.std(axis=0)[:, None] + 0.02
        for _ in range(epochs):
            factors, targets = aim()
            for batch in np.array_split(self._rng.permutation(len(positions)), batches):
                slope = self._slope(positions[batch], factors[batch], targets[batch])
                slope[rows] -= np.outer(centres, slope[-2])
                rate, step = _RATE * (1 - step / (epochs * batches)), step + 1
                mean += 0.1 * (slope - mean)
                square += max(0.005, 1 / step) * (slope * slope - square)
                change = mean / (np.sqrt(square) + 1e-7)
                change[rows] /= spreads
                change[-2] -= centres @ change[rows]
                self.weights -= rate * (change + _DECAY * self.weights)

    def _forward(self, positions: Array) -> tuple[Array, Array, Array]:
        rows = positions.reshape(-1, positions.shape[-1])
        inputs = np.zeros((len(rows), len(self.weights) - 1), np.float32)
        for flags in rows[:, 1:-STUDY].T:
            inputs[np.arange(len(rows)), flags] += 1
        inputs[:, FLAGS:-1] = rows[:, -STUDY:][:, : self._measures] / ONE
        inputs[:, -1] = 1
        units = np.maximum(inputs @ self.weights[:-1], 0)
        return inputs, units, 1 / (1 + np.exp2(units @ self.weights[-1])).reshape(-1, FORKS)

    def _slope(self, positions: Array, factors: Array, targets: Array) -> Array:
        inputs, units, shares = self._forward(positions)
        errors = factors * shares - targets
        errors -= (1 - SHARED) * errors.mean(axis=1, keepdims=True)
        pull = (-log(2) * errors * factors * shares * (1 - shares)).astype(np.float32).ravel()
        return np.vstack(
            [inputs.T @ (np.outer(pull, self.weights[-1]) * (units > 0)), pull @ units]
        )


def generations(count: int, tables: int, seed: int) -> Iterator[Judge]:
    """From a judge that knows nothing. Generation n plays on n times so many tables."""
    rng = np.random.default_rng(seed)
    quick, careful = Model(GLANCE, 24, rng), Model(STUDY, 64, rng)
    judge, history = Judge(quick.network(), careful.network()), []
    for number in range(1, count + 1):
        history.append(Samples.of(self_play(judge, number * tables, f"master:{seed}:{number}")))
        recent = zip(*history[number // 3 :], strict=True)
        refit(quick, careful, Samples._make(map(np.concatenate, recent)))
        judge = Judge(quick.network(), careful.network())
        yield judge


def refit(quick: Model, careful: Model, samples: Samples) -> None:
    positions = samples.position
    careful.learn(positions, _EPOCHS, lambda: (_spared(positions), _targets(careful, samples)))
    verdicts = _chances(careful, positions)
    quick.learn(positions, 1, lambda: (np.ones_like(verdicts), verdicts))


def _spared(positions: Array) -> Array:
    """The shares of the rival's rolls that do not win."""
    spared: Array = 1 - positions[..., 0] / ROLLS
    return spared


def _chances(model: Model, positions: Array) -> Array:
    chances: Array = _spared(positions) * model.shares(positions)
    return chances


def _targets(model: Model, samples: Samples) -> Array:
    """The verdict after each answer, and a share of how much better the game then went."""
    spared, shares = _spared(samples.position), model.shares(samples.position)
    verdicts = (1 - samples.lost) * (1 - _chances(model, samples.answered))
    # Whether a winning roll came is pure luck, and its odds are known. So it is taken out.
    verdicts += (spared - (1 - samples.foreseen)) * shares
    surprises, later = (verdicts - spared * shares)[:, 0].tolist(), [0.0] * len(verdicts)
    for turn in reversed(np.flatnonzero(~samples.last).tolist()):
        later[turn] = -LAMBDA * (surprises[turn + 1] + later[turn + 1])
    targets: Array = verdicts + np.array(later)[:, None]
    return targets
