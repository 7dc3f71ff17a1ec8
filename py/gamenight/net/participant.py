"""The interface that a room's screens use, which `Host` and `Guest` both implement."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.net.chat import ChatLine
from gamenight.net.roster import Member, Roster
from gamenight.ports.peers import NetworkFault
from gamenight.session.source import MatchSource

PROTOCOL = 2
CONTRIBUTION_BYTES = 12_000
TICK_SECONDS = 1.0
PING_SECONDS = 2.0
NAP_SECONDS = 5.0
"""A tick that comes this late shows that the device was asleep."""


class Observer(Protocol):
    def changed(self) -> None:
        """Store and show what is new. A host tells its guests only afterwards."""

    def refused(self, refusal: Refusal) -> None:
        """Tell the player why something did not happen."""


class Participant(ABC):
    me: int | None
    """This device's number as a member, once it has one."""
    roster: Roster | None
    chat: list[ChatLine]
    trouble: NetworkFault | None
    """What keeps a guest from its host, or a host from the signalling server."""

    @property
    @abstractmethod
    def playing(self) -> tuple[str, MatchSource] | None:
        """The id of the match to show, and its source."""

    @property
    @abstractmethod
    def deadlines(self) -> Mapping[int, float]:
        """When each waiting seat runs out of time, by this device's clock."""

    @property
    @abstractmethod
    def stand_ins(self) -> Collection[int]:
        """People's seats that a bot plays for now."""

    @property
    @abstractmethod
    def contribution(self) -> tuple[Sequence[str], int]:
        """The lines that this device has given in the lobby, and how many the whole room has."""

    @abstractmethod
    def request(self, message: Json) -> None:
        """Ask something of the host, which may be this device. Raises Refusal."""

    @abstractmethod
    def wake(self) -> None:
        """The page shows again, or the network is back: look at the connection now."""

    @abstractmethod
    def close(self) -> None:
        """Disconnect without a message, as if the tab had closed."""

    @property
    def member(self) -> Member | None:
        return None if self.roster is None or self.me is None else self.roster.member(self.me)

    def introduce(self, names: Sequence[str], playing: bool) -> None:
        self.request({"type": "people", "names": list(names), "playing": playing})

    def contribute(self, lines: Sequence[str]) -> None:
        """Raises Refusal, also for lines that would not fit in a guest's message."""
        if len(json.dumps(list(lines))) > CONTRIBUTION_BYTES:
            raise Refusal(say("That is too much text. Remove some of what you have added."))
        self.request({"type": "contribute", "lines": list(lines)})

    def write(self, text: str) -> None:
        self.request({"type": "chat", "text": text})

    def take_seats_back(self) -> None:
        """From the bots that stand in for this device's players."""
        self.request({"type": "back"})

    def claim(self, seat: int) -> None:
        self.request({"type": "claim", "seat": seat})

    def join_team(self, team: int) -> None:
        self.request({"type": "team", "team": team})

    @property
    def is_starter(self) -> bool:
        starter = self.roster.starter if self.roster else None
        return starter is not None and starter.id == self.me

    def ask_to_start(self) -> None:
        self.request({"type": "start"})

    def ask_for_rematch(self) -> None:
        self.request({"type": "start" if self.is_starter else "again"})
