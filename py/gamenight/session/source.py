"""A session's access to its match, which is the same whether the match runs here or elsewhere."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.engine.game import Options
from gamenight.engine.match import AnyMatch, Result
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text
from gamenight.session.table import Table

RECENT_LINES = 8
"""How much of the log a scene holds."""


@frozen
class Snapshot:
    """A moment as one seat, or a spectator, may know it."""

    seats: tuple[Seat, ...]
    options: Options
    view: Any
    ply: int
    actors: tuple[int, ...]
    result: Result | None
    moves: Sequence[Any] = ()
    decision: int = 0
    can_undo: bool = False


def snapshot_of(match: AnyMatch, seat: int | None) -> Snapshot:
    shared = (match.seats, match.options, match.view(seat), match.ply, match.actors, match.result)
    if seat is None or seat in match.resigned:
        return Snapshot(*shared)
    return Snapshot(*shared, match.moves(seat), match.decisions[seat], match.can_undo(seat))


def lines_of(match: AnyMatch) -> Iterator[tuple[int, Text]]:
    """The log in words, newest first, each line with its ply."""
    for moment in match.backwards():
        if line := moment.description():
            yield moment.ply, line


class MatchSource(ABC):
    mine: tuple[int, ...]
    """The seats that are played at this device."""
    stand_in_moves: Sequence[int] = ()
    """The seat of each move that a bot has made for a person. The log does not tell."""
    host = True
    """Whether the table is on this device."""
    connected = True
    """Whether the table can be reached, and what it has sent is up to date."""
    skew = 0.0
    """Seconds that the table's clock is ahead of this device's."""

    @property
    @abstractmethod
    def match(self) -> AnyMatch | None:
        """The whole match, unless its secrets are kept on another device."""

    @property
    @abstractmethod
    def known(self) -> AnyMatch:
        """The match as far as its log is on this device."""

    @property
    @abstractmethod
    def notes(self) -> Mapping[str, Json]:
        """The referee's notes, as far as this device may see them."""

    @abstractmethod
    def snapshot(self, seat: int | None) -> Snapshot: ...

    @abstractmethod
    def lines(self) -> Iterator[tuple[int, Text]]:
        """As `lines_of`."""

    def accepts(self, seat: int, decision: int) -> bool:
        """Whether a move for this decision could count now."""
        return True

    @abstractmethod
    def submit(self, seat: int, move: str, decision: int | None) -> None:
        """Raises Refusal."""

    @abstractmethod
    def signal(self, seat: int | None, data: Json) -> None:
        """Raises Refusal."""

    @abstractmethod
    def close(self) -> None: ...


class TableSource(MatchSource):
    """A match whose table runs on this device."""

    def __init__(self, table: Table, mine: Sequence[int]) -> None:
        self.table = table
        self.mine = tuple(mine)
        self.stand_in_moves = table.stand_in_moves

    @property
    def match(self) -> AnyMatch:
        return self.table.match

    @property
    def known(self) -> AnyMatch:
        return self.table.match

    @property
    def notes(self) -> Mapping[str, Json]:
        return self.table.referee.notes_for(self.mine)

    def snapshot(self, seat: int | None) -> Snapshot:
        return snapshot_of(self.table.match, seat)

    def lines(self) -> Iterator[tuple[int, Text]]:
        return lines_of(self.table.match)

    def submit(self, seat: int, move: str, decision: int | None) -> None:
        self.table.submit(seat, move, decision)

    def signal(self, seat: int | None, data: Json) -> None:
        self.table.referee.hear(seat, data, host=True)

    def close(self) -> None:
        self.table.close()
