import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.app.shell.link import Link
from gamenight.engine.seats import Seat
from tests.support.fuzzing import quick
from tests.support.tab import Tab


def test_one_click_on_the_home_screen_starts_a_guided_game():
    tab = Tab()
    tab.click("play-zoo")
    assert tab.match.seats == (Seat(), Seat(bot="easy"))
    assert tab.next_hint().startswith("market-")


def test_one_click_starts_the_hunt_against_a_bot():
    tab = Tab()
    tab.click("play-hunt")
    assert [seat.bot for seat in tab.match.seats] == [None, "easy"]
    assert tab.next_hint()


def test_first_time_mode_stays_off_once_it_is_switched_off():
    tab = Tab()
    tab.click("guided")
    tab = tab.reload()
    tab.click("play-zoo")
    assert tab.session.save.guided == ()


def test_a_game_alone_opens_its_set_up_whose_start_is_gold_with_hints():
    assert Tab("?game=zoo&hints=1").having("data-hint") == ["start"]


def test_a_start_link_seats_people_then_bots_and_leaves_the_match_in_the_address():
    tab = Tab("?game=zoo&humans=2&bots=easy,hard&pace=instant&seed=4")
    assert [seat.bot for seat in tab.match.seats] == [None, None, "easy", "hard"]
    assert tab.device.history == [f"?game=zoo&match={tab.session.save.id}&pace=instant"]
    assert tab.match.log[:4] == Tab("?game=zoo&humans=2&bots=easy,hard&seed=4").match.log[:4]


def test_bots_alone_play_a_game_to_its_end():
    tab = Tab("?game=zoo&humans=0&bots=random,random&pace=instant")
    assert tab.having("data-result")


@pytest.mark.parametrize(
    ("address", "page", "cause"),
    [
        ("?game=chess", "home-page", "no game “chess”"),
        ("?match=nothing", "home-page", "not saved on this device"),
        ("?game=zoo&bots=genius", "setup", "no bot “genius”"),
        ("?game=zoo&humans=-1", "setup", "must be a number from 0 to 16"),
        ("?game=zoo&humans=0", "setup", "1 to 4 players"),
        ("?game=zoo&humans=9", "setup", "1 to 4 players"),
        ("?game=<script>" + "x" * 10_000, "home-page", "no game “<script>xxx"),
    ],
    ids=range(7),
)
def test_a_bad_link_names_its_cause_and_leaves_a_way_on(address, page, cause):
    tab = Tab(address)
    assert tab.has(page)
    assert cause in tab.text
    assert "<script" not in tab.html


def test_an_embed_offers_to_continue_its_own_unfinished_match():
    address = "?game=zoo&humans=1&embed=1"
    first = Tab(address)
    storage = first.device.storage
    again = Tab(address, storage=storage)
    again.click("resume")
    assert again.session.save.id == first.session.save.id
    assert not Tab(address + "&seed=1", storage=storage).has("resume")


def test_a_failed_download_offers_another_try():
    tab = Tab()
    tab.device.online = False
    tab.click("play-zoo")
    assert "could not be loaded" in tab.text
    assert tab.has("home") and tab.has("reload")
    tab.device.online = True
    tab.click("retry")
    assert tab.having("data-ply")


def test_a_link_round_trips():
    link = Link({"game": "zoo", "bots": "easy,hard", "seed": "a&b=ў#"}, "part")
    assert Link.read(str(link)) == link


NAMES = st.sampled_from(["game", "humans", "bots", "seed", "lang", "match", "hints", "embed"])
VALUES = st.sampled_from(["zoo", "hunt", "activity", "1", "2", "easy", ""]) | st.text(max_size=8)


@settings(quick)
@given(st.dictionaries(NAMES, VALUES))
def test_any_link_leads_to_a_screen(params):
    assert Tab(str(Link(params))).app.navigator.ready


def test_a_link_with_hundreds_of_bots_opens_a_short_set_up_that_names_the_limit():
    tab = Tab("?game=zoo&bots=" + "easy," * 700)
    assert "1 to 4 players" in tab.text
    assert len(tab.page.lineup.seats) < 20


@pytest.mark.parametrize("answer", [b"", b"<!doctype html>", b"\xde\x12\x04\x95\0"])
def test_a_language_file_that_is_none_is_named_and_the_page_goes_on(answer):
    tab = Tab()
    tab.device.fetch = lambda asset, done: done(answer)
    tab.click("menu", "speak-ru")
    assert "That language could not be loaded" in tab.text


def test_a_set_up_drops_its_error_once_the_cause_is_gone():
    tab = Tab("?game=hunt&humans=5")
    problem = re.compile(r'id="problem"[^>]*>[^<]')
    tab.click("remove-0")
    assert problem.search(tab.html)
    tab.click("remove-0")
    assert not problem.search(tab.html)
    tab = Tab("?game=hunt&bots=genius")
    assert problem.search(tab.html)
    tab.click("add-person")
    assert not problem.search(tab.html)
