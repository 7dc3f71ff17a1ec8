from argparse import ArgumentParser

import numpy as np
import pytest

from gamenight.arena import pit
from gamenight.engine.refusal import Refusal
from gamenight.games.zoo.bot.context import context_of
from gamenight.games.zoo.bot.network import FINE_WEIGHTS_FILE, fitted, read_weights
from gamenight.games.zoo.bot.search import opening
from gamenight.games.zoo.bot.styles import STYLES
from gamenight.games.zoo.commands import COMMANDS
from gamenight.games.zoo.training.model import UNITS, Model
from gamenight.games.zoo.training.replay import TRACE, Replay
from gamenight.games.zoo.training.samples import Counter, Samples
from tests.games.zoo.positions import position


def run(name, *words):
    command = next(command for command in COMMANDS if command.name == name)
    parser = ArgumentParser()
    command.declare(parser)
    command.run(parser.parse_args([str(word) for word in words]))


def test_the_fit_repeats_and_writes_weights_for_the_features_that_ship(tmp_path):
    for name in "ab":
        run("fit-zoo", tmp_path / name, "--generations", 1, "--games", 1)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    weights = read_weights((tmp_path / "a").read_text())
    assert {len(row) for row in weights.values()} == {UNITS}
    shipped = fitted(FINE_WEIGHTS_FILE).weights
    assert weights.keys() <= shipped.keys(), "the features have changed: fit again"


def test_the_fit_starts_as_the_lower_levels_network():
    start, widened = fitted().weights, Model(fitted().weights, seed=1).weights()
    assert all(tuple(widened[name][: len(row)]) == row for name, row in start.items())
    assert not any(widened["gain after draft 7"][len(start["gain after draft 7"]) :])


def test_new_features_take_their_columns_by_name_and_only_once_they_occur():
    model = Model(fitted().weights, seed=1)
    known = list(model.names)
    counts = np.array([[1] * len(known) + [5, 0, 7]])
    model.adopt([*known, "zebra", "unicorn", "ant"], counts)
    assert model.names == [*known, "ant", "zebra"]
    assert counts.tolist() == [[1] * len(known) + [7, 5, 0]]


def last_three_turns():
    """Scores of 0, 7 and 15. The middle turn could have ended on 10."""
    samples = Samples(Counter())

    def add(played, *animals):
        state = position(*animals, played=played, leftovers=())
        evaluator = STYLES["hard"].evaluator(context_of(state, 0))
        return samples.add(opening(evaluator, state.boards[0]).position)

    first, best, second = add(12), add(13, "snake home"), add(13, "wolf home")
    last = add(14, "sloth home")
    samples.link(first, best, second)
    samples.link(second, last, last)
    return Replay(*samples.arrays())


def test_a_target_is_the_best_next_turn_corrected_by_what_followed_the_one_played():
    first, _, second, _ = last_three_turns().targets(np.array([0.0, 1, 2, 0]))
    assert second == 15 - 7
    assert first == pytest.approx(10 + 1 + TRACE * (15 - (7 + 2)))


def test_the_fit_moves_the_forecast_to_its_target():
    samples, model = last_three_turns(), Model(fitted().weights, seed=1)
    model.fit([samples], steps=150, rate=0.01)
    assert model.forecast(samples.counts, samples.stages)[2:] == pytest.approx([8, 0], abs=1)


def test_the_balance_is_read_off_records(tmp_path, capsys):
    report = pit("zoo", ["random", "random"], 2, options={"species": ["wolf", "snake", "sloth"]})
    for bout in report.bouts:
        (tmp_path / f"{bout.number}.json").write_text(bout.record)
    run("balance-zoo", tmp_path)
    out = capsys.readouterr().out
    assert f"4 boards, mean score {sum(bot.mean_score for bot in report.bots) / 2:.1f}" in out
    assert {tuple(line.split()[:2]) for line in out.splitlines()} > {("wolf", "4"), ("sloth", "4")}


def test_bad_input_is_refused_with_the_cause(tmp_path):
    with pytest.raises(Refusal, match="at least 1"):
        run("fit-zoo", tmp_path / "weights", "--games", 0)
    with pytest.raises(Refusal, match="too few"):
        run("balance-zoo", tmp_path)
    (tmp_path / "broken.json").write_text("{")
    with pytest.raises(Refusal, match=r"broken\.json"):
        run("balance-zoo", tmp_path)
