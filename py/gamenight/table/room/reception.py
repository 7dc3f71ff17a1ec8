"""A host's channels: reading them, greeting who is on them, and dropping those that fail."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from math import inf
from typing import Protocol

from attrs import define, field

from gamenight.engine import text
from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal, StaleMove
from gamenight.kit.device import Clock
from gamenight.table.room.attendance import NAP_SECONDS
from gamenight.table.room.feed import Feed
from gamenight.table.room.network import Channel, Network, Trouble
from gamenight.table.room.roster import MAX_MEMBERS, Member
from gamenight.table.room.wire import FROM_GUEST, Breach, Wire, moment

SILENCE_SECONDS = 15.0
RETRY_SECONDS = 3.0
FAREWELL_SECONDS = 2.0
"""How long a channel stays open for its last message to leave."""
MAX_CHANNELS = MAX_MEMBERS + 20


class Farewell(StrEnum):
    """Why a host sends a guest away. The guest then stops trying."""

    VERSION = "version"
    LOCKED = "locked"
    FULL = "full"
    REMOVED = "removed"
    REPLACED = "replaced"
    CLOSED = "closed"
    BREACH = "breach"


class TurnedAway(Exception):
    def __init__(self, reason: Farewell) -> None:
        self.reason = reason


@define(eq=False)
class Caller:
    """One channel, and what has been sent on it."""

    wire: Wire
    opened_at: float
    member: Member | None = None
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


class Office(Protocol):
    """The host, as its reception sees it."""

    def admit(self, caller: Caller, hello: dict[str, Json]) -> Member:
        """Raises TurnedAway or Breach."""

    def obey(self, member: Member, message: dict[str, Json]) -> None:
        """Raises Refusal or Breach."""

    def publish(self) -> None: ...


class Reception:
    def __init__(self, office: Office, clock: Clock, network: Network, code: str, token: str):
        self.trouble: Trouble | None = None
        self._office = office
        self._clock = clock
        self._callers: dict[Channel, Caller] = {}
        self._retry_at = inf
        self.door = network.listen(code, token, self, self._report)

    def guests(self) -> Iterator[tuple[Caller, Member]]:
        return ((c, c.member) for c in tuple(self._callers.values()) if c.member)

    def opened(self, channel: Channel) -> None:
        caller = Caller(Wire(channel, self._clock, FROM_GUEST), self._clock.now())
        self._callers[channel] = caller
        if len(self._callers) > MAX_CHANNELS:
            self._drop(caller, Farewell.FULL)

    def received(self, channel: Channel, frame: object) -> None:
        if (caller := self._callers.get(channel)) is None:
            return
        try:
            if (message := caller.wire.read(frame)) is not None:
                self._hear(caller, message)
        except StaleMove:
            pass
        except Refusal as refusal:
            reason = text.pack(refusal.text)
            caller.wire.send({"type": "refused", "text": reason, "rule": refusal.rule})
        except TurnedAway as turned:
            self._lose(caller, turned.reason)
        except Breach:
            self._lose(caller, Farewell.BREACH)

    def closed(self, channel: Channel, trouble: Trouble) -> None:
        if caller := self._callers.get(channel):
            self._lose(caller)

    def tick(self, elapsed: float) -> None:
        now = self._clock.now()
        for caller in tuple(self._callers.values()):
            if elapsed > NAP_SECONDS:
                caller.wire.heard_at = max(caller.wire.heard_at, now - SILENCE_SECONDS / 2)
            elif (
                now - (caller.wire.heard_at if caller.member else caller.opened_at)
                > SILENCE_SECONDS
            ):
                self._lose(caller)
        # After a nap the socket may be dead without anyone having said so.
        if elapsed > NAP_SECONDS or now >= self._retry_at:
            self.reopen()

    def reopen(self) -> None:
        self._retry_at = inf
        self.door.reopen()

    def dismiss(self, member: Member, reason: Farewell) -> None:
        for caller, holder in self.guests():
            if holder is member:
                self._drop(caller, reason)

    def close(self, reason: Farewell | None = None) -> None:
        for caller in tuple(self._callers.values()):
            self._drop(caller, reason)
        self._after_farewell(reason, self.door.close)

    def _hear(self, caller: Caller, message: dict[str, Json]) -> None:
        match caller.member, message:
            case _, {"type": "ping", "sent": sent}:
                caller.wire.send({"type": "pong", "sent": moment(sent), "now": self._clock.now()})
            case None, {"type": "hello"}:
                member = self._office.admit(caller, message)
                self.dismiss(member, Farewell.REPLACED)
                caller.member, member.online = member, True
                self._office.publish()
            case None, _:
                raise Breach("no greeting")
            case _, {"type": "hello"}:
                pass
            case _, {"type": "ready"}:
                caller.ready = True
                self._office.publish()
            case Member() as member, _:
                self._office.obey(member, message)

    def _lose(self, caller: Caller, reason: Farewell | None = None) -> None:
        self._drop(caller, reason)
        if caller.member:
            self._office.publish()

    def _drop(self, caller: Caller, reason: Farewell | None) -> None:
        del self._callers[caller.wire.channel]
        if caller.member:
            caller.member.online = False
        if reason:
            caller.wire.send({"type": "bye", "reason": reason})
        self._after_farewell(reason, caller.wire.channel.close)

    def _after_farewell(self, reason: Farewell | None, close: Callable[[], None]) -> None:
        if reason:
            self._clock.later(FAREWELL_SECONDS, close)
        else:
            close()

    def _report(self, trouble: Trouble | None) -> None:
        self.trouble = trouble
        self._retry_at = self._clock.now() + RETRY_SECONDS if trouble else inf
