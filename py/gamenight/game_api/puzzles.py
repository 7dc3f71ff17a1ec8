"""What a game supplies for puzzles, as `PUZZLES` in its package `puzzles`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from json import loads
from typing import NamedTuple

from gamenight.engine.data import write_json
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record, unpack_record
from gamenight.game_api.exercise import Exercise

FORMAT = 1
FILE = "puzzles.jsonl"


class Best(NamedTuple):
    """The best line that is known for the rest of a turn."""

    moves: Sequence[str]
    proven: bool = True
    """If not, it is only the bot's best."""


class Puzzle(NamedTuple):
    start: AnyMatch
    seat: int
    solution: Sequence[str]
    obvious: str
    """A tempting first move, after which the goal is out of reach."""

    def write(self) -> str:
        about = {"seat": self.seat, "solution": self.solution, "obvious": self.obvious}
        return write_json({"format": FORMAT, **about, "record": pack_record(self.start)})


class Find(NamedTuple):
    """A puzzle as a game's miner offers it."""

    puzzle: Puzzle
    difficulty: float
    traits: tuple[str, ...]
    """The more of these two puzzles share, the more alike they feel."""


class Puzzles(ABC):
    game: AnyGame

    @cached_property
    def lines(self) -> list[str]:
        """The file beside the game's class, with a puzzle on each line."""
        return (files(type(self).__module__) / FILE).read_text(encoding="utf-8").splitlines()

    def numbered(self, number: int) -> Puzzle:
        """Counted from 1."""
        data = loads(self.lines[number - 1])
        start = unpack_record(data["record"], lambda _: self.game)
        return Puzzle(start, data["seat"], data["solution"], data["obvious"])

    @abstractmethod
    def best(self, match: AnyMatch, seat: int, effort: float = 1.0) -> Best:
        """It may take seconds, so the page asks the worker."""

    @abstractmethod
    def puzzle(self, puzzle: Puzzle) -> Exercise:
        """Its goal names the result of the solution."""

    @abstractmethod
    def quiz(self, match: AnyMatch, seat: int, best: Best) -> Exercise:
        """Its goal gives nothing away, and its verdict compares the whole turn with the best."""
