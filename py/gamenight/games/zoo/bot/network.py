"""The fitted evaluation: a network with one hidden layer, computed in whole numbers.

Each feature has a row of weights, one for each hidden unit. Each stage of the game has its own bias
and its own weights for the output.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import TypeAlias

from gamenight.engine.hidden_layer import layer_output, pack_row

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
        self._units = max(map(len, weights.values()))

    def row(self, feature: str) -> int:
        """A feature that the fit never met counts for nothing."""
        return pack_row(self.weights.get(feature, ()), LANE)

    def forecast(self, stage: str) -> Forecast:
        bias, gains = self.row(f"bias {stage}"), self.weights.get(f"gain {stage}", ())
        return layer_output(bias, gains, self._units, LANE)


def write_weights(weights: Weights) -> str:
    return "".join(f"{name}\t{' '.join(map(str, row))}\n" for name, row in sorted(weights.items()))


def read_weights(text: str) -> Weights:
    lines = (line.split("\t") for line in text.splitlines())
    return {name: tuple(map(int, row.split())) for name, row in lines}


@cache
def fitted(file: str = WEIGHTS_FILE) -> Network:
    return Network(read_weights((files(__package__) / file).read_text(encoding="utf-8")))
