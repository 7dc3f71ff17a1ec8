import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.engine.match import MAX_EVENTS, Match
from gamenight.engine.record import pack_record, read_record, write_record
from gamenight.engine.refusal import BadRecord
from gamenight.engine.seats import NAME_LIMIT, Seat
from gamenight.games.registry import game_named
from tests.support.fuzzing import JSON, quick

MATCH = Match.start(game_named("zoo"), [Seat("Аня"), Seat(bot="easy")]).settle(1)
RECORD = pack_record(MATCH)


def read(**changes):
    return read_record(json.dumps({**RECORD, **changes}), game_named)


def test_a_record_has_the_public_form():
    record = json.loads(write_record(MATCH))
    assert list(record) == ["format", "game", "options", "seats", "log"]
    assert record["options"] == {"rules": 1, "species": [], "latecomers": False}
    assert record["seats"][0] == {"name": "Аня", "bot": None, "team": None}
    assert record["log"][0].startswith("* species ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_however_an_editor_saved_it(encoding):
    assert read_record(write_record(MATCH).encode(encoding), game_named).seats == MATCH.seats


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "newer version"),
        ({"game": "chess"}, "no game “chess”"),
        ({"log": None}, "not a game record"),
        ({"seats": [1]}, "A seat must have"),
        ({"seats": []}, "1 to 4 players"),
        ({"log": [*RECORD["log"], "0 end"]}, "Event 5 of the log, “0 end”"),
        ({"log": ["x"]}, "a seat’s number"),
        ({"log": ["0 end"] * (MAX_EVENTS + 1)}, "too long"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        read(**changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        ("NaN", "not valid JSON"),
        ("1" * 5000, "not valid JSON"),
        ('"' + "\\" * 100_001, "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 3_000_000, "too large"),
    ],
    ids=range(7),
)
def test_a_hostile_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadRecord, match=cause):
        read_record(text, game_named)


def test_brackets_in_a_name_are_not_nesting():
    seats = [{**seat, "name": '"' + "[" * 40} for seat in RECORD["seats"]]
    assert read(seats=seats).seats[0].name == '"' + "[" * (NAME_LIMIT - 1)


def test_a_name_loses_its_line_breaks_and_direction_marks():
    seats = [{**seat, "name": " a\n\u202eb\ud800 "} for seat in RECORD["seats"]]
    assert read(seats=seats).seats[0].name == "a b"


@settings(quick)
@given(st.sampled_from(list(RECORD)), JSON)
def test_any_json_in_any_field_is_read_or_refused(name, value):
    with suppress(BadRecord):
        assert read(**{name: value}).ply <= MATCH.ply


@settings(quick)
@given(st.sampled_from(["zoo", "hunt", "activity"]), st.data())
def test_any_json_as_any_option_is_read_or_refused(name, data):
    game = game_named(name)
    record = pack_record(Match.start(game, game.seating(["a", "b"], [])))
    record["options"][data.draw(st.sampled_from(list(game.defaults)))] = data.draw(JSON)
    with suppress(BadRecord):
        assert read_record(json.dumps(record), game_named).settle(1).actors
