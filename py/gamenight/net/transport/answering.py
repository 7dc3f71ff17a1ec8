"""A host's registration with the server, and its end of each guest's channel."""

from collections.abc import Callable

from gamenight.engine.data import Json
from gamenight.net.transport.calling import ATTEMPT_TICKS
from gamenight.net.transport.question import Question
from gamenight.net.transport.server_socket import Endpoint, ServerSocket
from gamenight.net.transport.stream import GOODBYE, PROBE, Stream, is_status
from gamenight.net.wire import FROM_GUEST, ProtocolError
from gamenight.ports.clock import Clock
from gamenight.ports.peers import LIST, RELAY, ChannelListener, NetworkFault
from gamenight.ports.signalling import DataChannel

MAX_OPENING = 60
OPENING_TICKS = 20
UNREACHED_TICKS = 40
"""How long a failed call is remembered. Its guest calls again well within that."""
GRACE_TICKS = 2
"""For the calls that came while the page slept to be heard."""


class IncomingChannel:
    """A guest, from its first call. It opens with its first frame, on whichever route."""

    def __init__(
        self, guest: str, socket: ServerSocket, clock: Clock, forget: Callable[[str], object]
    ) -> None:
        self.guest = guest
        self.relayed = self.open = self.at_relay = False
        self.direct: DataChannel | None = None
        self.direct_open = False
        self.age = 0
        self.stream = Stream(self._transmit, clock, FROM_GUEST)
        self._socket = socket
        self._forget = forget
        self._closed = False

    @property
    def reachable(self) -> bool:
        return self.direct_open or (self.at_relay and self._socket.offers(RELAY))

    def send(self, frame: str) -> None:
        if not self._closed:
            self.stream.send(frame)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._forget(self.guest)
            if self.at_relay:
                self._socket.relay(self.guest, GOODBYE)
            self.replace_direct(None)

    def replace_direct(self, channel: DataChannel | None) -> None:
        if self.direct:
            self.direct.close()
        self.direct, self.direct_open = channel, False

    def send_by(self, frame: str, *, relay: bool) -> None:
        if relay:
            self._socket.relay(self.guest, frame)
        elif self.direct and self.direct_open:
            self.direct.send(frame)

    def _transmit(self, frame: str) -> None:
        self.send_by(frame, relay=self.relayed)


class RoomRegistration:
    def __init__(
        self,
        endpoint: Endpoint,
        identity: tuple[str, str],
        listener: ChannelListener,
        report: Callable[[NetworkFault | None], object],
    ) -> None:
        self._endpoint = endpoint
        self._listener = listener
        self._report = report
        self._channels: dict[str, IncomingChannel] = {}
        self._listing: Json = None
        self._questions: list[Question] = []
        self._ticks = self._unreached_until = 0
        self._reconnect_at: int | None = None
        self._socket = ServerSocket(endpoint, self, self, identity)

    @property
    def unreached(self) -> bool:
        return self._ticks < self._unreached_until

    def reopen(self) -> None:
        if self._socket.offers(RELAY):
            self._socket.probe()  # a new socket would cut off the relayed guests
        elif self._socket.open:
            self._reconnect_at = self._ticks + GRACE_TICKS
        else:
            self._socket.connect()

    def advertise(self, listing: Json) -> None:
        if listing != self._listing:
            self._listing = listing
            self._send_listing()

    def ask(self, kind: str, payload: Json, answer: Callable[[Json], object]) -> None:
        question = Question(
            self._endpoint, {"type": kind, "payload": payload}, answer, self._socket
        )
        self._questions = [*(q for q in self._questions if not q.settled), question]

    def close(self) -> None:
        for channel in tuple(self._channels.values()):
            channel.close()
        for question in self._questions:
            question.cancel()
        self._socket.close()

    # SocketOwner

    def registered(self) -> None:
        usable = self._socket.peer.has_webrtc or self._socket.offers(RELAY)
        self._report(None if usable else NetworkFault.BROWSER)
        if self._listing:
            self._send_listing()

    def unregistered(self, trouble: NetworkFault) -> None:
        self._reconnect_at = None
        for question in tuple(self._questions):
            question.unregistered(trouble)
        self._report(trouble)

    def message(self, message: dict[str, Json]) -> None:
        match message:
            case {"type": "RELAY", "src": str(guest), "frame": frame}:
                if channel := self._channel_of(guest):
                    channel.at_relay = True
                    self._hear(channel, frame, relay=True)
            case {"type": "RELAY", "src": str(guest)}:
                if channel := self._channels.get(guest):
                    channel.at_relay = False
                    self._check_routes(channel)
            case _:  # the server answers in the order in which it was asked
                if question := next((q for q in self._questions if q.awaits(message)), None):
                    question.message(message)

    def tick(self) -> None:
        self._ticks += 1
        for channel in tuple(self._channels.values()):
            channel.age += 1
            if not channel.open and channel.age == ATTEMPT_TICKS - 1:
                self._note_failure(channel)
            try:
                channel.stream.tick()
            except ProtocolError:
                self._drop(channel)
            if not channel.open and channel.age >= OPENING_TICKS:
                self._drop(channel)
        # PeerJS drops what it has to send while it reconnects, such as the answer to a call.
        due = self._reconnect_at is not None and self._ticks >= self._reconnect_at
        if due and all(channel.open for channel in self._channels.values()):
            self._reconnect_at = None
            self._socket.connect()

    # DataListener

    def called(self, caller: str, channel: DataChannel) -> None:
        if incoming := self._channel_of(caller):
            incoming.replace_direct(channel)
        else:
            channel.close()

    def opened(self, channel: DataChannel) -> None:
        if incoming := self._owner_of(channel):
            incoming.direct_open = True

    def received(self, channel: DataChannel, frame: object) -> None:
        if incoming := self._owner_of(channel):
            incoming.direct_open = True
            self._hear(incoming, frame, relay=False)

    def closed(self, channel: DataChannel) -> None:
        if incoming := self._owner_of(channel):
            self._note_failure(incoming)
            incoming.replace_direct(None)
            self._check_routes(incoming)

    def _channel_of(self, guest: str) -> IncomingChannel | None:
        channels = self._channels
        if guest not in channels and sum(not c.open for c in channels.values()) < MAX_OPENING:
            channels[guest] = IncomingChannel(
                guest, self._socket, self._endpoint.device, channels.pop
            )
        return channels.get(guest)

    def _owner_of(self, direct: DataChannel) -> IncomingChannel | None:
        return next((c for c in self._channels.values() if c.direct is direct), None)

    def _hear(self, channel: IncomingChannel, frame: object, *, relay: bool) -> None:
        status = is_status(frame)
        if frame == PROBE:
            channel.send_by(PROBE, relay=relay)
        elif status or not channel.open:
            channel.relayed = channel.stream.windowed = relay
        try:
            wanted = channel.stream.accept(frame)
        except ProtocolError:
            self._drop(channel)
            return
        if status:
            channel.stream.send_status()
        if wanted:
            if not channel.open:
                channel.open, self._unreached_until = True, 0
                self._listener.opened(channel)
            self._listener.received(channel, frame)

    def _check_routes(self, channel: IncomingChannel) -> None:
        if not channel.reachable and (channel.open or channel.direct is None):
            self._drop(channel)

    def _note_failure(self, channel: IncomingChannel) -> None:
        if not (channel.open or channel.direct_open or self._socket.offers(RELAY)):
            self._unreached_until = self._ticks + UNREACHED_TICKS

    def _drop(self, channel: IncomingChannel) -> None:
        channel.close()
        if channel.open:
            self._listener.closed(channel, NetworkFault.LOST)

    def _send_listing(self) -> None:
        if self._socket.open:
            self._socket.peer.send({"type": LIST, "payload": self._listing})
