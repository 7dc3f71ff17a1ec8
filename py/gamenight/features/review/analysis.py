"""The coach's look back at a match: how everyone stood, and what one seat's turns cost."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from gamenight.engine.bot import AnyBot, Plan, Question
from gamenight.engine.match import AnyMatch
from gamenight.features.review.turns import turns_of
from gamenight.features.review.weighing import Mistake, mistake_in
from gamenight.ports.clock import Clock
from gamenight.session.planner import Think

GRAPH_POINTS = 120
POINTS_AT_ONCE = 8
"""Standings need no search and are taken in the page, a few between one input and the next."""


class Analysis:
    """Works only between `run` and `pause`, one question at a time."""

    def __init__(
        self, stops: Sequence[AnyMatch], seat: int, bot: AnyBot, think: Think, clock: Clock
    ) -> None:
        self.standings: dict[int, tuple[float, ...]] = {}
        """For stops spread evenly over the match, by their index."""
        self.mistakes: list[Mistake] = []
        """The costliest first. Empty until the work is finished."""
        self.progress = 0.0
        self.finished = False
        self._seat = seat
        self._bot = bot
        self._think = think
        self._clock = clock
        self._work = self._analyse(stops)
        self._answer: Any = None
        self._running = self._busy = False

    def run(self, advanced: Callable[[], object] = lambda: None) -> None:
        """`advanced` is called after each piece of work."""
        self._running, self._advanced = True, advanced
        if not (self._busy or self.finished):
            self._receive(self._answer)

    def pause(self) -> None:
        self._running = False

    def _receive(self, answer: Plan[Any] | None) -> None:
        self._answer, self._busy = answer, True
        self._clock.later(0, self._go_on)

    def _go_on(self) -> None:
        self._busy = self._running
        if not self._running:
            return
        try:
            question = self._work.send(self._answer)
        except StopIteration:
            self.finished, self._busy = True, False
            return
        finally:
            self._advanced()
        if question is None:
            self._receive(None)
        else:
            self._think(question, self._receive)

    def _analyse(self, stops: Sequence[AnyMatch]) -> Generator[Question | None, Plan[Any], None]:
        last = len(stops) - 1
        spread = sorted({last * point // GRAPH_POINTS for point in range(GRAPH_POINTS + 1)})
        standings = {}
        for count, index in enumerate(spread, 1):
            if standing := self._bot.standing(stops[index].view(self._seat)):
                standings[index] = standing
            if count % POINTS_AT_ONCE == 0:
                yield None
        self.standings = standings
        turns, mistakes = turns_of(stops[-1], self._seat), []
        for count, turn in enumerate(turns, 1):
            if mistake := (yield from mistake_in(turn, self._seat, self._bot)):
                mistakes.append(mistake)
            self.progress = count / len(turns)
        self.mistakes = sorted(mistakes, key=lambda mistake: -mistake.loss)
