"""Passes frames between a room's host and those of its guests that have no direct channel.

It does not read them, and may drop them: the two ends send again what is missing.
"""

import asyncio
import re
import time

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.net.wire import FRAME_SIZE, ProtocolError
from gamenight.ports.peers import RELAY, ROOM_PREFIX
from gamenight.tools.server.peers import NAME, Peer, PeerDirectory

MAX_FRAME = FRAME_SIZE + 16
MAX_GUESTS = 100
LEAST_COST = 1000
"""A small frame counts as this many bytes, so one rate limits both frames and bytes."""
_PRINTABLE = re.compile(r"[ -~]*")


@frozen
class Rate:
    per_second: int
    burst: int


GUEST_RATE = Rate(200_000, burst=3_000_000)
HOST_RATE = Rate(2_000_000, burst=8_000_000)


class Relay:
    """A message without a `frame` says that its `src` is not there."""

    type = RELAY

    def __init__(self, directory: PeerDirectory) -> None:
        self._directory = directory
        self._room_of: dict[str, str] = {}
        self._guests: dict[str, set[str]] = {}
        self._paid_until: dict[str, float] = {}

    async def handle(self, peer: Peer, message: dict[str, Json]) -> None:
        target, frame = message.get("dst"), message.get("frame")
        if not isinstance(target, str) or not NAME.fullmatch(target):
            raise ProtocolError("no receiver")
        if not isinstance(frame, str) or len(frame) > MAX_FRAME or not _PRINTABLE.fullmatch(frame):
            raise ProtocolError("not a frame")
        other = self._directory.peers.get(target)
        together = (
            self._room_of.get(target) == peer.id if peer.is_host else self._join(peer, target)
        )
        if other and together:
            await self._directory.send(other, {"type": RELAY, "src": peer.id, "frame": frame})
        else:
            await self._directory.send(peer, {"type": RELAY, "src": target})
        await self._slow_down(peer, max(len(frame), LEAST_COST))

    async def left(self, peer: Peer) -> None:
        self._paid_until.pop(peer.id, None)
        others = [*self._guests.get(peer.id, ())]
        if room := self._room_of.pop(peer.id, None):
            others.append(room)
            self._guests[room].remove(peer.id)
            if not self._guests[room]:
                del self._guests[room]
        for other in filter(None, map(self._directory.peers.get, others)):
            await self._directory.send(other, {"type": RELAY, "src": peer.id})

    def _join(self, guest: Peer, room: str) -> bool:
        """A guest belongs to the first room that it writes to. False if that is full."""
        if not room.startswith(ROOM_PREFIX) or self._room_of.get(guest.id, room) != room:
            raise ProtocolError("not this guest's room")
        guests = self._guests.setdefault(room, set())
        if len(guests) < MAX_GUESTS:
            guests.add(guest.id)
            self._room_of[guest.id] = room
        return guest.id in guests

    async def _slow_down(self, peer: Peer, cost: int) -> None:
        """A sender beyond its rate is not read for a while, so its own socket holds it back."""
        rate, now = HOST_RATE if peer.is_host else GUEST_RATE, time.monotonic()
        paid_until = max(now, self._paid_until.get(peer.id, now)) + cost / rate.per_second
        self._paid_until[peer.id] = paid_until
        if (ahead := paid_until - now - rate.burst / rate.per_second) > 0:
            await asyncio.sleep(ahead)
