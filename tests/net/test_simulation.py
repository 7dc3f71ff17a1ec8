import pytest

from tests.net.simulation import Simulation


@pytest.mark.parametrize("seed", range(60))
def test_a_room_outlives_its_host_and_ends_with_one_log(seed):
    tally = Simulation(seed).run()
    assert tally["takeovers"] >= tally["hosts back as guests"] > 0
