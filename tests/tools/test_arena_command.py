import json
import sys
from argparse import ArgumentParser

import pytest

from gamenight.engine.record import read_record
from gamenight.engine.refusal import BadSetup
from gamenight.games.registry import game_named
from gamenight.tools.arena import COMMAND


@pytest.fixture
def arena(capsys):
    def run(line, *more):
        parser = ArgumentParser()
        COMMAND.declare(parser)
        COMMAND.run(parser.parse_args([*line.split(), *more]))
        return capsys.readouterr()

    return run


def test_json_goes_to_stdout_and_progress_to_stderr(arena):
    out, err = arena("zoo --bots random,easy --games 2 --seed 3 --json --jobs 1")
    report = json.loads(out)
    assert report["games"] == sum(bot["wins"] for bot in report["bots"]) == 2
    assert [bot["name"] for bot in report["bots"]] == ["random", "easy"]
    assert report["bots"][0]["mean_score"] < report["bots"][1]["mean_score"]
    assert err.splitlines() == ["1/2 games", "2/2 games"]


def test_the_report_does_not_depend_on_the_number_of_processes(arena):
    line = "zoo --bots random,random --games 4 --json --jobs"
    assert arena(line, "1").out == arena(line, "2").out


def test_records_are_written_with_the_options(arena, tmp_path):
    line = 'zoo --bots random --games 2 --jobs 1 --option species=["sloth"] --records'
    assert "100.0%" in arena(line, str(tmp_path / "new")).out
    matches = [read_record(path.read_bytes(), game_named) for path in (tmp_path / "new").iterdir()]
    assert [bool(m.result) and "sloth" in m.state.species for m in matches] == [True, True]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--option species", "NAME=JSON"),
        ("--option species=[", "species"),
        ("--option colour=1", "colour"),
        ("--jobs 0", "--jobs"),
    ],
)
def test_bad_flags_are_refused_with_the_cause(arena, flags, cause):
    with pytest.raises(BadSetup, match=cause):
        arena(f"zoo {flags}")


def test_openspiel_plays_our_rules_better_than_chance(arena):
    report = json.loads(arena("zoo --bots mcts*0.05,random --games 2 --jobs 1 --json").out)
    assert report["unfinished"] == 0
    assert report["bots"][0]["mean_score"] > report["bots"][1]["mean_score"]


def test_without_openspiel_the_refusal_says_what_to_install(arena, monkeypatch):
    monkeypatch.delitem(sys.modules, "gamenight.tools.mcts", raising=False)
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(BadSetup, match="pip install open_spiel"):
        arena("zoo --bots mcts,random")
