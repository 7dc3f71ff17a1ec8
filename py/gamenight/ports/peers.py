"""What a room asks of the network. `net/transport` provides it, and tests simulate it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from gamenight.engine.data import Json
from gamenight.ports.clock import Cancel

ROOM_PREFIX = "gamenight-"
"""With a room's code, its id on a signalling server, which other sites may share."""
LIST, RELAY = "LIST", "RELAY"
"""Types of message that `gamenight serve` adds to PeerJS's."""


class PeerServer(NamedTuple):
    """The servers through which peers find each other."""

    address: str
    key: str
    ice: Json
    relay_only: bool = False
    """Whether peers keep their addresses from each other, by always going through a server."""
    may_probe: bool = True
    """Whether a peer may send messages to itself, to learn that its socket is alive."""


class NetworkFault(Enum):
    BROWSER = auto()
    """This browser has no WebRTC."""
    SERVER = auto()
    """The signalling server cannot be reached, or turns this device away."""
    TAKEN = auto()
    """Someone else holds the room's code on the server."""
    ABSENT = auto()
    """The server knows no such room, or its host does not answer."""
    ROUTE = auto()
    """The host has answered, but no path leads between the two devices."""
    LOST = auto()
    """An open channel has closed or fallen silent."""


class Channel(Protocol):
    """Carries text in order, until it fails, perhaps silently."""

    @property
    def relayed(self) -> bool:
        """Whether it goes through the server just now. Nothing is lost when that changes."""

    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """Its listener gets no more events."""


class Call(Channel, Protocol):
    @property
    def obstacle(self) -> NetworkFault:
        """Why the channel has not opened so far."""


class ChannelListener(Protocol):
    """Receives channels' events. It is never called from inside a call to the network."""

    def opened(self, channel: Channel) -> None: ...

    def received(self, channel: Channel, frame: object) -> None: ...

    def closed(self, channel: Channel, trouble: NetworkFault) -> None: ...


class Registration(Protocol):
    """A room's registration with the signalling server. Direct channels do not depend on it."""

    @property
    def unreached(self) -> bool:
        """Whether someone has lately called and found no route."""

    def reopen(self) -> None:
        """Make sure of the socket, without spoiling a call that is being answered."""

    def advertise(self, listing: Json) -> None:
        """Show this in the server's list of rooms while registered. None withdraws it."""

    def ask(self, kind: str, payload: Json, answer: Callable[[Json], object]) -> None:
        """As `Network.ask`, on the room's own socket."""

    def close(self) -> None: ...


class Network(Protocol):
    def dial(self, code: str, listener: ChannelListener) -> Call: ...

    def listen(
        self,
        code: str,
        token: str,
        listener: ChannelListener,
        report: Callable[[NetworkFault | None], object],
    ) -> Registration:
        """The token proves, on coming back, that the code is this host's. None reports success."""

    def ask(self, kind: str, payload: Json, answer: Callable[[Json], object]) -> Cancel:
        """Ask the server's service of this type. None if it has none, or does not answer."""
