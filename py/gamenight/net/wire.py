"""Messages as numbered frames on a channel, within limits of size and rate."""

import json
import re

from attrs import define, frozen

from gamenight.engine.data import LAST_TIME, Json, read_json
from gamenight.engine.refusal import Refusal
from gamenight.ports.clock import Clock
from gamenight.ports.peers import Channel

FRAME_SIZE = 16_000
"""Every browser's data channel takes 16 KiB in one piece."""
_HEAD = re.compile(r"([0-9]{1,9})([ +])")


class ProtocolError(Exception):
    """A peer's message is malformed or breaks a limit."""


@frozen
class Limits:
    size: int
    """Of one message, in bytes."""
    rate: float
    """Frames a second."""
    burst: int
    """Frames at once, as when a stalled network lets go."""


FROM_GUEST = Limits(size=16_000, rate=40, burst=300)
FROM_HOST = Limits(size=4_000_000, rate=500, burst=5000)


@define
class TokenBucket:
    """A rate limit: `rate` a second on average, and `burst` at once."""

    rate: float
    burst: int
    _spent: float = 0.0
    _at: float = 0.0

    def spend(self, now: float) -> bool:
        self._spent = max(0.0, self._spent - self.rate * max(0.0, now - self._at))
        self._at = now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True


class Wire:
    """A frame is its number, `+` if more follows or else a space, and a piece of ASCII JSON."""

    def __init__(self, channel: Channel, clock: Clock, limits: Limits) -> None:
        self.channel = channel
        self.limits = limits
        self.heard_at = clock.now()
        self._clock = clock
        self._bucket = TokenBucket(limits.rate, limits.burst)
        self._sent = self._received = 0
        self._pieces: list[str] = []
        self._size = 0

    def send(self, message: Json) -> None:
        text = json.dumps(message, separators=(",", ":"))
        for start in range(0, len(text), FRAME_SIZE):
            self._sent += 1
            end = start + FRAME_SIZE
            self.channel.send(f"{self._sent}{'+' if end < len(text) else ' '}{text[start:end]}")

    def read(self, frame: object) -> dict[str, Json] | None:
        """The message that this frame completes. A repeat is ignored. Raises ProtocolError."""
        self.heard_at = self._clock.now()
        if not self._bucket.spend(self.heard_at):
            raise ProtocolError("too many frames")
        if not isinstance(frame, str) or not (head := _HEAD.match(frame)):
            raise ProtocolError("not a frame")
        if int(head[1]) <= self._received:
            return None
        self._received += 1
        self._size += len(frame) - head.end()
        if int(head[1]) != self._received or self._size > self.limits.size:
            raise ProtocolError("a frame is missing, or the message is too large")
        self._pieces.append(frame[head.end() :])
        if head[2] == "+":
            if len(self._pieces[-1]) != FRAME_SIZE:
                raise ProtocolError("a piece of the wrong size")
            return None
        text, self._pieces, self._size = "".join(self._pieces), [], 0
        try:
            message = read_json(text, limit=self.limits.size)
        except Refusal as refusal:
            raise ProtocolError(str(refusal)) from None
        if not isinstance(message, dict):
            raise ProtocolError("not an object")
        return message


def numbers(data: Json, below: int, least: int = 0) -> tuple[int, ...]:
    """A list of whole numbers in a range, such as seats. Raises ProtocolError."""
    if isinstance(data, list) and all(type(n) is int and least <= n < below for n in data):
        return tuple(data)
    raise ProtocolError("not a list of numbers in range")


def moment(data: Json) -> float:
    """A time in seconds since 1970. Raises ProtocolError."""
    if type(data) in (int, float) and 0 <= data < LAST_TIME:
        return float(data)
    raise ProtocolError("not a time")
