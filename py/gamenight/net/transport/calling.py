"""A guest's channel to its host. The guest chooses the route, and the host follows."""

from gamenight.engine.data import Json
from gamenight.net.transport.server_socket import Endpoint, ServerSocket
from gamenight.net.transport.stream import GOODBYE, PROBE, Stream
from gamenight.net.wire import FROM_HOST, ProtocolError
from gamenight.ports.peers import RELAY, ChannelListener, NetworkFault
from gamenight.ports.signalling import DataChannel

DIRECT_TICKS = 4
"""How long WebRTC has to open, before the relay is taken."""
ATTEMPT_TICKS = 13
"""How long a call may take, and a data channel may be silent while the relay stands in."""
STATUS_TICKS = 2
STALL_TICKS = 4
"""A route on which nothing has come for this long counts as dead."""
RETRY_TICKS = (2, 5, 10, 20)
"""The pauses between a relayed guest's attempts at WebRTC. The last one repeats."""
RECONNECT_TICKS = 5


class OutgoingChannel:
    """Each registers under a new id, so nothing of an earlier call can disturb it."""

    def __init__(
        self, endpoint: Endpoint, room: str, listener: ChannelListener, patience: int
    ) -> None:
        self.relayed = False
        self._room = room
        self._listener = listener
        self._patience = patience
        self._stream = Stream(self._transmit, endpoint.device, FROM_HOST)
        self._open = self._closed = False
        self._direct: DataChannel | None = None
        self._direct_open = self._answered = False
        self._ticks = self._attempts = self._retry_at = self._reconnect_at = 0
        self._direct_heard_at = 0
        """Or, until it opens, when it was called."""
        self._direct_proven = False
        self._relay_heard_at = -STALL_TICKS
        self._socket = ServerSocket(endpoint, self, self)

    @property
    def obstacle(self) -> NetworkFault:
        if not self._socket.open:
            return NetworkFault.SERVER
        answered = self._answered or (self._direct is not None and self._direct.answered)
        return NetworkFault.ROUTE if answered else NetworkFault.ABSENT

    def send(self, frame: str) -> None:
        if not self._closed:
            self._stream.send(frame)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._drop_direct()
            self._socket.close()

    # SocketOwner

    def registered(self) -> None:
        # Even beside WebRTC: the server then tells each end when the other has gone.
        self._socket.relay(self._room, PROBE)
        if self._direct is None:
            self._call()
            self._check_routes()

    def unregistered(self, trouble: NetworkFault) -> None:
        self._reconnect_at = self._ticks + RECONNECT_TICKS
        if not self._direct_open:
            self._fail(trouble)

    def message(self, message: dict[str, Json]) -> None:
        match message:
            case {"type": "RELAY", "src": self._room, "frame": frame}:
                self._relay_heard_at = self._ticks
                self._hear(frame)
            case {"type": "RELAY", "src": self._room}:
                self._relay_heard_at = -STALL_TICKS
                if not self._direct_open and (self._open or self._direct is None):
                    self._fail(NetworkFault.ABSENT)
            case {"type": "EXPIRE"} if not self._direct_open:
                self._fail(NetworkFault.ABSENT)

    def tick(self) -> None:
        self._ticks += 1
        try:
            self._stream.tick()
        except ProtocolError:
            self._fail(NetworkFault.LOST)
        if not self._open and self._ticks >= ATTEMPT_TICKS:
            self._fail(self.obstacle)
        if self._closed:
            return
        if self._open and self._ticks % STATUS_TICKS == 0:
            self._stream.send_status()
        self._mend_routes()
        self._probe()
        self._choose_route()

    # DataListener

    def called(self, caller: str, channel: DataChannel) -> None:
        channel.close()

    def opened(self, channel: DataChannel) -> None:
        # A working route is left only for one that has answered.
        self._direct_open, self._direct_proven = True, not self._open
        self._direct_heard_at = self._ticks
        self._probe()
        self._choose_route()

    def received(self, channel: DataChannel, frame: object) -> None:
        self._direct_heard_at, self._direct_proven, self._attempts = self._ticks, True, 0
        self._hear(frame)

    def closed(self, channel: DataChannel) -> None:
        self._answered = True
        self._drop_direct()
        self._check_routes()

    # Routes

    @property
    def _direct_works(self) -> bool:
        return self._direct_proven and self._ticks - self._direct_heard_at < STALL_TICKS

    def _choose_route(self) -> None:
        relay_works = self._ticks - self._relay_heard_at < STALL_TICKS
        waited = self._open or self._direct is None or self._ticks >= self._patience
        if self._closed or not (self._direct_works or (relay_works and waited)):
            return
        before, self.relayed = self.relayed, not self._direct_works
        self._stream.windowed = self.relayed
        if not self._open:
            self._open = True
            self._listener.opened(self)
        elif self.relayed != before:
            self._stream.send_status()

    def _probe(self) -> None:
        if self.relayed:
            if self._direct and self._direct_open:
                self._direct.send(PROBE)
        elif not self._direct_works:
            self._socket.relay(self._room, PROBE)

    def _check_routes(self) -> None:
        """With no data channel, go on by the relay, or else fail."""
        if self._direct is None and not self._socket.offers(RELAY):
            self._fail(NetworkFault.ROUTE if self._socket.peer.has_webrtc else NetworkFault.BROWSER)
        else:
            self._probe()
            self._choose_route()

    def _mend_routes(self) -> None:
        socket, now = self._socket, self._ticks
        if not socket.open:
            if RELAY in socket.services and now >= self._reconnect_at:
                self._reconnect_at = now + ATTEMPT_TICKS
                socket.connect()
        elif self.relayed and self._direct and now - self._direct_heard_at >= ATTEMPT_TICKS:
            self._drop_direct()
        elif self.relayed and self._direct is None and now >= self._retry_at:
            self._call()

    def _call(self) -> None:
        self._direct = self._socket.peer.call(self._room)
        self._direct_heard_at = self._ticks
        self._retry_at = self._ticks + RETRY_TICKS[-1]

    def _drop_direct(self) -> None:
        if self._direct:
            self._direct.close()
        self._direct, self._direct_open, self._direct_proven = None, False, False
        self._retry_at = self._ticks + RETRY_TICKS[min(self._attempts, len(RETRY_TICKS) - 1)]
        self._attempts += 1

    def _transmit(self, frame: str) -> None:
        if self.relayed:
            self._socket.relay(self._room, frame)
        elif self._direct and self._direct_open:
            self._direct.send(frame)

    def _hear(self, frame: object) -> None:
        if frame == GOODBYE:
            self._fail(NetworkFault.LOST)
            return
        self._choose_route()
        try:
            wanted = self._open and self._stream.accept(frame)
        except ProtocolError:
            self._fail(NetworkFault.LOST)
        else:
            if wanted and not self._closed:
                self._listener.received(self, frame)

    def _fail(self, trouble: NetworkFault) -> None:
        if not self._closed:
            self.close()
            self._listener.closed(self, NetworkFault.LOST if self._open else trouble)
