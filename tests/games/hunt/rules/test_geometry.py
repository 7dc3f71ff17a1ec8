from itertools import combinations, product
from math import cos, dist, radians, sin
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import DIRECTIONS, EDITIONS, NUMBERS, SHAPES, TRIANGLE
from gamenight.games.hunt.rules.geometry import Obstacle, gap, touching, toward
from gamenight.games.hunt.rules.moves import Relocate
from gamenight.games.hunt.rules.placing import (
    Fault,
    disc_fault,
    obstacle_fault,
    spots,
    treasure_fault,
)
from gamenight.games.hunt.rules.state import Table
from gamenight.games.hunt.rules.way import has_way
from gamenight.games.hunt.screens.snapping import (
    landing,
    nearest_obstacle_spot,
    nearest_treasure_spot,
)
from tests.games.hunt.positions import COLUMN, new_match, play, position, refusal

ROUNDING = 4
"""How far the integers may be from exact geometry, in tenths of a millimetre."""
quickly = settings(derandomize=True, deadline=None, max_examples=60)
points = st.tuples(st.integers(-500, 6500), st.integers(-500, 9500))
near = st.tuples(st.integers(2000, 4000), st.integers(4000, 6000))
obstacles = st.builds(Obstacle, st.sampled_from(list(SHAPES)), near, st.integers(0, 23))


def exact_clearance(obstacle, point):
    angle, shape = radians(15 * obstacle.turn), SHAPES[obstacle.kind]
    x, y = point[0] - obstacle.centre[0], point[1] - obstacle.centre[1]
    along = abs(x * cos(angle) + y * sin(angle)) - shape.length / 2 + shape.rounding
    across = abs(y * cos(angle) - x * sin(angle)) - shape.width / 2 + shape.rounding
    return dist((max(along, 0), max(across, 0)), (0, 0)) - shape.rounding


def test_h2_the_directions_are_a_diameter_long_and_fifteen_degrees_apart():
    angles = (radians(15 * step) for step in range(24))
    assert tuple((round(500 * sin(a)), round(-500 * cos(a))) for a in angles) == DIRECTIONS


@quickly
@given(near, near)
def test_contact_is_symmetric(a, b):
    assert touching(a, b) == touching(b, a) == (dist(a, b) < 660)


@quickly
@given(obstacles, near)
def test_clearance_agrees_with_exact_geometry(obstacle, point):
    assert abs(obstacle.clearance(point) - exact_clearance(obstacle, point)) <= ROUNDING + 1


@quickly
@given(obstacles, st.integers(0, 300))
def test_an_outline_keeps_its_margin(obstacle, margin):
    for point in obstacle.outline(margin):
        assert abs(exact_clearance(obstacle, point) - margin) <= ROUNDING


@quickly
@given(obstacles, obstacles)
def test_a_gap_is_symmetric_and_no_wider_than_it_looks(a, b):
    assert gap(a, b) == gap(b, a)
    assert gap(a, b) <= min(exact_clearance(a, point) for point in b.outline()) + 2 * ROUNDING or (
        gap(a, b) < 0
    )


def test_crossed_sticks_overlap():
    assert gap(Obstacle("ruler", (3000, 5000)), Obstacle("marker", (3000, 5000), 6)) < 0


@pytest.mark.parametrize("seed", range(3))
def test_nothing_overlaps_or_leaves_the_table_in_random_play(seed):
    rng = Random(seed)
    state = new_match(3, length="short", obstacles=6).settle(seed).state
    for _ in range(120):
        moves = GAME.moves(state, GAME.actors(state)[0])
        state = play(state, rng.choice(moves) if moves else GAME.draw(state, rng))
        rounds = (*state.table.discs, state.table.treasure)
        assert all(dist(a, b) >= 490 for a, b in combinations(rounds, 2))
        assert all(250 <= x <= 5750 and 250 <= y <= 8750 for x, y in rounds)
        for obstacle, centre in product(state.table.obstacles, rounds):
            assert exact_clearance(obstacle, centre) >= 240 - ROUNDING


def test_the_listed_spots_are_exactly_the_legal_ones():
    lid = Obstacle("lid", (3700, 4200))
    state = position((3, 1, 1, 2), (1, 2), COLUMN, treasure=(3000, 2600), obstacles=[lid])
    listed = {Relocate(3, spot.anchor, spot.direction): spot for spot in spots(state.table, 3)}
    for anchor, direction in product(NUMBERS, range(24)):
        move = Relocate(3, anchor, direction)
        if spot := listed.get(move):
            table = play(state, move).table
            assert (table.neighbours(3), table.at_treasure(3)) == (spot.touches, spot.at_treasure)
            assert anchor in spot.touches
        else:
            refusal(state, move)


@pytest.mark.parametrize("seed", range(3))
def test_the_quick_listing_of_spots_agrees_with_the_plain_rule_among_many_obstacles(seed):
    rng = Random(seed)
    match = Match.start(GAME, [Seat()] * 2, {"obstacles": 6, "length": "short"}).settle(seed)
    while match.actors and match.ply < 150:
        table, disc, seat = match.state.table, rng.choice(NUMBERS), match.actors[0]
        assert [(spot.anchor, spot.direction) for spot in spots(table, disc)] == [
            (anchor, direction)
            for anchor, direction in product(NUMBERS, range(24))
            if anchor != disc
            and disc_fault(table, disc, toward(table.centre(anchor), direction)) is None
        ]
        match = match.play(seat, str(rng.choice(match.moves(seat)))).settle(seed)


@pytest.mark.parametrize(
    ("point", "fault"),
    [
        ((3000, 9400), Fault.OFF_TABLE),
        ((3000, 3000), Fault.NO_CONTACT),
        ((1000, 5000), Fault.OVERLAP),
    ],
)
def test_a_disc_dropped_out_of_reach_is_told_why(point, fault):
    table = Table(TRIANGLE, (3000, 2400), (Obstacle("lid", (1000, 5000)),))
    assert landing(table, 4, point) is fault


def test_a_dropped_disc_snaps_to_the_nearest_legal_spot():
    spot = landing(Table(TRIANGLE, (3000, 2400)), 4, (3020, 7200))
    assert (spot.anchor, spot.direction, spot.centre, spot.touches) == (6, 0, (3000, 7334), (6,))


@settings(quickly, max_examples=25)
@given(points, st.sampled_from(list(EDITIONS[0].bands.values())))
def test_the_treasure_snaps_into_its_band(point, band):
    table = Table(TRIANGLE)
    snapped = nearest_treasure_spot(table, band, point)
    assert treasure_fault(table, band, snapped) is None
    assert snapped == point or treasure_fault(table, band, point)


def test_an_obstacle_is_nudged_to_where_it_fits_or_refused():
    table = Table(TRIANGLE, (3000, 2400))
    nudged = nearest_obstacle_spot(table, Obstacle("lid", (300, 5000)), way=600)
    assert (nudged.centre, obstacle_fault(table, nudged, 600)) == ((400, 5000), None)
    assert nearest_obstacle_spot(table, Obstacle("lid", (-3000, 5000)), 600) is Fault.OFF_TABLE


def floods_to(start, goal, layout, radius, cell=50):
    """A slow second opinion on whether a circle can slide from one point to another."""
    reached, edge = {start}, [start]
    for x, y in edge:
        for point in ((x + cell, y), (x - cell, y), (x, y + cell), (x, y - cell)):
            if point not in reached:
                reached.add(point)
                inside = radius <= point[0] <= 6000 - radius and radius <= point[1] <= 9000 - radius
                if inside and all(each.clearance(point) >= radius for each in layout):
                    edge.append(point)
    return goal in edge


def test_h7_a_way_is_found_exactly_where_a_flood_finds_one():
    rng, start, verdicts = Random(7), (3000, 7800), []
    wall = {"ruler": 1700, "marker": 4000, "lid": 5400}
    while len(verdicts) < 12:
        goal = (rng.randrange(500, 5500, 100), 1500)
        layout = [
            Obstacle(kind, (x + rng.randint(-150, 150), rng.randint(4000, 4700)), rng.randrange(4))
            for kind, x in wall.items()
        ]
        verdict = has_way(start, goal, layout, width=550)
        # The flood moves on a grid, so it cannot judge a gap that only just fits.
        if verdict == has_way(start, goal, layout, width=800):
            assert floods_to(start, goal, layout, radius=300, cell=100) == verdict
            verdicts.append(verdict)
    assert set(verdicts) == {True, False}


def test_h7_a_ring_blocks_only_if_the_treasure_is_inside():
    ring = [
        Obstacle("ruler", (3000, 3000)),
        Obstacle("marker", (3000, 4600)),
        Obstacle("car", (2100, 3800), 6),
        Obstacle("lid", (4000, 3800)),
    ]
    assert not has_way(TRIANGLE[-1], (3000, 3800), ring, 600)
    assert has_way(TRIANGLE[-1], (3000, 2000), ring, 600)
    assert has_way(TRIANGLE[-1], (3000, 3800), ring[:3], 600)
