"""The network in floating point, and its descent toward the samples' targets."""

import numpy as np

from gamenight.games.zoo.bot.network import SCALE, UNITS, Weights
from gamenight.games.zoo.bot.position import stage_name
from gamenight.games.zoo.rules.pieces import DRAFTS
from gamenight.games.zoo.training.samples import MAX_FEATURES, NONE, STAGES, Array, Samples

BATCH = 256
DECAY = 0.06
AVERAGING = 0.003
MID_TURN_WEIGHT = 0.5
_FINAL = STAGES.index(stage_name(DRAFTS, busy=False))


class Model:
    """Trained by AdamW. What plays is a running average of its steps, which is far steadier."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.scale = np.zeros(MAX_FEATURES, np.float32)
        self.rows = self.rng.normal(0, 0.03, (MAX_FEATURES, UNITS)).astype(np.float32)
        self.biases = np.full((len(STAGES), UNITS), 0.5, np.float32)
        self.gains = np.tile(np.resize(np.array([0.5, -0.5], np.float32), UNITS), (len(STAGES), 1))
        self.gains[_FINAL] = 0
        self._averages = [values.copy() for values in self._parameters()]
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self._parameters()]
        # Neighbouring stages are alike, so each learns from the others' errors too.
        apart = np.abs(np.subtract.outer(np.arange(DRAFTS + 1), np.arange(DRAFTS + 1)))
        self._kinship = np.kron(np.eye(2), 0.4**apart).astype(np.float32)
        self._steps = 0

    def forecast(self, counts: Array, stages: Array) -> Array:
        rows, biases, gains = self._averages
        hidden = counts.astype(np.float32) @ (rows * self.scale[:, None]) + biases[stages]
        forecasts: Array = (np.maximum(hidden, 0) * gains[stages]).sum(axis=1)
        return forecasts

    def fit(self, memory: list[Samples], steps: int, rate: float) -> float:
        """Returns the root mean square error between turns, on the newest games before the fit."""
        kept = [batch.outcomes != NONE for batch in memory]
        counts = np.concatenate([b.counts[k] for b, k in zip(memory, kept, strict=True)])
        stages = np.concatenate([b.stages[k] for b, k in zip(memory, kept, strict=True)])
        forecasts = [self.forecast(b.counts, b.stages) for b in memory]
        wanted = [b.targets(f) for b, f in zip(memory, forecasts, strict=True)]
        targets = np.concatenate([t[k] for t, k in zip(wanted, kept, strict=True)])
        targets = targets.astype(np.float32)
        self._scale_new_features(memory[-1].counts)
        for _ in range(steps):
            rows = self.rng.integers(len(targets), size=BATCH)
            self._learn(counts[rows] * self.scale, stages[rows], targets[rows], rate)
        return float(np.sqrt(np.mean((wanted[-1] - forecasts[-1])[memory[-1].sequels >= 0] ** 2)))

    def weights(self, names: list[str]) -> Weights:
        rows, biases, gains = self._averages
        named = {
            **dict(zip(names, rows * self.scale[:, None], strict=False)),
            **{f"bias {stage}": row for stage, row in zip(STAGES, biases, strict=True)},
            **{f"gain {stage}": row for stage, row in zip(STAGES, gains, strict=True)},
        }
        return {name: np.rint(row * SCALE).astype(int).tolist() for name, row in named.items()}

    def _parameters(self) -> tuple[Array, ...]:
        return self.rows, self.biases, self.gains

    def _scale_new_features(self, counts: Array) -> None:
        """A feature that counts in tens must not learn ten times as fast."""
        met = np.count_nonzero(counts, axis=0)
        new = (self.scale == 0) & (met > 0)
        self.scale[new] = met[new] / counts[:, new].sum(axis=0)

    def _learn(self, inputs: Array, stages: Array, targets: Array, rate: float) -> None:
        active = np.maximum(inputs @ self.rows + self.biases[stages], 0)
        errors = (active * self.gains[stages]).sum(axis=1) - targets
        errors *= np.where(stages > DRAFTS, np.float32(MID_TURN_WEIGHT), np.float32(1))
        blame = errors[:, None] * self.gains[stages] * (active > 0)
        by_stage = self._kinship[:, stages]
        gradients = inputs.T @ blame, by_stage @ blame, by_stage @ (errors[:, None] * active)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for values, gradient, (mean, square) in zip(
            self._parameters(), gradients, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            values -= rate * mean / (np.sqrt(square) + 1)
        self.rows *= 1 - rate * DECAY
        self.gains[_FINAL] = 0
        for values, average in zip(self._parameters(), self._averages, strict=True):
            average += max(AVERAGING, 1 / self._steps**0.75) * (values - average)
