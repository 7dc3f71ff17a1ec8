"""Every level can be asked of every game, by every way in."""

import pytest

import gamenight
from gamenight.engine.seats import LEVELS, Seat, nearest_level
from gamenight.games.activity.rules.editions import NEWEST
from gamenight.games.registry import GAMES, game_named
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.judging import rivals_of
from tests.support.tab import Tab

STAND_INS = [("zoo", "gentle", "easy"), ("hunt", "casual", "easy")]


def test_of_two_equally_near_levels_the_weaker_plays_but_never_random():
    assert nearest_level("casual", ("easy", "normal")) == "easy"
    assert nearest_level("casual", ("gentle", "normal")) == "normal"
    assert nearest_level("gentle", ("random", "easy")) == "easy"
    assert nearest_level("random", ("easy",)) == "random"


@pytest.mark.parametrize("game", GAMES)
def test_a_games_levels_are_known_ones_in_their_order(game):
    levels = game_named(game).levels
    assert levels == tuple(level for level in LEVELS if level in levels)


@pytest.mark.parametrize(("game", "asked", "plays"), STAND_INS)
def test_a_level_that_a_game_lacks_plays_and_is_rated_as_its_nearest(game, asked, plays):
    def log(level):
        (bout,) = gamenight.pit(game, [level, "easy"], 1, seed=1).bouts
        return gamenight.read_record(bout.record).log

    def rival(level):
        return rivals_of([Seat(), Seat(bot=level)], 0, [0, 1], CATALOGUE[game], None)

    assert log(asked) == log(plays)
    assert rival(asked) == rival(plays) != rival("normal")


def test_activitys_teams_perform_as_the_nearest_level():
    assert NEWEST.rates("gentle") == NEWEST.rates("casual") == NEWEST.bot_rates["easy"]
    assert NEWEST.rates("master") == NEWEST.bot_rates["hard"]


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_the_set_up_offers_a_games_own_levels(game):
    tab, levels = Tab(f"?game={game}"), game_named(game).levels
    assert [level for level in LEVELS if tab.has(f"level-1-{level}")] == list(levels)
    (new,) = {"gentle", "casual"} & set(levels)
    tab.click(f"level-1-{new}", "start")
    assert tab.match.seats[1].bot == new


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_a_link_seats_the_new_levels_and_they_move(game):
    tab = Tab(f"?game={game}&bots=gentle,casual&hints=1&pace=instant&seed=1")
    assert "Gentle bot" in tab.text and "Casual bot" in tab.text
    while not {1, 2} <= {event.actor for event in tab.match.log}:
        tab.click(tab.next_hint())
