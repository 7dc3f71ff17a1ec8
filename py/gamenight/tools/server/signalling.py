"""PeerJS's signalling protocol, to which each service adds a type of message."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal
from gamenight.net.wire import ProtocolError, TokenBucket
from gamenight.ports.peers import RELAY
from gamenight.tools.server.listener import client_of
from gamenight.tools.server.peers import Peer, PeerDirectory

MAX_MESSAGE = 16_384
MAX_RELAY_MESSAGE = 33_000
"""JSON may double a frame, by escaping its quotes."""
RATE, BURST = 50, 600
"""Messages a second from one peer, and at once: a host answers all its guests after a reload."""
PING_SECONDS = 30
FORWARDED = ("OFFER", "ANSWER", "CANDIDATE", "LEAVE")


class Service(Protocol):
    @property
    def type(self) -> str:
        """Of the messages that it handles. `OPEN` names it, so that a page knows what to send."""

    async def handle(self, peer: Peer, message: dict[str, Json]) -> None:
        """Raises ProtocolError, which drops the peer."""

    async def left(self, peer: Peer) -> None:
        """Its socket has closed, and no other has taken its id."""


class SignallingServer:
    def __init__(self, directory: PeerDirectory, services: Sequence[Service]) -> None:
        self._directory = directory
        self._services = {service.type: service for service in services}

    async def serve_peer(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS, max_msg_size=MAX_RELAY_MESSAGE, compress=False, timeout=1
        )
        await socket.prepare(request)
        if transport := request.transport:
            name, token = request.query.get("id", ""), request.query.get("token", "")
            await self._serve(Peer(name, token, client_of(request), socket, transport))
        await socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
        return socket

    async def shut_down(self, _: web.Application) -> None:
        for peer in tuple(self._directory.peers.values()):
            peer.transport.abort()

    async def _serve(self, peer: Peer) -> None:
        directory = self._directory
        try:
            with suppress(Refusal, ProtocolError, ConnectionError):
                if rejection := directory.admit(peer):
                    await peer.socket.send_json(rejection)
                else:
                    await directory.send(peer, {"type": "OPEN", "services": [*self._services]})
                    await self._read(peer)
        finally:
            directory.remove(peer)
            for service in self._services.values():
                if peer.id not in directory.peers:
                    await service.left(peer)

    async def _read(self, peer: Peer) -> None:
        """Until the peer leaves. Raises ProtocolError or Refusal if it breaks a limit."""
        rate_limit = TokenBucket(RATE, BURST)
        async for frame in peer.socket:
            if frame.type is not WSMsgType.TEXT or self._directory.peers.get(peer.id) is not peer:
                return
            peer.heard_at = time.monotonic()
            message = read_json(frame.data, limit=MAX_RELAY_MESSAGE)
            if not isinstance(message, dict):
                raise ProtocolError("not an object")
            within = message.get("type") == RELAY or (  # which has limits of its own
                len(frame.data) <= MAX_MESSAGE and rate_limit.spend(peer.heard_at)
            )
            if not within:
                raise ProtocolError("too large, or too many")
            await self._handle(peer, message)

    async def _handle(self, peer: Peer, message: dict[str, Json]) -> None:
        directory = self._directory
        match message:
            case {"type": "HEARTBEAT"}:
                pass
            case {"type": str(kind), "dst": str(target)} if kind in FORWARDED:
                if other := directory.peers.get(target):
                    payload = message.get("payload")
                    await directory.send(
                        other, {"type": kind, "src": peer.id, "dst": target, "payload": payload}
                    )
                elif kind == "OFFER":
                    await directory.send(peer, {"type": "EXPIRE", "src": target, "dst": peer.id})
            case {"type": str(kind)} if kind in self._services:
                await self._services[kind].handle(peer, message)
            case _:
                raise ProtocolError("an unknown message")
