"""The arbiter behind real sockets."""

from gamenight.net.arbiter import digest
from tests.support.sockets import ROOM, awaited, peer, serving, still_served

HOLD = {"type": "hold", "code": "K7QM2X", "token": "old", "term": 0, "mandate": []}
CLAIM = {"type": "claim", "code": "K7QM2X", "token": "new", "term": 0, "key": "ann"}


async def ask(socket, request):
    await socket.send_json({"type": "ARBITER", "payload": request})
    ruling = (await socket.receive_json())["payload"]
    return ruling["term"], ruling["yours"]


@awaited
async def test_a_grant_cuts_the_silent_host_off_and_keeps_it_out():
    with serving(host_absence=0) as home:
        async with peer(home, ROOM, "old") as host, peer(home, "guest-1") as guest:
            assert await ask(host, {**HOLD, "successors": [digest("ann")]}) == (0, True)
            assert await ask(guest, {**CLAIM, "key": "eve"}) == (0, False)
            assert await ask(guest, CLAIM) == (1, True)
            assert not await still_served(host)
        async with peer(home, ROOM, "old", answer="ID-TAKEN"), peer(home, ROOM, "new") as successor:
            assert await still_served(successor)


@awaited
async def test_a_host_that_is_there_is_not_succeeded_and_a_bad_request_drops_its_sender():
    with serving() as home:
        async with peer(home, ROOM, "old") as host, peer(home, "guest-1") as guest:
            await ask(host, {**HOLD, "successors": [digest("ann")]})
            assert await ask(guest, CLAIM) == (0, False)
            await guest.send_json({"type": "ARBITER", "payload": [CLAIM]})
            assert (await still_served(guest), await still_served(host)) == (False, True)
