import ast
from argparse import Namespace
from random import Random

import numpy as np
import pytest

from gamenight.engine.refusal import Refusal
from gamenight.games.hunt.bot.evaluation import Terms
from gamenight.games.hunt.bot.master.features import STUDY
from gamenight.games.hunt.bot.master.judge import Judge, fitted
from gamenight.games.hunt.bot.weights import FIRST_GUESS
from gamenight.games.hunt.commands import COMMANDS
from gamenight.games.hunt.training import candle, master_fit, master_games
from tests.games.hunt.positions import COLUMN, position

FIT, _, FIT_MASTER = COMMANDS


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


def test_the_masters_fit_repeats_and_writes_networks_of_the_shape_that_ships(tmp_path, monkeypatch):
    monkeypatch.setattr(master_games, "REPLAYS", 1)
    monkeypatch.setattr(master_games, "TURN_CAP", 3)
    near_the_end = position((1, 2, 3, 4), (5, 6), COLUMN, treasure=(3000, 2400))
    monkeypatch.setattr(master_games, "openings", lambda *_: [(near_the_end, Random(1))])
    for name in "ab":
        FIT_MASTER.run(Namespace(file=tmp_path / name, generations=1, tables=1, seed=1))
    text = (tmp_path / "a").read_text()
    assert text == (tmp_path / "b").read_text()
    for new, shipped in zip(Judge.read(text), fitted(), strict=True):
        assert np.shape(new.rows) == np.shape(shipped.rows)
        assert any(new.rows[-1])
    with pytest.raises(Refusal, match="at least 1"):
        FIT_MASTER.run(Namespace(file=tmp_path / "c", generations=1, tables=0, seed=1))


def test_the_masters_model_learns_which_line_of_a_turn_is_better():
    rng = np.random.default_rng(1)
    positions = rng.integers(0, 200, (20, master_games.FORKS, 16 + STUDY))
    targets = 0.3 + positions[..., -1] / 500
    model = master_fit.Model(STUDY, 8, rng)
    model.learn(positions, 100, lambda: (np.ones_like(targets), targets))
    assert (model.shares(positions) - targets).std(axis=1).mean() < 0.02


def test_the_masters_games_start_from_a_first_roll_on_tables_of_every_kind():
    states = [state for state, _ in master_games.openings(5, "test")]
    assert [(state.turns, len(state.table.obstacles)) for state in states] == [
        (1, n) for n in range(5)
    ]


def test_the_tuned_candle_is_the_one_that_wins_nearest_to_three_in_four(monkeypatch):
    rounds = iter([9, 7, 12, 8, 9, 10, 7, 9])
    monkeypatch.setattr(candle, "rounds_taken", lambda *_: next(rounds))
    assert candle.tune(2, {}, 8, "seed") == (9, 6 / 8)


def test_tuning_plays_a_game_until_everyone_is_home():
    options = {"length": "short", "obstacles": 0}
    assert 1 < candle.rounds_taken(2, options, "seed") < 30
