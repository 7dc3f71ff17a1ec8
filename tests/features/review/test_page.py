"""The review, and links that carry a record, in the whole app."""

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import MAX_EVENTS
from gamenight.engine.seats import Seat
from gamenight.games.registry import GAMES
from gamenight.progress import rated
from tests.features.review.replays import at, at_table, link_to, open_tab, resigned, with_progress
from tests.support.matches import played
from tests.support.tab import Tab


@pytest.mark.parametrize(
    ("game", "people", "bots"),
    [
        *((game, 1, ("easy",)) for game in GAMES),
        ("zoo", 1, ()),
        ("activity", 1, ()),
        ("activity", 4, ()),
    ],
)
def test_every_position_of_every_game_can_be_stepped_through(game, people, bots):
    match = played(game, ("",) * people, bots, moves=40)
    tab = open_tab(link_to(match, "&at=0"))
    seen = [at(tab)]
    for _ in range(match.ply):
        tab.click("review-next")
        seen.append(at(tab))
    settled = {moment.ply for moment in match.backwards() if CHANCE not in moment.actors}
    assert set(seen) == settled
    assert seen == sorted(seen)


def test_keys_and_the_slider_choose_the_moment_and_a_reload_keeps_it():
    tab = open_tab(link_to(played()))
    assert at(tab) == played().ply
    tab.fire("review-page", "key", "Home")
    start = at(tab)
    tab.fire("review-page", "key", "ArrowLeft")
    assert at(tab) == start
    tab.type("review-position", "2")
    tab.fire("review-page", "key", "ArrowLeft")
    assert at(tab) == start + 1
    tab.wait(1)
    assert at(tab.reload()) == start + 1
    assert len(tab.device.history) == 1


def test_looking_at_a_link_saves_nothing():
    tab = open_tab(link_to(played()))
    tab.click("review-first", "review-result")
    assert tab.device.storage.items == {}


def test_playing_on_starts_an_unrated_copy_at_that_moment():
    tab = open_tab(link_to(played(), "&at=40&play=1&hints=1"))
    assert tab.match.log[:40] == played().log[:40]
    assert tab.session.save.origin == "opened"
    assert tab.next_hint()
    assert tab.reload().match.log[:40] == played().log[:40]


@pytest.mark.parametrize(
    ("people", "bots", "query", "seats"),
    [
        (("Ann", "Bo"), (), "", (Seat("Ann"), Seat("Bo"))),
        (("Ann", "Bo"), (), "&seat=1", (Seat(bot="normal"), Seat("Bo"))),
        (("Ann",), ("hard",), "&seat=1", (Seat(bot="normal"), Seat())),
        ((), ("hard", "easy"), "", (Seat(), Seat(bot="easy"))),
    ],
)
def test_whoever_plays_on_takes_the_named_seat_against_bots(people, bots, query, seats):
    tab = open_tab(link_to(played("zoo", people, bots, moves=10), "&play=1" + query))
    assert tab.match.seats == seats


def test_a_bot_of_unknown_strength_in_a_link_plays_on():
    seats = [{"name": "", "bot": level, "team": None} for level in (None, "<i>mcts")]
    tab = open_tab(link_to(played(moves=1), "&play=1&hints=1&pace=instant", seats=seats))
    for _ in range(12):
        tab.click(tab.next_hint())
    assert [event.actor for event in tab.match.log].count(1) > 1


def test_a_link_to_play_on_from_the_end_shows_the_end():
    assert at(open_tab(link_to(played(), "&play=1"))) == played().ply


def test_an_embedded_moment_offers_to_continue_what_was_played_from_it():
    address = link_to(played(), "&at=40&play=1&embed=1")
    first = open_tab(address)
    again = open_tab(address, storage=first.device.storage)
    again.click("resume")
    assert again.session.save.id == first.session.save.id


def test_an_embedded_review_leads_back_to_the_game_played_on_from_it():
    address = link_to(played(), "&at=40&embed=1")
    first = open_tab(address)
    assert first.device.focused is None
    first.click("review-next", "review-play")
    again = open_tab(address, storage=first.device.storage)
    again.click("review-back")
    assert again.session.save.id == first.session.save.id


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (link_to(played(moves=5))[:-9], "cut short"),
        (link_to(played(moves=5), log=["0 take 1"]), "Event 1 of the log"),
        (link_to(played(moves=5), log=[]), "has not begun"),
        (link_to(played(moves=5), log=["0 undo"] * (MAX_EVENTS + 1)), "too long"),
        (link_to(played(moves=5), game="<b>chess"), "no game “<b>chess”"),
        (link_to(played(moves=5), format=2), "newer version"),
        (link_to(played(moves=5), "&seat=2"), "“seat” must be a number from 0 to 1"),
        (link_to(played(moves=5), "&at=<b>"), "“at” must be a number"),
    ],
    ids=["cut", "illegal", "empty", "long", "game", "newer", "seat", "at"],
)
def test_a_bad_link_goes_home_and_names_the_cause(address, cause):
    tab = open_tab(address)
    assert tab.has("home-page")
    assert cause in tab.text
    assert "<b>" not in tab.html


def test_markup_in_a_name_stays_text_and_is_cut_to_length():
    tab = open_tab(link_to(played(people=("<img src=x>" + "a" * 10_000,), moves=8)))
    tab.click("menu")
    assert "<img src=x>" + "a" * 13 + " " in tab.text
    assert "<img" not in tab.html


@pytest.mark.parametrize("game", ["zoo", "hunt"])
def test_the_end_screen_leads_to_the_costliest_turns_and_playing_on(game):
    tab = at_table(resigned(game))
    tab.click("ending-review")
    assert "<polyline" in tab.html
    assert not tab.having("data-hint")
    tab.click("mistake-1")
    assert len(tab.having("data-hint")) == 1
    moment = at(tab)
    assert resigned(game).log[moment].actor == 0

    tab.click("review-play")
    assert tab.match.log == resigned(game).log[:moment]
    tab.device.think = None  # coming back must not ask the worker again
    tab.app.navigator.arrive(tab.device.history[-2])
    tab.wait()
    assert (at(tab), len(tab.having("data-hint"))) == (moment, 1)


def test_a_shared_game_is_analysed_only_on_request_and_shows_progress():
    tab = open_tab(link_to(resigned()))
    assert "<polyline" not in tab.html
    tab.handlers["analyse", "click"]()
    tab.draw()
    assert tab.has("analysing")
    tab.wait()
    assert tab.has("analysed")


def test_leaving_the_review_stops_the_analysis():
    tab = open_tab(link_to(played()))
    tab.handlers["analyse", "click"]()
    analysis = tab.page.cursor.analysis
    tab.click("home")
    assert analysis.progress == 0


def test_a_running_game_is_stepped_through_without_advice_and_then_resumed():
    tab = at_table(played(moves=12))
    match_id = tab.session.save.id
    tab.click("menu", "review")
    assert not tab.has("analyse")
    tab.click("review-first", "review-back")
    assert tab.session.save.id == match_id


def test_a_running_rated_game_has_no_review():
    tab = Tab("?game=zoo&bots=easy", with_progress)
    tab.wait(5)
    tab.click(tab.having("data-move")[0])
    assert rated.at_stake(tab.session.save)
    tab.click("menu")
    assert not tab.has("review")


def test_a_running_secret_game_has_no_review_and_shares_no_record():
    tab = open_tab("?game=activity&humans=4")
    tab.click("menu")
    assert not tab.has("review")
    tab.click("share", "copy-link")
    assert tab.device.clipboard == "http://localhost/?game=activity&humans=4"
    assert "record" not in tab.html


def test_the_copied_link_opens_the_same_moment_on_another_device():
    tab = open_tab(link_to(played(), "&at=40"))
    tab.click("review-share", "share-names", "copy-link")
    assert "Copied." in tab.text
    other = open_tab(tab.device.clipboard.removeprefix(tab.device.home))
    assert at(other) == at(tab)
    assert "Ann" not in other.text


def test_sharing_without_a_connection_says_so_and_keeps_the_game():
    tab = at_table(played(moves=12))
    tab.device.online = False
    tab.click("menu", "share")
    assert "could not be loaded" in tab.text
    assert tab.having("data-ply")


def test_random_clicks_and_keys_break_nothing():
    tab = open_tab(link_to(resigned()))
    tab.fumble(250, seed=1, avoid=("home", "menu-home", "review-play", "analyse"))
    assert tab.has("review-page")


def test_a_running_rated_game_shares_no_position():
    tab = Tab("?game=zoo&bots=easy", with_progress)
    tab.click("menu", "share")
    assert "game=zoo" in tab.html and "#record=" not in tab.html
    assert "This game is rated, so its moves" in tab.text and "secrets" not in tab.text


def test_the_review_does_not_praise_a_resignation():
    tab = open_tab(link_to(played(moves=0).play(0, "resign"), "&review=1"))
    assert tab.has("analysed") and "Well played" not in tab.text
    assert "No move before the resignation cost much." in tab.text


@pytest.mark.parametrize("guided", [False, True])
def test_another_try_from_the_review_keeps_first_time_mode(guided):
    tab = open_tab(f"?game=zoo&bots=easy&seed=1&hints={guided:d}")
    tab.wait(5)
    tab.click("menu", "review", "review-play")
    assert (tab.session.save.origin, bool(tab.session.save.guided)) == ("opened", guided)
