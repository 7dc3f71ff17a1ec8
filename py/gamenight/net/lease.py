"""A host's hold on its room's code, which it keeps renewing with the arbiter."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from math import inf
from typing import NamedTuple

from gamenight.engine.data import Json
from gamenight.net.arbiter import ARBITER, MAX_SUCCESSORS, unpack_ruling
from gamenight.net.wire import ProtocolError
from gamenight.ports.clock import Clock
from gamenight.ports.peers import Network, NetworkFault, Registration

RENEW_SECONDS = 5.0
ANSWER_SECONDS = 3.0
LEASE_SECONDS = 20.0
"""Shorter than the arbiter's wait, so that a host knows before anyone can have succeeded it."""


class Title(NamedTuple):
    """What a host shows the arbiter to prove that a code is its own."""

    code: str
    token: str
    term: int
    mandate: list[str]


class Lease:
    """With a server that is no arbiter, nothing is ever confirmed, and nobody succeeds."""

    def __init__(
        self,
        title: Title,
        clock: Clock,
        network: Network,
        registration: Registration,
        changed: Callable[[], object],
    ) -> None:
        """`changed` is called when it is first confirmed, and when it is lost."""
        self.confirmed_at = -inf
        """When the last request that the arbiter agreed to was sent."""
        self.waiting: list[str] = []
        """The successors that were looking for the room then."""
        self.lost = False
        """Whether the code has gone to a successor."""
        self._title = title
        self._clock = clock
        self._network = network
        self._registration = registration
        self._trouble: NetworkFault | None = None
        self._changed = changed
        self._asked_at = -inf
        self._named: list[str] = []
        self._possible: set[str] = set()
        """Every successor that the arbiter may know of: requests and answers can be lost."""

    @property
    def fresh(self) -> bool:
        """Whether the last request, or the one before it, was answered."""
        return self._clock.now() - self.confirmed_at <= RENEW_SECONDS + ANSWER_SECONDS

    def in_doubt(self, present: Collection[str]) -> bool:
        """Whether a successor, other than those present, could have been granted the code."""
        lapsed = -inf < self.confirmed_at < self._clock.now() - LEASE_SECONDS
        return lapsed and not self._possible.issubset(present)

    def renew(self, successors: list[str], trouble: NetworkFault | None) -> None:
        """Ask if it is time to, or if the successors or the registration's trouble have changed."""
        now, named = self._clock.now(), successors[:MAX_SUCCESSORS]
        changed = (named, trouble) != (self._named, self._trouble)
        if changed or not 0 <= now - self._asked_at < RENEW_SECONDS:
            self._asked_at, self._named, self._trouble = now, named, trouble
            self._possible.update(named)
            request = {"type": "hold", **self._title._asdict(), "successors": named}
            line = self._network if trouble is NetworkFault.TAKEN else self._registration
            line.ask(ARBITER, request, partial(self._hear, now, named))

    def _hear(self, asked_at: float, named: list[str], answer: Json) -> None:
        with suppress(ProtocolError):
            ruling = unpack_ruling(answer)
            if ruling.yours:
                first = self.confirmed_at == -inf
                self.confirmed_at, self.waiting = asked_at, ruling.waiting
                if named is self._named:
                    self._possible = set(named)
                if first:
                    self._changed()
            elif ruling.term >= max(self._title.term, 1) and not self.lost:
                self.lost = True
                self._changed()
