"""The exact search of a turn, against plain brute force and on positions worked out by hand."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from gamenight.engine.bot import HINT
from gamenight.engine.exact import Budget
from gamenight.engine.record import read_record
from gamenight.games.registry import game_named
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.bot.exact.ceiling import PER_POINT, Ceiling
from gamenight.games.zoo.bot.exact.search import solve
from gamenight.games.zoo.bot.styles import STYLES
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.draft import leading_terrain
from gamenight.games.zoo.rules.pieces import Terrain
from tests.games.zoo.bot.brute_force import BruteForce, TooManyBoardsError, rank, some_turn
from tests.games.zoo.positions import board, play, position

BUDGET = STYLES[HINT].exact_budget
LAST_TURN = read_record((Path(__file__).parent / "cases/last-turn.json").read_text(), game_named)
TURNS = int(os.environ.get("GAMENIGHT_EXAMPLES", "25"))


def hint(state, first=None):
    return BOT.plan(state, 0, HINT, Random(0), first=first and GAME.parse(first))


def test_it_agrees_with_brute_force_and_no_board_on_the_way_is_underrated():
    compared = 0
    for seed in range(TURNS):
        start, closing = some_turn(Random(seed))
        slow = BruteForce(closing, limit=500)
        with suppress(TooManyBoardsError):
            best, solution = slow.best(start), solve(start, 10**6, closing=closing)
            assert (solution.finished, solution.value) == (True, best[0]), seed
            assert slow.outcome(start, solution.moves) == best, seed
            compared += 1
        ceiling = Ceiling(start, closing, Budget(10**9))
        for (met, round_end), (points, home) in slow.ranks.items():
            so_far, at_home = rank(met)
            gain = (points - so_far) * PER_POINT + home - at_home
            assert round_end or ceiling.allows(met, gain), seed
    assert compared > TURNS // 4


def test_a_last_turn_that_the_estimates_misjudge_is_solved_within_a_hints_budget():
    state = LAST_TURN.state
    solution = solve(state.boards[0], BUDGET, closing=leading_terrain(state.leftovers))
    assert (solution.value, solution.finished) == (85, True)
    assert BOT.plan(state, 0, "hard", Random(0)).value == 80
    assert BOT.plan(state, 0, "master", Random(0)).value == 85


def test_following_the_hints_through_the_rounds_end_gives_the_score_that_was_promised():
    match = LAST_TURN
    advice = hint(match.state)
    assert (str(advice.steps[0].move), advice.value) == ("place hand d2 plus", 85)
    while match.actors:
        seat = match.actors[0]
        for step in BOT.plan(match.state, seat, HINT, Random(0)).steps:
            match = match.play(seat, str(step.move))
    assert match.result.scores[0] == 85


def test_the_coach_knows_what_a_move_of_the_last_turn_costs():
    assert hint(LAST_TURN.state, "discard hand").value == 80
    assert hint(LAST_TURN.state, "store hand").value == 85  # it can still be played from there


def test_the_rounds_end_counts_only_if_it_is_asked_for():
    # The arrow takes the sloth to the rocks beside the zoo, where it falls asleep. The wolf is
    # awake there, so only it gets home at the round's end.
    start = board("sloth c1", "wolf c1", pending=["arrow"], c1="sand", c2="rocks")
    assert solve(start, BUDGET).value == 2
    closed = solve(start, BUDGET, closing=Terrain.ROCKS)
    assert (closed.value, str(closed.moves[0])) == (7 + 1, "move 2 c2 arrow")


def test_a_move_that_must_be_made_is_not_wished_away():
    # The arrow must be spent before the discard, which takes the butterfly home without a pollen.
    # So the tile does more in the corners, for 2 and 2.
    start = board("butterfly c2", pending=["arrow"], store=["sand"], c2="sand")
    solution = solve(start, BUDGET)
    assert (solution.value, solution.finished) == (3 + 2 + 2, True)


def test_a_search_without_a_known_line_finishes_on_an_empty_board():
    start = board("butterfly c1", pending=["arrow"], store=["sand", "sand"], c1="sand", c2="sand")
    solution = solve(start, 10 * BUDGET)
    assert solution.finished
    assert solution.value == BruteForce(None, 1).outcome(start, solution.moves)[0] >= 5 + 2 + 2


def test_at_the_last_rounds_end_whoever_can_go_home_does():
    state = position("wolf c2", "penguin c2", c1="sand", c2="rocks", played=14)
    state = play(state, "end")
    assert hint(state).value == 7 + 5
    assert hint(state, "move 1 c1").value == 1 + 5


@pytest.mark.parametrize("budget", [0, 100, 1000])
def test_a_budget_that_runs_out_leaves_a_whole_line_and_says_so(budget):
    state = LAST_TURN.state
    start, closing = state.boards[0], leading_terrain(state.leftovers)
    known = tuple(step.move for step in BOT.plan(state, 0, "hard", Random(0)).steps)
    solution = solve(start, budget, closing=closing, known=known)
    assert not solution.finished
    assert 80 <= solution.value == BruteForce(closing, 1000).outcome(start, solution.moves)[0]
