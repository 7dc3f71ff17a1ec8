"""The lessons as a learner meets them, through the whole app."""

import re
from random import Random
from urllib.parse import quote

import pytest

from gamenight.browser import assembly
from gamenight.games.registry import GAMES
from gamenight.games.zoo.rules.pieces import Species
from gamenight.progress.learning import Learning, earnings
from tests.support.short_games import SAVES, with_short_game
from tests.support.tab import Tab

PATH = ("cell-8", "cell-8", "way-8", "way-14")
"""The taps that solve the Zoo's first lesson."""
ASTRAY = ("cell-7", "cell-7")


def opened(address, **keywords):
    return Tab(address, lambda app: app.install(assembly.lessons(app)), **keywords)


def done(tab, game="zoo"):
    return Learning(tab.device, tab.app.events).done("lesson", game)


def verdict(tab):
    found = re.search(r'data-verdict="(\w+)"', tab.html)
    return found and found[1]


def solve(tab):
    tab.click("hint")
    while not verdict(tab):
        tab.click(tab.next_hint())
    assert verdict(tab) == "solved"


@pytest.mark.parametrize(("game", "language"), [("zoo", "ru"), ("hunt", "be"), ("activity", "ru")])
def test_the_gold_leads_through_every_lesson_into_a_game_with_no_english(game, language):
    tab = opened(f"?game={game}&lesson=1&hints=1&pace=instant&lang={language}")
    shown = set()
    while not tab.app.navigator.link.get("match"):
        assert verdict(tab) != "missed"
        spoken = re.findall(r'(?:aria-label|title|data-tip|placeholder)="([^"]*)"', tab.html)
        shown |= set(re.findall(r"[A-Za-z]{3,}", " ".join([tab.text, *spoken])))
        (gold,) = tab.having("data-hint")
        tab.click(gold)
    assert shown <= {"Activity", "Enter", "Escape"}
    assert set(done(tab, game)) == {each.name for each in GAMES[game].screens.course().numbered}
    assert tab.next_hint()


def test_gold_comes_only_after_the_second_miss():
    tab = opened("?game=zoo&lesson=1")
    for _ in range(2):
        assert not tab.having("data-hint")
        tab.click(*ASTRAY)
        assert verdict(tab) == "missed" and "never step diagonally" in tab.text
        tab.click("exercise-again")
    assert tab.having("data-hint") == ["cell-8"]
    assert not done(tab)


def test_a_lesson_counts_once_and_the_list_ticks_it():
    tab = opened("?game=zoo&lesson=path")
    tab.click(*PATH, "exercise-again", *PATH)
    assert [points for _, points in earnings(tab.device.storage)] == [10]
    tab = tab.reload()
    tab.click("exercise-back")
    assert tab.having("data-done") == ["lesson-path"]
    tab.click("home", "learn-zoo")
    assert tab.app.navigator.link.get("lesson") == "market"


def test_the_list_leads_on_to_the_puzzles_of_a_game_that_has_them():
    assert not opened("?game=activity&lesson=all").has("lessons-puzzles")
    tab = opened("?game=hunt&lesson=all")
    tab.click("lessons-puzzles")
    assert tab.app.navigator.link.get("puzzle") == "all"


def test_the_fifth_lesson_leads_into_a_game_without_gold():
    tab = opened("?game=hunt&lesson=5&pace=instant")
    solve(tab)
    tab.click("exercise-onward")
    assert "you roll four dice" in tab.text
    tab.click("send-off-play")
    assert [seat.bot for seat in tab.match.seats] == [None, "easy"]
    assert not tab.session.save.guided


def test_the_first_game_of_the_zoo_has_only_animals_that_step_as_the_basics_taught():
    tab = opened("?game=zoo&lesson=5&pace=instant")
    solve(tab)
    tab.click("exercise-onward", "send-off-play")
    assert set(tab.match.state.species) == {Species.WOLF, Species.CHEETAH, Species.BUTTERFLY}
    assert [seat.bot for seat in tab.match.seats] == [None, "easy"]
    assert not tab.session.save.guided and not tab.has("send-off-play")


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_the_first_game_is_unrated_so_a_hint_costs_nothing(game):
    def attach(app):
        app.install(assembly.lessons(app), *assembly.progress(app, lambda: None))

    tab = Tab(f"?game={game}&lesson=5&pace=instant", attach)
    solve(tab)
    tab.click("exercise-onward", "send-off-play")
    if tab.has("roll"):
        tab.click("roll")
    tab.click("hint")
    assert tab.having("data-hint") and not tab.has("confirm-yes")
    tab.click("menu")
    assert "Unrated: this is a practice game" in tab.text


def test_no_tip_hides_the_way_when_the_zoo_is_tapped_too_early():
    tab, tip = opened("?game=zoo&lesson=path"), 'data-tip="c3 is the zoo.'
    assert tip in tab.html
    tab.click(*PATH[:2], "cell-14")
    assert "One step at a time. Go to c2 first." in tab.text and tip not in tab.html


def test_the_prompt_says_how_a_snake_turns():
    tab = opened("?game=zoo&lesson=snake")
    tab.click("cell-0", "cell-0")
    assert "Tap the paw to step, or a green arrow to turn." in tab.text
    tab.click("way-north")
    assert "Tap a green arrow to turn the snake." in tab.text


def test_no_animal_hides_the_food_that_a_lesson_counts():
    board = GAMES["zoo"].screens.course().named("food").position().state.boards[0]
    food = {cell for cell, tile in enumerate(board.tiles) if tile and tile.food}
    assert food and food.isdisjoint(animal.spot for animal in board.animals)


def test_what_has_not_been_taught_is_not_on_the_screen():
    offered = {
        name: {key for key in ("discard", "store") if tab.has(key)}
        for name in ("path", "cheetah", "store")
        for tab in [opened(f"?game=zoo&lesson={name}")]
    }
    assert offered == {"path": set(), "cheetah": {"discard"}, "store": {"discard", "store"}}
    tab = opened("?game=hunt&lesson=step")
    tab.click("disc-3")
    assert "Disc 1 does not touch disc 3" in tab.text


def test_a_species_is_offered_in_its_first_game_only_and_the_game_waits():
    tab = opened("?game=zoo&humans=1&seed=1")
    tab.click(tab.having("data-move")[0])
    before, (first, *others) = tab.match.state, tab.match.state.species
    tab.click("lesson-offer", f"lesson-{first}")
    solve(tab)
    tab.click("exercise-onward")
    assert tab.match.state == before
    tab.click("lesson-offer")
    assert [kind for kind in before.species if tab.has(f"lesson-{kind}")] == others
    tab.click("lesson-decline")
    assert not tab.has("lesson-offer")
    tab.app.navigator.go(game="zoo", humans="1", seed="1")
    tab.wait()
    assert tab.match.state.species == before.species and not tab.has("lesson-offer")
    tab.click("menu", "menu-lessons", "lessons-play")
    assert tab.match.state.species == before.species


@pytest.mark.parametrize("species", Species)
def test_leo_shows_the_way_in_each_species_lesson(species):
    tab = opened(f"?game=zoo&lesson={species}&pace=instant")
    solve(tab)
    assert done(tab)[species].helped


def test_an_embedded_game_does_not_use_up_the_offer():
    tab = opened("?game=zoo&humans=1&seed=1&embed=1")
    assert not tab.has("lesson-offer")
    assert opened("?game=zoo&humans=1&seed=1", storage=tab.device.storage).has("lesson-offer")


def test_a_turn_of_activity_has_its_sand_and_an_honest_verdict():
    tab = opened("?game=activity&lesson=drawing")
    tab.click("pile-4", "peek", "go")
    tab.wait(61)
    assert "The time is up" in tab.text
    tab.click("missed")
    assert verdict(tab) == "missed" and "lighthouse" in tab.text
    tab.click("exercise-again", "pile-3", "peek", "go")
    assert "The time is up" not in tab.text
    tab.click("guessed-by-team-0")
    assert verdict(tab) == "solved"


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_that_was_saved_as_a_match_opens_and_plays_on(game):
    """The saves are those of "saves-lesson-1.json"."""
    tab = opened(**with_short_game(game))
    assert tab.session.save.record["log"] == SAVES[game]["record"]["log"]
    before = tab.ply
    tab.click(tab.next_hint())
    assert tab.session.save.origin == "lesson" and tab.ply > before


def test_any_other_name_shows_the_list_and_says_why():
    rng = Random(1)
    noise = ("".join(rng.choices("<b>&\"'0é\u202e/", k=size)) for size in (2, 9, 40, 5000))
    for name in ("12", "-1", "Path", *noise):
        tab = opened(f"?game=zoo&back={quote(name[:99])}&lesson={quote(name)}")
        assert tab.has("lessons") and "There is no lesson" in tab.text
        assert "<b>" not in tab.html and "Back to the game" not in tab.text


@pytest.mark.parametrize("address", ["zoo&lesson=chain", "hunt&lesson=ride", "activity&lesson=1"])
def test_random_clicks_meet_no_error(address):
    opened(f"?game={address}").fumble(60, seed=1, avoid=("home", "menu", "exercise-back"))
