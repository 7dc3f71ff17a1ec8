"""What the evaluation should have said of each position of self-play.

Between turns that is a TD(λ) return over the later turns. In mid-turn it is the value of the best
end that the search reached from there. Both are worked out anew as the weights improve.
"""

import numpy as np

from gamenight.games.zoo.rules.pieces import DRAFTS
from gamenight.games.zoo.training.samples import NONE, Array

TRACE = 0.55


class Replay:
    """One generation's samples, as arrays."""

    def __init__(self, counts: Array, facts: Array) -> None:
        self.counts = counts
        self.stages, self.points, self.outcomes, self.sequels = facts.T

    def targets(self, forecasts: Array) -> Array:
        """The points to come that each position should forecast."""
        values = self.points + forecasts
        returns = np.where(self.outcomes == NONE, values, values[self.outcomes])
        for stage in reversed(range(DRAFTS)):
            rows = np.flatnonzero((self.stages == stage) & (self.sequels != NONE))
            returns[rows] += TRACE * (returns - values)[self.sequels[rows]]
        targets: Array = returns - self.points
        return targets
