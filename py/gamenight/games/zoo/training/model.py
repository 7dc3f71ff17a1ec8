"""The network in floating point, and its descent toward the samples' targets."""

from collections.abc import Sequence

import numpy as np

from gamenight.games.zoo.bot.network import SCALE, Weights
from gamenight.games.zoo.bot.position import stage_name
from gamenight.games.zoo.rules.pieces import DRAFTS
from gamenight.games.zoo.training.replay import Replay
from gamenight.games.zoo.training.samples import MAX_FEATURES, NONE, STAGES, Array

UNITS = 96
BATCH = 512
DECAY = 0.02
AVERAGING = 0.003
MID_TURN_WEIGHT = 0.4
_FINAL = STAGES.index(stage_name(DRAFTS, busy=False))


class Model:
    """Trained by AdamW. What plays is a running average of its steps, which is far steadier.

    It starts as the network `start`, with more units that have no say yet.
    """

    def __init__(self, start: Weights, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.names = [name for name in start if not name.startswith(("bias ", "gain "))]
        self.rows = np.zeros((MAX_FEATURES, UNITS), np.float32)
        self.biases = np.full((len(STAGES), UNITS), 0.5, np.float32)
        self.gains = np.zeros((len(STAGES), UNITS), np.float32)
        self._known_units = max(map(len, start.values()))
        for name, row in self._named(self._parameters()).items():
            row[: self._known_units] = np.array(start[name]) / SCALE
        self._scale = np.zeros((MAX_FEATURES, 1), np.float32)
        self._averages = [values.copy() for values in self._parameters()]
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self._parameters()]
        # Neighbouring stages are alike, so each learns from the others' errors too.
        apart = np.abs(np.subtract.outer(np.arange(DRAFTS + 1), np.arange(DRAFTS + 1)))
        self._kinship = np.kron(np.eye(2), 0.4**apart).astype(np.float32)
        self._steps = 0

    def adopt(self, names: Sequence[str], counts: Array) -> None:
        """Adds the features that occur for the first time, and sorts their columns by name."""
        known = len(self.names)
        new = sorted(name for n, name in enumerate(names) if n >= known and counts[:, n].any())
        counts[:, known : known + len(new)] = counts[:, [names.index(name) for name in new]]
        counts[:, known + len(new) :] = 0
        self.names += new

    def forecast(self, counts: Array, stages: Array) -> Array:
        rows, biases, gains = self._averages
        hidden = counts.astype(np.float32) @ rows + biases[stages]
        forecasts: Array = (np.maximum(hidden, 0) * gains[stages]).sum(axis=1)
        return forecasts

    def error(self, replay: Replay) -> float:
        """The root mean square error between turns."""
        forecasts = self.forecast(replay.counts, replay.stages)
        errors = (replay.targets(forecasts) - forecasts)[replay.sequels != NONE]
        return float(np.sqrt(np.mean(errors**2)))

    def fit(self, replays: Sequence[Replay], steps: int, rate: float) -> None:
        kept = np.flatnonzero(np.concatenate([replay.outcomes != NONE for replay in replays]))
        counts = np.concatenate([replay.counts for replay in replays])
        stages = np.concatenate([replay.stages for replay in replays])
        wanted = [replay.targets(self.forecast(replay.counts, replay.stages)) for replay in replays]
        targets = np.concatenate(wanted, dtype=np.float32)
        self._meet_new_features(replays[-1].counts)
        for _ in range(steps):
            rows = kept[self.rng.integers(len(kept), size=BATCH)]
            self._learn(counts[rows].astype(np.float32), stages[rows], targets[rows], rate)

    def weights(self) -> Weights:
        named = self._named(self._averages)
        return {name: np.rint(row * SCALE).astype(int).tolist() for name, row in named.items()}

    def _parameters(self) -> tuple[Array, ...]:
        return self.rows, self.biases, self.gains

    def _named(self, parameters: Sequence[Array]) -> dict[str, Array]:
        rows, biases, gains = parameters
        return {
            **dict(zip(self.names, rows, strict=False)),
            **{f"bias {stage}": row for stage, row in zip(STAGES, biases, strict=True)},
            **{f"gain {stage}": row for stage, row in zip(STAGES, gains, strict=True)},
        }

    def _meet_new_features(self, counts: Array) -> None:
        """A feature that counts in tens must not learn ten times as fast.

        The added units get random weights, or they would all learn the same.
        """
        met = np.count_nonzero(counts, axis=0)
        new = (self._scale[:, 0] == 0) & (met > 0)
        self._scale[new, 0] = met[new] / counts[:, new].sum(axis=0)
        added = self.rows[:, self._known_units :]
        added[new] = self.rng.normal(0, 0.05, added[new].shape) * self._scale[new]

    def _learn(self, inputs: Array, stages: Array, targets: Array, rate: float) -> None:
        active, gains = np.maximum(inputs @ self.rows + self.biases[stages], 0), self.gains[stages]
        errors = (active * gains).sum(axis=1) - targets
        errors *= np.where(stages > DRAFTS, np.float32(MID_TURN_WEIGHT), np.float32(1))
        blame = errors[:, None] * gains * (active > 0)
        by_stage = self._kinship[:, stages]
        gradients = inputs.T @ blame, by_stage @ blame, by_stage @ (errors[:, None] * active)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for values, gradient, (mean, square), scale in zip(
            self._parameters(), gradients, self._moments, (self._scale, 1, 1), strict=True
        ):
            gradient += np.float32(1e-9)  # or the moments of unused features would turn subnormal
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            values -= rate * scale * mean / (np.sqrt(square) + 1)
        self.rows *= 1 - rate * DECAY
        self.gains[_FINAL] = 0
        for values, average in zip(self._parameters(), self._averages, strict=True):
            average += max(AVERAGING, 1 / self._steps**0.75) * (values - average)
