"""The shipped puzzles. GAMENIGHT_EXAMPLES=240 proves all of them instead of a sample."""

import json
import os
from hashlib import sha256
from math import gcd
from random import Random

import pytest

from gamenight.features.puzzles.daily import POOL, STRIDE
from gamenight.game_api.exercise import Attempt
from gamenight.games.hunt.bot import exact as hunt
from gamenight.games.registry import GAMES
from gamenight.games.zoo.bot.exact import search as zoo
from tests.features.puzzles.solvers import Solver

RELEASED = {
    "zoo": (240, "2a549ea56d6d5cea"),
    "hunt": (240, "c44e384d312fa985"),
}
SAMPLE = Random(1).sample(
    range(1, POOL + 1), min(int(os.environ.get("GAMENIGHT_EXAMPLES", "2")), POOL)
)
BUDGET = 1_000_000


def puzzles(game):
    return GAMES[game].puzzles.get()


@pytest.mark.parametrize("game", RELEASED)
def test_a_numbered_puzzle_never_changes(game):
    count, digest = RELEASED[game]
    assert sha256("\n".join(puzzles(game).lines[:count]).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("game", RELEASED)
def test_each_puzzle_is_a_position_of_its_own_under_fixed_rules(game):
    records = [json.loads(line)["record"] for line in puzzles(game).lines]
    assert len({tuple(record["log"][:-1]) for record in records}) == len(records) >= POOL
    assert all(record["options"]["rules"] == 1 for record in records)


def test_every_puzzle_has_its_day():
    assert gcd(STRIDE, POOL) == 1


@pytest.mark.parametrize("number", SAMPLE)
def test_no_zoo_turn_beats_the_goal_and_the_obvious_move_misses_it(number):
    puzzle = puzzles("zoo").numbered(number)
    start = puzzle.start
    attempt = Attempt.at(puzzles("zoo").puzzle(puzzle))
    for move in puzzle.solution:
        attempt = attempt.play(move)
    (reached,) = start.game.scores(attempt.state)
    best = zoo.solve(start.state.boards[0], BUDGET)
    lured = zoo.solve(start.state.boards[0], BUDGET, given=(start.game.parse(puzzle.obvious),))
    assert best.finished and lured.finished
    assert best.value == reached >= lured.value + 2


@pytest.mark.parametrize("number", SAMPLE)
def test_no_hunt_roll_wins_after_the_obvious_move(number):
    puzzle = puzzles("hunt").numbered(number)
    lured = hunt.solve(puzzle.start.play(puzzle.seat, puzzle.obvious).state, BUDGET)
    assert lured.finished and not lured.moves


@pytest.mark.parametrize("number", SAMPLE)
@pytest.mark.parametrize("game", RELEASED)
def test_the_gold_leads_to_a_solution(game, number):
    tab = Solver(f"?game={game}&puzzle={number}&hints=1&embed=1")
    assert tab.follow().verdict == "solved"


@pytest.mark.parametrize("number", {81, *SAMPLE})
def test_a_hunt_puzzle_opens_with_the_treasure_in_sight(number):
    """In number 81 a disc behind the hero is nearer than the treasure."""
    tab = Solver(f"?game=hunt&puzzle={number}&embed=1")
    assert tab.page.trial.attempt.state.table.treasure in tab.page._stage._controller.camera().core
