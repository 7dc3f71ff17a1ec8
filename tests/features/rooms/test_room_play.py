"""A match in a room, through the screens of each device."""

from random import Random

import pytest

from gamenight.engine.match import RESIGN
from tests.features.rooms.playing import move, resign, write
from tests.support.device import FakeStorage
from tests.support.rooms import invitation


@pytest.fixture
def guest(friends, host):
    """Has joined, and is to move in the first draft."""
    guest = friends.join(host, "&hints=0")
    while 1 not in host.match.actors:
        move(friends, host)
    return guest


def test_a_finished_game_is_saved_on_every_device_under_one_id(friends, host, guest):
    watcher = friends.join(host)
    resign(friends, guest)
    saves = [save for tab in (host, guest, watcher) for save in tab.app.saves.all()]
    assert [save.mine for save in saves] == [(0,), (1,), ()]
    assert {(save.origin, save.id, save.result.winners) for save in saves} == {
        ("room", saves[0].id, (0,))
    }
    assert saves[1].record["log"][-1] == f"1 {RESIGN}"


def test_a_zoo_is_played_to_its_scoring_before_a_watcher(friends, host, guest):
    tabs, rng = (host, guest, friends.join(host)), Random(1)
    while host.match.actors:
        scene = tabs[host.match.actors[0]].page.scene
        scene.play(rng.choice(scene.moves))
        friends.wait()
    assert all(tab.having("data-result") for tab in tabs)
    saves = [save for tab in tabs for save in tab.app.saves.all()]
    assert [(s.record, s.result) for s in saves] == [(saves[0].record, saves[0].result)] * 3
    assert saves[0].result.scores and RESIGN not in saves[0].record["log"][-1]


def test_each_save_knows_everyones_rating(friends, monkeypatch):
    storage = FakeStorage()
    monkeypatch.setattr(
        "gamenight.features.rooms.visit.own_rating",
        lambda asked, game: [30.0, 2.0] if asked is storage and game == "hunt" else None,
    )
    host = friends.open("?game=hunt&guests=1&bots=easy")
    guest = friends.join(host, storage=storage)
    for tab in (host, guest):
        assert tab.session.save.extras.ratings == [None, [30.0, 2.0], None]


def test_a_rematch_seats_the_same_people_at_a_new_match(friends, host, guest):
    first = host.session.save.id
    resign(friends, guest)
    friends.click(guest, "rematch")
    assert "A rematch is wanted by Player 2" in host.text
    friends.click(host, "rematch")
    assert guest.session.save.id == host.session.save.id != first
    assert (guest.session.save.mine, guest.session.save.extras.seeded) == ((1,), False)
    assert len(guest.app.saves.all()) == 2


def test_after_the_game_the_host_can_take_everyone_back_to_the_lobby(friends, host, guest):
    watcher = friends.join(host)
    resign(friends, host)
    friends.click(host, "to-lobby")
    friends.click(watcher, "sit")
    friends.click(host, "start")
    assert watcher.session.source.mine == (2,)


def test_the_clock_shows_and_a_timed_out_player_can_take_over(friends, host, guest):
    friends.wait(50)
    assert all("1:10" in tab.text for tab in (host, guest))
    friends.wait(71)
    assert "A bot is playing for you." in guest.text
    assert "A bot now plays for Player 2" in host.text
    friends.click(guest, "take-over")
    assert not guest.has("stand-in")


def test_chat_stays_text_and_is_noticed_over_the_board(friends, host, guest):
    friends.click(guest, "company")
    write(friends, guest, '<script>"א😀' + "x" * 10_000)
    assert 'aria-label="1 new message in the chat"' in host.html
    assert 'Player 2: <script>"א😀x' in host.text
    friends.click(host, "company")
    assert '&lt;script&gt;"א😀' + "x" * 189 + "</bdi>" in host.html
    friends.click(host, "room-dialog-close")
    assert "new message" not in host.html


def test_opening_the_chat_takes_its_notice_away(friends, host, guest):
    friends.click(guest, "company")
    guest.type("chat-text", "Hello")
    guest.fire("chat", "submit", {})
    friends.wait()
    assert host.has("toast")
    friends.click(host, "company")
    assert not host.has("toast")


def test_both_sides_reload_at_every_move_and_lose_nothing(friends, host, guest):
    tabs = [host, guest]
    for step in range(12):
        move(friends, tabs[tabs[0].match.actors[0]])
        log = tabs[0].match.log
        tabs[step % 2] = friends.reload(tabs[step % 2])
        friends.wait(15)
        assert [(tab.match.log, tab.page.me) for tab in tabs] == [(log, 0), (log, 1)]


def test_continue_on_the_home_screen_leads_back_into_the_room(friends, host, guest):
    friends.click(guest, "home")
    assert "someone is not connected" in host.html
    friends.click(guest, "continue")
    move(friends, guest)
    assert guest.match.log == host.match.log


def test_a_guest_carries_on_against_bots_when_the_host_is_gone(friends, host, guest):
    log = host.match.log
    friends.shut(host)
    guest = friends.reload(guest)
    assert "Waiting for the host… After 30 seconds, another player" in guest.text
    friends.click(guest, "room-options", "carry-on")
    assert (guest.match.log, [s.bot for s in guest.match.seats]) == (log, ["normal", None])
    assert [save.id for save in guest.app.saves.all()] == [guest.session.save.id]


def test_a_host_that_has_gone_is_not_listed_as_connected(friends, host, guest):
    friends.click(guest, "company")
    assert "Not connected" not in guest.html
    friends.shut(host)
    friends.wait(15)
    assert guest.html.count("Not connected") == 1


def test_a_guest_carries_on_as_host_and_a_friend_takes_the_free_seat(friends, host, guest):
    log = host.match.log
    friends.shut(host)
    friends.wait(15)
    friends.click(guest, "room-options", "rehost")
    friend = friends.join(guest)
    friends.click(friend, "room-options", "claim-0")
    guest = friends.reload(guest)
    friends.wait(15)
    move(friends, guest)
    assert (friend.page.me, friend.match.log[:-1]) == (0, log)
    assert friend.session.save.mine == (0,)


def test_closing_the_room_leaves_each_with_a_game_to_carry_on(friends, host, guest):
    friends.click(host, "company", "leave-room", "confirm-yes")
    assert "The host has closed this room." in guest.text
    assert not [address for address in host.device.history if "room=" in address]
    friends.click(guest, "home")
    for tab in (host, guest):
        assert not tab.device.storage.keys("room:")
        friends.click(tab, "continue", "carry-on")
        assert tab.having("data-ply")


def test_a_guest_that_leaves_the_lobby_frees_its_seat(friends):
    host = friends.open("?game=zoo&guests=3")
    guest = friends.join(host)
    friends.click(guest, "leave-room", "confirm-yes")
    assert "when 3 more players join" in host.text


@pytest.mark.parametrize("role", [0, 1], ids=["host", "guest"])
def test_a_second_tab_takes_the_room_and_the_first_can_take_it_back(friends, host, guest, role):
    first = (host, guest)[role]
    second = friends.open(invitation(host), storage=first.device.storage)
    for leaving, staying in ((first, second), (second, first)):
        leaving.app.storage_changed()
        friends.wait(15)
        assert "now open in another tab" in leaving.text
        assert (staying.page.me, staying.has("room-problem")) == (role, False)
        friends.click(leaving, "play-here")


def test_both_versions_are_offered_a_reload_that_goes_past_the_offline_cache(friends, host):
    guest = friends.join(host, version="newer")
    for tab in (host, guest):
        friends.click(tab, "room-reload")
    assert friends.renewed == [host.device, guest.device]
    assert (host.device.reloads, guest.device.reloads) == (0, 0)


def test_the_lobby_tells_its_host_of_another_version_once(friends, host):
    friends.join(host, version="newer")
    assert host.text.count("another version") == 1


def test_a_host_is_asked_before_leaving_and_comes_back_to_its_room(friends, host, guest):
    resign(friends, guest)
    finished = host.session.save.id
    friends.click(host, "leave")
    assert "The others must wait" in host.text
    friends.click(host, "confirm-yes", f"open-{finished}")
    friends.wait(15)
    friends.click(host, "rematch")
    assert guest.session.save.id == host.session.save.id != finished


def test_an_old_game_is_viewed_without_reopening_its_room(friends, host, guest):
    resign(friends, guest)
    finished = host.session.save.id
    friends.shut(host)
    friends.clock.time += 24 * 3600
    later = friends.open(f"?game=zoo&match={finished}", storage=host.device.storage)
    assert (later.has("ending"), later.node.brokers) == (True, [])


def test_whoever_has_resigned_is_not_offered_a_game_against_bots(friends):
    host = friends.open("?game=zoo&guests=2")
    quitter, other = friends.join(host), friends.join(host)
    resign(friends, quitter)
    friends.shut(host)
    friends.wait(15)
    for tab in (quitter, other):
        friends.click(tab, "room-options")
    assert (quitter.has("carry-on"), quitter.has("rehost")) == (False, True)
    friends.click(other, "carry-on")
    assert other.match.resigned == {1}


def test_play_goes_on_without_storage_and_says_so(friends, host):
    storage = FakeStorage()
    storage.blocked = True
    guest = friends.join(host, storage=storage)
    while host.match.actors != (1,):
        move(friends, host)
    move(friends, guest)
    assert (guest.has("unsaved"), guest.match.log) == (True, host.match.log)


def test_a_host_cannot_overwrite_another_of_a_guests_saves(friends, host):
    storage = FakeStorage()
    storage.write(f"match:{'a' * 16}", "mine")
    host.device.token = lambda: "a" * 16
    assert friends.join(host, storage=storage).has("unsaved")
    assert storage.read(f"match:{'a' * 16}") == "mine"


def test_a_party_game_is_played_to_its_end_from_a_shared_screen_and_two_phones(friends):
    screen = friends.open("?game=activity&pace=instant")
    friends.click(screen, "create-room", "watch")
    phones = [friends.join(screen, "&hints=1") for _ in range(2)]
    for phone in phones:
        friends.click(phone, "add-person")
    friends.click(screen, "customise", "cells-19", "start")
    for _ in range(1000):
        if gold := [(phone, name) for phone in phones for name in phone.having("data-hint")]:
            friends.click(*gold[0])
        assert not screen.has("task")
        if screen.having("data-result"):
            break
        friends.wait(0.5)
    saves = [save for tab in (screen, *phones) for save in tab.app.saves.all()]
    assert [save.mine for save in saves] == [(), (0, 1), (2, 3)]
    assert all(save.result and save.record == saves[0].record for save in saves)


@pytest.mark.parametrize("game", ["zoo", "hunt", "activity"])
def test_random_clicks_on_three_devices_break_nothing(friends, game):
    host = friends.open(f"?game={game}&guests=2&bots=random&humans=0")
    tabs, rng = [host, friends.join(host, "&hints=0")], Random(game)
    avoid = ("home", "menu-home", "leave", "leave-room", "hint", "first-time", "guided", "add-bot")
    for step in range(40):
        if step == 15:
            tabs.append(friends.join(host, "&hints=0"))
        friends.wait()
        rng.choice(tabs).fumble(4, step, avoid)
    assert all(tab.app.navigator.ready for tab in tabs)
