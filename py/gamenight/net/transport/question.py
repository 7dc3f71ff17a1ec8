"""A question to one of the server's services."""

from collections.abc import Callable

from gamenight.engine.data import Json
from gamenight.net.transport.server_socket import Endpoint, ServerSocket
from gamenight.ports.peers import NetworkFault

ASK_SECONDS = 8


class Question:
    """It goes by a host's socket if it is given one, or else by one of its own."""

    def __init__(
        self,
        endpoint: Endpoint,
        message: dict[str, Json],
        answer: Callable[[Json], object],
        shared: ServerSocket | None,
    ) -> None:
        self.settled = False
        self._message = message
        self._answer = answer
        self._clock = endpoint.device
        self._cancel_timer = self._clock.later(ASK_SECONDS, self._settle)
        self._shared = shared is not None
        self._socket = shared or ServerSocket(endpoint, self, None)
        if shared:
            self.registered()

    def awaits(self, message: dict[str, Json]) -> bool:
        return not self.settled and message.get("type") == self._message["type"]

    def cancel(self) -> None:
        if not self.settled:
            self.settled = True
            self._cancel_timer()
            if not self._shared:
                self._socket.close()

    # SocketOwner

    def registered(self) -> None:
        if self._socket.offers(self._message["type"]):
            self._socket.peer.send(self._message)
        else:
            self._cancel_timer()
            self._cancel_timer = self._clock.later(0, self._settle)

    def unregistered(self, trouble: NetworkFault) -> None:
        self._settle()

    def message(self, message: dict[str, Json]) -> None:
        if self.awaits(message):
            self._settle(message.get("payload"))

    def tick(self) -> None:
        pass

    def _settle(self, payload: Json = None) -> None:
        if not self.settled:
            self.cancel()
            self._answer(payload)
