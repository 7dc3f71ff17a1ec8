"""A game's numbered puzzles, and which of them the player has solved."""

from typing import NamedTuple

from gamenight.engine.refusal import BadSetup
from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.puzzles import Puzzles
from gamenight.games.registry import Entry
from gamenight.ports.code import Lazy
from gamenight.progress.learning import Done, Learning

GRADES = (
    say_in("puzzles", "Warm-up"),
    say_in("puzzles", "Tricky"),
    say_in("puzzles", "Hard"),
    say_in("puzzles", "Fiendish"),
)
PER_GRADE = 60


def puzzles_of(entry: Entry) -> Lazy[Puzzles]:
    """Raises BadSetup."""
    if not entry.has_puzzles:
        raise BadSetup(say("“{game}” has no puzzles.", game=entry.title))
    return entry.puzzles


def grade_of(number: int) -> Text:
    return GRADES[min((number - 1) // PER_GRADE, len(GRADES) - 1)]


class PuzzleCollection(NamedTuple):
    learning: Learning
    entry: Entry
    total: int

    @property
    def numbers(self) -> range:
        return range(1, self.total + 1)

    def solved(self) -> dict[int, Done]:
        done = self.learning.done("puzzle", self.entry.id)
        return {number: done[str(number)] for number in self.numbers if str(number) in done}

    def record(self, number: int, *, helped: bool) -> int:
        """Returns the experience earned."""
        return self.learning.record("puzzle", self.entry.id, str(number), helped=helped)

    def next_after(self, number: int) -> int:
        """The next unsolved one, going round. With none left, simply the next."""
        solved = self.solved()
        return min(self.numbers, key=lambda other: (other in solved, other <= number))
