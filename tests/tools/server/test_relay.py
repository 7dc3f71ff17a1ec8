"""The relay passes frames within a room, and nobody can make it grow."""

import asyncio
import json
import socket
import time
from contextlib import AsyncExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.tools.server import app, peers, relay
from tests.support.fuzzing import quick
from tests.support.sockets import ROOM, awaited, no_server_errors, peer, serving, still_served
from tests.support.spoiling import spoiled

OTHER_ROOM = "gamenight-222222"
LARGE = "x" * relay.MAX_FRAME


def to(receiver, frame="?"):
    return {"type": "RELAY", "dst": receiver, "frame": frame}


def gone(sender):
    return {"type": "RELAY", "src": sender}


def heard(sender, frame="?"):
    return {**gone(sender), "frame": frame}


@pytest.fixture(scope="module")
def home():
    with serving() as address:
        yield address


@pytest.fixture
def directory(monkeypatch):
    """A list that holds the directory of the next server to start."""
    made = []
    monkeypatch.setattr(
        app, "PeerDirectory", lambda *a: made.append(peers.PeerDirectory(*a)) or made[-1]
    )
    return made


@pytest.mark.parametrize("frame", ["1 {}", '"\\' * (relay.MAX_FRAME // 2)], ids=["small", "most"])
@awaited
async def test_frames_pass_both_ways_unread_under_their_true_senders_id(home, frame):
    async with peer(home, ROOM) as host, peer(home, "guest") as guest:
        await guest.send_json({**to(ROOM, frame), "src": "someone-else"})
        assert await host.receive_json() == heard("guest", frame)
        await host.send_json(to("guest", frame))
        assert await guest.receive_json() == heard(ROOM, frame)


@awaited
async def test_each_end_is_told_when_the_other_has_gone(home):
    async with peer(home, "stays") as guest:
        async with peer(home, ROOM) as host:
            async with peer(home, "goes") as other:
                for caller in (guest, other):
                    await caller.send_json(to(ROOM))
                    await host.receive_json()
            assert await host.receive_json() == gone("goes")
        assert await guest.receive_json() == gone(ROOM)
        await guest.send_json(to(ROOM))
        assert await guest.receive_json() == gone(ROOM)


@awaited
async def test_a_host_reaches_only_its_own_guests(home):
    async with peer(home, ROOM) as host, peer(home, OTHER_ROOM) as other, peer(home, "g") as guest:
        await guest.send_json(to(ROOM))
        await host.receive_json()
        for receiver in ("g", ROOM):
            await other.send_json(to(receiver))
            assert await other.receive_json() == gone(receiver)
        await host.send_json(to("g", "first"))
        assert await guest.receive_json() == heard(ROOM, "first")


@pytest.mark.parametrize(
    "message",
    [to(OTHER_ROOM), to("bystander"), to(ROOM, LARGE + "x"), to(ROOM, "я"), to(ROOM, 7), to([])],
    ids=["second room", "another guest", "oversized", "not ASCII", "no text", "no receiver"],
)
@awaited
async def test_a_bad_frame_drops_its_sender_and_nobody_else(home, message):
    async with peer(home, ROOM) as host, peer(home, "bystander"), peer(home, "rogue") as rogue:
        await rogue.send_json(to(ROOM))
        await rogue.send_json(message)
        assert [await host.receive_json() for _ in range(2)] == [heard("rogue"), gone("rogue")]
        assert (await still_served(rogue), await still_served(host)) == (False, True)


@awaited
async def test_a_room_has_only_so_many_guests(home, monkeypatch):
    monkeypatch.setattr(relay, "MAX_GUESTS", 1)
    room = "gamenight-333333"
    async with peer(home, room) as host, peer(home, "a") as first, peer(home, "b") as second:
        await first.send_json(to(room))
        await host.receive_json()
        await second.send_json(to(room))
        assert await second.receive_json() == gone(room)


@pytest.mark.parametrize(("frame", "count"), [("?", 40), ("x" * 10_000, 4)], ids=["many", "large"])
@awaited
async def test_a_sender_beyond_its_rate_is_slowed_and_loses_nothing(
    home, monkeypatch, frame, count
):
    monkeypatch.setattr(relay, "GUEST_RATE", relay.Rate(100_000, burst=10_000))
    async with peer(home, ROOM) as host, peer(home, "hasty") as guest:
        start = time.monotonic()
        for _ in range(count + 1):
            await guest.send_json(to(ROOM, frame))
        assert all([await host.receive_json() == heard("hasty", frame) for _ in range(count + 1)])
        assert time.monotonic() - start >= (40_000 - 10_000) / 100_000


async def stuff(home, directory, names, enough):
    """A host sends to guests that never read, until `enough`. Gives the most that was queued."""
    async with peer(home, ROOM) as host, AsyncExitStack() as held:
        for name in names:
            guest = await held.enter_async_context(peer(home, name))
            await guest.send_json(to(ROOM))
            await host.receive_json()
            guest._conn.transport.pause_reading()
            held.callback(guest._conn.transport.abort)
            server_side = directory.peers[name].transport.get_extra_info("socket")
            server_side.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        most = 0
        while not enough():
            for name in names:
                await host.send_json(to(name, LARGE))
            assert await still_served(host)
            waiting = (p.transport.get_write_buffer_size() for p in [*directory.peers.values()])
            most = max(most, sum(waiting))
            await asyncio.sleep(0.02)
        return most


@awaited
async def test_a_slow_reader_is_queued_little_and_then_cut_off(directory):
    with serving(patience=0.5) as home:
        most = await stuff(home, directory[0], ["slow"], lambda: "slow" not in directory[0].peers)
    assert peers.MAX_QUEUED / 2 < most <= peers.MAX_QUEUED + 100
    assert directory[0].queued == 0


@awaited
async def test_many_slow_readers_share_one_limit(directory, monkeypatch):
    monkeypatch.setattr(peers, "MAX_QUEUED_IN_ALL", 100_000)
    names = ["a", "b", "c", "d"]
    with serving() as home:
        known = directory[0].peers
        most = await stuff(
            home, directory[0], names, lambda: all(known[name].full_since for name in names)
        )
    assert 100_000 < most <= 100_000 + len(names) * (relay.MAX_FRAME + 100)


@pytest.mark.parametrize("on", [True, False])
@awaited
async def test_an_owner_can_switch_the_relay_off(on):
    with serving(relay=on) as home:
        async with peer(home, ROOM), peer(home, "guest") as guest:
            assert ("RELAY" in guest.greeting["services"]) == on
            await guest.send_json(to(ROOM))
            assert await still_served(guest) == on


@quick
@given(
    messages=st.lists(
        spoiled([to(ROOM, "1 {}"), to("friend")]) | st.text().map(lambda text: to(ROOM, text)),
        max_size=4,
    ),
    sender=st.sampled_from(["rogue", OTHER_ROOM]),
)
def test_no_relay_frame_troubles_the_server_or_leaves_its_room(home, messages, sender):
    async def send():
        async with peer(home, ROOM) as host, peer(home, "friend") as friend:
            await friend.send_json(to(ROOM))
            async with peer(home, sender) as rogue:
                with suppress(ConnectionError):
                    for message in messages:
                        await rogue.send_str(json.dumps(message))
                served = await still_served(rogue)
                assert served or rogue.close_code in (1006, 1008, 1009)
            while await host.receive_json() != heard("friend"):
                pass
            await host.send_json(to("friend", "last"))
            assert await friend.receive_json() == heard(ROOM, "last")

    with no_server_errors():
        asyncio.run(send())
