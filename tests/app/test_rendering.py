"""Rendering is pure. `Tab` forbids the ports in every test; here each screen is visited."""

import pytest

from gamenight.browser import assembly
from gamenight.games.registry import GAMES
from tests.support.device import FakeStorage, ports_forbidden
from tests.support.rooms import Friends
from tests.support.short_games import store_short_game


class Everything(Friends):
    def _attach(self, app, node):
        app.install(*assembly.progress(app, lambda: None), assembly.lessons(app))
        super()._attach(app, node)


def check(tab, *clicks):
    """Now and after each click, two renders in a row are equal, and equal to what shows."""
    for click in (*clicks, None):
        shown = tab.html
        with ports_forbidden():
            assert tab.app.render().html == tab.app.render().html == shown
        if click:
            tab.click(click)


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_game_renders_the_same_twice(game):
    tab = Everything().open("?pace=instant", storage=store_short_game(FakeStorage(), game))
    check(tab, "friends", "rooms-dialog-close", f"customise-{game}", "home", f"learn-{game}")
    check(tab, "exercise-back", "home", "continue")
    while gold := tab.next_hint():
        check(tab)
        tab.click(gold)
    check(tab, "ending-share", "share-dialog-close", "log", "log-dialog-close", "ending-review")
    check(tab, "review-previous", "review-result", "result-close", "menu", "menu-dialog-close")
    sections = (f"section-{name}" for name in ("games", "awards", "looks", "backup"))
    check(tab, "home", "profile", *sections, "home")


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_room_renders_the_same_twice(game):
    friends = Everything()
    host = friends.open()
    friends.click(host, f"rooms-create-{game}")
    guest = friends.join(host)
    check(guest)
    check(host, "start", "company", "room-dialog-close")
    friends.wait(3)
    check(guest, "company")
    check(friends.open("?room=K7QM2X"))


def test_the_crash_screen_renders_the_same_twice():
    tab = Everything().open()
    tab.app.crash("a trace")
    check(tab, "copy-report")


def test_a_change_that_asks_for_no_redraw_is_noticed():
    tab = Everything().open()
    tab.device.later(1, lambda: tab.app.preferences.change(guided=False))
    with pytest.raises(AssertionError, match="not redrawn"):
        tab.wait(1)


def test_a_port_that_is_called_while_rendering_is_noticed():
    tab = Everything().open()
    tab.page.render = tab.device.now
    with pytest.raises(AssertionError, match="calls the port now"):
        tab.draw()


def test_a_rooms_clock_patches_itself_and_renders_nothing_else():
    friends = Everything()
    host = friends.open("?game=hunt&guests=1&hints=0")
    friends.join(host, "&hints=0")
    friends.wait(1)
    redraws = []
    host.device.patch, host.device.redraw = redraws.append, lambda: redraws.append("all")
    friends.clock.wait(3)
    assert [patch.attributes["id"] for patch in redraws] == ["clock"] * 3
