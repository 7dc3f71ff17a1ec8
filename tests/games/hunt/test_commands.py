import ast
from argparse import Namespace

import pytest

from gamenight.engine.refusal import Refusal
from gamenight.games.hunt.bot.evaluation import Terms
from gamenight.games.hunt.bot.weights import FIRST_GUESS
from gamenight.games.hunt.commands import COMMANDS
from gamenight.games.hunt.training import candle

FIT, _ = COMMANDS


def test_the_fit_prints_new_weights_and_a_seed_repeats_them(capsys):
    printed = []
    for _ in range(2):
        FIT.run(Namespace(games=4, seed="test"))
        printed.append(capsys.readouterr().out)
    weights = ast.literal_eval(printed[0].partition("=")[2].strip())
    assert printed[0] == printed[1]
    assert tuple(weights) == Terms._fields
    assert weights != FIRST_GUESS


def test_too_few_games_are_refused():
    with pytest.raises(Refusal, match="--games"):
        FIT.run(Namespace(games=0, seed="test"))


def test_the_tuned_candle_is_the_one_that_wins_nearest_to_three_in_four(monkeypatch):
    rounds = iter([9, 7, 12, 8, 9, 10, 7, 9])
    monkeypatch.setattr(candle, "rounds_taken", lambda *_: next(rounds))
    assert candle.tune(2, {}, 8, "seed") == (9, 6 / 8)


def test_tuning_plays_a_game_until_everyone_is_home():
    options = {"length": "short", "obstacles": 0}
    assert 1 < candle.rounds_taken(2, options, "seed") < 30
