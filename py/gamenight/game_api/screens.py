"""What a game supplies for the page: its set-up, its stage, its rules and its lessons."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from attrs import define, field

from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame, M, Options, V
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text
from gamenight.game_api.referee import Referee
from gamenight.game_api.scene import Scene
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.game_api.contribution import ContributionForm
    from gamenight.game_api.diagram import Diagram
    from gamenight.game_api.lessons import Course
    from gamenight.game_api.party import PartyLobby

InPlay: TypeAlias = Callable[[str, str], bool]
"""Whether an unfinished match on this device has that option at that value."""


@define
class Lineup:
    """The seats and options of a match that is being set up."""

    seats: list[Seat]
    options: dict[str, Json] = field(factory=dict)
    fixed: bool = False
    """Whether the seats are filled elsewhere, as in a lobby, so that only options are asked."""
    fragment: str = ""
    """What follows the `#` in the link that opened the set-up. Trust nothing in it."""
    roles: dict[int, str] = field(factory=dict)
    """By seat, the name of a player who gives none and plays at this device."""

    def problem(self, game: AnyGame) -> Text | None:
        """Why these seats and options make no game."""
        try:
            Match.start(game, self.seats, self.options)
        except BadSetup as refusal:
            return refusal.text
        return None

    def renumber(self, seat_options: Iterable[str], moved: Mapping[int, int]) -> None:
        """Have the options that list seats follow them. A seat that is not in `moved` has gone."""
        for name in seat_options:
            if isinstance(listed := self.options.get(name), list):
                self.options[name] = [now for was, now in moved.items() if was in listed]


class Stage(ABC, Generic[M, V]):
    """One match on the screen. It holds what is selected, and never judges a move."""

    look = ""
    """`no-home` if a phone has no room for the home button; `docks-log` if it shows the log."""

    def __init__(self, device: Device) -> None:
        self.device = device

    def update(self, before: Scene[M, V] | None, after: Scene[M, V]) -> None:
        """React to a new scene: drop a selection, set a timer, ask for a sound or a motion.

        It is called for each change, be it only of a note or the hint. `before` is None at first.
        """

    @abstractmethod
    def render(self, scene: Scene[M, V]) -> Node:
        """Everything under the top bar. Pure: it changes nothing, and calls no port."""

    @abstractmethod
    def summary(self, scene: Scene[M, V]) -> Node:
        """How the result came about, for the end screen."""

    def tableau(self, scene: Scene[M, V]) -> Node:
        """The end screen's picture, made with `stage_parts.tableau`. By default a trophy or Leo."""
        return None

    def headline(self, scene: Scene[M, V]) -> Text | None:
        """The end screen's title, where naming the winning seats will not do."""
        return None

    def seat_to_show(self, current: int, mine: Sequence[int], actors: Sequence[int]) -> int:
        """Which of this device's seats is `me`: the same while it acts, then the next to act."""
        return current if current in actors else next((s for s in actors if s in mine), current)

    def close(self) -> None:
        """The match is being left: cancel any timers."""


class Screens(ABC, Generic[M, V]):
    referee: type[Referee[Any, M, V]] = Referee
    pause = 0.8
    """Seconds before a bot moves, so that people can follow it."""
    finale = 0.0
    """Seconds that the end screen waits, so that it does not cover the winning move."""
    latecomers = False
    """Whether a room may append a seat with no team to a running match."""
    speaks = False
    """Whether its stage calls `Scene.announce`, so that speech is offered."""
    is_party = False
    """In a party game no seat plays for itself: none has a clock, a bot to stand in, hints of its
    own, or the right to resign."""

    @abstractmethod
    def setup(
        self, lineup: Lineup, device: Device, language: str, in_play: InPlay
    ) -> Callable[[], Node]:
        """A form that edits the lineup in place. The page adds the button that starts."""

    def pair_setup(
        self, lineup: Lineup, earlier: Iterable[Lineup], word: Callable[[Text], str]
    ) -> Callable[[Node], Node] | None:
        """The form behind the home screen's button for two. It places the page's own options.

        `earlier` are those of the matches that were set up here, the latest first and unchecked.
        """
        return None

    def guided_seats(self, options: Options) -> Collection[int]:
        """The seats that start in first-time mode even if the others do not."""
        return ()

    def contribution_form(self) -> "ContributionForm | None":
        """What each device fills in for itself in a room's lobby. `Referee.receive` gets it."""
        return None

    def party_lobby(self) -> "PartyLobby | None":
        """With one, a host that takes no seat shows the lobby as a shared screen."""
        return None

    def remember(self, lineup: Lineup, storage: Storage) -> None:
        """A match has been started from the form. Keep what the next `setup` should restore."""

    def holds(self, move: str) -> bool:
        """Whether this move waits for the next person at the same device. See `Scene.held`."""
        return False

    def diagram(self, scene: Scene[M, V]) -> "Diagram | None":
        """The moment for a picture, with its hint if it has one. By default there are none."""
        return None

    @abstractmethod
    def stage(self, device: Device) -> Stage[M, V]: ...

    @abstractmethod
    def rules(self) -> Node:
        """The rules page, without handlers. Each rule's number is the id of an element."""

    @abstractmethod
    def course(self) -> "Course":
        """Its lessons, from its package `lessons`, which the page loads only for them."""

    def subjects(self, view: V) -> Mapping[str, str]:
        """The course's `extras` that this match is about, each name with its picture."""
        return {}


AnyScreens: TypeAlias = Screens[Any, Any]
