"""The part of a game that runs beside the log, where the match is hosted."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Generic, Protocol

from gamenight.engine.data import Json
from gamenight.engine.game import M, S, V
from gamenight.engine.match import AnyMatch
from gamenight.ports.device import Device


class RefereeTable(Protocol):
    """The table, as its referee sees it."""

    match: AnyMatch
    notes: dict[str, Json]
    """Saved with the match. A room sends each key when its value is replaced: keep them small."""

    def submit(self, seat: int, move: str, decision: int | None = None) -> None:
        """Play a move for a seat. Raises Refusal."""

    def refresh(self) -> None:
        """Notes changed or the dealer became ready: let chance act, save, and tell everyone."""

    def announce(self, author: int | None = None) -> None:
        """Notes changed in passing, as when a stroke grows: tell everyone, without saving.

        The device of the seat `author` shows the change already, and is left out.
        """


class Referee(Generic[S, M, V]):
    """Deals cards, keeps time, and hears what is no move, such as strokes and wrong guesses.

    This one does nothing, which suits a game that is all in its log.
    """

    def __init__(self, table: RefereeTable, device: Device, language: str) -> None:
        self.table = table
        self.device = device
        self.language = language

    def deal(self, state: S, rng: Random) -> M | None:
        """Chance's move where `Game.draw` has none. None makes chance wait for a `refresh`."""
        return None

    def receive(self, contributions: Sequence[tuple[Collection[int], Sequence[str]]]) -> None:
        """In a room: each device's seats, and the lines that it gave in the lobby.

        It is called before the first deal, and again whenever the seats may have changed.
        """

    def attend(self, present: Collection[int]) -> None:
        """In a room: the seats whose devices are connected, whenever they may have changed."""

    def inherit(self) -> None:
        """The log so far was played at another device, whose room this one has taken over."""

    def review(self) -> None:
        """Called when the table opens and after each change, before it is saved."""

    def hear(self, seat: int | None, signal: Json, *, host: bool) -> None:
        """A signal from a seat, or a seatless device. Trust nothing in it. Raises Refusal."""

    def reserved(self, move: str) -> bool:
        """Whether only the referee may make this move, so that a room refuses it from a guest."""
        return False

    def notes_for(self, seats: Collection[int]) -> Mapping[str, Json]:
        """The notes that a device with these seats may see."""
        return self.table.notes

    def close(self) -> None:
        """The table is being left: cancel any timers."""
