import asyncio
import json
from contextlib import suppress

import pytest
from aiohttp import ClientSession
from hypothesis import given

from gamenight.features.rooms.listings import read_listings
from gamenight.tools.server import room_list, signalling
from gamenight.tools.server.app import with_own_settings
from tests.support.fuzzing import quick
from tests.support.sockets import OFFER, ROOM, awaited, peer, serving, still_served
from tests.support.spoiling import spoiled

LISTING = {"code": "K7QM2X", "game": "zoo", "title": "Friday", "players": 1, "free": 3}


@pytest.fixture
def home():
    with serving(max_peers=3) as address:
        yield address


@pytest.fixture(scope="module")
def lasting_home():
    with serving() as address:
        yield address


async def listed(home):
    async with ClientSession() as http, http.get(f"{home}rooms") as response:
        return (await response.json())["rooms"]


@awaited
async def test_an_offer_is_relayed_under_its_true_senders_id(home):
    async with peer(home, ROOM) as host, peer(home, "guest") as guest:
        await guest.send_json({"type": "HEARTBEAT"})
        await guest.send_json({**OFFER, "src": "someone-else"})
        assert await host.receive_json() == {**OFFER, "src": "guest"}


@awaited
async def test_an_offer_to_an_absent_room_expires_at_once(home):
    async with peer(home, "guest") as guest:
        await guest.send_json(OFFER)
        assert await guest.receive_json() == {"type": "EXPIRE", "src": ROOM, "dst": "guest"}


@awaited
async def test_a_rooms_code_is_kept_for_its_host_even_while_it_is_away(home):
    async with peer(home, ROOM) as first:
        async with peer(home, ROOM, "guess", answer="ID-TAKEN"):
            pass
        async with peer(home, ROOM) as second:
            assert (await still_served(first), await still_served(second)) == (False, True)
    async with peer(home, ROOM, "guess", answer="ID-TAKEN"), peer(home, ROOM):
        pass


@pytest.mark.parametrize("peer_id", ["", "a b", "я", "x" * 65])
@awaited
async def test_a_malformed_id_is_turned_away(home, peer_id):
    async with peer(home, peer_id, answer="ERROR") as socket:
        assert not await still_served(socket)


@awaited
async def test_a_full_server_says_so(home):
    async with peer(home, "a"), peer(home, "b"), peer(home, "c"), peer(home, "d", answer="ERROR"):
        pass


@pytest.mark.parametrize(
    "frames",
    [
        ["{"],
        ["[" * 5000],
        ['{"type": "SHOUT"}'],
        [json.dumps({**OFFER, "payload": "x" * signalling.MAX_MESSAGE})],
        [json.dumps({"type": "LIST", "payload": LISTING})],
        ['{"type": "HEARTBEAT"}'] * signalling.BURST * 5,
    ],
    ids=["cut short", "nested", "unknown", "oversized", "another's room", "flood"],
)
@awaited
async def test_bad_messages_drop_their_sender_and_nobody_else(home, frames):
    async with peer(home, ROOM) as host, peer(home, "rogue") as rogue:
        with suppress(ConnectionError):
            for frame in frames:
                await rogue.send_str(frame)
        assert (await still_served(rogue), await still_served(host)) == (False, True)
        assert await listed(home) == []


@awaited
async def test_a_room_is_listed_only_while_its_host_asks_and_stays(home):
    async with peer(home, ROOM) as host:
        assert await listed(home) == []
        for payload, rooms in (({**LISTING, "title": "a\n" * 5000}, 1), (None, 0), (LISTING, 1)):
            await host.send_json({"type": "LIST", "payload": payload})
            assert await still_served(host)
            assert [len(room["title"]) <= 40 for room in await listed(home)] == [True] * rooms
    while await listed(home):
        pass


@awaited
async def test_the_list_has_a_limit(home, monkeypatch):
    monkeypatch.setattr(room_list, "MAX_LISTED", 1)
    async with peer(home, ROOM) as first, peer(home, "gamenight-222222") as second:
        for host, code in ((first, "K7QM2X"), (second, "222222")):
            await host.send_json({"type": "LIST", "payload": {**LISTING, "code": code}})
            assert await still_served(host)
        assert await listed(home) == [LISTING]


@quick
@given(message=spoiled([OFFER, {"type": "LIST", "payload": LISTING}]))
def test_no_message_troubles_the_server(lasting_home, message):
    async def send():
        async with peer(lasting_home, ROOM) as host:
            await host.send_json(message)
            served = await still_served(host)
            assert served or host.close_code == 1008  # and not cut off by an exception
            rooms = await listed(lasting_home)
            assert len(read_listings(json.dumps({"rooms": rooms}))) == len(rooms)

    asyncio.run(send())


@pytest.mark.parametrize(
    ("owners", "served"),
    [
        ({}, {"peerServer": "./", "roomList": "rooms"}),
        ({"roomList": None}, {"peerServer": "./", "roomList": None}),
        ({"peerServer": "https://peers.example/"}, {"peerServer": "https://peers.example/"}),
    ],
)
def test_the_settings_name_this_server_unless_the_owner_named_another(owners, served):
    assert json.loads(with_own_settings(json.dumps(owners).encode())) == served
