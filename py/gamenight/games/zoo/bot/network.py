"""The fitted evaluation: a network with one hidden layer, computed in whole numbers.

Each feature has a row of weights, one for each hidden unit. A row is packed into one integer, 16
bits to a unit, so that adding a feature to a position is a single addition. Each stage of the game
has its own bias and its own weights for the output.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import TypeAlias

SCALE = 512
"""A weight of 1, as it is stored."""
POINT = SCALE * SCALE
"""One point of score, in the network's output."""
LANE = 16
WEIGHTS_FILE = "weights.tsv"
FINE_WEIGHTS_FILE = "fine_weights.tsv"

Weights: TypeAlias = Mapping[str, Sequence[int]]
Forecast: TypeAlias = Callable[[int], int]
"""From the sum of a position's rows to the points that are still to come, in POINTs."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        units = max(map(len, weights.values()))
        self._lanes = Struct(f"<{units}H")
        self._zero = sum(1 << LANE * unit for unit in range(units)) << LANE - 1
        """Lifts every unit by half its range, so that its top bit says whether it is positive."""

    def row(self, feature: str) -> int:
        """A feature that the fit never met counts for nothing."""
        return sum(weight << LANE * n for n, weight in enumerate(self.weights.get(feature, ())))

    def forecast(self, stage: str) -> Forecast:
        zero, unpack, size = self._zero, self._lanes.unpack, self._lanes.size
        bias, gains = self.row(f"bias {stage}") + zero, self.weights.get(f"gain {stage}", ())

        def points_to_come(rows: int) -> int:
            rows += bias
            positive = rows & zero
            active = rows & positive - (positive >> LANE - 1)
            total: int = sum(map(mul, gains, unpack(active.to_bytes(size, "little"))))
            return total

        return points_to_come


def write_weights(weights: Weights) -> str:
    return "".join(f"{name}\t{' '.join(map(str, row))}\n" for name, row in sorted(weights.items()))


def read_weights(text: str) -> Weights:
    lines = (line.split("\t") for line in text.splitlines())
    return {name: tuple(map(int, row.split())) for name, row in lines}


@cache
def fitted(file: str = WEIGHTS_FILE) -> Network:
    return Network(read_weights((files(__package__) / file).read_text(encoding="utf-8")))
