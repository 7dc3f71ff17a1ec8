"""A host's connections to guests: the handshake, incoming messages and timeouts."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from math import inf
from typing import Protocol

from attrs import define, field

from gamenight.engine import text
from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal, StaleMove
from gamenight.net.feed import Feed
from gamenight.net.participant import NAP_SECONDS
from gamenight.net.roster import MAX_MEMBERS, Member
from gamenight.net.wire import FROM_GUEST, ProtocolError, Wire, moment
from gamenight.ports.clock import Clock
from gamenight.ports.peers import Channel, Network, NetworkFault

SILENCE_SECONDS = 15.0
RETRY_SECONDS = 3.0
FLUSH_SECONDS = 2.0
"""How long a channel stays open for its last message to leave."""
MAX_CHANNELS = MAX_MEMBERS + 20


class DisconnectReason(StrEnum):
    """Why a host sends a guest away. The guest then stops trying."""

    VERSION = "version"
    LOCKED = "locked"
    FULL = "full"
    REMOVED = "removed"
    REPLACED = "replaced"
    CLOSED = "closed"
    BREACH = "breach"


class Rejected(Exception):
    def __init__(self, reason: DisconnectReason) -> None:
        self.reason = reason


@define(eq=False)
class Connection:
    """One channel, and what has been sent on it."""

    wire: Wire
    opened_at: float
    member: Member | None = None
    page: Json = None
    """The same for all calls from one page."""
    ready: bool = False
    """Whether the guest has loaded the game."""
    feed: Feed | None = None
    told: dict[str, Json] = field(factory=dict)
    chat: int = 0

    def tell(self, message: Json) -> None:
        """Send a message unless the last of its type was the same."""
        if self.told.get(message["type"]) != message:
            self.told[message["type"]] = message
            self.wire.send(message)


class MessageHandler(Protocol):
    """The part of the host that handles guests' messages."""

    def admit(self, connection: Connection, hello: dict[str, Json]) -> Member:
        """Raises Rejected or ProtocolError."""

    def obey(self, member: Member, message: dict[str, Json]) -> None:
        """Raises Refusal or ProtocolError."""

    def publish(self) -> None: ...


class GuestConnections:
    def __init__(
        self, handler: MessageHandler, clock: Clock, network: Network, code: str, token: str
    ):
        self.trouble: NetworkFault | None = None
        self.unreached = False
        """Whether someone has lately called and found no route."""
        self.contact_at = clock.now()
        """When a guest or the server was last heard, which proves that this device was online."""
        self._handler = handler
        self._clock = clock
        self._connections: dict[Channel, Connection] = {}
        self._retry_at = inf
        self.registration = network.listen(code, token, self, self._on_registration)

    def guests(self) -> Iterator[tuple[Connection, Member]]:
        return ((c, c.member) for c in tuple(self._connections.values()) if c.member)

    def opened(self, channel: Channel) -> None:
        connection = Connection(Wire(channel, self._clock, FROM_GUEST), self._clock.now())
        self._connections[channel] = connection
        if len(self._connections) > MAX_CHANNELS:
            self._drop(connection, DisconnectReason.FULL)

    def received(self, channel: Channel, frame: object) -> None:
        if (connection := self._connections.get(channel)) is None:
            return
        self.contact_at = self._clock.now()
        try:
            if (message := connection.wire.read(frame)) is not None:
                self._handle(connection, message)
        except StaleMove:
            pass
        except Refusal as refusal:
            reason = text.pack(refusal.text)
            connection.wire.send({"type": "refused", "text": reason, "rule": refusal.rule})
        except Rejected as rejection:
            self._disconnect(connection, rejection.reason)
        except ProtocolError:
            self._disconnect(connection, DisconnectReason.BREACH)

    def closed(self, channel: Channel, trouble: NetworkFault) -> None:
        if connection := self._connections.get(channel):
            self._disconnect(connection)

    def tick(self, elapsed: float) -> None:
        now = self._clock.now()
        for connection in tuple(self._connections.values()):
            wire = connection.wire
            heard_at = wire.heard_at if connection.member else connection.opened_at
            if elapsed > NAP_SECONDS:
                wire.heard_at = max(wire.heard_at, now - SILENCE_SECONDS / 2)
            elif now - heard_at > SILENCE_SECONDS:
                self._disconnect(connection)
        self._note_routes()
        # After a sleep the socket may be dead without anyone having said so.
        if elapsed > NAP_SECONDS or now >= self._retry_at:
            self.reopen()

    def reopen(self) -> None:
        self._retry_at = inf
        self.registration.reopen()

    def dismiss(self, member: Member, reason: DisconnectReason) -> None:
        for connection, holder in self.guests():
            if holder is member:
                self._drop(connection, reason)

    def hang_up(self, reason: DisconnectReason | None = None) -> None:
        """Without a reason, the guests call again."""
        for connection in tuple(self._connections.values()):
            self._drop(connection, reason)

    def close(self, reason: DisconnectReason | None = None) -> None:
        self.hang_up(reason)
        self._close_later(reason, self.registration.close)

    def _handle(self, connection: Connection, message: dict[str, Json]) -> None:
        match connection.member, message:
            case _, {"type": "ping", "sent": sent}:
                connection.wire.send(
                    {"type": "pong", "sent": moment(sent), "now": self._clock.now()}
                )
            case None, {"type": "hello"}:
                member = self._handler.admit(connection, message)
                connection.page = message.get("page")
                self._replace(member, connection)
                connection.member, member.online = member, True
                member.relayed = connection.wire.channel.relayed
                self._handler.publish()
            case None, _:
                raise ProtocolError("no hello")
            case _, {"type": "hello"}:
                pass
            case _, {"type": "ready"}:
                connection.ready = True
                self._handler.publish()
            case Member() as member, _:
                self._handler.obey(member, message)

    def _replace(self, member: Member, newer: Connection) -> None:
        """A page's abandoned call may be heard after its next one. It must then call again."""
        for connection, holder in self.guests():
            if holder is member:
                same = connection.page == newer.page
                self._drop(connection, None if same else DisconnectReason.REPLACED)

    def _note_routes(self) -> None:
        changed = self.unreached != self.registration.unreached
        self.unreached = self.registration.unreached
        for connection, member in self.guests():
            changed |= member.relayed != connection.wire.channel.relayed
            member.relayed = connection.wire.channel.relayed
        if changed:
            self._handler.publish()

    def _disconnect(self, connection: Connection, reason: DisconnectReason | None = None) -> None:
        self._drop(connection, reason)
        if connection.member:
            self._handler.publish()

    def _drop(self, connection: Connection, reason: DisconnectReason | None) -> None:
        del self._connections[connection.wire.channel]
        if connection.member:
            connection.member.online = False
        if reason:
            connection.wire.send({"type": "bye", "reason": reason})
        self._close_later(reason, connection.wire.channel.close)

    def _close_later(self, reason: DisconnectReason | None, close: Callable[[], None]) -> None:
        if reason:
            self._clock.later(FLUSH_SECONDS, close)
        else:
            close()

    def _on_registration(self, trouble: NetworkFault | None) -> None:
        self.trouble = trouble
        self.contact_at = self.contact_at if trouble else self._clock.now()
        self._retry_at = self._clock.now() + RETRY_SECONDS if trouble else inf
