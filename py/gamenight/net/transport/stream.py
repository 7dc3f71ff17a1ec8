"""Keeps a wire's frames whole and in order while the route under them changes or drops some.

A wire numbers its frames, so they go as they are. The sender keeps each until it is confirmed.
"""

import re
from collections import deque
from collections.abc import Callable

from gamenight.net.wire import Limits, ProtocolError, TokenBucket
from gamenight.ports.clock import Clock

PROBE = "?"
"""From a guest, on a route that it does not use. The host returns it the same way."""
GOODBYE = "x"
WINDOW = 64_000
"""Bytes that may be on their way through the relay, which queues little."""
MAX_KEPT = 10_000_000
_NUMBERED = re.compile(r"([0-9]{1,9})[ +]")
_STATUS = re.compile(r"=([0-9]{1,9}) ([0-9]{1,9})")
"""How many frames its sender has received, and how many it has sent."""
_RESEND = re.compile(r"!([0-9]{1,9})")
"""Asks for the frames after this one."""


def is_status(frame: object) -> bool:
    return isinstance(frame, str) and _STATUS.fullmatch(frame) is not None


class Stream:
    def __init__(self, transmit: Callable[[str], object], clock: Clock, incoming: Limits) -> None:
        self.windowed = False
        self._transmit = transmit
        self._clock = clock
        self._overhead = TokenBucket(incoming.rate, incoming.burst * 2)
        self._waiting, self._in_flight = deque[str](), deque[str]()
        self._kept_bytes = self._bytes_in_flight = 0
        self._confirmed = self._received = self._unreported_bytes = 0
        self._resent = False

    def send(self, frame: str) -> None:
        self._waiting.append(frame)
        self._kept_bytes += len(frame)
        self._flush()

    def send_status(self) -> None:
        """Routes keep their order, so this also shows the other end whether any frame is lost."""
        self._unreported_bytes = 0
        self._transmit(f"={self._received} {self._confirmed + len(self._in_flight)}")

    def tick(self) -> None:
        """Raises ProtocolError."""
        self._resent = False
        if self._kept_bytes > MAX_KEPT:
            raise ProtocolError("the other end confirms nothing")

    def accept(self, frame: object) -> bool:
        """Whether a frame is for the wire: the next one, or garbage. Raises ProtocolError."""
        if not isinstance(frame, str):
            return True
        if numbered := _NUMBERED.match(frame):
            if int(numbered[1]) == self._received + 1:
                self._count(frame)
                return True
        elif status := _STATUS.fullmatch(frame):
            self._confirm(int(status[1]))
            if int(status[2]) > self._received:
                self._transmit(f"!{self._received}")
        elif resend := _RESEND.fullmatch(frame):
            self._rewind()
            self._confirm(int(resend[1]))
        elif frame != PROBE:
            return True
        if not self._overhead.spend(self._clock.now()):
            raise ProtocolError("too many frames")
        return False

    def _count(self, frame: str) -> None:
        self._received += 1
        self._unreported_bytes += len(frame)
        if self.windowed and self._unreported_bytes >= WINDOW / 2:
            self.send_status()

    def _confirm(self, count: int) -> None:
        if count > self._confirmed + len(self._in_flight) + len(self._waiting):
            raise ProtocolError("it confirms frames that were never sent")
        while self._confirmed < count:
            self._confirmed += 1
            if self._in_flight:
                self._bytes_in_flight -= len(self._in_flight[0])
            self._kept_bytes -= len((self._in_flight or self._waiting).popleft())
        self._flush()

    def _rewind(self) -> None:
        """Once a tick, or a few bytes could ask for megabytes over and over."""
        if not self._resent:
            self._resent = True
            self._waiting.extendleft(reversed(self._in_flight))
            self._in_flight.clear()
            self._bytes_in_flight = 0

    def _flush(self) -> None:
        while self._waiting and not (self.windowed and self._bytes_in_flight >= WINDOW):
            frame = self._waiting.popleft()
            self._in_flight.append(frame)
            self._bytes_in_flight += len(frame)
            self._transmit(frame)
