"""An embed has no dead end, and loses nothing when it is paused."""

import json

import pytest

from gamenight.app.shell.link import Link
from gamenight.browser import assembly
from gamenight.features.embed.place import Place
from tests.support.device import FakeStorage
from tests.support.tab import Tab


def embed(address, paused=None, **device):
    def attach(app):
        app.place = Place(app.navigator, app.saves, address)
        app.install(assembly.lessons(app), assembly.puzzles(app), app.place.declare())
        if paused:
            app.place.resume(paused)

    return Tab(address, attach, **device)


def paused_and_clicked(tab):
    paused = json.loads(json.dumps(tab.app.place.pause()))
    tab.close()
    return embed(tab.device.history[-1], paused, storage=tab.device.storage)


def shows_the_way_home(tab):
    return tab.has("home") and "confined" not in tab.html


def test_a_set_up_that_was_reached_from_the_home_screen_leads_back_to_it():
    tab = embed("?embed=1")
    tab.click("customise-zoo")
    assert shows_the_way_home(tab)
    tab.click("start", "menu", "menu-home")
    assert tab.page.is_home and tab.device.history[-1] == "?embed=1"
    assert not tab.has("embed-start")


def test_an_embed_of_one_game_keeps_to_it():
    tab = embed("?game=zoo&embed=1")
    assert not shows_the_way_home(tab)
    tab.click("start", "menu")
    assert not tab.has("menu-home")


def test_the_home_screen_leads_back_to_what_the_article_put_in_the_frame():
    tab = embed("?game=hunt&bots=hard&embed=1")
    tab.click("menu", "resign", "confirm-yes", "leave")
    tab = paused_and_clicked(tab)
    tab.click("embed-start")
    assert (tab.match.game.id, tab.match.seats[1].bot, tab.match.result) == ("hunt", "hard", None)


def test_the_menu_leads_back_once_the_reader_has_left_the_first_screen():
    tab = paused_and_clicked(embed("?game=zoo&lesson=all&embed=1"))
    first = type(tab.page)
    tab.click("menu")
    assert not tab.has("menu-start")
    tab.click("menu-dialog-close", "lesson-discard", "menu", "menu-start")
    assert type(tab.page) is first


@pytest.mark.parametrize("what", ["game=zoo&lesson=discard", "game=hunt&puzzle=3"])
def test_a_paused_exercise_keeps_its_moves(what):
    tab = embed(f"?{what}&hints=1&pace=instant&embed=1")
    start = tab.ply
    while tab.ply == start:
        tab.click(tab.next_hint())
    assert tab.ply == paused_and_clicked(tab).ply


@pytest.mark.parametrize("blocked", [False, True])
def test_a_paused_match_goes_on_even_if_storage_is_blocked(blocked):
    storage = FakeStorage()
    storage.blocked = blocked
    tab = embed("?game=zoo&humans=1&hints=1&embed=1", storage=storage)
    for _ in range(4):
        tab.click(tab.next_hint())
    log = tab.match.log
    tab = paused_and_clicked(paused_and_clicked(tab))
    assert tab.match.log == log
    while tab.match.log == log:
        tab.click(tab.next_hint())
    assert tab.has("unsaved") == blocked


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("zoo", ["add-person", "latecomers", "guided"]),
        ("activity", ["more", "more", "family-True"]),
    ],
)
def test_a_paused_set_up_keeps_what_was_chosen(game, changes):
    tab = embed("?embed=1")
    tab.click(f"customise-{game}", *changes)
    before = tab.html
    assert paused_and_clicked(tab).html == before


def test_a_room_is_never_paused():
    tab = embed("?embed=1")
    tab.app.navigator.set_link(Link({"room": "ABCD", "embed": "1"}), replace=True)
    assert tab.app.place.pause() is None


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?game=<b>chess&embed=1", "no game “<b>chess”"),
        ("?match=nothing&embed=1", "not saved on this device"),
        ("?game=zoo&at=40&embed=1", "lost its game"),
        ("?game=zoo&seed=" + "7" * 5000 + "&embed=1", "too long: the limit is 4000"),
    ],
    ids=range(4),
)
def test_a_bad_link_gets_one_line_and_a_way_on(address, cause):
    tab = embed(address)
    assert tab.has("refusal") and cause in tab.text
    assert not tab.has("toast") and "<b>" not in tab.html
    tab.click("leave")
    assert tab.page.is_home and not tab.has("embed-start")
