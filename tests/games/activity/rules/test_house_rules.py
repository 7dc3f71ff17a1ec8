"""A21 to A23, and the length of a game."""

from collections import Counter
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from gamenight.engine.bot import HINT
from gamenight.engine.game import CHANCE
from gamenight.engine.record import pack_record, read_record, write_record
from gamenight.engine.refusal import BadSetup, IllegalMove
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.games.activity.bot import BOT, USUAL_RATES
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import NEWEST, Method
from gamenight.games.activity.rules.length import minutes_for, turn_seconds
from gamenight.games.activity.rules.moves import MISSED, SWAP, Card, Task, Verdict
from gamenight.games.activity.rules.state import Choosing
from tests.games.activity.positions import card, dealer, drawn, performing, play, start, turn
from tests.support.conformance import check_random_play

GOLDEN = Path(__file__).parents[3] / "samples" / "activity-family-record.json"


def swapped(match, text="zebra"):
    match = play(match, SWAP)
    return match.play(CHANCE, str(card(match.state.board, text)))


def broken_rule(match, move):
    with pytest.raises(IllegalMove) as refused:
        play(match, move)
    return refused.value.rule


def test_a8_the_sand_can_be_turned_without_a_step_for_the_rivals_who_still_see_the_task():
    match = play(drawn(start()), "go")
    assert match.state == performing(start()).state
    assert [bool(match.view(seat).secret) for seat in range(4)] == [True, True, False, True]


@pytest.mark.parametrize("option", ["swap", "family"])
@pytest.mark.parametrize("steps", [[], ["ready"]])
def test_a22_a_card_is_swapped_once_for_another_of_its_pile(option, steps):
    match = swapped(play(drawn(start(pawns=[1, 0], **{option: True}), pile=5), *steps))
    assert (match.view(0).pile, match.view(0).secret[0].text) == (5, "zebra")
    assert not match.view(1).secret
    assert broken_rule(match, SWAP) == "A22"


def test_a22_on_the_start_the_whole_card_is_swapped():
    match = play(start(swap=True), "pile 3")
    match = swapped(match.play(CHANCE, str(card(match.state.board))))
    assert [task.text for task in match.view(0).secret] == ["zebra"] * 6


@pytest.mark.parametrize("ending", [["go", "missed"], ["skip"]])
def test_a22_the_next_presenter_may_swap_again(ending):
    match = drawn(play(swapped(drawn(start(pawns=[1, 1], swap=True))), *ending))
    assert SWAP in match.moves(match.actors[0])


def test_a22_there_is_no_swap_unless_agreed_or_once_the_sand_runs():
    assert broken_rule(drawn(start()), SWAP) == "A6"
    assert broken_rule(performing(start(swap=True)), SWAP) == "A22"


@pytest.mark.parametrize("method", Method)
def test_a23_two_methods_share_the_track_and_the_card(method):
    board = start(without=[method.value]).state.board
    cells = [colour.method for colour in board.track]
    assert sorted(Counter(cells).values()) == [24, 25]
    assert max(len([*run]) for _, run in groupby(cells)) == 2
    tasks = Counter(task.colour.method for task in card(board).tasks)
    assert tasks == dict.fromkeys(cells, 3)
    assert method not in tasks


def test_a23_one_method_has_every_cell_and_any_of_six_tasks_can_be_taken():
    match = play(start(without=["draw", "mime"]), "pile 3")
    board = match.state.board
    assert {colour.method for colour in board.track} == {Method.EXPLAIN}
    tasks = [
        Task(text, colour) for text, colour in zip("abcdef", board.house.card_colours, strict=True)
    ]
    match = match.play(CHANCE, str(Card(tuple(tasks))))
    assert [play(match, take).state.phase.task for take in match.moves(0)[:6]] == tasks
    assert play(match, "take green 2").state.phase.task.text == "d"
    assert broken_rule(match, "take sky") == "A7"


@pytest.mark.parametrize(
    "options",
    [
        {"without": ["draw", "explain", "mime"]},
        {"without": ["sing"]},
        {"without": [[]]},
        {"children": ["Ann"]},
        {"children": [-1]},
        {"minutes": 1},
    ],
)
def test_options_that_make_no_game_are_refused_by_name(options):
    with pytest.raises(BadSetup, match=next(iter(options))):
        start(**options)


@pytest.mark.parametrize(
    ("people", "teams", "options", "cells"),
    [
        (4, 2, {"minutes": 60}, 49),  # 18 rounds of two turns of 100 s
        (4, 2, {"minutes": 30}, 24),
        (6, 3, {"minutes": 45}, 27),
        (4, 2, {"minutes": 30, "seconds": 40}, 29),
        (3, 3, {"minutes": 9}, 9),
        (8, 4, {"minutes": 5}, 5),
        (4, 2, {"minutes": 240}, 49),
    ],
)
def test_a_length_decides_the_track(people, teams, options, cells):
    assert start(people, teams=teams, **options).state.board.finish == cells + 1


def turns_to_win(match, rng):
    while isinstance(match.state.phase, Choosing):
        board, pile, red = match.state.board, rng.choice([*USUAL_RATES]), rng.randrange(8) == 0
        guesser = rng.choice(board.guessing_teams(board.playing, open_round=red))
        verdict = Verdict(guesser) if rng.random() < USUAL_RATES[pile] else MISSED
        match = turn(match, verdict, pile, red=red)
    return len(match.state.board.turns)


@pytest.mark.parametrize(("people", "teams"), [(4, 2), (8, 4), (3, 3)])
def test_the_estimate_is_near_games_that_are_played_at_the_usual_rates(people, teams):
    match, rng = start(people, teams=teams, minutes=30), Random(1)
    board = match.state.board
    played = mean(turns_to_win(match, rng) for _ in range(20)) * turn_seconds(board.mode, 60) / 60
    assert played == pytest.approx(
        minutes_for(board.finish - 1, board.mode, board.teams, 60), rel=0.15
    )


def test_the_solo_ignores_the_house_rules():
    board = start(1, family=True, without=["explain"]).state.board
    assert (board.track, board.house.for_children(0)) == (NEWEST.track, False)


@pytest.mark.parametrize(("people", "without"), [(3, ["draw"]), (5, ["draw", "mime"])])
def test_random_play_conforms(people, without):
    options = {"minutes": 15, "swap": True, "children": [1], "without": without}
    assert check_random_play(
        GAME, GAME.seating([""] * people, ()), options, seed=1, dealer=dealer
    ).result


def test_a_record_holds_only_the_house_rules_that_are_on():
    assert pack_record(start(swap=True))["options"].keys() & GAME.house_rules == {"swap"}


def golden_match():
    match = start(5, family=True, swap=True, children=[4], without=["mime"], minutes=30)
    match = play(swapped(drawn(match)), "take mint 2", "go", "guessed by team 0")
    return play_out(match, [bot_player(BOT, HINT, 1)] * 5, 1, dealer)


def test_the_golden_record_is_still_played_and_replayed():
    text = GOLDEN.read_text(encoding="utf-8")
    assert write_record(golden_match()) == text
    assert read_record(text, lambda _: GAME).result == golden_match().result
