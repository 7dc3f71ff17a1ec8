"""What players see when a host, a connection or a page goes away."""

import json
from pathlib import Path

import pytest

from gamenight.features.rooms.ticket import read_ticket
from tests.features.rooms.playing import move, resign, write
from tests.support.device import FakeStorage
from tests.support.rooms import invitation

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def guest(friends, host):
    guest = friends.join(host, "&hints=0")
    friends.wait(2)
    return guest


def play_until_turn_of(friends, tabs, seat):
    while (actor := tabs[seat].match.actors[0]) != seat:
        move(friends, tabs[actor])


def save_ids(tab):
    return [save.id for save in tab.app.saves.all()]


def test_a_guest_takes_over_the_link_works_and_the_old_host_returns_to_its_seat(
    friends, host, guest
):
    play_until_turn_of(friends, [host, guest], 1)
    link, ids = invitation(host), save_ids(host)
    friends.shut(host)
    friends.wait(15)
    assert "another player takes over" in guest.text
    friends.wait(18)
    assert "you host the room now" in guest.text
    assert invitation(guest) == link
    move(friends, guest)
    watcher = friends.open(link)
    back = friends.open(link, storage=host.device.storage)
    friends.wait(2)
    assert "Player 2 hosts the room now." in back.text
    assert (back.page.me, back.session.source.host) == (0, False)
    play_until_turn_of(friends, [back, guest], 0)
    move(friends, back)
    guest = friends.reload(guest)
    friends.wait(15)
    for tab in (back, guest, watcher):
        assert (save_ids(tab), tab.match.log) == (ids, back.match.log)
    assert guest.session.source.host


def test_a_cut_off_host_is_told_and_its_lone_moves_become_a_copy(friends, host, guest):
    play_until_turn_of(friends, [host, guest], 0)
    shared, (match_id,) = host.match.log, save_ids(host)
    host.node.cut = True
    move(friends, host)
    alone = host.match.log
    friends.wait(40)
    assert "This device is offline" in host.text
    host.node.cut = False
    friends.wait(10)
    assert "kept in a copy" in host.text
    assert host.match.log == guest.match.log == shared
    (copy,) = (save for save in host.app.saves.all() if save.id != match_id)
    assert (copy.replay().log, save_ids(guest)) == (alone, [match_id])
    assert copy.origin == "opened"  # deleting it is no rated loss, and finishing it no win
    later = friends.open(f"?game=zoo&match={copy.id}", storage=host.device.storage)
    friends.click(later, "carry-on")
    assert later.match.log[: len(alone)] == alone


def test_the_successor_of_a_lobby_gets_its_controls(friends):
    host = friends.open("?game=hunt&guests=2")
    guest = friends.join(host)
    friends.shut(host)
    friends.wait(35)
    friends.click(guest, "length-short", "start")
    assert guest.match.options["length"] == "short"


def test_carrying_on_by_hand_keeps_the_clock_and_replaces_the_others_saves(friends):
    friends.network.arbiter = None
    host = friends.open("?game=zoo&guests=2")
    friends.click(host, "limit-300")
    ann, bob = friends.join(host), friends.join(host)
    friends.shut(host)
    ann = friends.reload(ann)
    friends.wait(100)
    assert "Waiting for the host… The host’s page is closed" in bob.text
    friends.click(ann, "room-options", "rehost")
    assert "5:00" in ann.text
    friends.shut(bob)
    bob = friends.join(ann, storage=bob.device.storage)
    assert save_ids(bob) == save_ids(ann)


@pytest.mark.parametrize("told", [True, False])
def test_a_removed_person_cannot_come_back_by_leaving_first(friends, host, guest, told):
    link, guest.node.cut = invitation(host), not told
    friends.click(host, "company", "remove-member-1", "confirm-yes")
    friends.click(guest, "company", "leave-room", "confirm-yes")
    again = friends.open(link + "&watch=1", storage=guest.device.storage)
    assert "The host has removed you" in again.text


def test_back_asks_a_host_first_even_if_a_link_opened_the_room(friends, host, guest):
    def back():
        host.device.history.pop()
        host.app.navigator.arrive(host.device.history[-1])
        host.device.redraw()
        friends.wait()

    back()
    assert "You host this room." in host.text
    friends.click(host, "confirm-no")
    assert "room=" in host.device.history[-1]
    back()
    friends.click(host, "confirm-yes")
    assert host.page.is_home


def test_the_room_goes_on_behind_the_review(friends, host, guest):
    resign(friends, guest)
    friends.click(host, "ending-review")
    friends.wait(40)
    friends.click(guest, "company")
    write(friends, guest, "Again?")
    assert host.has("review-page")
    assert "Again?" in host.text
    friends.click(host, "review-back")
    friends.click(guest, "room-dialog-close", "ending-review")
    friends.click(host, "rematch")
    assert "The rematch has begun." in guest.text
    friends.click(guest, "room-back")
    assert guest.session.save.id == host.session.save.id
    assert guest.session.save.result is None


def test_going_home_from_the_review_asks_and_then_leaves_the_room(friends, host, guest):
    resign(friends, guest)
    friends.click(host, "ending-review")
    friends.click(host, "home", "confirm-yes")
    assert "someone is not connected" in guest.html


def test_a_watcher_is_offered_no_rematch(friends, host, guest):
    watcher = friends.join(host)
    resign(friends, guest)
    assert [tab.has("rematch") for tab in (host, guest, watcher)] == [True, True, False]


def test_a_reload_shows_no_old_line_as_new(friends, host, guest):
    friends.click(host, "company")
    write(friends, host, "Hello")
    guest = friends.reload(guest)
    assert (guest.has("toast"), "1 new message" in guest.html) == (False, True)
    friends.click(guest, "company")
    guest = friends.reload(guest)
    assert (guest.has("toast"), "new message" in guest.html) == (False, False)
    write(friends, host, "Still there?")
    assert "Still there?" in guest.text


def test_a_room_of_format_1_reopens_knows_its_guests_key_and_can_be_succeeded(friends):
    sample = json.loads((SAMPLES / "room-ticket-1.json").read_text())
    (key,) = sample["register"]["keys"]
    tabs = []
    for ticket in (sample, {**sample, "secret": key, "register": None}):
        storage = FakeStorage()
        storage.write("room:K7QM2X", json.dumps(ticket))
        tabs.append(friends.open("?room=K7QM2X", storage=storage))
    host, ann = tabs
    assert friends.network.doors["K7QM2X"].token == sample["secret"]
    friends.click(host, "start")
    friends.shut(host)
    friends.wait(35)
    assert (ann.session.source.host, ann.session.source.mine) == (True, (1,))


@pytest.mark.parametrize("name", ["room-ticket-2-host.json", "room-ticket-2-guest.json"])
def test_the_samples_of_format_2_are_read_whole(name):
    storage, text = FakeStorage(), (SAMPLES / name).read_text()
    storage.write("room:K7QM2X", text)
    packed = read_ticket(storage, "K7QM2X").pack()
    assert {**json.loads(text), **packed} == json.loads(text)
