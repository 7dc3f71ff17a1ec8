"""The exact search of a roll, against plain brute force and on positions worked out by hand."""

import os
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT
from gamenight.engine.record import read_record
from gamenight.games.hunt.bot import BOT, EXACT_BUDGETS
from gamenight.games.hunt.bot.exact import solve
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import NUMBERS
from gamenight.games.hunt.rules.moves import EndTurn, Relocate, StepTo
from gamenight.games.hunt.rules.state import Acting, Won
from gamenight.games.registry import game_named
from tests.games.hunt.bot.brute_force import fewest_actions, planted_win, some_table
from tests.games.hunt.positions import COLUMN, play, position

BUDGET = EXACT_BUDGETS[HINT]
CASES = [
    read_record(path.read_text(), game_named).state
    for path in sorted((Path(__file__).parent / "cases").iterdir())
]
TABLES = int(os.environ.get("GAMENIGHT_EXAMPLES", "40"))


def compare(state, most):
    """Returns the length of the shortest win."""
    solution = solve(state, BUDGET)
    assert solution.finished
    assert solution.value == (play(state, *solution.moves).phase == Won(0))
    length = len(solution.moves) if 0 < len(solution.moves) <= most else None
    assert fewest_actions(state, length - 1 if length else most) is None
    return length


def test_it_finds_every_win_of_two_actions_that_brute_force_does():
    lengths = set()
    for seed in range(TABLES):
        rng = Random(seed)
        faces = rng.sample(NUMBERS, rng.choice((1, 2, 3)))
        lengths.add(compare(some_table(rng, rng.choices(faces, k=4)), most=2))
    assert lengths == {None, 1, 2}


def test_it_agrees_with_brute_force_on_the_last_three_dice():
    for seed in range(TABLES // 20):
        rng = Random(seed)
        state = some_table(rng, rng.choices(NUMBERS, k=4))
        dice = Dice(state.phase.dice.faces, spent=frozenset({0}))
        compare(evolve(state, phase=Acting(0, dice)), most=3)


def test_it_finds_wins_of_up_to_four_actions_that_are_known_to_exist():
    lengths = set()
    for seed in range(TABLES * 2):
        state, line = planted_win(Random(seed))
        moves = solve(state, BUDGET).moves
        assert play(state, *moves).phase == Won(0), seed
        assert len(moves) <= len(line), seed
        lengths.add(len(moves))
    assert lengths == {1, 2, 3, 4}


@pytest.mark.parametrize("state", CASES)
def test_the_master_takes_a_win_that_hard_misses(state):
    def wins(level):
        plan = BOT.plan(state, state.phase.seat, level, Random(0))
        return play(state, *(step.move for step in plan.steps)).phase == Won(state.phase.seat)

    assert wins("master") and not wins("hard")


@pytest.mark.parametrize("state", CASES)
def test_a_hint_lays_one_disc_as_the_anchor_for_the_one_that_wins(state):
    seat = state.phase.seat
    advice = BOT.plan(state, seat, HINT, Random(0))
    anchor, stone, _ = moves = [step.move for step in advice.steps]
    assert (play(state, *moves).phase, advice.value) == (Won(seat), 100)
    assert [str(reason) for reason in advice.steps[0].reasons] == [
        "Then this roll takes you to the treasure!",
        f"Then disc {stone.disc} can go next to it.",
    ]
    assert BOT.standing(state)[seat] == 100
    assert BOT.plan(state, seat, HINT, Random(0), first=anchor).value == 100
    assert BOT.shortfall(100 - BOT.plan(state, seat, HINT, Random(0), first=EndTurn()).value)


def test_a_disc_that_lies_in_the_way_is_moved_out_of_it():
    # Disc 2 takes up all the room between the hero and the treasure, and is too far from the hero
    # to step on. Disc 3 fits there once 2 has gone.
    discs = ((3000, 4000), (3000, 3330), (3000, 4500), (3500, 4000), (3000, 5000), (3000, 5500))
    state = position((2, 3, 3, 6), (1, 6), discs, treasure=(3000, 2830), powers=False)
    moves = solve(state, BUDGET).moves
    assert play(state, *moves).phase == Won(0)
    assert [(type(move), move.disc) for move in moves] == [
        (Relocate, 2),
        (Relocate, 3),
        (StepTo, 3),
    ]
    assert solve(evolve(state, phase=Acting(0, Dice((5, 3, 3, 6)))), BUDGET).value == 0


def test_a_roll_far_from_the_treasure_is_settled_at_once():
    solution = solve(position((2, 3, 4, 5), (1, 6), COLUMN), BUDGET)
    assert (solution.moves, solution.value, solution.finished) == ((), 0, True)
    assert solution.positions < 10


def test_a_budget_that_runs_out_says_so():
    solution = solve(CASES[0], 5)
    assert (solution.moves, solution.finished) == ((), False)
