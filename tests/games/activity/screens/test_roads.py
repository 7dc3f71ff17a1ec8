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


@pytest.mark.parametrize("finish", FINISHES)
def test_a_label_leaves_the_pawn_on_its_cell_in_sight(finish):
    road = roads.winding(finish)
    for cell in range(1, finish):
        x, y = road.spots[cell]
        (tag,) = road.tags_clear_of([cell], [cell])
        assert dist(tag, (x, y - road.pawn / 2)) > road.pawn / 2
        assert road.tags_clear_of([cell], [0 if cell > 5 else finish]) == (road.tags[cell],)


@pytest.mark.parametrize("finish", FINISHES)
def test_no_label_covers_another_wherever_a_rival_stands(finish):
    road = roads.winding(finish)
    for own in range(finish - 4):
        for rival in range(own, min(own + 8, finish)):
            tags = road.tags_clear_of([own + 3, own + 4, own + 5], [own, rival])
            for (x, y), (other_x, other_y) in combinations(tags, 2):
                assert abs(x - other_x) > 36 or abs(y - other_y) > 24  # their rims may touch
