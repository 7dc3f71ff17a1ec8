from math import acos, dist, pi, sqrt

import pytest

from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.rules.geometry import Obstacle, touching
from tests.games.hunt.positions import position

TREASURE = (3000, 2000)
REACH = 659


def paths(*obstacles):
    return paths_on(position((1, 2, 3, 4), treasure=TREASURE, obstacles=obstacles))


def test_an_open_way_is_straight():
    assert paths().way((3000, 7000)) == (5000 - REACH, TREASURE)


@pytest.mark.parametrize("y", [2658, 2659, 2660, 2661])
def test_no_way_is_left_exactly_on_contact(y):
    assert (paths().way((3000, y)).length <= 0) == touching((3000, y), TREASURE)


def test_the_way_round_a_lid_is_two_tangents_and_an_arc():
    radius, apart = 400 + 250, 1000
    true = 2 * sqrt(apart**2 - radius**2) + radius * (pi - 2 * acos(radius / apart))
    length = paths(Obstacle("lid", (3000, 3000))).way((3000, 4000)).length
    assert length + REACH == pytest.approx(true, rel=0.01)


def test_the_way_from_behind_a_ruler_goes_round_its_end():
    way = paths(Obstacle("ruler", (3300, 4000))).way((3000, 4500))
    assert way.heading[0] < 1900
    assert way.length + REACH > dist((3000, 4500), (1550, 4000)) + dist((1550, 4000), TREASURE)


def test_a_gap_narrower_than_a_disc_is_no_way():
    wall = Obstacle("ruler", (1500, 4000)), Obstacle("marker", (3700 + 480, 4000))
    assert paths(*wall).way((3240, 5000)).heading[0] > 4800


def test_a_tight_gap_is_taken_only_if_there_is_no_other():
    wall = Obstacle("ruler", (1500, 4000)), Obstacle("marker", (3700 + 620, 4000))
    assert paths(*wall).way((3310, 5000)).heading[0] > 4800
    closed = paths(*wall, Obstacle("ball", (5500, 4000)))
    assert closed.way((3310, 5000)).length < 3100 - REACH
