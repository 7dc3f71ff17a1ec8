"""A server of our own on loopback, and peers that speak to it as PeerJS does."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from aiohttp import ClientSession, WSMsgType

from gamenight.tools.server import application, in_background
from gamenight.tools.server.policy import Policy

ROOM = "gamenight-K7QM2X"
OFFER = {"type": "OFFER", "dst": ROOM, "payload": {"sdp": "v=0"}}


def serving(site=None, **policy):
    return in_background(application(site or {}, policy=Policy(**policy)))


def awaited(test):
    @wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(asyncio.wait_for(test(*arguments, **keywords), 60))

    return run


@asynccontextmanager
async def peer(home, peer_id, token="secret", answer="OPEN", **options):
    query = {"key": "peerjs", "id": peer_id, "token": token}
    async with (
        ClientSession() as http,
        http.ws_connect(f"{home}peerjs", params=query, **options) as socket,
    ):
        assert (await socket.receive_json())["type"] == answer
        yield socket


async def still_served(socket):
    """Also shows that all it sent before has been dealt with."""
    try:
        await socket.send_json({**OFFER, "dst": "nobody-at-all"})
        while (frame := await socket.receive()).type is WSMsgType.TEXT:
            if frame.json()["src"] == "nobody-at-all":
                return True
    except ConnectionError:
        pass
    return False
