"""The review turn by turn: its steps, the two lines of a costly turn, and another try at it."""

import re
from functools import cache

import pytest
from attrs import evolve

from gamenight.engine.bot import Plan, Question, Step
from gamenight.engine.game import CHANCE
from gamenight.features.review.replay import Replay
from gamenight.features.review.turns import positions_of, turns_of
from gamenight.features.share.notes import pack_notes
from gamenight.game_api.scene import still
from gamenight.games.registry import entry_named
from gamenight.ui.html import Locale, render
from tests.features.review.replays import at, link_to, open_tab, resigned
from tests.support.device import FakeDevice
from tests.support.matches import played

GAMES = pytest.mark.parametrize("game", ["zoo", "hunt"])


@cache
def _analysed(game):
    return open_tab(link_to(resigned(game), "&review=1"))


def analysed(game, query=""):
    """One tab for each game, which remembers its analysis."""
    tab = _analysed(game)
    tab.app.navigator.arrive(link_to(resigned(game), f"&review=1{query}"))
    tab.wait()
    return tab


def submit(tab, line):
    for decision in line:
        tab.page._scene.play(decision.parsed)
        tab.draw()
        tab.wait()


def test_a_zoo_turn_is_the_pick_and_all_that_follows_it():
    turns = [[each.move.split()[0] for each in turn] for turn in turns_of(played(), 0)]
    assert [turn[0] for turn in turns].count("take") == 15
    assert all(turn.index("end") == len(turn) - 1 and "take" not in turn[1:] for turn in turns)
    assert len(Replay(played()).turns) == 15


@GAMES
def test_the_turn_keys_stop_where_chance_has_just_acted(game):
    match, tab = resigned(game), open_tab(link_to(resigned(game), "&at=0"))
    starts = [m.ply for m in match.backwards() if m.event and m.event.actor == CHANCE]
    starts = sorted(ply for ply in starts if CHANCE not in match.at(ply).actors)
    for number, ply in enumerate(starts, 1):
        assert at(tab) == ply and f"Turn {number} of {len(starts)}" in tab.text
        tab.fire("review-page", "key", "ArrowDown")
    assert at(tab) == match.ply
    tab.click("review-earlier")
    assert at(tab) == starts[-1]
    tab.fire("review-page", "key", "ArrowUp")
    assert at(tab) == starts[-2]


@GAMES
def test_every_costly_turn_says_what_it_missed_and_shows_the_better_move(game):
    tab = analysed(game)
    mistakes = tab.page.cursor.mistakes
    assert len(mistakes) > 1
    tab.click("review-learn")
    for mistake in mistakes:
        assert at(tab) == mistake.played[0].before.ply
        assert mistake.missed and f"{mistake.missed} {mistake.cost}" in tab.text
        assert len(tab.having("data-hint")) == 1
        assert len(tab.having("data-played")) <= 1
        tab.click("review-onward")


def test_the_zoo_marks_the_better_cell_and_the_played_one_even_for_a_slashed_tile():
    moment, halves = next(
        (moment, halves)
        for moment in played().backwards()
        if (halves := [m for m in moment.moves(0) if getattr(m, "half", 0) and m.source == "hand"])
    )
    better, worse = halves[0], halves[-1]
    scene = evolve(still(moment, 0), hint=Plan((Step(better),)), played=worse)
    html = render(entry_named("zoo").screens.stage(FakeDevice()).render(scene), Locale()).html
    for move, mark in ((better, "data-hint"), (worse, "data-played")):
        assert re.search(rf'<[^>]*id="cell-{move.cell}"[^>]* {mark}=', html)


@GAMES
def test_both_lines_play_on_the_board_and_the_better_one_can_be_stepped_through(game):
    tab = analysed(game)
    cursor = tab.page.cursor
    tab.click("mistake-1", "review-played")
    mistake, start = cursor.studied, at(tab)
    tab.wait(30)
    assert cursor.shown is positions_of(mistake.played)[-1] and not tab.having("data-hint")
    tab.click("review-better")
    tab.wait(30)
    better = positions_of(mistake.better)
    assert (cursor.shown, at(tab)) == (better[-1], start)
    tab.click("review-next", "review-previous")
    assert cursor.shown is better[-2] and tab.having("data-hint")
    tab.fire("review-page", "key", "End")
    assert not tab.has("review-retry")


def test_a_hunt_turn_that_was_ended_too_soon_is_described_and_has_its_end_crossed():
    def cost_of_ending(mistake):
        ended = Question(mistake.played[0].before, 0, "hard", first="end")
        return mistake.plan.value - ended.put_to(entry_named("hunt").bot).value

    start = max(analysed("hunt").page.cursor.mistakes, key=cost_of_ending).played[0].before
    tab = open_tab(link_to(start.play(0, "end").play(0, "resign"), f"&review=1&at={start.ply}"))
    assert tab.having("data-played") == ["end-turn"]
    tab.click("review-played")
    assert "The turn ends here." in tab.text and not tab.having("data-hint")


def test_a_link_to_a_costly_turn_opens_it_unless_a_note_is_to_be_read_there():
    ply = analysed("zoo").page.cursor.mistakes[0].played[0].before.ply
    tab = analysed("zoo", f"&at={ply}")
    assert tab.has("review-retry")
    notes = pack_notes({ply: "Look"})
    tab.app.navigator.arrive(link_to(resigned(), f"&review=1&at={ply}", notes=notes))
    tab.wait()
    assert tab.has("review-learn") and not tab.has("review-retry")


@GAMES
def test_a_retry_is_missed_by_the_played_turn_solved_by_the_better_and_leads_back(game):
    tab = analysed(game)
    tab.click("mistake-1")
    mistake, start = tab.page.cursor.studied, at(tab)
    tab.click("review-retry")
    assert not tab.having("data-hint")
    submit(tab, mistake.played)
    assert 'data-verdict="missed"' in tab.html and "no better than in the game" in tab.text
    tab.click("exercise-again")
    submit(tab, mistake.better)
    assert 'data-verdict="solved"' in tab.html
    tab.click("exercise-onward")
    assert (at(tab), tab.page.cursor.studied) == (start, mistake)
    assert tab.device.storage.items == {}


@GAMES
def test_show_me_solves_a_retry(game):
    tab = analysed(game)
    for rank in range(1, len(tab.page.cursor.mistakes[:2]) + 1):
        tab.click(f"mistake-{rank}", "review-retry", "hint")
        while not tab.having("data-verdict"):
            tab.click(tab.next_hint())
        assert 'data-verdict="solved"' in tab.html
        tab.click("exercise-onward")


@GAMES
def test_random_clicks_and_keys_in_an_analysed_game_break_nothing(game):
    tab = analysed(game)
    away = ("home", "menu", "review-play", "review-retry", "review-share", "review-result")
    tab.click("mistake-1")
    tab.fumble(25, seed=2, avoid=away)
    assert tab.has("review-page")
