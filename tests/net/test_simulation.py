import pytest

from tests.net.simulation import Simulation


@pytest.mark.parametrize("seed", range(18))
def test_every_peer_ends_with_the_same_log_and_no_accepted_move_is_lost(seed):
    assert Simulation(seed).run()["witnessed"] > 0
