import ast
from argparse import Namespace

import pytest

from gamenight.engine.refusal import Refusal
from gamenight.games.hunt.bot.evaluation import Terms
from gamenight.games.hunt.bot.weights import FIRST_GUESS
from gamenight.games.hunt.commands import COMMANDS

(FIT,) = COMMANDS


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
