from itertools import product
from random import Random

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import Seat
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import EDITIONS, SHAPES
from gamenight.games.hunt.rules.placing import Fault, expected_minutes
from gamenight.games.hunt.rules.state import Acting, Opening, PlacingHero, PlacingTreasure, Rolling
from tests.games.hunt.positions import new_match, play, refusal

TIP_Y = 7834


def opened(**options):
    """A, B and C sit at the table, and A has won the roll."""
    return play(new_match(3, quick=False, **options).state, "discs 1 2 3 4 5 6", "roll 6 2 2")


def with_treasure(**options):
    return play(opened(**options), "treasure 3000,2500")


@pytest.mark.parametrize("count", [0, 1, 4])
def test_h1_two_or_three_play(count):
    with pytest.raises(BadSetup, match="two or three"):
        Match.start(GAME, [Seat()] * count)


def test_h1_there_are_no_teams():
    with pytest.raises(BadSetup, match="no teams"):
        Match.start(GAME, [Seat(team=0), Seat(team=1)])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": "epic"}, "epic"),
        ({"obstacles": 7}, "0 to 6"),
        ({"obstacles": -1}, "0 to 6"),
        ({"powers": "yes"}, "powers"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(BadSetup, match=cause):
        new_match(**options)


def test_h4_the_discs_form_a_triangle_in_the_order_of_chance():
    table = play(new_match().state, "discs 6 5 4 3 2 1").table
    assert table.contacts() == (
        (1, 2), (1, 3), (2, 3), (2, 4), (2, 5), (3, 5), (3, 6), (4, 5), (5, 6),
    )  # fmt: skip
    assert table.centre(6)[1] == table.centre(4)[1] > table.centre(2)[1] > table.centre(1)[1]


def test_h4_chance_can_put_any_disc_in_any_place():
    start = new_match().state
    tables = (play(start, GAME.draw(start, Random(seed))).table for seed in range(60))
    laid = {(number, table.centre(number)) for table in tables for number in range(1, 7)}
    assert len(laid) == 6 * 6


def test_h4_each_disc_is_laid_once():
    assert refusal(new_match().state, "discs 1 1 2 3 4 5").rule == "H4"


def test_h5_only_those_tied_for_highest_roll_again():
    state = play(new_match(3).state, "discs 1 2 3 4 5 6", "roll 5 2 5")
    assert state.phase == Opening((0, 2))
    assert refusal(state, "roll 1 2 3").rule == "H5"
    state = play(state, "roll 1 3")
    assert state.phase == PlacingTreasure(2)
    assert tuple(state.openings) == ((5, 2, 5), (1, None, 3))


@pytest.mark.parametrize("length", EDITIONS[0].bands)
def test_h6_the_treasure_lies_in_the_agreed_band_edge_to_edge(length):
    state, band = opened(length=length), EDITIONS[0].bands[length]
    y = TIP_Y - 500 - band.nearest
    assert play(state, f"treasure 3000,{y}").table.treasure == (3000, y)
    assert refusal(state, f"treasure 3000,{y + 1}").text == Fault.TOO_NEAR.text


@pytest.mark.parametrize(("length", "farthest"), [("short", 3500), ("medium", 5500)])
def test_h6_the_treasure_is_not_too_far(length, farthest):
    state, y = opened(length=length), TIP_Y - 500 - farthest
    assert play(state, f"treasure 3000,{y}").table.treasure == (3000, y)
    assert refusal(state, f"treasure 3000,{y - 1}").text == Fault.TOO_FAR.text


def test_h6_in_a_long_game_only_the_far_corners_are_too_far():
    """The middle of the far edge is 708 mm from the tip, and a corner 757 mm."""
    state = opened(length="long")
    assert play(state, "treasure 3000,250").table.treasure == (3000, 250)
    assert refusal(state, "treasure 250,250").text == Fault.TOO_FAR.text


def test_h6_the_treasure_stays_on_the_table():
    assert refusal(opened(length="short"), "treasure 249,6000").text == Fault.OFF_TABLE.text


def test_h6_half_a_metre_takes_ten_to_twenty_minutes():
    assert expected_minutes(5000) == (10, 20)
    assert expected_minutes(1500) == (3, 6)


def test_h7_each_obstacle_is_at_least_twenty_millimetres_thick():
    assert len(SHAPES) == 6
    assert all(shape.width >= 200 for shape in SHAPES.values())


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("obstacle lid 399,5000 at 0", Fault.OFF_TABLE),
        ("obstacle ruler 1000,5000 at 0", Fault.OFF_TABLE),
        ("obstacle lid 3000,7300 at 0", Fault.OVERLAP),
        ("obstacle lid 3000,3000 at 0", Fault.OVERLAP),
        ("obstacle ruler 4000,5000 at 90", Fault.OVERLAP),
        ("obstacle lid 4000,5000 at 0", Fault.OVERLAP),
    ],
)
def test_h7_an_obstacle_needs_a_free_spot(move, fault):
    state = play(with_treasure(), "obstacle marker 4000,5000 at 0")
    assert refusal(state, move).text == fault.text


def test_h7_a_turned_obstacle_fits_where_a_straight_one_does_not():
    assert play(with_treasure(), "obstacle ruler 1000,5000 at 90").table.obstacles[0].turn == 6


def test_h7_an_obstacle_is_placed_once():
    state = play(with_treasure(), "obstacle lid 1000,5000 at 0")
    assert "already" in str(refusal(state, "obstacle lid 4000,5000 at 0"))


def test_h7_a_placement_that_closes_the_last_way_is_refused():
    wall = "obstacle ruler 1700,5000 at 0", "obstacle marker 3900,5000 at 0"
    state = play(with_treasure(), *wall)
    closing = refusal(state, "obstacle lid 5001,5000 at 0")
    assert (closing.text, closing.rule) == (Fault.NO_WAY.text, "H7")
    play(state, "obstacle lid 5000,5000 at 0")


def test_case_the_order_of_placing_and_who_starts():
    state, order = opened(obstacles=2), []
    for move in (
        "treasure 3000,2500",
        "obstacle lid 1000,5000 at 0",
        "obstacle ball 5000,5000 at 0",
        "hero red 1",
        "hero blue 2",
        "hero pink 3",
    ):
        order.append("ABC"[GAME.actors(state)[0]])
        state = play(state, move)
    assert "".join(order) == "ABCABC"
    assert state.phase == Rolling(2)


def test_h8_without_obstacles_the_next_player_places_the_first_hero():
    assert with_treasure(obstacles=0).phase == PlacingHero(1)


@pytest.mark.parametrize("move", ["hero red 1", "hero blue 2", "hero blue 4"])
def test_h8_a_hero_is_a_spare_one_on_a_free_disc_of_the_first_row(move):
    assert refusal(play(with_treasure(obstacles=0), "hero red 2"), move).rule == "H8"


def test_a_move_of_another_phase_is_told_what_is_due():
    assert "treasure" in str(refusal(opened(), "step 4"))


@pytest.mark.parametrize(("length", "far"), [("short", 2500), ("medium", 5000), ("long", 6500)])
def test_h9_a_quick_start_lays_out_everything_at_once(length, far):
    for seed, obstacles in product(range(4), (0, 6)):
        match = new_match(2 + seed % 2, length=length, obstacles=obstacles).settle(seed)
        table = match.state.table
        assert isinstance(match.state.phase, Acting)
        assert {event.actor for event in match.log} == {CHANCE}
        assert (table.distance_to(table.treasure), len(table.obstacles)) == (far, obstacles)


def test_h6_the_distance_is_from_the_nearest_disc_which_need_not_be_the_tip():
    state = opened(length="short")
    assert play(state, "treasure 500,8700").table.treasure == (500, 8700)
    assert refusal(state, "treasure 501,8700").text == Fault.TOO_NEAR.text
