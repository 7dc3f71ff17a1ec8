"""How a game that is played in teams shows them in a room's lobby."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from gamenight.engine.data import Json
from gamenight.engine.seats import Seat
from gamenight.ui.html import Node


class PartyLobby(ABC):
    """The seats come from a room's host, and may make no game yet."""

    @abstractmethod
    def decoration(self) -> Node:
        """Beside the game's title on the shared screen."""

    @abstractmethod
    def teams(self, seats: Sequence[Seat], tag: Callable[[int], Node]) -> Node:
        """On the shared screen. `tag` gives a seat's name as an item of a list."""

    def notice(
        self, options: dict[str, Json], languages: Mapping[str, str], own: str, added: int
    ) -> Node:
        """On the shared screen: what the party should settle before the start.

        `own` is the page's among the `languages`, and `added` counts the lines that devices gave.
        """
        return None

    @abstractmethod
    def question(self, options: dict[str, Json]) -> Node:
        """A banner for the host, until its answer has been put into the options."""

    @abstractmethod
    def badge(self, seats: Sequence[Seat], seat: int) -> Node:
        """Tells a player, on their own device, which team they are in."""

    @abstractmethod
    def team_label(self, team: int) -> Node:
        """On the button by which a player joins it."""
