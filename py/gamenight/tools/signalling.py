"""PeerJS's signalling protocol, and the list of rooms. It never sees a move."""

import asyncio
import hmac
import json
import re
import sys
import time
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from attrs import asdict, define, field

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal
from gamenight.features.rooms.listings import MAX_LISTED, Listing, unpack_listing
from gamenight.net.wire import TokenBucket
from gamenight.ports.peers import ROOM_PREFIX

MAX_PEERS = 5000
MAX_MESSAGE = 16_384
RATE, BURST = 50, 600
"""Messages a second from one peer, and at once: a host answers all its guests after a reload."""
PING_SECONDS = 30
SEND_SECONDS = 5
RESERVED_SECONDS = 24 * 3600
MAX_RESERVED = 20_000
RELAYED = ("OFFER", "ANSWER", "CANDIDATE", "LEAVE")
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


@define(eq=False)
class _Peer:
    id: str
    token: str
    socket: web.WebSocketResponse
    transport: asyncio.Transport | None
    rate_limit: TokenBucket = field(factory=lambda: TokenBucket(RATE, BURST))

    async def send(self, message: Json) -> None:
        """A peer that does not read is cut off, so that nothing piles up for it."""
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await self.socket.send_json(message)
        except (TimeoutError, ConnectionError):
            self.abort()

    def abort(self) -> None:
        if self.transport:
            self.transport.abort()


class SignallingServer:
    def __init__(self, max_peers: int = MAX_PEERS) -> None:
        self._max_peers = max_peers
        self._peers: dict[str, _Peer] = {}
        self._listed: dict[str, Listing] = {}
        self._reserved: dict[str, tuple[str, float]] = {}
        """The token and the time of each host that has left, so that nobody poses as it."""

    async def serve_peer(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS, max_msg_size=MAX_MESSAGE, compress=False, timeout=1
        )
        await socket.prepare(request)
        query = request.query
        peer = _Peer(query.get("id", ""), query.get("token", ""), socket, request.transport)
        if rejection := self._rejection(peer):
            await peer.send(rejection)
        else:
            await self._relay(peer)
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        return socket

    async def serve_list(self, _: web.Request) -> web.Response:
        rooms = [asdict(listing) for listing in self._listed.values()]
        headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store"}
        return web.json_response({"rooms": rooms}, headers=headers)

    async def shut_down(self, _: web.Application) -> None:
        for peer in tuple(self._peers.values()):
            peer.abort()

    def _rejection(self, peer: _Peer) -> Json:
        if not (_NAME.fullmatch(peer.id) and _NAME.fullmatch(peer.token)):
            return {"type": "ERROR", "payload": {"msg": "An id and a token are needed."}}
        if not hmac.compare_digest(self._token_of(peer.id) or peer.token, peer.token):
            return {"type": "ID-TAKEN", "payload": {"msg": "ID is taken"}}
        if peer.id not in self._peers and len(self._peers) >= self._max_peers:
            return {"type": "ERROR", "payload": {"msg": "The server is full."}}
        return None

    def _token_of(self, peer_id: str) -> str | None:
        if peer_id in self._peers:
            return self._peers[peer_id].token
        token, left = self._reserved.get(peer_id, (None, 0.0))
        return token if time.monotonic() - left < RESERVED_SECONDS else None

    async def _relay(self, peer: _Peer) -> None:
        """Relay a peer's messages until it leaves or breaks a limit."""
        if earlier := self._peers.get(peer.id):
            earlier.abort()
        self._peers[peer.id] = peer
        try:
            await peer.send({"type": "OPEN"})
            async for frame in peer.socket:
                if frame.type is not WSMsgType.TEXT or not peer.rate_limit.spend(time.monotonic()):
                    break
                if not await self._handle(peer, read_json(frame.data, limit=MAX_MESSAGE)):
                    break
        except Refusal:
            return
        finally:
            if self._peers.get(peer.id) is peer:
                self._unregister(peer)

    async def _handle(self, peer: _Peer, message: Json) -> bool:
        """False if the message is malformed."""
        match message:
            case {"type": "HEARTBEAT"}:
                pass
            case {"type": str(kind), "dst": str(target)} if kind in RELAYED:
                if other := self._peers.get(target):
                    payload = message.get("payload")
                    await other.send(
                        {"type": kind, "src": peer.id, "dst": target, "payload": payload}
                    )
                elif kind == "OFFER":
                    await peer.send({"type": "EXPIRE", "src": target, "dst": peer.id})
            case {"type": "LIST", "payload": None}:
                self._listed.pop(peer.id, None)
            case {"type": "LIST", "payload": payload}:
                listing = unpack_listing(payload)
                if listing is None or peer.id != ROOM_PREFIX + listing.code:
                    return False
                if peer.id in self._listed or len(self._listed) < MAX_LISTED:
                    self._listed[peer.id] = listing
            case _:
                return False
        return True

    def _unregister(self, peer: _Peer) -> None:
        del self._peers[peer.id]
        self._listed.pop(peer.id, None)
        if peer.id.startswith(ROOM_PREFIX):
            self._reserved.pop(peer.id, None)
            self._reserved[peer.id] = (peer.token, time.monotonic())
            if len(self._reserved) > MAX_RESERVED:
                del self._reserved[next(iter(self._reserved))]


def add_routes(app: web.Application, max_peers: int = MAX_PEERS) -> None:
    allow_sockets(max_peers)
    server = SignallingServer(max_peers)
    app.router.add_get("/peerjs", server.serve_peer)
    app.router.add_get("/rooms", server.serve_list)
    app.on_shutdown.append(server.shut_down)


def with_own_settings(content: bytes) -> bytes:
    """A `settings.json` that names this server, unless the site's owner has named another."""
    with suppress(Refusal):
        settings = read_json(content, limit=100_000)
        if isinstance(settings, dict) and not settings.get("peerServer"):
            return json.dumps({"roomList": "rooms", **settings, "peerServer": "./"}).encode()
    return content


def allow_sockets(count: int) -> None:
    """Many systems start a process with room for only 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + 1024 if hard == resource.RLIM_INFINITY else min(count + 1024, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
