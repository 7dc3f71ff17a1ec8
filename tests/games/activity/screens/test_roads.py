from itertools import combinations
from math import dist

import pytest

from gamenight.games.activity.rules.editions import NEWEST, SHORTEST_TRACK
from gamenight.games.activity.screens import roads

FINISHES = range(SHORTEST_TRACK + 1, len(NEWEST.track) + 2)


@pytest.mark.parametrize("shape", [roads.winding, roads.folded])
def test_a_road_of_any_length_has_room_for_every_cell(shape):
    for finish in FINISHES:
        road = shape(finish)
        half = road.cell / 2
        assert len(road.spots) == finish + 1
        assert all(half <= x <= road.width - half for x, _ in road.spots), finish
        assert all(half <= y <= road.height - half for _, y in road.spots), finish
        assert min(dist(*pair) for pair in combinations(road.spots, 2)) >= road.cell, finish


def test_on_a_wide_screen_further_right_is_ahead():
    for finish in FINISHES:
        across = [x for x, _ in roads.winding(finish).spots]
        assert across == sorted(across), finish
