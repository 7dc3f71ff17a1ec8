"""The packed hidden layer, against plain arithmetic."""

from random import Random

import pytest

from gamenight.engine.hidden_layer import layer_output, pack_row


@pytest.mark.parametrize("lane", [16, 32])
def test_packed_rows_give_what_plain_sums_do(lane):
    rng, most = Random(lane), (1 << lane - 1) // 4 - 1
    for _ in range(200):
        gains, bias, *rows = ([rng.randint(-most, most) for _ in range(7)] for _ in range(5))
        units = [max(0, sum(unit)) for unit in zip(bias, *rows, strict=True)]
        output = layer_output(pack_row(bias, lane), gains, len(gains), lane)
        plain = sum(gain * unit for gain, unit in zip(gains, units, strict=True))
        assert output(sum(pack_row(row, lane) for row in rows)) == plain
