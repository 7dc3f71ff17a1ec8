import json
from types import SimpleNamespace

import pytest

from gamenight.engine.record import unpack_record
from gamenight.game_api.puzzles import Find
from gamenight.games.registry import game_named
from gamenight.tools.cli import main
from gamenight.tools.mining import chosen

SEEDS = {"zoo": "d", "hunt": "c"}
"""Their first games hold a puzzle for the bots of today."""


def find(ply, difficulty, trait):
    return Find(SimpleNamespace(start=SimpleNamespace(ply=ply)), difficulty, (trait,))


def test_the_choice_is_varied_and_ordered_by_difficulty():
    games = [[find(1, 9, "wolf")], [find(1, 1, "wolf")], [find(1, 5, "sloth")]]
    assert [one.difficulty for one in chosen(games, 2)] == [5, 9]


def test_a_game_gives_two_puzzles_at_most_and_a_position_one():
    game = [find(1, 1, "a"), find(1, 2, "b"), find(2, 3, "c"), find(3, 4, "d")]
    assert [one.difficulty for one in chosen([game], 9)] == [1, 3]


@pytest.mark.parametrize("game", SEEDS)
def test_the_command_writes_puzzles_that_play_and_overwrites_none(game, tmp_path, capsys):
    file = tmp_path / "puzzles.jsonl"
    command = ["mine-puzzles", game, str(file), "--games", "1", "--seed", SEEDS[game]]
    file.touch()  # as a run that was interrupted leaves it
    assert main(command) == 0
    puzzle = json.loads(file.read_text().splitlines()[0])
    match = unpack_record(puzzle["record"], game_named)
    for move in puzzle["solution"]:
        match = match.play(puzzle["seat"], move)
    assert puzzle["seat"] not in match.actors
    assert main(command) == 1 and "must not change" in capsys.readouterr().err
