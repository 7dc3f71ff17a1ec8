"""Z7 to Z15: what a tile does."""

import pytest
from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.pieces import cell_name
from gamenight.games.zoo.rules.state import Phase
from gamenight.games.zoo.rules.turn import fired
from tests.games.zoo.positions import animal, board, figure, offered, play, position, spot, tile

FIFTH = {"played": 4, "leftovers": ["rocks", "sand", "sand", "rocks", "grass"]}
ALWAYS = {"b1": "arrow", "d2": "plus", "e3": "arrow", "a5": "star2 plus", "e5": "star2 arrow"}
ROUND_THE_ZOO = dict.fromkeys(["c2", "b3", "d3", "c4"], "star2")


def pending(state):
    return sorted(state.boards[0].pending)


def points(state):
    return GAME.scores(state)[0]


def refusing_rule(state, move):
    assert move not in offered(state)
    with pytest.raises(IllegalMove) as refusal:
        play(state, move)
    return refusal.value.rule


def test_z7_a_turn_ends_only_on_request_once_hand_and_actions_are_empty():
    state = position(hand="sand:binoculars")
    assert refusing_rule(state, "end") == "Z7"
    state = play(state, "place hand a1")
    assert refusing_rule(state, "end") == "Z12"
    assert offered(play(state, "discover 1")) == {"end"}


def test_z8_a_tile_is_placed_on_any_empty_cell_or_stored_or_discarded():
    state = position(hand="sand:fish", a1="rocks")
    assert len(offered(state)) == 23 + 2
    assert refusing_rule(state, "place hand a1") == refusing_rule(state, "place hand c3") == "Z8"
    assert play(state, "store hand").boards[0].store == (tile("sand:fish"),)


def test_z8_the_store_holds_two_tiles():
    state = position(hand="sand:fish", store=["rocks", "grass"])
    assert refusing_rule(state, "store hand") == "Z8"
    state = play(state, "discard store1", "store hand")
    assert state.boards[0].store == (tile("grass"), tile("sand:fish"))


def test_z9_a_stored_tile_is_played_before_or_after_the_drafted_one_even_in_the_same_turn():
    state = position(hand="sand:star1", store=["grass:star2"])
    assert points(play(state, "place store1 a1", "store hand", "place store1 a4", "end")) == 3


def test_z9_a_stored_tile_waits_while_an_action_is_pending_and_is_not_stored_again():
    assert refusing_rule(position(store=["sand"], pending=["plus"]), "discard store1") == "Z9"
    assert refusing_rule(position(store=["sand"]), "store store1") == "Z9"


def test_z9_stored_tiles_are_worth_nothing():
    assert points(position(store=["sand:fish", "sand:star2"], a1="sand:meat")) == 0


def test_z10_a_slashed_tile_fires_the_half_that_is_picked_on_placing():
    state = position(hand="sand:plus/star2")
    starred, plussed = play(state, "place hand a1 star2"), play(state, "place hand a1 plus")
    assert (points(starred), pending(starred)) == (2, [])
    assert (points(plussed), pending(plussed)) == (0, ["plus"])
    assert refusing_rule(state, "place hand a1") == "Z10"
    assert refusing_rule(state, "place hand a1 arrow") == "Z10"
    assert refusing_rule(position(hand="sand:plus"), "place hand a1 plus") == "Z10"


def test_z10_the_half_may_be_one_that_cannot_be_done():
    assert offered(play(position(hand="sand:arrow/star2"), "place hand a1 arrow")) == {"end"}


@pytest.mark.parametrize(
    ("terrain", "expected"), [("sand", ["arrow", "plus"]), ("grass", ["plus"])]
)
def test_z10_a_condition_decides_whether_the_cell_fires_and_forbids_nothing(terrain, expected):
    assert pending(play(position(hand=f"{terrain}:plus"), "place hand b2")) == expected


def test_z10_a_cell_without_a_condition_always_fires():
    state = play(position(hand="rocks:fish"), "place hand a5")
    assert (points(state), pending(state)) == (2, ["plus"])


def test_z10_a_tile_that_shows_binoculars_meets_that_condition_with_either_half():
    assert points(play(position(hand="sand:binoculars/plus"), "place hand c2 plus")) == 2
    assert points(play(position(hand="sand:plus"), "place hand c2")) == 0


def test_z11_each_pair_gives_its_bonus_for_one_terrain():
    start = position("wolf entrance", hand="grass", a1="sand", c5="grass", a2="grass", d1="grass")
    assert pending(play(start, "place hand e1")) == ["double"]
    assert pending(play(start, "place hand a3")) == ["plus", "plus"]
    assert points(play(start, "place hand d5")) == points(start) + 5


def test_z11_a_mixed_pair_gives_nothing():
    assert points(play(position(hand="sand", c5="grass"), "place hand d5")) == 0


def test_z12_an_impossible_action_waits_for_another_to_make_it_possible_and_then_must_be_done():
    state = position("wolf entrance", pending=["arrow", "plus"])
    state = play(state, "bonus rocks", "place bonus a1")
    assert offered(state) == {"move 1 a1 arrow"}
    assert refusing_rule(state, "pass") == "Z12"


def test_z12_what_cannot_be_done_lapses():
    state = position("wolf entrance", pending=["arrow", "plus"])
    assert offered(play(state, "bonus rocks", "store bonus", "discard store1")) == {"end"}


def test_z12_binoculars_lapse_once_every_animal_is_discovered():
    state = position(*["wolf entrance"] * 9, hand="sand:binoculars")
    assert offered(play(state, "place hand a1")) == {"end"}


def test_z12_a_bonus_tile_is_played_at_once_and_its_actions_join_the_pending_ones():
    state = play(position(pending=["plus", "binoculars"]), "bonus sand")
    assert refusing_rule(state, "discover 1") == "Z12"
    assert pending(play(state, "place bonus d2")) == ["binoculars", "plus"]


def test_z12_a_bonus_tile_leaves_the_drafted_one_in_hand():
    state = position(hand="sand:fish", store=["rocks:plus"])
    state = play(state, "place store1 a1", "bonus grass", "store bonus")
    assert (state.boards[0].hand, state.boards[0].store) == (tile("sand:fish"), (tile("grass"),))


def test_z12_a_double_arrow_is_done_in_full_for_one_animal_or_two():
    state = position("wolf a1", "wolf a2", pending=["double", "plus"], a1="sand", a2="sand")
    state = play(state, "move 1 a2 double")
    assert offered(state) == {"move 1 a1", "move 2 a1"}
    assert pending(play(state, "move 2 a1")) == ["plus"]


def test_z12_an_impossible_second_step_lapses_before_another_action_could_help():
    state = position("wolf entrance", pending=["double", "plus"], a1="sand")
    state = play(state, "move 1 a1 double", "bonus sand", "place bonus a2")
    assert offered(state) == {"end"}


def test_z12_the_second_step_may_be_passed_after_a_homecoming():
    state = position("wolf c2", "wolf c2", pending=["double"], c2="sand")
    assert offered(play(state, "move 1 c3 double")) == {"move 2 c3", "pass"}


def test_z12_a_move_says_which_arrow_it_spends():
    state = position("wolf c2", pending=["arrow", "double"], c2="sand")
    assert offered(state) == {"move 1 c3 arrow", "move 1 c3 double"}
    assert refusing_rule(state, "move 1 c3") == "Z12"


def test_binoculars_bring_any_undiscovered_animal_to_its_entrance():
    state = position("wolf entrance", pending=["binoculars"])
    assert offered(state) == {f"discover {number}" for number in range(2, 10)}
    assert spot(play(state, "discover 5"), 5) == "entrance"


def test_z13_a_discard_fires_nothing_and_moves_the_discovered_animals_on_its_terrain():
    # Entrances 1 and 9 are sand, and entrance 2 is grass.
    tiles = {"a1": "rocks", "c1": "rocks", "a2": "rocks", "c2": "sand"}
    state = position("wolf entrance", "wolf entrance", "wolf c2", hand="sand:star2", **tiles)
    after = play(state, "discard hand")
    assert offered(after) == {"move 1 a1", "move 3 c1", "move 3 c3"}
    assert points(after) == points(state)


def test_z13_a_discard_that_moves_nobody_is_legal():
    assert offered(play(position("wolf entrance", hand="sand"), "discard hand")) == {"end"}


def test_z15_a_wolf_that_steps_from_sand_onto_sand_moves_once():
    state = position("wolf c1", hand="sand", c1="sand", c2="sand")
    assert offered(play(state, "discard hand", "move 1 c2")) == {"end"}


def test_z15_one_that_can_move_must_and_one_that_cannot_stays():
    state = play(position("wolf a1", "wolf c2", hand="sand", a1="sand", c2="sand"), "discard hand")
    assert offered(state) == {"move 2 c3"}
    assert refusing_rule(state, "pass") == "Z15"


@pytest.mark.parametrize("played", [4, 14])
def test_z14_the_leftmost_of_the_commonest_leftovers_moves_animals_in_every_round(played):
    state = position("wolf c2", "wolf b3", c2="rocks", b3="sand", **FIFTH | {"played": played})
    state = play(state, "end")
    assert (state.acting, offered(state)) == ((0,), {"move 1 c3"})
    state = play(state, "move 1 c3", "end")
    assert (state.leftovers, state.played) == ((), played + 1)
    assert state.phase is (Phase.OVER if played == 14 else Phase.MARKET)


def test_z14_the_commonest_terrain_beats_the_leftmost():
    leftovers = ["rocks", "sand", "grass", "sand", "sand"]
    state = position("wolf c2", "wolf b3", c2="rocks", b3="sand", played=4, leftovers=leftovers)
    assert offered(play(state, "end")) == {"move 2 c3"}


def test_z14_waits_for_every_players_fifth_turn_and_for_no_earlier_draft():
    state = position("wolf c2", c2="rocks", **FIFTH)
    assert play(evolve(state, acting=(0, 1)), "end").phase is Phase.PLACING
    assert play(evolve(state, played=3), "end").phase is Phase.MARKET


def test_z14_is_no_discard_for_a_cheetah_or_a_butterfly_and_takes_no_stored_tile():
    state = position(
        "cheetah c1", animal(2, "butterfly c1"), store=["sand"], c1="rocks", c2="rocks", **FIFTH
    )
    state = play(state, "end", "move 1 c2", "move 2 c2")
    assert (offered(state), figure(state, 2).pollen) == ({"end"}, 0)
    assert refusing_rule(state, "discard store1") == "Z14"


@pytest.mark.parametrize(
    ("name", "conditional"),
    [
        ("sand", {"b2": "arrow"}),
        ("grass", {"b4": "arrow"}),
        ("rocks", {"d4": "arrow"}),
        ("rocks:binoculars/plus", {"d4": "arrow"} | ROUND_THE_ZOO),
    ],
)
def test_z10_every_cell_fires_what_the_board_shows(name, conditional):
    firings = {cell_name(cell): fired(board(), tile(name), cell) for cell in FIRST.plots}
    shown = {cell: " ".join(f.action for f in found) for cell, found in firings.items() if found}
    assert shown == ALWAYS | conditional


def test_z8_a_bonus_tile_does_not_fit_a_full_store():
    state = play(position(store=["rocks", "grass"], pending=["plus"]), "bonus sand")
    assert refusing_rule(state, "store bonus") == "Z8"


def test_z14_a_tie_goes_to_the_leftmost_and_not_to_the_rightmost():
    leftovers = ["rocks", "sand", "rocks", "sand", "grass"]
    state = position("wolf c2", "wolf b3", c2="rocks", b3="sand", played=4, leftovers=leftovers)
    assert offered(play(state, "end")) == {"move 1 c3"}
