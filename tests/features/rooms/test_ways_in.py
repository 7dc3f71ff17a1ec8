"""Links, codes, the list of rooms, and the choice of a server."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.engine.refusal import Refusal
from gamenight.features.rooms.codes import new_code, read_code
from gamenight.features.rooms.listings import read_listings
from gamenight.features.rooms.services import PUBLIC
from gamenight.features.rooms.ticket import MAX_TICKETS
from gamenight.ports.peers import PeerServer
from tests.support.device import FakeStorage
from tests.support.fuzzing import quick
from tests.support.rooms import Friends, invitation
from tests.support.spoiling import spoiled

SAMPLES = Path(__file__).parents[2] / "samples"
TICKET = (SAMPLES / "room-ticket-1.json").read_text()
LISTING = {"code": "K7QM2X", "game": "zoo", "title": "Friday", "players": 1, "free": 3}


def storage_with(ticket):
    storage = FakeStorage()
    storage.write("room:K7QM2X", ticket)
    return storage


def test_a_link_with_guests_starts_the_game_when_they_have_come():
    friends = Friends()
    host = friends.open("?game=hunt&guests=1&bots=easy&hints=1&seed=7")
    assert "The game starts when 1 more player joins." in host.text
    guest = friends.join(host, "&hints=0")
    assert [seat.bot for seat in guest.match.seats] == [None, None, "easy"]
    saves = host.session.save, guest.session.save
    assert [(save.guided, save.seed) for save in saves] == [((0,), "7"), ((), None)]
    assert all(save.extras.seeded for save in saves)


def test_a_link_that_asks_for_too_many_says_so():
    assert "too many players. The most is 3." in Friends().open("?game=hunt&guests=3").text


def test_the_set_up_page_hands_its_options_and_chosen_bots_to_the_room():
    friends = Friends()
    host = friends.open("?game=hunt")
    host.page.lineup.options["length"] = "short"
    friends.click(host, "level-1-hard", "create-room")
    friends.click(host, "start")
    assert (host.match.options["length"], host.match.seats[1].bot) == ("short", "hard")


def test_a_code_may_be_typed_in_any_case_and_with_spaces():
    friends = Friends()
    host, guest = friends.open(), friends.open()
    friends.click(host, "rooms-create-zoo")
    code = invitation(host).removeprefix("?room=")
    guest.type("rooms-code", f" {code[:3].lower()} {code[3:]}")
    guest.fire("rooms-form", "submit", {})
    assert guest.has("lobby")


def test_the_refusal_of_a_mistyped_code_goes_with_the_next_try():
    tab = Friends().open()
    for code, refused in (("K7Q", True), ("K7QM2X", False)):
        tab.type("rooms-code", code)
        tab.fire("rooms-form", "submit", {})
        assert tab.has("toast") == refused


def test_a_nameless_host_that_only_watches_is_called_the_host_once():
    friends = Friends()
    guest = friends.join(friends.open("?game=zoo&humans=0&guests=2"))
    assert guest.text.count("Host") == 1


def test_the_lobby_keeps_a_row_for_each_awaited_guest_and_lists_a_watcher_apart():
    friends = Friends()
    host = friends.open("?game=zoo&guests=3")
    friends.join(host)
    watcher = friends.join(host, "&watch=1")
    assert host.text.count("Waiting for a friend…") == 2
    assert watcher.html.index("Watching") < watcher.html.index('id="name-0"')


@pytest.mark.parametrize("code", ["", "ABC", "<b>OIL1</b>", "A" * 10_000])
def test_a_bad_code_is_named_on_the_home_screen(code):
    tab = Friends().open(f"?room={code}")
    assert tab.has("home-page")
    assert "is not a room’s code" in tab.text


def test_an_unknown_room_says_what_to_try():
    tab = Friends().open("?room=K7QM2X")
    assert "The room does not answer. Check the code" in tab.text


def test_the_owners_servers_are_used_even_if_a_link_names_the_public_one():
    ice = [{"urls": "turn:turn.example"}]
    tab = Friends({"peerServer": "https://peers.example/", "iceServers": ice}).open(
        "?room=K7QM2X&via=peerjs"
    )
    assert tab.node.brokers == [PeerServer("https://peers.example/", "peerjs", ice)]


@pytest.mark.parametrize(
    ("address", "clicks"),
    [
        ("", ["rooms-create-zoo"]),
        ("?game=zoo", ["create-room"]),
        ("?game=zoo&guests=1", []),
        ("?room=K7QM2X", []),
    ],
)
def test_a_static_host_names_the_public_servers_before_using_them(address, clicks):
    friends = Friends(settings={})
    tab = friends.open(address)
    friends.click(tab, *clicks)
    assert all(host in tab.text for host in ("0.peerjs.com", "stun.l.google.com"))
    assert "turn" not in str(PUBLIC)
    assert (tab.node.brokers, friends.fetched) == ([], [])
    friends.click(tab, "confirm-yes")
    assert tab.node.brokers == [PUBLIC]


def test_the_sites_ice_settings_hold_with_the_public_server_too():
    ice = [{"urls": "turn:turn.example"}]
    friends = Friends({"iceServers": ice, "iceTransportPolicy": "relay"})
    tab = friends.open()
    friends.click(tab, "rooms-create-zoo")
    assert "google" not in tab.text
    friends.click(tab, "confirm-yes")
    assert tab.node.brokers == [PUBLIC._replace(ice=ice, relay_only=True)]


def test_the_invitation_carries_the_choice_of_the_public_server():
    friends = Friends(settings={})
    host = friends.open()
    friends.click(host, "rooms-create-zoo", "confirm-yes")
    guest = friends.join(host)
    assert (guest.has("lobby"), guest.node.brokers) == (True, [PUBLIC])
    assert not host.has("listed")


def test_a_ticket_from_the_sites_own_server_is_no_consent_to_the_public_one():
    tab = Friends(settings={}).open("?room=K7QM2X", storage=storage_with(TICKET))
    assert (tab.has("confirm"), tab.node.brokers) == (True, [])


def test_only_the_latest_tickets_are_kept():
    friends, storage = Friends(), storage_with(TICKET)
    for number in range(MAX_TICKETS):
        friends.clock.time += 3600
        friends.shut(friends.open(f"?room={new_code(f'{number:x}')}", storage=storage))
    assert (len(storage.keys("room:")), storage.read("room:K7QM2X")) == (MAX_TICKETS, None)


def test_a_room_is_private_until_listed_and_can_then_be_joined_or_watched():
    friends = Friends()
    host = friends.open("?game=zoo&guests=3")
    ((code, registration),) = friends.network.doors.items()
    assert registration.listing is None
    friends.click(host, "listed")
    host.type("room-title", '<img src=x> "' + "я" * 10_000)
    friends.room_list = json.dumps({"rooms": [registration.listing]})
    player, watcher = friends.open(), friends.open()
    assert '&lt;img src=x&gt; "' + "я" * 27 + "<" in player.html
    friends.click(player, f"rooms-join-{code}")
    friends.click(watcher, f"rooms-watch-{code}")
    assert (registration.listing["players"], registration.listing["free"]) == (2, 2)
    friends.click(host, "locked")
    assert registration.listing is None


def test_the_list_is_fetched_only_while_the_home_screen_shows():
    friends = Friends()
    tab = friends.open()
    friends.wait(25)
    assert len(friends.fetched) == 3
    friends.click(tab, "customise-zoo")
    friends.wait(60)
    assert len(friends.fetched) == 3


def test_the_list_outlasts_one_failed_fetch_and_comes_back_after_many():
    friends = Friends()
    room = {"code": "K7QM2X", "game": "zoo", "title": "Friday", "players": 1, "free": 3}
    friends.room_list = answer = json.dumps({"rooms": [room]})
    tab = friends.open()
    for now, seconds, shown in ((None, 11, True), (None, 300, False), (answer, 30, True)):
        friends.room_list = now
        friends.wait(seconds)
        assert tab.has("rooms-join-K7QM2X") == shown
    assert len(friends.fetched) < 20


def test_a_ticket_of_the_first_format_reopens_its_lobby_and_shows_at_home():
    friends = Friends()
    host = friends.open(storage=storage_with(TICKET))
    friends.click(host, "rooms-back-K7QM2X")
    assert "Ann See you at eight" in host.text
    assert host.has("level-0-hard")


def test_a_newer_versions_ticket_is_left_alone():
    storage = storage_with('{"format": 3}')
    assert "needs a newer version" in Friends().open("?room=K7QM2X", storage=storage).text
    assert storage.read("room:K7QM2X") == '{"format": 3}'


@quick
@given(spoiled([json.loads(path.read_text()) for path in sorted(SAMPLES.glob("room-ticket-*"))]))
def test_no_damaged_ticket_breaks_the_page(ticket):
    friends, storage = Friends(), storage_with(json.dumps(ticket))
    assert friends.open(storage=storage).has("rooms")
    assert friends.open("?room=K7QM2X", storage=storage).app.navigator.ready


@quick
@given(spoiled([{"rooms": [LISTING, LISTING]}]).map(json.dumps) | st.text())
def test_no_answer_of_the_server_breaks_the_list(answer):
    assert all(read_code(room.code) and len(room.title) <= 40 for room in read_listings(answer))


@quick
@given(st.integers(0, 2**64 - 1), st.text())
def test_every_new_code_can_be_read_and_any_other_text_is_read_or_refused(number, text):
    code = new_code(f"{number:016x}")
    assert read_code(code) == code
    with suppress(Refusal):
        assert len(read_code(text)) == 6


def test_a_lobby_drops_its_error_once_the_cause_is_gone():
    friends = Friends()
    host = friends.open()
    friends.click(host, "rooms-create-zoo", "watch", "start")
    assert "Nobody has taken a seat yet." in host.text
    friends.click(host, "sit")
    assert "Nobody has taken a seat yet." not in host.text
