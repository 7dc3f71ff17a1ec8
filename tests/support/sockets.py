"""A server of our own on loopback, and peers that speak to it as PeerJS does."""

import asyncio
import logging
from contextlib import asynccontextmanager, contextmanager
from functools import wraps
from logging.handlers import BufferingHandler

from aiohttp import ClientSession, WSMsgType

from gamenight.tools.server import application, in_background
from gamenight.tools.server.policy import Policy

ROOM = "gamenight-K7QM2X"
OFFER = {"type": "OFFER", "dst": ROOM, "payload": {"sdp": "v=0"}}


def serving(site=None, **policy):
    return in_background(application(site or {}, policy=Policy(**policy)))


@contextmanager
def no_server_errors():
    """aiohttp logs what a handler raises, and goes on."""
    log = BufferingHandler(capacity=1000)
    log.setLevel(logging.ERROR)
    logging.root.addHandler(log)
    try:
        yield
    finally:
        logging.root.removeHandler(log)
    assert [log.format(record) for record in log.buffer] == []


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
        socket.greeting = await socket.receive_json()
        assert socket.greeting["type"] == answer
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
