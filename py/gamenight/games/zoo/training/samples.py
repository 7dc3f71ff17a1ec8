"""Positions met in self-play, as counts of features, and the links between them."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gamenight.games.zoo.bot.fine_features import FineFeatures
from gamenight.games.zoo.bot.network import LANE
from gamenight.games.zoo.bot.position import Evaluator, Position, stage_name
from gamenight.games.zoo.rules.editions import EDITIONS
from gamenight.games.zoo.rules.pieces import DRAFTS

Array: TypeAlias = NDArray[Any]

EDITION = EDITIONS[-1]
MAX_FEATURES = 704
STAGES = [stage_name(played, busy) for busy in (False, True) for played in range(DRAFTS + 1)]
NONE = -1
CACHE_ROOM = 50


class Counter(FineFeatures):
    """Features whose sums are counts, in the order of `names`. It appends those that are new."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names = list(names)
        super().__init__(EDITION, self._lone_one, CACHE_ROOM)

    def count(self, position: Position) -> bytes:
        evaluator = Evaluator(self, position.evaluator.context, lambda _: bool)
        counts = Position(evaluator, position.board, 0, position.round_end).rows
        return counts.to_bytes(MAX_FEATURES * LANE // 8, "little")

    def _lone_one(self, name: str) -> int:
        if name not in self.names:
            self.names.append(name)
        return 1 << LANE * self.names.index(name)


class Samples:
    def __init__(self, counter: Counter) -> None:
        self._counter = counter
        self.counts: list[bytes] = []
        self.facts: list[list[int]] = []
        """For each position its stage, its score, and the numbers of its outcome and its sequel."""

    def add(self, position: Position, outcome: int = NONE) -> int:
        self.counts.append(self._counter.count(position))
        stage = STAGES.index(stage_name(position.evaluator.context.played, position.busy))
        self.facts.append([stage, position.points, outcome, NONE])
        return len(self.facts) - 1

    def link(self, start: int, best: int, played: int) -> None:
        """After `start`, the next turn could end at `best`, and did end at `played`."""
        self.facts[start][2:] = best, played

    def arrays(self) -> tuple[Array, Array]:
        """The counts and the facts, with a row for each position."""
        counts = np.frombuffer(b"".join(self.counts), "<u2").reshape(-1, MAX_FEATURES)
        return counts.clip(max=255).astype(np.uint8), np.array(self.facts)
