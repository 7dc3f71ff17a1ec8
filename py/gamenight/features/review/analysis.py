"""The coach's look back at a match: how everyone stood, and what one seat's decisions cost."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from attrs import define, evolve, field, frozen

from gamenight.engine.bot import HINT, AnyBot, Plan, Question
from gamenight.engine.match import RESIGN, AnyMatch
from gamenight.engine.text import Text
from gamenight.ports.clock import Clock
from gamenight.session.planner import Think

SHOWN = 3
GRAPH_POINTS = 120
POINTS_AT_ONCE = 8
"""Standings need no search and are taken in the page, a few between one input and the next."""
SEED = "review"


@frozen
class Decision:
    before: AnyMatch
    after: AnyMatch
    move: str


@frozen
class Mistake:
    decision: Decision
    better: Plan[Any]
    loss: float


def decisions_of(match: AnyMatch, seat: int) -> list[Decision]:
    """The seat's moves in order, without those that it took back."""
    decisions: list[Decision] = []
    for moment in match.lasting():
        event = moment.event
        if event is None or moment.previous is None or event.actor != seat:
            continue
        if event.move == RESIGN:
            break
        decisions.append(Decision(moment.previous, moment, event.move))
    return decisions


@define
class _Turn:
    """A seat's decisions in one turn so far, and the hints that it could have had at each."""

    seat: int
    earlier_mistakes: int
    decisions: list[Decision] = field(factory=list)
    _hints: dict[int, Plan[Any]] = field(factory=dict)

    def hint(self, index: int) -> Generator[Question, Plan[Any], Plan[Any]]:
        if index not in self._hints:
            self._hints[index] = yield Question(self.decisions[index].before, self.seat, HINT, SEED)
        return self._hints[index]

    def follows_a_hint(self) -> Generator[Question, Plan[Any], bool]:
        """Whether the latest move may have been in gold.

        A hint is kept while it is followed, and may have been asked for at any move of the turn.
        """
        for index in range(len(self.decisions)):
            plan = yield from self.hint(index)
            for decision in self.decisions[index:]:
                if not plan.starts_as(decision.before, self.seat, decision.move):
                    break
                plan = _rest(plan)
            else:
                return True
        return False


class Analysis:
    """Works only between `run` and `pause`, one question at a time."""

    def __init__(
        self, stops: Sequence[AnyMatch], seat: int, bot: AnyBot, think: Think, clock: Clock
    ) -> None:
        self.standings: dict[int, tuple[float, ...]] = {}
        """For stops spread evenly over the match, by their index."""
        self.finished = False
        self._seat = seat
        self._bot = bot
        self._think = think
        self._clock = clock
        self._decisions = decisions_of(stops[-1], seat)
        self._weighed = 0
        self._mistakes: list[Mistake] = []
        self._work = self._analyse(stops)
        self._answer: Any = None
        self._running = self._busy = False

    @property
    def progress(self) -> float:
        return self._weighed / max(len(self._decisions), 1)

    def costliest(self) -> list[tuple[Mistake, Text]]:
        """The worst first, each with the bot's verdict. Empty until the work is finished."""
        ranked = sorted(self._mistakes if self.finished else (), key=lambda slip: -slip.loss)
        judged = ((slip, self._bot.shortfall(slip.loss)) for slip in ranked[:SHOWN])
        return [(slip, verdict) for slip, verdict in judged if verdict and slip.loss > 0]

    def run(self, advanced: Callable[[], object] = lambda: None) -> None:
        """`advanced` is called after each piece of work."""
        self._running, self._advanced = True, advanced
        if not self._busy:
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
            self.finished = True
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
        yield from self._weigh_decisions()

    def _weigh_decisions(self) -> Generator[Question, Plan[Any], None]:
        expected: Plan[Any] = Plan(())
        """What is left of the best known way to finish the turn."""
        turn = _Turn(self._seat, 0)
        for decision in self._decisions:
            if not expected.steps:
                turn = _Turn(self._seat, len(self._mistakes))
            turn.decisions.append(decision)
            if not expected.starts_as(decision.before, self._seat, decision.move):
                expected = yield from self._weigh(turn, expected)
            expected = _rest(expected)
            self._weighed += 1

    def _weigh(self, turn: _Turn, expected: Plan[Any]) -> Generator[Question, Plan[Any], Plan[Any]]:
        """Note what the turn's latest move cost, and return the best plan that starts with it."""
        decision = turn.decisions[-1]
        best = own = yield from turn.hint(len(turn.decisions) - 1)
        if not best.starts_as(decision.before, self._seat, decision.move):
            own = yield Question(decision.before, self._seat, HINT, SEED, first=decision.move)
            if expected.steps and expected.value >= best.value:
                best = expected
        # The player may have seen further than the search, which then overrated an earlier slip.
        reached = max(best.value, own.value)
        self._mistakes[turn.earlier_mistakes :] = [
            evolve(slip, loss=min(slip.loss, slip.better.value - reached))
            for slip in self._mistakes[turn.earlier_mistakes :]
        ]
        loss = best.value - own.value
        if loss > 0 and self._bot.shortfall(loss) and not (yield from turn.follows_a_hint()):
            self._mistakes.append(Mistake(decision, best, loss))
        return own


def _rest(plan: Plan[Any]) -> Plan[Any]:
    return evolve(plan, steps=plan.steps[1:])
