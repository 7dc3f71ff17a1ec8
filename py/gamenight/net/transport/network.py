"""The `Network` that a room is given."""

from collections.abc import Callable

from gamenight.engine.data import Json
from gamenight.net.transport.answering import RoomRegistration
from gamenight.net.transport.calling import DIRECT_TICKS, OutgoingChannel
from gamenight.net.transport.question import Question
from gamenight.net.transport.server_socket import Endpoint
from gamenight.ports.clock import Cancel
from gamenight.ports.peers import ROOM_PREFIX, ChannelListener, NetworkFault


class PeerNetwork:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._last_call: OutgoingChannel | None = None

    def dial(self, code: str, listener: ChannelListener) -> OutgoingChannel:
        # Where WebRTC has just failed, it is hardly waited for again.
        patience = 1 if self._last_call and self._last_call.relayed else DIRECT_TICKS
        self._last_call = OutgoingChannel(self._endpoint, ROOM_PREFIX + code, listener, patience)
        return self._last_call

    def listen(
        self,
        code: str,
        token: str,
        listener: ChannelListener,
        report: Callable[[NetworkFault | None], object],
    ) -> RoomRegistration:
        return RoomRegistration(self._endpoint, (ROOM_PREFIX + code, token), listener, report)

    def ask(self, kind: str, payload: Json, answer: Callable[[Json], object]) -> Cancel:
        return Question(self._endpoint, {"type": kind, "payload": payload}, answer, None).cancel
