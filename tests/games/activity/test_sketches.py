"""The solo's team-mate draws (A24): its decks, its hand, its rules and its screen."""

from collections import Counter
from functools import cache
from math import dist
from pathlib import Path
from random import Random

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.record import read_record, write_record
from gamenight.engine.refusal import IllegalMove
from gamenight.games.activity.game import GAME
from gamenight.games.activity.referee import hand, ink
from gamenight.games.activity.referee.notes import drawing_in
from gamenight.games.activity.rules.editions import NEWEST, PILES, Colour, Method
from gamenight.games.activity.rules.moves import CLUE, Card, Task
from gamenight.games.activity.rules.steps import colours_due
from gamenight.games.activity.words.download import RETRY_SECONDS
from gamenight.games.activity.words.sketches import (
    LINES_ASSET,
    read_lines,
    read_sketches,
    sketches_asset,
)
from gamenight.games.activity.words.spelling import spelling
from tests.games.activity.positions import CLUES, dealer, performing, play, start, turn
from tests.games.activity.screens.playing import drawing, playing
from tests.support.conformance import check_random_play
from tests.support.device import SPOKEN, FakeDevice, read_asset
from tests.support.tab import Tab

SAMPLE = Path(__file__).parents[2] / "samples" / "activity-sketches-record.json"
SOLO = "?game=activity&humans=1&bots=easy&seed=1&pace=instant"
DRAWING_CELL = 4


def deck(language="en"):
    return read_sketches(read_asset(sketches_asset(language)))


@cache
def lines():
    return read_lines(read_asset(LINES_ASSET))


def on_a_drawing_cell(**options):
    match = turn(start(1, sketches=True, **options), "guessed by team 0", DRAWING_CELL)
    return play(match, "pile 3", "missed")


def watching(text="cat", **options):
    return playing(performing(on_a_drawing_cell(**options), text=text))


def guess(tab, text):
    tab.type("say", text)
    tab.click("send")


def guessed(tab):
    return tab.match.state.board.pawns[0] > DRAWING_CELL


@pytest.mark.parametrize("language", SPOKEN)
def test_each_language_has_150_different_tasks_spread_over_the_piles(language):
    sketches = deck(language)
    assert len({spelling(sketch.answers[0]) for sketch in sketches}) == len(sketches) >= 150
    assert len({sketch.icon for sketch in sketches} & {*lines()}) == len(sketches)
    piles = Counter(sketch.value for sketch in sketches)
    assert set(piles) == set(PILES)
    assert min(piles.values()) >= 50
    cards = [Card((Task(text, Colour.SKY),)) for sketch in sketches for text in sketch.answers]
    assert [GAME.parse(str(card)) for card in cards] == cards


def test_every_drawing_fits_its_square_and_is_done_within_half_of_any_sand():
    left, right = (ink.WIDTH - ink.HEIGHT) / 2, (ink.WIDTH + ink.HEIGHT) / 2
    for icon, outline in lines().items():
        strokes = hand.wobbly(outline, Random(icon))
        assert all(map(ink.is_stroke, strokes)), icon
        points = [point for stroke in strokes for point in ink.points_of(stroke)]
        assert all(left < x < right and 0 < y < ink.HEIGHT for x, y, _ in points), icon
        assert hand.starts(strokes, 10)[-1] + hand.stroke_seconds(strokes[-1], 10) < 5, icon


def test_a_straight_line_wobbles_a_little_and_never_twice_alike():
    line = [(x, 120) for x in range(20, 221, 5)]
    (one,), (other,) = (hand.wobbly([line], Random(seed)) for seed in (1, 2))
    points = [point[:2] for point in ink.points_of(one)]
    way, span = sum(map(dist, points, points[1:])), dist(points[0], points[-1])
    assert 1.002 < way / span < 1.1
    assert one != other


def test_only_a_drawing_cell_is_drawn_and_only_with_the_option():
    def due(cell, **options):
        return colours_due(start(1, pawns=[cell, 0], **options).state.board)

    assert due(0, sketches=True) == (Colour.MINT,)
    for cell, colour in enumerate(NEWEST.track, 1):
        assert due(cell) == (Colour.MINT,)
        assert due(cell, sketches=True) == (
            colour if colour.method is Method.DRAW else Colour.MINT,
        )


def test_the_option_changes_nothing_for_a_party():
    assert start(4, sketches=True).state == start(4).state


def test_a_drawn_task_has_no_clues_and_is_hidden_from_the_player():
    with pytest.raises(IllegalMove) as refused:
        dealt = Card((Task("cat", Colour.BLUE, clues=CLUES),))
        play(on_a_drawing_cell(), "pile 3").play(CHANCE, str(dealt))
    assert refused.value.rule == "A24"
    cat, dog = (performing(on_a_drawing_cell(), text=text) for text in ("cat", "dog"))
    assert cat.view(0) == dog.view(0)
    assert CLUE not in GAME.moves(cat.state, 0)


def test_random_play_conforms():
    seats, options = GAME.seating([""], ()), {"cells": 19, "sketches": True}
    assert check_random_play(GAME, seats, options, seed=3, dealer=dealer).result


def test_the_api_deals_from_the_sketches():
    deal = GAME.dealer(read_asset, "be")
    task = play(on_a_drawing_cell(), "pile 4").settle(1, deal).state.phase.task
    assert task.text in {sketch.answers[0] for sketch in deck("be") if sketch.value == 4}


def test_the_sample_record_replays():
    text = SAMPLE.read_text(encoding="utf-8")
    match = read_record(text, lambda _: GAME)
    methods = {each.task.colour.method for each in match.state.board.turns if each.task}
    assert methods == {Method.DRAW, Method.EXPLAIN}
    assert match.result
    assert write_record(match) == text


def test_a_new_solo_has_sketches_unless_they_are_turned_off_and_a_party_has_none():
    assert Tab(SOLO).match.options["sketches"]
    for clicks, expected in [
        ((), False),
        (("fewer",) * 3, True),
        ((*("fewer",) * 3, "customise", "sketches-False"), False),
    ]:
        tab = Tab("?game=activity")
        tab.click(*clicks, "start")
        assert tab.match.options["sketches"] is expected


def test_the_files_are_fetched_only_by_a_solo_and_before_any_card():
    def fetched(address):
        device, names = FakeDevice(), []
        fetch = device.fetch
        device.fetch = lambda name, done: (names.append(name), fetch(name, done))
        Tab(address, device=device)
        return {*names} & {LINES_ASSET, sketches_asset("en")}

    assert len(fetched(SOLO)) == 2
    assert not fetched("?game=activity&humans=4")


def test_strokes_come_one_by_one_and_stop_in_a_pause():
    tab, counts = watching("cat"), []
    for _ in range(60):
        counts.append(len(drawing(tab)))
        assert tab.has(f"stroke-{counts[-1]}") == bool(counts[-1])
        if counts[-2:] == [0, 1]:
            tab.click("pause")
            tab.wait(100)
            assert len(drawing(tab)) == 1
            tab.click("pause")
        tab.wait(0.25)
    assert sorted({*counts}) == [*range(len(lines()["cat"]) + 1)]


def test_the_page_never_names_the_task_until_the_sand_has_run_out():
    tab = watching("lighthouse")
    for _ in range(5):
        assert tab.has("sketch")
        assert "lighthouse" not in tab.html
        tab.wait(12)
    assert "No luck!" in tab.text
    assert "lighthouse" in tab.text


def test_a_reload_goes_on_with_the_same_drawing():
    whole, tab = watching("snail"), watching("snail")
    whole.wait(40)
    tab.wait(3)
    assert 0 < len(drawing(tab)) < len(drawing(whole))
    tab = tab.reload()
    tab.wait(37)
    assert drawing(tab) == drawing(whole)
    guess(tab, "snails")
    assert guessed(tab)


@pytest.mark.parametrize(
    ("language", "task", "wrong", "right"),
    [
        ("en", "cup", "glass", "Mugs"),
        ("ru", "чашка", "стакан", "кружки"),
        ("be", "дом", "школа", "хаты"),
    ],
)
def test_another_usual_name_counts_and_the_answer_shows_the_whole_drawing(
    language, task, wrong, right
):
    tab = watching(task, language=language)
    guess(tab, wrong)
    assert not guessed(tab)
    guess(tab, right)
    assert guessed(tab)
    (icon,) = (sketch.icon for sketch in deck(language) if sketch.answers[0] == task)
    assert len(drawing_in(tab.session.save.notes, 2)) == len(lines()[icon])
    assert tab.has("last-drawing")


def test_an_explained_task_takes_no_name_of_a_drawing():
    tab = playing(performing(start(1, sketches=True), text="cup"))
    guess(tab, "mug")
    assert not tab.match.state.board.turns
    tab.click("missed")
    assert not drawing_in(tab.session.save.notes, 0)


def test_the_card_waits_for_the_lines_and_says_why(monkeypatch):
    missing = {LINES_ASSET}
    monkeypatch.setattr(
        "tests.support.device.read_asset", lambda n: None if n in missing else read_asset(n)
    )
    tab = playing(on_a_drawing_cell())
    tab.click("pile-5")
    assert "The deck cannot be loaded" in tab.text
    missing.clear()
    tab.wait(RETRY_SECONDS)
    assert tab.match.state.phase.task.text in {s.answers[0] for s in deck() if s.value == 5}
