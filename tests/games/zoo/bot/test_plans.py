"""What the bot plays, and whether its advice is true."""

import pytest
from attrs import evolve

from gamenight.arena import pit
from gamenight.engine.bot import HINT
from gamenight.engine.refusal import IllegalMove
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.editions import FIRST
from gamenight.games.zoo.rules.moves import Go
from gamenight.games.zoo.rules.pieces import cell_name
from gamenight.games.zoo.rules.scoring import at_home
from gamenight.games.zoo.rules.state import Phase
from tests.games.zoo.bot.hinted import advised, moves, plan
from tests.games.zoo.positions import board, dealt, play, position, started

SIX_FOODS = {
    cell: f"sand:{food}"
    for cell, food in zip(
        ("a1", "b1", "c1", "a2", "a4", "e4"),
        ("meat", "fish", "carrot", "apple", "banana", "leaves"),
        strict=True,
    )
}


@pytest.mark.parametrize("level", [*GAME.levels, HINT])
def test_every_level_brings_a_sloth_home(level):
    state = position("sloth c2", "penguin c2", pending=["arrow"], c2="sand", played=14)
    assert moves(plan(state, level)) == ["move 1 c3 arrow", "end"]


def test_hard_counts_on_the_rounds_end_to_finish_the_walk():
    # The sloth is on rocks, which lead, so the one arrow is free for the penguin.
    state = position("sloth c2", "penguin b3", pending=["arrow"], c2="rocks", b3="sand", played=14)
    advice = plan(state, "hard")
    assert (moves(advice), advice.value) == (["move 2 c3 arrow", "end"], 15 + 5)


def test_hard_takes_the_food_that_would_complete_a_rivals_set_and_normal_does_not():
    state = evolve(position(played=13), boards=(board(), board(**SIX_FOODS)))
    state = dealt(state, "sand:star2", "grass:honey", "rocks:meat")
    assert (moves(plan(state, "hard")), moves(plan(state, "normal"))) == (["take 2"], ["take 1"])
    assert any("next player" in str(reason) for reason in plan(state).steps[0].reasons)


def test_the_wide_gaps_between_levels_show_in_a_few_games():
    # The gap between normal and hard takes hundreds, which is the arena's job.
    report = pit("zoo", ["random", "easy", "normal", "hard*0.2"], 3, seed="test")
    random, easy, normal, hard = (bot.mean_score for bot in report.bots)
    assert random < easy < min(normal, hard)


def test_easy_overlooks_a_discard_unless_its_district_is_full():
    state = position("sloth c2", "sloth c2", hand="sand:fish", c2="sand", played=14)
    assert moves(plan(state, "easy"))[0].startswith("place")
    assert len(at_home(play(state, *moves(plan(state, "normal"))).boards[0])) == 2
    full = position(hand="sand", store=["sand"] * 2, **{cell_name(c): "sand" for c in FIRST.plots})
    assert moves(plan(full, "easy"))[-1] == "end"


def test_casual_sees_a_good_discard_but_never_saves_a_tile_for_later():
    state = position("sloth c2", "sloth c2", hand="sand:fish", c2="sand", played=14)
    assert moves(plan(state, "casual"))[0] == "discard hand"
    casual, normal = (
        pit("zoo", [level], 1, seed="test").bouts[0].record for level in ("casual", "normal")
    )
    assert " store " in normal and " store " not in casual


def test_no_plan_stores_a_tile_only_to_play_it():
    advice = plan(position(hand="sand:star2", played=13), first="store hand")
    assert moves(advice) == ["store hand", "end"]


def test_a_plan_is_the_same_whatever_was_searched_before():
    state, seat, step, _ = advised()[0]
    assert plan(state, seat=seat, effort=0.1).steps == (step,)


def test_any_legal_move_can_start_a_plan():
    kinds = {type(step.move): (state, seat) for state, seat, step, _ in advised()}
    for state, seat in kinds.values():
        for move in {type(move): move for move in GAME.moves(state, seat)}.values():
            advice = plan(state, first=str(move), seat=seat, effort=0)
            assert advice.steps[0].move == move
            assert all(step.reasons for step in advice.steps)
    with pytest.raises(IllegalMove):
        plan(position(hand="sand"), first="end")


def test_the_coach_can_say_what_a_worse_move_costs():
    state = position("sloth c2", "penguin c2", pending=["arrow"], c2="sand", played=14)
    loss = plan(state).value - plan(state, first="move 2 c3 arrow").value
    assert "10 points" in str(BOT.shortfall(loss))
    assert BOT.shortfall(0.3) is BOT.shortfall(-2) is None


def test_ending_with_a_useful_tile_in_the_store_is_seen_to_cost_its_points():
    state = position(store=["sand:star2"], played=13)
    ended = plan(state, first="end")
    assert (moves(ended), ended.value) == (["end"], BOT.standing(state)[0])
    last = evolve(state, played=14)
    assert plan(last, first="end").value == 0 < plan(last).value


def test_a_standing_exists_at_every_moment_and_ends_as_the_score():
    assert all(len(BOT.standing(moment.state)) == 2 for moment in started().backwards())
    for _, _, step, state in advised():
        if state.phase is Phase.OVER:
            assert BOT.standing(state) == GAME.scores(state)
        elif not isinstance(step.move, Go):
            for points, own in zip(BOT.standing(state), state.boards, strict=True):
                idle = own == board()  # the rival of a made-up position
                assert (15 if idle else 20) < points < 130
