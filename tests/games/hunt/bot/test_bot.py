from random import Random

import pytest

from gamenight.engine.bot import HINT
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.hunt.bot import BOT, SEARCHERS
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.geometry import Obstacle
from gamenight.games.hunt.rules.moves import EndTurn, Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Rolling, Won
from gamenight.games.hunt.rules.way import has_way
from tests.games.hunt.positions import COLUMN, new_match, play, position, turns_of

LEVELS = ("easy", "normal", "hard")


def planned(state, level, **more):
    return [step.move for step in BOT.plan(state, 0, level, Random(1), **more).steps]


def ending(state, level, seed=1, cap=60):
    *_, (state, plan) = turns_of(state, BOT, level, seed, cap)
    return play(state, *(step.move for step in plan.steps))


def test_bots_take_their_part_in_the_set_up_and_finish_the_game():
    def game():
        players = [bot_player(BOT, level, seed=5) for level in LEVELS]
        return play_out(new_match(3, quick=False, obstacles=6, length="short"), players, seed=5)

    match = game()
    assert match.result.winners
    assert {event.actor for event in match.log if "obstacle" in event.move} == {0, 1, 2}
    assert game().log == match.log


@pytest.mark.parametrize("level", [*GAME.levels, HINT])
def test_a_plan_covers_the_whole_roll(level):
    for state, plan in turns_of(new_match(length="short").settle(2).state, BOT, level, 2):
        assert isinstance(play(state, *(step.move for step in plan.steps)).phase, Rolling | Won)


def test_the_search_sees_the_positions_that_the_rules_give():
    for state, _ in turns_of(new_match(3, obstacles=6).settle(3).state, BOT, "normal", 3, cap=14):
        for line in SEARCHERS["hard"].ranked(state, state.phase)[::5]:
            assert Position.of(play(state, *line.actions)) == line.position


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_that_takes_all_four_dice_is_found(level):
    state = position((5, 1, 6, 1), (4, 2), COLUMN, treasure=(3000, 2400))
    assert play(state, *planned(state, level)).phase == Won(0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_ride_past_a_disc_laid_for_it_wins_from_the_back(level):
    state = position((3, 2, 2, 2), (1, 6), COLUMN, treasure=(3000, 1900))
    moves = planned(state, level)
    assert ([type(move) for move in moves], play(state, *moves).phase) == ([Relocate, Ride], Won(0))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_disc_that_a_rival_would_win_on_is_taken_away(level):
    state = position((6, 1, 3, 4), (1, 5), COLUMN, treasure=(3000, 2900))
    assert not play(state, *planned(state, level)).table.at_treasure(6)


def test_gentle_takes_a_win_that_lies_before_it_but_misses_one_that_takes_a_plan():
    plain = position((6, 1, 2, 3), (5, 1), COLUMN, treasure=(3000, 2900))
    assert planned(plain, "gentle") == [StepTo(6)]
    # Disc 6 is a step forward, but wins only if it is first laid nearer to the treasure.
    discs = (*COLUMN[:5], (3450, 3750))
    subtle = position((6, 6, 1, 1), (5, 1), discs, treasure=(3000, 2900), powers=False)
    assert play(subtle, *planned(subtle, "easy")).phase == Won(0)
    assert planned(subtle, "gentle") == [StepTo(6), EndTurn()]


@pytest.mark.parametrize("level", ["gentle", "easy"])
def test_a_novice_never_sends_a_disc_or_a_rival_back_on_purpose(level):
    for seed in range(5):
        for state, plan in turns_of(new_match(3).settle(seed).state, BOT, level, seed):
            seat, moves = state.phase.seat, [step.move for step in plan.steps]
            for move, following in zip(moves, [*moves[1:], EndTurn()], strict=True):
                before, state = state, play(state, move)
                assert not isinstance(move, Ride) or before.seat_on(move.disc) == seat
                if isinstance(move, Relocate):
                    nearer = Position.of(state).far[move.disc] < Position.of(before).far[move.disc]
                    assert nearer or not isinstance(following, Relocate | EndTurn)


@pytest.mark.parametrize("level", GAME.levels)
def test_a_bot_backs_out_of_a_dead_end(level):
    cup = (
        Obstacle("ruler", (3000, 3000)),
        Obstacle("marker", (2300, 3900), 6),
        Obstacle("car", (3750, 3700), 6),
    )
    state = position((1, 2, 3, 4), (6, 5), COLUMN, treasure=(3000, 2200), obstacles=cup)
    assert isinstance(ending(state, level).phase, Won)


@pytest.mark.parametrize("level", GAME.levels)
def test_a_bot_gets_through_the_narrowest_way_that_the_rules_allow(level):
    wall = (
        Obstacle("ruler", (750, 5500), 6),
        Obstacle("marker", (2000, 5500)),
        Obstacle("car", (3500, 5500)),
        Obstacle("lid", (4700, 5500)),
        Obstacle("ball", (5500, 5500)),
    )
    state = position((1, 2, 3, 4), (1, 2), treasure=(1000, 2600), obstacles=wall)
    ends = state.table.centre(6), state.table.treasure
    assert has_way(*ends, wall, width=600)
    assert not has_way(*ends, wall, width=601)
    assert isinstance(ending(state, level, cap=90).phase, Won)


def test_a_plan_can_start_with_the_players_own_idea():
    state = position((2, 3, 4, 5), (1, 6), COLUMN)
    best = BOT.plan(state, 0, HINT, Random(1))
    for idea in GAME.moves(state, 0)[::40]:
        plan = BOT.plan(state, 0, HINT, Random(1), first=idea)
        assert plan.steps[0].move == idea
    idle = BOT.plan(state, 0, HINT, Random(1), first=EndTurn())
    assert best.steps[0].move == StepTo(2)
    assert [step.move for step in idle.steps] == [EndTurn()]
    assert BOT.shortfall(best.value - idle.value)
    assert BOT.shortfall(0.5) is None


def test_standings_are_chances_that_favour_the_leader():
    ahead, behind = BOT.standing(play(position((1, 2, 3, 4), (6, 1), COLUMN), "end"))
    assert ahead > behind
    assert ahead + behind == pytest.approx(100, abs=0.01)
    won = play(position((6, 1, 2, 3), (5, 1), COLUMN, treasure=(3000, 2900)), "step 6")
    assert BOT.standing(won) == (100, 0)
    assert BOT.standing(new_match().state) == (50, 50)
