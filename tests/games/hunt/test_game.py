import json
from contextlib import suppress
from math import dist
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.record import read_record, write_record
from gamenight.engine.refusal import IllegalMove, MalformedMove
from gamenight.engine.seats import Seat
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import DIAMETER, DIE_WIDTH
from gamenight.games.hunt.rules.moves import PlaceObstacle, PlaceTreasure
from gamenight.games.registry import game_named
from gamenight.tools.cli import main
from tests.games.hunt.positions import position
from tests.support.conformance import check_random_play
from tests.support.fuzzing import quick

GOLDEN = Path(__file__).parents[2] / "samples" / "hunt-record.json"
TEMPLATES = (
    "step {}",
    "relocate {} against {} at {}",
    "ride {} against {} at {}",
    "hop {} to {}",
    "swap {} with {}",
    "roll {} {} {}",
    "treasure {},{}",
    "obstacle lid {},{} at {}",
    "hero red {}",
)
fields = st.sampled_from(["0", "1", "3", "6", "7", "15", "-90", "345", "360", "٣", "9" * 9, ""])
near_moves = st.builds(str.format, st.sampled_from(TEMPLATES), fields, fields, fields)


def conserved(state):
    discs = [hero.disc for hero in state.heroes if hero and hero.disc]
    assert len(set(state.table.discs)) == 6
    assert len(set(discs)) == len(discs)
    assert not state.turns or all(state.heroes)
    assert not state.turns or len(state.table.obstacles) == state.settings.obstacles


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (3, {"quick": False, "obstacles": 6, "length": "long"}),
        (2, {"quick": False, "obstacles": 0, "length": "short", "powers": False}),
        (3, {"length": "short"}),
        (2, {"length": "short", "together": True, "heroes": ["orange", "red"], "children": [1]}),
    ],
)
def test_conformance(seats, options):
    check_random_play(
        GAME,
        [Seat()] * seats,
        options,
        seed=seats,
        conserved=conserved,
        sampled=lambda move: isinstance(move, PlaceTreasure | PlaceObstacle),
        cap=200,
    )


@settings(quick, max_examples=2 * quick.max_examples)
@given(st.text(max_size=30) | near_moves)
def test_any_text_is_a_move_or_is_refused(text):
    with suppress(MalformedMove, IllegalMove):
        move = GAME.parse(text)
        assert GAME.parse(str(move)) == move
        GAME.apply(position((3, 3, 3, 3)), 0, move)


def test_the_golden_record_replays_to_its_end():
    text = GOLDEN.read_text(encoding="utf-8")
    match = read_record(text, game_named)
    assert write_record(match) == text
    assert match.result.winners == (match.log[-1].actor,)
    verbs = {event.move.split()[0] for event in match.log}
    assert verbs >= {"treasure", "obstacle", "hero", "step", "relocate", "hop", "ride", "swap"}


def test_the_arena_plays_a_hunt_to_the_treasure(tmp_path, capsys):
    line = 'arena hunt --bots easy,easy --games 2 --seed 1 --jobs 1 --option length="short" --json'
    assert main([*line.split(), "--records", str(tmp_path)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["games"] == sum(bot["wins"] for bot in report["bots"]) == 2
    records = sorted(tmp_path.iterdir())
    assert len(records) == 2
    for record in records:
        assert main(["replay", str(record), "--json"]) == 0
        state = read_record(record.read_bytes(), game_named).state
        (winner,) = json.loads(capsys.readouterr().out)["winners"]
        centre = state.table.centre(state.heroes[winner].disc)
        assert dist(centre, state.table.treasure) < DIAMETER + DIE_WIDTH


def test_replay_names_the_winner_of_a_finished_hunt(capsys):
    last = read_record(GOLDEN.read_bytes(), game_named).log[-1].actor
    assert main(["replay", str(GOLDEN), "--json"]) == 0
    outcome = {"game": "hunt", "finished": True, "winners": [last], "scores": None}
    assert json.loads(capsys.readouterr().out) == outcome
    assert main(["replay", str(GOLDEN)]) == 0
    assert capsys.readouterr().out.count("(wins)") == 1
