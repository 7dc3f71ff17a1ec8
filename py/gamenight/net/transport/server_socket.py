"""A peer's socket to the signalling server: what that offers, and whether it is still alive.

Time is counted in ticks here, so that a page that has slept first hears what came meanwhile.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

from gamenight.engine.data import Json
from gamenight.ports.device import Device
from gamenight.ports.peers import RELAY, NetworkFault
from gamenight.ports.signalling import DataListener, PeerFactory

TICK_SECONDS = 1.0
REGISTER_TICKS = 8
QUIET_TICKS = 5
"""After this much silence the socket is probed."""
ECHO_TICKS = 4


class Endpoint(NamedTuple):
    """What a device needs to reach a server."""

    device: Device
    make_peer: PeerFactory
    may_probe: bool


class SocketOwner(Protocol):
    def registered(self) -> None: ...

    def unregistered(self, trouble: NetworkFault) -> None: ...

    def message(self, message: dict[str, Json]) -> None: ...

    def tick(self) -> None: ...


class ServerSocket:
    def __init__(
        self,
        endpoint: Endpoint,
        owner: SocketOwner,
        channels: DataListener | None,
        identity: tuple[str, str] | None = None,
    ) -> None:
        """Without an id and its token, it registers as a guest that nobody has met."""
        device = self._device = endpoint.device
        self.open = False
        self.services: Collection[object] = ()
        """The types of message that the server adds to PeerJS's, as it last said."""
        self._id, token = identity or (f"guest-{device.token()}", device.token())
        self._owner = owner
        self._may_probe = endpoint.may_probe
        self._echoes = self._connecting = False
        self._silence = 0
        self._cancel_tick: Callable[[], None] = device.later(TICK_SECONDS, self._tick)
        self.peer = endpoint.make_peer(self._id, token, self, channels)
        self.connect()

    def offers(self, service: str) -> bool:
        return self.open and service in self.services

    def connect(self) -> None:
        self.open, self._connecting, self._silence = False, True, 0
        self.peer.connect()

    def probe(self) -> None:
        """Every PeerServer passes on a message that a peer addresses to itself."""
        self._silence = max(self._silence, QUIET_TICKS)
        self.peer.send({"type": "CANDIDATE", "dst": self._id, "payload": {}})

    def relay(self, receiver: str, frame: str) -> None:
        if self.offers(RELAY):
            self.peer.send({"type": RELAY, "dst": receiver, "frame": frame})

    def close(self) -> None:
        self.open = False
        self._cancel_tick()
        self.peer.close()

    # SocketListener

    def message(self, message: dict[str, Json]) -> None:
        self._silence = 0
        if message.get("type") == "OPEN":
            services = message.get("services")
            self.services = services if isinstance(services, list) else ()
            self._echoes |= bool(self.services)
            self._register()
        elif message.get("src") == self._id:
            self._echoes = True
        else:
            self._owner.message(message)

    def disconnected(self, trouble: NetworkFault) -> None:
        self.open = self._connecting = False
        self._owner.unregistered(trouble)

    def _register(self) -> None:
        self.open, self._connecting, self._silence = True, False, 0
        self._owner.registered()

    def _tick(self) -> None:
        self._cancel_tick = self._device.later(TICK_SECONDS, self._tick)
        self._silence += 1
        if self._connecting and self._silence >= REGISTER_TICKS:
            # The reference server sends no OPEN to a peer that replaces its own earlier socket.
            if self.peer.connected:
                self._register()
            else:
                self.disconnected(NetworkFault.SERVER)
        elif self.open and self._may_probe and self._silence == QUIET_TICKS:
            self.probe()
        elif self.open and self._echoes and self._silence >= QUIET_TICKS + ECHO_TICKS:
            self.disconnected(NetworkFault.SERVER)
        self._owner.tick()
