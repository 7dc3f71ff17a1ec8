"""The peers that are connected, and what waits to be sent to them."""

import asyncio
import hmac
import json
import re
import time
from contextlib import suppress

from aiohttp import web
from attrs import define, field

from gamenight.engine.data import Json
from gamenight.net.arbiter import Arbiter
from gamenight.ports.peers import ROOM_PREFIX
from gamenight.tools.server.listener import Quota
from gamenight.tools.server.policy import Policy

MAX_QUEUED = 256_000
MAX_QUEUED_IN_ALL = 64_000_000
NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
"""The form of an id and of a token."""


@define(eq=False)
class Peer:
    id: str
    token: str
    address: str
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    heard_at: float = field(factory=time.monotonic)
    queued: int = 0
    """Bytes that waited for it at the last count."""
    full_since: float | None = None

    @property
    def is_host(self) -> bool:
        return self.id.startswith(ROOM_PREFIX)

    @property
    def code(self) -> str:
        return self.id.removeprefix(ROOM_PREFIX)


class PeerDirectory:
    def __init__(self, policy: Policy) -> None:
        self.peers: dict[str, Peer] = {}
        self.queued = 0
        self._patience = policy.patience
        self._quota = Quota(policy.per_address, policy.max_peers)
        self.arbiter = Arbiter(policy.host_absence)

    def admit(self, peer: Peer) -> Json:
        """Register a peer in place of its earlier socket, or give the message that rejects it."""
        if not (NAME.fullmatch(peer.id) and NAME.fullmatch(peer.token)):
            return {"type": "ERROR", "payload": {"msg": "An id and a token are needed."}}
        if not self.may_use_id(peer):
            return {"type": "ID-TAKEN", "payload": {"msg": "ID is taken"}}
        if earlier := self.peers.get(peer.id):
            earlier.transport.abort()
            self.remove(earlier)
        if not self._quota.take(peer.address):
            return {"type": "ERROR", "payload": {"msg": "The server is full."}}
        # Above all that `send` queues, so that no sender ever waits for another peer.
        peer.transport.set_write_buffer_limits(high=MAX_QUEUED * 2, low=MAX_QUEUED)
        self.peers[peer.id] = peer
        if peer.is_host:
            self.arbiter.register(peer.code, peer.token, time.monotonic())
        return None

    def remove(self, peer: Peer) -> None:
        if self.peers.get(peer.id) is peer:
            del self.peers[peer.id]
            self._quota.release(peer.address)
            self.queued -= peer.queued
            if peer.is_host:
                self.arbiter.left(peer.code, peer.token, time.monotonic())

    def may_use_id(self, peer: Peer) -> bool:
        """Not if another is connected under it, or the arbiter keeps it for another."""
        token = self.peers.get(peer.id, peer).token
        kept = peer.is_host and not self.arbiter.admits(peer.code, peer.token, time.monotonic())
        return hmac.compare_digest(token, peer.token) and not kept

    async def send(self, peer: Peer, message: Json) -> None:
        """Never waits. What does not fit is dropped, and a peer that stays full is cut off."""
        if self.peers.get(peer.id) is not peer:
            return
        text, now = json.dumps(message, separators=(",", ":")), time.monotonic()
        self._count_queue(peer)
        crowded = peer.queued > 0 and self.queued > MAX_QUEUED_IN_ALL
        if crowded or peer.queued + len(text) > MAX_QUEUED:
            peer.full_since = peer.full_since or now
            if now - peer.full_since > self._patience:
                peer.transport.abort()
            return
        if not peer.queued:
            peer.full_since = None
        with suppress(ConnectionError):
            await peer.socket.send_str(text)
        self._count_queue(peer)

    def _count_queue(self, peer: Peer) -> None:
        before, peer.queued = peer.queued, peer.transport.get_write_buffer_size()
        self.queued += peer.queued - before
