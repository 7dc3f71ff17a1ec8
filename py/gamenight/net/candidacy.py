"""A guest's bid for the room of a host that is gone."""

from contextlib import suppress
from functools import partial
from math import inf
from typing import Protocol

from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.net.arbiter import ARBITER, digest, unpack_ruling
from gamenight.net.lease import Title
from gamenight.net.standby import Standby
from gamenight.net.succession import Handover, Inheritance, Succession
from gamenight.net.wire import ProtocolError
from gamenight.ports.device import Device
from gamenight.ports.peers import Network

GONE_SECONDS = 30.0
"""Longer than a host takes to miss a guest, so that it knows before that guest can succeed it."""
MISSED_SECONDS = 9.0
"""From here on a player tells the arbiter that it is there, so that a successor waits for it."""
ASK_SECONDS = 3.0
SELDOM_SECONDS = 8.0
"""Between claims, once a host has been gone for ten times `GONE_SECONDS`."""


class Candidate(Protocol):
    """The part of the guest that a candidacy works with."""

    game: AnyGame | None
    standby: Standby | None
    joined: bool

    def handover(self) -> Handover | None: ...

    def call_again(self) -> None:
        """Give up the present call, and dial now."""

    def hang_up(self) -> None: ...

    def succeed(self, inheritance: Inheritance | None) -> None:
        """The succession has begun or failed, or with an inheritance, it is complete."""


class Candidacy:
    def __init__(
        self, code: str, key: str, device: Device, network: Network, guest: Candidate
    ) -> None:
        self.unanswered = False
        """Whether a call has failed since the host was last heard, and since this device woke."""
        self.succession: Succession | None = None
        self._code = code
        self._key = key
        self._device = device
        self._network = network
        self._guest = guest
        self._token = device.token() + device.token()
        self._heard_at = device.now()
        self._asked_at = -inf
        self._term_heard_of = 0

    def host_heard(self) -> None:
        self._heard_at, self.unanswered = self._device.now(), False

    def tick(self) -> None:
        now, standby = self._device.now(), self._guest.standby
        gone = now - self._heard_at
        pause = ASK_SECONDS if gone < 10 * GONE_SECONDS else SELDOM_SECONDS
        ripe = self._asked_at < self._heard_at + GONE_SECONDS <= now
        due = gone >= MISSED_SECONDS and (ripe or not 0 <= now - self._asked_at < pause)
        arbitrated = standby is not None and standby.state.roster.arbitrated
        if self.unanswered and due and arbitrated and (own := self._own_copy()):
            self._asked_at = now
            claim = {"code": self._code, "token": self._token, "term": own.standby.state.term}
            kind = "claim" if gone >= GONE_SECONDS else "wait"
            request = {"type": kind, **claim, "key": self._key}
            self._network.ask(ARBITER, request, partial(self._hear, self._token))

    def withdraw(self) -> None:
        """Answers that are on their way no longer count."""
        if self.succession:
            self.succession.close()
        self.succession, self.unanswered = None, False
        self._token = self._device.token() + self._device.token()

    def _own_copy(self) -> Handover | None:
        """None unless this guest plays, and holds all that it takes to host."""
        own = self._guest.handover()
        if own is None or not own.standby.plays:
            return None
        state = own.standby.state
        whole = state.digests_of([own.standby.me]) == [digest(self._key)]
        return own if whole and (own.record or state.roster.match is None) else None

    def _hear(self, token: str, answer: Json) -> None:
        guest = self._guest
        if token != self._token or self.succession or guest.joined:
            return
        with suppress(ProtocolError):
            ruling = unpack_ruling(answer)
            if ruling.yours and guest.game and (own := self._own_copy()):
                title = Title(self._code, token, ruling.term, ruling.mandate)
                guest.hang_up()
                self.succession = Succession(
                    title,
                    ruling.successors,
                    own,
                    guest.game,
                    self._device,
                    self._network,
                    self._end,
                )
                guest.succeed(None)
            elif ruling.term > self._term_heard_of:  # a call to the old host would be in vain
                self._term_heard_of = ruling.term
                guest.call_again()

    def _end(self, inheritance: Inheritance | None) -> None:
        self.succession = None
        self.withdraw()
        self.host_heard()
        self._guest.succeed(inheritance)
