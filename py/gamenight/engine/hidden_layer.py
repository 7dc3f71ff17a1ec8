"""The hidden layer of a bot's network, computed in whole numbers.

A row has a weight for each unit, and is packed into one integer with a lane of bits to a unit. So
adding an input to all the units is a single addition.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from struct import Struct

_LANE_FORMATS = {16: "H", 32: "I"}


def pack_row(weights: Iterable[int], lane: int) -> int:
    return sum(weight << lane * unit for unit, weight in enumerate(weights))


def layer_output(bias: int, gains: Sequence[int], units: int, lane: int) -> Callable[[int], int]:
    """From a sum of packed rows to the sum of its positive units, each times its gain."""
    lanes = Struct(f"<{units}{_LANE_FORMATS[lane]}")
    unpack, size, top = lanes.unpack, lanes.size, lane - 1
    signs = pack_row([1 << top] * units, lane)
    bias += signs  # lifts each unit by half its range, so its top bit says whether it is positive

    def output(rows: int) -> int:
        rows += bias
        positive = rows & signs
        active = rows & positive - (positive >> top)
        total: int = sum(map(mul, gains, unpack(active.to_bytes(size, "little"))))
        return total

    return output
