"""Positions met in self-play, and what the evaluation should have said of each.

Between turns that is a TD(λ) return over the later turns. In mid-turn it is the value of the end
that the search reached from there. Both are worked out anew as the weights improve.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gamenight.games.zoo.bot.features import Features
from gamenight.games.zoo.bot.network import LANE
from gamenight.games.zoo.bot.position import Evaluator, Position, stage_name
from gamenight.games.zoo.rules.editions import EDITIONS
from gamenight.games.zoo.rules.pieces import DRAFTS

Array: TypeAlias = NDArray[Any]

EDITION = EDITIONS[-1]
MAX_FEATURES = 384
TRACE = 0.55
STAGES = [stage_name(played, busy) for busy in (False, True) for played in range(DRAFTS + 1)]
NONE = -1


def counter(names: list[str]) -> Features:
    """Features whose sums are counts, in the order in which it appends them to `names`."""

    def lone_one(name: str) -> int:
        names.append(name)
        return 1 << LANE * (len(names) - 1)

    return Features(EDITION, lone_one)


class Samples:
    """Positions as counts of features, linked to those that their targets come from."""

    def __init__(self, counter: Features) -> None:
        self._counter = counter
        self._counts: list[bytes] = []
        self._facts: list[list[int]] = []

    def add(self, position: Position, outcome: int = NONE) -> int:
        context = position.evaluator.context
        evaluator = Evaluator(self._counter, context, lambda _: int)
        counts = Position(evaluator, position.board, 0, position.round_end).rows
        self._counts.append(counts.to_bytes(MAX_FEATURES * LANE // 8, "little"))
        stage = STAGES.index(stage_name(context.played, position.busy))
        self._facts.append([stage, position.points, outcome, NONE])
        return len(self._facts) - 1

    def link(self, start: int, best: int, played: int) -> None:
        """After `start`, the next turn could end at `best`, and did end at `played`."""
        self._facts[start][2:] = best, played

    def freeze(self) -> None:
        counts = np.frombuffer(b"".join(self._counts), "<u2").reshape(-1, MAX_FEATURES)
        self.counts = counts.clip(max=255).astype(np.uint8)
        self.stages, self.points, self.outcomes, self.sequels = np.array(self._facts).T
        self._counts, self._facts = [], []

    def targets(self, forecasts: Array) -> Array:
        """The points to come that each position should forecast."""
        values = self.points + forecasts
        returns = np.where(self.outcomes == NONE, values, values[self.outcomes])
        for stage in reversed(range(DRAFTS)):
            rows = np.flatnonzero((self.stages == stage) & (self.sequels != NONE))
            returns[rows] += TRACE * (returns - values)[self.sequels[rows]]
        targets: Array = returns - self.points
        return targets
