"""The bots and hints of Together, and a child's hints."""

from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.moves import EndTurn, Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Won
from tests.games.hunt.positions import COLUMN, new_match, play, position, together, turns_of
from tests.support.wording import check_hint


def planned(state, level=HINT):
    return [step.move for step in BOT.plan(state, 0, level, Random(1)).steps]


def for_a_child(state):
    return evolve(state, settings=evolve(state.settings, children=frozenset({0})))


@pytest.mark.parametrize("level", [*GAME.levels, HINT])
def test_each_level_brings_everyone_home(level):
    start = evolve(new_match(together=True, length="short").settle(1).state, candle=30)
    *_, (state, plan) = turns_of(start, BOT, level, seed=1)
    assert isinstance(play(state, *(step.move for step in plan.steps)).phase, Won)
    for step in plan.steps:
        check_hint(step)


@pytest.mark.parametrize("level", [*GAME.levels, HINT])
def test_a_player_who_is_home_builds_a_friends_road(level):
    state = together((1, 2, 6, 6), (None, 6), COLUMN)
    table = play(state, *planned(state, level)).table
    far = [distance(table.centre(disc), table.treasure) for disc in (6, *table.neighbours(6))]
    assert min(far) < far[0]


def test_a_ride_goes_to_the_friend_who_is_left_behind():
    state = together((5, 5, 5, 1), (5, 1), COLUMN)
    assert [move.disc for move in planned(state) if isinstance(move, Ride)] == [1]


def test_together_has_no_coach_and_no_move_is_called_a_loss():
    state = together((2, 3, 4, 5), (1, 6), COLUMN)
    assert BOT.standing(state) is None
    idle, best = (BOT.plan(state, 0, HINT, Random(1), first=move) for move in (EndTurn(), None))
    assert BOT.shortfall(best.value - idle.value) is None


@pytest.mark.parametrize("options", [{}, {"together": True}])
def test_a_childs_hints_use_no_power_and_leave_the_others_their_places_and_roads(options):
    start = new_match(length="short", obstacles=0, children=[0, 1], **options).settle(2).state
    for state, plan in turns_of(evolve(start, candle=40), BOT, HINT, seed=1):
        others = [state.disc_of(seat) for seat in state.walkers if seat != state.phase.seat]
        for step in plan.steps:
            assert isinstance(step.move, StepTo | Relocate | EndTurn)
            assert getattr(step.move, "disc", None) not in others
            if isinstance(step.move, Relocate):
                table, disc = state.table, step.move.disc
                far = {n: distance(table.centre(n), table.treasure) for n in (disc, *others)}
                assert not any(table.touch(disc, n) and far[disc] < far[n] for n in others)
            state = play(state, step.move)
    assert isinstance(state.phase, Won)


def test_only_the_childs_seat_gets_a_childs_hints():
    state = position((2, 2, 2, 2), (1, 2), COLUMN)
    assert planned(for_a_child(state)) == [EndTurn()]
    assert planned(state) != [EndTurn()]
    assert planned(for_a_child(state), "hard") == planned(state, "hard")


@pytest.mark.parametrize("level", [*GAME.levels, HINT])
def test_a_step_forward_is_not_put_off_to_keep_the_road(level):
    state = together((3, 4, 1, 1), (1, 2), powers=False)
    assert StepTo(4) in planned(state, level)
    assert StepTo(4) in planned(for_a_child(state))


def test_the_gentle_bot_does_not_push_a_child_back():
    state = position((2, 1, 1, 1), (1, 2), COLUMN, powers=False)
    assert StepTo(2) in planned(state, "gentle")
    with_a_child = evolve(state, settings=evolve(state.settings, children=frozenset({1})))
    assert planned(with_a_child, "gentle") == [EndTurn()]


def test_a_child_behind_another_hero_is_given_a_road_past_it():
    state = for_a_child(position((3, 4, 5, 6), (3, 5), powers=False))
    move = planned(state)[0]
    assert isinstance(move, Relocate) and play(state, move).table.touch(move.disc, 3)
