"""A network with one hidden layer, computed in whole numbers.

Each input has a row of weights, one for each hidden unit. A row is packed into one integer, so that
an input costs a single multiplication.
"""

from collections.abc import Sequence
from operator import mul
from struct import Struct
from typing import TypeAlias

from gamenight.games.hunt.bot.evaluation import ONE
from gamenight.games.hunt.bot.master.features import FLAGS

_LANE = 32

Rows: TypeAlias = Sequence[Sequence[int]]
"""The weights of each flag, of each measure, of the bias and of the output. ONE stands for 1."""


class Network:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        *inputs, bias = (sum(w << _LANE * n for n, w in enumerate(row)) for row in rows[:-1])
        self._flags, self._measures = [row * ONE for row in inputs[:FLAGS]], inputs[FLAGS:]
        self._gains = rows[-1]
        self._signs = sum(1 << _LANE * n + _LANE - 1 for n in range(len(self._gains)))
        self._bias = bias * ONE + self._signs
        """Lifts every unit by half its range, so that its top bit says whether it is positive."""
        self._units = Struct(f"<{len(self._gains)}I")

    def strength(self, flags: list[int], measures: list[int]) -> int:
        """Each ONE of it doubles the odds of the hero about to roll."""
        units = sum(map(self._flags.__getitem__, flags), self._bias)
        units = sum(map(mul, self._measures, measures), units)
        positive = units & self._signs
        active = (units & positive - (positive >> _LANE - 1)).to_bytes(self._units.size, "little")
        total: int = sum(map(mul, self._gains, self._units.unpack(active)))
        return total // (ONE * ONE)
