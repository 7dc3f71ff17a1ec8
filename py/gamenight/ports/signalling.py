"""What PeerJS provides: a socket to a signalling server, and WebRTC data channels."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from gamenight.engine.data import Json
from gamenight.ports.peers import NetworkFault


class DataChannel(Protocol):
    """Carries text in order, until it fails, perhaps silently."""

    @property
    def answered(self) -> bool:
        """Whether the other peer has taken the call, which does not mean that a route exists."""

    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """Its listener gets no more events."""


class SocketListener(Protocol):
    def message(self, message: dict[str, Json]) -> None:
        """Any message from the server, such as `OPEN`."""

    def disconnected(self, trouble: NetworkFault) -> None: ...


class DataListener(Protocol):
    def called(self, caller: str, channel: DataChannel) -> None: ...

    def opened(self, channel: DataChannel) -> None: ...

    def received(self, channel: DataChannel, frame: object) -> None: ...

    def closed(self, channel: DataChannel) -> None: ...


class Peer(Protocol):
    """One id on the server. No listener is called from inside a call to it or its channels."""

    @property
    def has_webrtc(self) -> bool: ...

    @property
    def connected(self) -> bool:
        """As far as the browser knows."""

    def connect(self) -> None:
        """Open a socket, in place of any earlier one. Data channels do not depend on it."""

    def send(self, message: Json) -> None:
        """Dropped while there is no socket."""

    def call(self, peer_id: str) -> DataChannel | None:
        """None without WebRTC, or with malformed ICE servers."""

    def close(self) -> None: ...


PeerFactory: TypeAlias = Callable[[str, str, SocketListener, DataListener | None], Peer]
"""From an id and its token. A peer without a `DataListener` has no channels."""
