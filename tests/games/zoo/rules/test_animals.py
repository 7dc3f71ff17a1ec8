"""Z16 to Z18: how each species moves."""

import pytest

from gamenight.games.zoo.rules.pieces import Food
from tests.games.zoo.positions import animal, figure, offered, play, position, spot


def ways(first, **tiles):
    """What one arrow can do for the animal."""
    moves = offered(position(first, pending=["arrow"], **tiles)) - {"pass"}
    return {move.split()[2] for move in moves}


def sand(*cells):
    return dict.fromkeys(cells, "sand")


@pytest.mark.parametrize("species", ["wolf", "cheetah", "butterfly", "sloth", "raccoon"])
def test_z16_a_step_goes_sideways_onto_a_tile_or_into_the_zoo(species):
    assert ways(f"{species} c2", **sand("c2", "b2", "b1", "d3")) == {"b2", "c3"}


def test_z16_an_entrance_leads_to_its_cell_alone_and_nobody_steps_back():
    assert ways("wolf entrance", **sand("a1", "b1", "a2")) == {"a1"}
    assert ways("wolf a1", **sand("a1")) == set()


def test_z16_animals_share_a_cell():
    state = position("wolf c1", "wolf c2", pending=["arrow"], **sand("c1", "c2"))
    assert spot(play(state, "move 1 c2 arrow")) == "c2"


def test_z16_an_animal_at_home_has_left_the_board_and_its_spare_step_is_lost():
    state = play(position("wolf c2", pending=["double"], **sand("c2")), "move 1 c3 double")
    assert (spot(state), offered(state)) == ("home", {"end"})


def test_z17_a_penguin_slides_as_far_as_the_tiles_go():
    assert ways("penguin b1", **sand("a1", "b1", "c1", "d1", "b2", "b4")) == {"a1", "d1", "b2"}
    assert ways("penguin entrance", **sand("a1", "a2", "a3", "b1")) == {"a3"}


def test_z17_a_penguin_stops_in_the_zoo():
    assert ways("penguin c1", **sand("c1", "c2", "c4", "c5")) == {"c3"}


def test_z17_a_cheetah_may_step_twice_on_a_discard_before_anyone_else_moves():
    state = position("cheetah c1", "wolf c1", hand="sand", **sand("c1", "c2"))
    state = play(state, "discard hand", "move 1 c2")
    assert offered(state) == {"move 1 c1", "move 1 c3", "pass"}
    assert offered(play(state, "move 1 c1")) == offered(play(state, "pass")) == {"move 2 c2"}


def test_z17_a_cheetah_steps_once_on_an_arrow():
    state = position("cheetah c1", pending=["arrow"], **sand("c1", "c2"))
    assert offered(play(state, "move 1 c2 arrow")) == {"end"}


def test_z17_a_snake_steps_forward_or_turns():
    assert ways("snake c2 west", **sand("c2", "b2", "c1")) == {"b2", "north", "east", "south"}
    state = position("snake c2 west", pending=["double"], **sand("c2"))
    assert spot(play(state, "move 1 south double", "move 1 c3")) == "home"


def test_z17_a_snake_does_not_turn_on_its_entrance():
    assert ways("snake entrance", **sand("a1")) == {"a1"}
    assert ways("snake entrance") == set()


@pytest.mark.parametrize("opening", [["place hand e1"], ["discard hand"]])
def test_z17_a_snake_that_cannot_step_may_pass_its_turn(opening):
    state = play(position("snake a1 north", hand="sand:arrow", **sand("a1")), *opening)
    assert len(offered(state) - {"pass"}) == 3
    assert offered(play(state, "pass")) == {"end"}


def test_z17_a_stuck_snake_excuses_no_other_animal():
    state = position("snake a1 north", "wolf c2", pending=["arrow"], **sand("a1", "c2"))
    assert "pass" not in offered(state)


@pytest.mark.parametrize(("before", "after"), [(0, 1), (3, 4), (4, 4)])
def test_z17_a_butterfly_gains_pollen_on_a_discard_into_the_zoo_too(before, after):
    state = position(animal(1, "butterfly c2", pollen=before), hand="sand", **sand("c2"))
    assert figure(play(state, "discard hand", "move 1 c3")).pollen == after


def test_z17_a_butterfly_gains_no_pollen_on_an_arrow():
    state = position("butterfly c2", pending=["arrow"], **sand("c2"))
    assert figure(play(state, "move 1 c3 arrow")).pollen == 0


def test_z17_a_sloth_sleeps_after_each_step_and_spends_a_move_on_waking():
    state = position("sloth c1", pending=["arrow"] * 3, **sand("c1", "c2"))
    state = play(state, "move 1 c2 arrow")
    assert offered(state) == {"move 1 wake arrow"}
    assert spot(play(state, "move 1 wake arrow", "move 1 c3 arrow")) == "home"


def test_z18_a_kangaroo_steps_or_jumps_one_empty_cell():
    assert ways("kangaroo c1", **sand("c1", "b1", "a1", "e1")) == {"b1", "e1", "c3"}
    assert ways("kangaroo entrance", **sand("a2")) == {"a2"}
    assert ways("kangaroo entrance", **sand("a3")) == set()
    assert ways("kangaroo c2", **sand("c2", "c4")) == {"c3"}


def test_z18_a_raccoon_keeps_up_to_three_kinds_of_food_and_the_tiles_stay():
    row = {"a1": "sand:fish", "b1": "rocks:fish", "c1": "sand:meat", "d1": "sand:honey"}
    state = position("raccoon entrance", pending=["arrow"] * 5, e1="sand:apple", **row)
    after = play(state, *(f"move 1 {cell} arrow" for cell in (*row, "e1")))
    assert set(figure(after).foods) == {Food.FISH, Food.MEAT, Food.HONEY}
    assert after.boards[0].tiles == state.boards[0].tiles


def test_z18_a_chameleon_steps_only_onto_another_terrain_or_into_the_zoo():
    assert ways("chameleon c2", c2="sand", b2="sand", d2="grass") == {"d2", "c3"}
    assert ways("chameleon entrance", a1="sand") == set()
    assert ways("chameleon entrance", a1="rocks") == {"a1"}


def test_z17_a_sloth_falls_asleep_on_a_discard_too():
    state = position("sloth c1", hand="sand", c1="sand", c2="sand")
    assert figure(play(state, "discard hand", "move 1 c2")).asleep


@pytest.mark.parametrize(
    ("opening", "setting"),
    [("discard hand", {"hand": "sand"}), ("end", {"played": 4, "leftovers": ["sand"] * 5})],
)
def test_z17_a_sloth_wakes_on_a_discard_and_at_a_rounds_end(opening, setting):
    state = position(animal(1, "sloth c1", asleep=True), **sand("c1", "c2"), **setting)
    state = play(state, opening)
    assert offered(state) == {"move 1 wake"}
    state = play(state, "move 1 wake")
    assert (spot(state), figure(state).asleep) == ("c1", False)
