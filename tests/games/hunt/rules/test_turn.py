import pytest

from gamenight.engine.match import RESIGN, UNDO
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.geometry import Obstacle
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.placing import Fault
from gamenight.games.hunt.rules.state import Rolling, Won
from gamenight.games.hunt.rules.turn import uses
from tests.games.hunt.positions import COLUMN, new_match, play, position, refusal, standing_on


def test_case_stepping_onto_a_rival_changes_places():
    assert standing_on(play(position((2, 5, 6, 6)), "step 2")) == (2, 1, 3)


def test_case_step_relocate_and_step_again():
    state = play(position((4, 1, 1, 6)), "step 4", "relocate 1 against 4 at 300", "step 1")
    assert standing_on(state) == (1, 2, 3)
    assert state.table.centre(1) == (2750 - 433, 8267 - 250)
    assert state.phase.dice.left == (6,)


@pytest.mark.parametrize("roll", [(1, 1, 3, 3), (3, 3, 1, 1)])
def test_case_after_a_hop_the_right_pair_is_still_there(roll):
    state = position(roll)
    assert {type(move) for move in GAME.moves(state, 0)} == {Hop, EndTurn}
    state = play(state, "hop 1 to 4", "relocate 1 against 4 at 300")
    assert state.phase.dice.left == (1,)
    assert play(state, "step 1").phase.dice.left == ()


def test_h13_once_a_pair_is_begun_the_other_went_on_the_hop():
    state = play(position((5, 5, 6, 6)), "hop 1 to 4", "step 5")
    assert refusal(state, "step 6").rule == "H10"


def test_h13_two_pairs_make_two_hops():
    state = play(position((1, 1, 3, 3)), "hop 1 to 4", "hop 4 to 6")
    assert (standing_on(state), GAME.moves(state, 0)) == ((6, 2, 3), [EndTurn()])


def test_h10_a_die_is_used_once():
    state = play(position((6, 1, 2, 3)), "relocate 6 against 4 at 300")
    assert str(refusal(state, "relocate 6 against 5 at 60")) == "No unused die shows 6."


def test_h10_dice_may_be_left_and_play_goes_clockwise():
    state = play(position((4, 4, 5, 6)), "end")
    assert state.phase == Rolling(1)
    assert refusal(state, "roll 1 2 3").rule == "H10"
    assert play(state, "roll 1 2 3 4", "end", "roll 1 2 3 4", "end").phase == Rolling(0)


def test_h10_undo_goes_back_to_the_roll_and_never_past_it():
    start = new_match().settle(1)
    (seat,) = start.actors
    match = start.play(seat, str(start.moves(seat)[0])).play(seat, UNDO)
    assert match.state == start.state
    assert not match.can_undo(seat)
    assert not match.play(seat, "end").can_undo(seat)


@pytest.mark.parametrize("move", ["step 6", "step 1"])
def test_h11_a_step_goes_to_a_touching_disc(move):
    assert refusal(position((6, 1, 2, 3)), move).rule == "H11"


@pytest.mark.parametrize(("gap", "touches"), [(159, True), (160, False)])
def test_h3_a_gap_narrower_than_a_die_is_contact(gap, touches):
    state = position((6, 1, 2, 3), (5, 1), (*COLUMN[:5], (3000, 4000 - 500 - gap)))
    assert (StepTo(6) in GAME.moves(state, 0)) == touches


@pytest.mark.parametrize(("overlap", "legal"), [(10, True), (11, False)])
def test_h3_an_overlap_of_a_millimetre_is_forgiven(overlap, legal):
    state = position((1, 2, 3, 4), (5, 6), COLUMN, treasure=(3000, 2500 + overlap))
    assert (Relocate(1, 6, 0) in GAME.moves(state, 0)) == legal


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("relocate 6 against 1 at 180", Fault.OFF_TABLE),
        ("relocate 6 against 4 at 90", Fault.OVERLAP),
        ("relocate 6 against 3 at 60", Fault.OVERLAP),
        ("relocate 6 against 6 at 0", Fault.NO_CONTACT),
        ("relocate 6 against 4 at 30", Fault.SAME_SPOT),
    ],
)
def test_h12_a_refused_spot_says_why(move, fault):
    state = position((6, 1, 2, 3), obstacles=[Obstacle("lid", (4400, 8400))])
    assert refusal(state, move).text == fault.text


def test_h12_only_a_free_disc_is_relocated():
    assert refusal(position((2, 4, 5, 6)), "relocate 2 against 6 at 0").rule == "H12"


def test_h12_the_discs_may_fall_apart():
    table = play(position((3, 1, 1, 2), (1, 6), COLUMN), "relocate 3 against 6 at 0").table
    assert table.contacts() == ((1, 2), (3, 6), (4, 5), (5, 6))


def test_h13_a_hop_onto_a_rival_changes_places():
    assert standing_on(play(position((6, 6, 5, 4)), "hop 1 to 2")) == (2, 1, 3)


def test_h13_a_hop_makes_two_touching_rivals_change_places():
    assert standing_on(play(position((6, 6, 5, 4)), "hop 2 to 3")) == (1, 3, 2)


@pytest.mark.parametrize("move", ["hop 2 to 4", "hop 1 to 3", "hop 4 to 6", "hop 1 to 1"])
def test_h13_no_hop_sends_a_rival_to_a_free_disc_or_skips_one(move):
    assert refusal(position((6, 6, 5, 4)), move).rule == "H13"


@pytest.mark.parametrize("disc", [1, 3])
def test_h13_a_ride_carries_any_hero(disc):
    state = play(position((5, 5, 5, 4)), f"ride {disc} against 6 at 0")
    assert (state.table.centre(disc), standing_on(state)) == ((3000, 7334), (1, 2, 3))
    assert state.phase.dice.left == (4,)


def test_h13_a_ride_needs_a_hero():
    assert refusal(position((5, 5, 5, 4)), "ride 4 against 6 at 0").rule == "H13"


def test_h13_a_swap_reaches_any_two_heroes():
    state = position((2, 2, 2, 2), (3, 1, 6), COLUMN)
    assert standing_on(play(state, "swap 1 with 6")) == (3, 6, 1)
    assert refusal(state, "swap 1 with 2").rule == refusal(state, "swap 1 with 1").rule == "H13"


@pytest.mark.parametrize(
    ("roll", "move", "needed"),
    [
        ((1, 2, 3, 4), "hop 1 to 4", 2),
        ((1, 1, 2, 2), "ride 1 against 6 at 0", 3),
        ((1, 1, 1, 2), "swap 1 with 3", 4),
    ],
)
def test_h13_a_power_takes_its_equal_dice(roll, move, needed):
    assert f"{needed} equal dice" in str(refusal(position(roll), move))


def test_h13_powers_can_be_switched_off():
    state = position((1, 1, 1, 1), powers=False)
    assert GAME.moves(state, 0) == [EndTurn()]
    assert "switched off" in str(refusal(state, "hop 1 to 4"))


def test_h14_a_disc_at_the_treasure_wins_only_with_a_hero_on_it():
    state = position((1, 1, 2, 3), (6, 4), COLUMN, treasure=(3000, 2341))
    state = play(state, "relocate 1 against 6 at 0")
    assert GAME.actors(state) == (0,)
    state = play(state, "step 1")
    assert (state.phase, GAME.actors(state), GAME.winners(state, (0, 1))) == (Won(0), (), (0,))


def test_h14_a_rival_can_win_in_your_turn():
    state = position((1, 1, 1, 3), (6, 4), COLUMN, treasure=(3000, 2400))
    assert play(state, "ride 4 against 6 at 0").phase == Won(1)


@pytest.mark.parametrize("quick", [True, False])
def test_whoever_does_not_resign_wins(quick):
    assert new_match(quick=quick).settle(1).play(0, RESIGN).result.winners == (1,)


def test_each_die_tells_what_it_can_still_do():
    state = position((4, 3, 3, 3))
    assert uses(state, state.phase) == ({StepTo, Relocate}, *[{Hop, Ride}] * 3)
    state = play(state, "hop 1 to 4")
    assert uses(state, state.phase) == (set(),) * 4


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("step 2", "A steps to disc 2, and B goes to disc 1."),
        ("hop 1 to 4", "A hops to disc 4."),
        ("hop 2 to 3", "A uses a Hop, and B and C change places."),
        ("end", "A uses no dice."),
    ],
)
def test_the_log_says_what_happened(move, sentence):
    state = position((2, 2, 5, 6))
    assert str(GAME.describe(state, 0, GAME.parse(move), play(state, move), "ABC")) == sentence


@pytest.mark.parametrize(
    ("roll", "move", "left"),
    [
        ((5, 5, 5, 4), "hop 1 to 4", (5, 4)),
        ((5, 5, 5, 5), "hop 1 to 4", (5, 5)),
        ((5, 5, 5, 5), "ride 1 against 6 at 0", (5,)),
    ],
)
def test_h13_a_power_spends_no_more_dice_than_it_takes(roll, move, left):
    assert play(position(roll), move).phase.dice.left == left


def test_h13_no_hop_makes_rivals_change_places_across_a_gap():
    state = position((6, 6, 5, 4), (2, 1, 3))
    assert refusal(state, "hop 1 to 3").rule == "H13"


def test_h13_four_alike_offer_a_swap():
    assert Swap(1, 6) in GAME.moves(position((2, 2, 2, 2), (3, 1, 6), COLUMN), 0)


@pytest.mark.parametrize(("overlap", "legal"), [(10, True), (11, False)])
def test_h3_a_disc_overlaps_an_obstacle_by_a_millimetre_at_most(overlap, legal):
    lid = Obstacle("lid", (3000, 3000 - 650 + overlap))
    state = position((1, 2, 3, 4), (5, 6), COLUMN, obstacles=[lid])
    assert (Relocate(1, 6, 0) in GAME.moves(state, 0)) == legal
