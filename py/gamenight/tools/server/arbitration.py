"""Carries requests to the arbiter, and cuts off a host whose code it has given to another."""

import time

from gamenight.engine.data import Json
from gamenight.net.arbiter import ARBITER
from gamenight.ports.peers import ROOM_PREFIX
from gamenight.tools.server.peers import Peer, PeerDirectory


class Arbitration:
    type = ARBITER

    def __init__(self, directory: PeerDirectory) -> None:
        self._directory = directory

    async def handle(self, peer: Peer, message: dict[str, Json]) -> None:
        directory, request = self._directory, message.get("payload", {})
        ruling = directory.arbiter.answer(request, time.monotonic())
        host = directory.peers.get(ROOM_PREFIX + request["code"])
        if host and not directory.may_use_id(host):
            host.transport.abort()
            directory.remove(host)
        await directory.send(peer, {"type": ARBITER, "payload": ruling})

    async def left(self, peer: Peer) -> None:
        """The directory has told the arbiter."""
