"""A match as a row of positions to stop at, with the analyses made of it so far."""

from bisect import bisect_right

from gamenight.engine.game import CHANCE
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord
from gamenight.engine.text import say
from gamenight.features.review.analysis import Analysis
from gamenight.games.registry import entry_named


class Replay:
    def __init__(self, match: AnyMatch) -> None:
        """Raises BadRecord."""
        self.match = match
        self.entry = entry_named(match.game.id)
        self.stops = [moment for moment in match.backwards() if CHANCE not in moment.actors][::-1]
        """The positions that the players saw: chance never leaves one half done."""
        if not self.stops:
            raise BadRecord(say("The game has not begun, so there is nothing to step through."))
        self.turns = [
            index
            for index, stop in enumerate(self.stops)
            if not index or (stop.actors and stop.chances != self.stops[index - 1].chances)
        ]
        """The stops at which a turn begins: after a roll, a new market or a card."""
        self.analyses: dict[int, Analysis] = {}
        # Advice on a game that is still running would be a hint that nobody has counted.
        self.coached = bool(match.result and self.entry.bot.standing(match.view(None)))

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def index_of(self, ply: int) -> int:
        """The latest stop that is not after this event, or else the first."""
        return max(bisect_right(self.stops, ply, key=lambda stop: stop.ply) - 1, 0)

    def turn_at(self, index: int) -> int:
        """Counted from 1."""
        return bisect_right(self.turns, index)

    def turn_before(self, index: int) -> int:
        """The stop at which the turn begins that holds the stop before this one."""
        return self.turns[max(self.turn_at(index - 1) - 1, 0)]

    def turn_after(self, index: int) -> int:
        """The stop at which the next turn begins, or else the last."""
        return (*self.turns, self.last)[self.turn_at(index)]
