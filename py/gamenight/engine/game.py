"""The interface that every game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from gamenight.engine.data import Json
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text

S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V")

CHANCE = -1
"""The actor who rolls the dice and draws the tiles."""

Options: TypeAlias = Mapping[str, Json]
Names: TypeAlias = Sequence[Text | str]
Dealer: TypeAlias = Callable[[Any, Random], Any]
"""Makes the chance move for a state where the game cannot. Returns None if it cannot either."""


class Game(ABC, Generic[S, M, V]):
    """The rules of a game with states `S`, moves `M` and seats' views `V`.

    States and moves are frozen values. `str(move)` is the move as the log holds it, and `parse`
    reads it back. `undo` and `resign` are the engine's words, and no game's.
    """

    id: str
    defaults: Options
    """Every option, set for a game that starts at once. `rules` is the newest rules' number."""
    house_rules: tuple[str, ...] = ()
    """The options that a record holds only where they differ from their defaults."""
    link_switches: tuple[str, ...] = ()
    """The options that a link turns on, as in `family=1`."""
    seat_options: tuple[str, ...] = ()
    """The options that list seats. In a lobby they follow the people as seats are renumbered."""
    secret = False
    """Whether views differ by seat. If not, guests of a room hold the whole log."""
    ply_cap = 5000
    """Where the arena and the tests give up on a game that does not end."""
    levels: tuple[str, ...] = ("easy", "normal", "hard")
    """Those of its bot, the weakest first. Any other level plays as the nearest of these."""

    def seating(self, people: Sequence[str], bots: Sequence[str]) -> tuple[Seat, ...]:
        """The usual seats for these people, by name, and bots, by level."""
        return (*(Seat(name) for name in people), *(Seat(bot=level) for level in bots))

    def usual_options(self, seats: Sequence[Seat]) -> Options:
        """The house rules that the page turns on for these seats, unless the players chose."""
        return {}

    @abstractmethod
    def start(self, options: Options, seats: Sequence[Seat]) -> S:
        """The state before any event. Options come in full. Raises BadSetup."""

    @abstractmethod
    def actors(self, state: S) -> tuple[int, ...]:
        """The seats that may act, or `(CHANCE,)`, or nobody once the game is over."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> Sequence[M]:
        """A seat's legal moves. Where there are too many, a few stand for the rest."""

    @abstractmethod
    def draw(self, state: S, rng: Random) -> M | None:
        """Chance's move, at the true odds. None if it takes a dealer, as a card's text does."""

    @abstractmethod
    def apply(self, state: S, actor: int, move: M) -> S:
        """The state after a move by one of `actors`. The only authority: raises IllegalMove."""

    @abstractmethod
    def parse(self, text: str) -> M:
        """Raises MalformedMove."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat may see. None is a spectator."""

    @abstractmethod
    def winners(self, state: S, among: Sequence[int]) -> tuple[int, ...]:
        """Who of these seats stands best. Asked at the end, and after a resignation."""

    def scores(self, state: S) -> tuple[int, ...] | None:
        """Each seat's points as things stand, in a game that has points."""
        return None

    @abstractmethod
    def describe(self, before: S, actor: int, move: M, after: S, names: Names) -> Text | None:
        """The event as a sentence that anyone may read, or None if it is not worth a line."""

    def cooperative(self, options: Options) -> bool:
        """Whether all seats win or lose as one. Then nothing is rated, and resigning ends it."""
        return False

    def simultaneous(self, state: S) -> bool:
        """Whether the seats now act apart, so that one's move changes no other's choices."""
        return False

    def undoable(self, state: S, move: M) -> bool:
        """Whether a seat may take this move back. Not if it shows a secret or ends the turn."""
        return True

    def has_turn(self, state: S) -> bool:
        """Whether what the seats now decide is part of a turn, and not of the set-up."""
        return True

    def conceals(self, state: S) -> bool:
        """Whether a secret is in play. Between such states, a room sends its guests the log."""
        return self.secret

    def dealer(self, read_asset: Callable[[str], bytes], language: str) -> Dealer | None:
        """For a match outside the page, in a game whose `draw` takes a dealer. Raises BadSetup."""
        return None

    def pack_view(self, view: V) -> Json:
        """A view as JSON data. Only a `secret` game sends views, and overrides this."""
        raise NotImplementedError

    def unpack_view(self, data: Json) -> V:
        """The inverse of `pack_view`. Raises ValueError on anything else."""
        raise NotImplementedError


AnyGame: TypeAlias = Game[Any, Any, Any]
