import json
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.bot import HINT
from gamenight.engine.match import Match
from gamenight.engine.record import read_record, write_record
from gamenight.engine.refusal import MalformedMove
from gamenight.engine.seats import Seat, tidy
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.activity.bot import BOT
from gamenight.games.activity.game import GAME, Activity
from gamenight.games.activity.rules.editions import EDITIONS, NEWEST, TASK_LIMIT, Colour
from gamenight.games.activity.rules.moves import Card, Task
from tests.games.activity.positions import dealer, drawn, performing, play, start, turn
from tests.support.conformance import check_random_play
from tests.support.fuzzing import quick

GOLDEN = Path(__file__).parents[2] / "samples" / "activity-record.json"
TABLES = [(1, ()), (2, ()), (3, ()), (4, ()), (7, ("easy",)), (16, ()), (0, ("easy", "hard"))]


def conserved(state):
    board = state.board
    seats = sorted([*board.bench, *(seat for team in board.teams for seat in team.members)])
    assert seats == list(range(len(seats)))
    assert all(0 <= cell <= board.finish for cell in board.pawns)


@pytest.mark.parametrize(("people", "bots"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_random_play_conforms(people, bots, seed):
    seats = GAME.seating([""] * people, bots)
    match = check_random_play(
        GAME, seats, {"cells": 19}, seed=seed, dealer=dealer, conserved=conserved
    )
    assert match.result


@pytest.mark.parametrize(
    ("people", "reach", "red", "blind"),
    [
        (4, drawn, False, [1, 2, 3]),
        (4, performing, False, [2]),
        (4, performing, True, [1, 2, 3]),
        (3, performing, False, [1, 2]),
        (1, performing, False, [0, 1]),
    ],
)
def test_states_that_differ_only_in_the_task_look_the_same(people, reach, red, blind):
    one, other = (reach(start(people), text=text, red=red) for text in ("acorn", "zebra"))
    for a, b in zip(one.backwards(), other.backwards(), strict=True):
        assert a.description() == b.description()
        assert all(a.view(seat) == b.view(seat) for seat in (*blind, None))


def test_a_red_task_is_a_secret_until_the_presenter_is_ready():
    assert drawn(start(), red=True).view(2) == drawn(start()).view(2)


def golden_match():
    match = turn(start(5, ["normal"], cells=19), "missed")
    match = play(match, "correct to guessed by team 0", "seat 4 leaves", "skip")
    return play_out(match, [bot_player(BOT, HINT, 1)] * 6, 1, dealer)


def test_the_golden_record_is_still_played_and_replayed():
    text = GOLDEN.read_text(encoding="utf-8")
    assert write_record(golden_match()) == text
    assert read_record(text, lambda _: GAME).result == golden_match().result


def test_a_second_edition_is_played_and_the_golden_record_keeps_the_first():
    game = Activity((*EDITIONS, evolve(NEWEST, track=(Colour.PINK,) * 12, open_own=7)))
    match = turn(Match.start(game, game.seating("abcd", ())), "guessed by team 0", red=True)
    match = performing(turn(match, "missed"))
    view = game.unpack_view(game.pack_view(match.view(2)))
    assert (view.board.pawns, view.board.finish, view.colour) == ((7, 0), 13, Colour.PINK)
    assert view == match.view(2)
    assert play_out(match, [bot_player(BOT, HINT, 1)] * 4, 1, dealer).result
    old = read_record(GOLDEN.read_text(encoding="utf-8"), lambda _: game)
    assert old.state == golden_match().state


def test_a_seat_added_later_replays_the_same_log():
    match = golden_match()
    longer = Match.start(GAME, [*match.seats, Seat("Late")], match.options)
    for event in match.log:
        longer = longer.play(event.actor, event.move)
    assert longer.result == match.result


WORDS = st.sampled_from(
    ["card", "sky", "red", '"a"', '"', "\\", ",", "pile", "3", "correct to", "foul", "seat", " "]
)


@quick
@given(st.text() | st.lists(WORDS).map(" ".join))
def test_any_text_is_a_move_or_malformed(text):
    try:
        move = GAME.parse(text)
    except MalformedMove:
        return
    assert GAME.parse(str(move)) == move


@quick
@given(st.text().map(lambda text: tidy(text, TASK_LIMIT)).filter(bool))
def test_any_task_survives_the_log(text):
    card = Card((Task(text, Colour.SKY), Task('x", blue "y', Colour.BLUE, red=True)))
    assert GAME.parse(str(card)) == card


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 60) | st.text(max_size=5), st.lists, max_leaves=12
)
PACKED = json.dumps(GAME.pack_view(performing(turn(start(), "missed")).view(1)))


@quick
@given(st.sampled_from(sorted(json.loads(PACKED))), JSON)
def test_a_damaged_view_is_read_or_refused(key, value):
    try:
        view = GAME.unpack_view({**json.loads(PACKED), key: value})
    except ValueError:
        return
    assert GAME.unpack_view(GAME.pack_view(view)) == view
