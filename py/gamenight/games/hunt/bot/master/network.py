"""The master's network, with one hidden layer. Each input has a row of weights."""

from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

from gamenight.engine.hidden_layer import layer_output, pack_row
from gamenight.games.hunt.bot.evaluation import ONE
from gamenight.games.hunt.bot.master.features import FLAGS

_LANE = 32

Rows: TypeAlias = Sequence[Sequence[int]]
"""The weights of each flag, of each measure, of the bias and of the output. ONE stands for 1."""


class Network:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        *inputs, bias = (pack_row(row, _LANE) for row in rows[:-1])
        self._flags, self._measures = [row * ONE for row in inputs[:FLAGS]], inputs[FLAGS:]
        self._output = layer_output(bias * ONE, rows[-1], len(rows[-1]), _LANE)

    def strength(self, flags: list[int], measures: list[int]) -> int:
        """Each ONE of it doubles the odds of the hero about to roll."""
        units = sum(map(self._flags.__getitem__, flags))
        return self._output(sum(map(mul, self._measures, measures), units)) // (ONE * ONE)
