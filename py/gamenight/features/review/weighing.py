"""What the moves of a turn cost, against the hints that the player could have had."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

from attrs import define, evolve, field, frozen

from gamenight.engine.bot import HINT, AnyBot, Plan, Question
from gamenight.engine.text import Text
from gamenight.features.review.turns import SEED, Decision, Line, awaited

T = TypeVar("T")
Asking: TypeAlias = Generator[Question, Plan[Any], T]
"""Work that yields its questions to the bot, and is sent the answers."""
_NO_PLAN: Plan[Any] = Plan(())


@frozen
class Slip:
    decision: Decision
    better: Plan[Any]
    loss: float


@frozen(eq=False)
class Mistake:
    """A costly turn, from the move at which it went wrong to its end."""

    slip: Slip
    played: Line
    better: Line
    plan: Plan[Any]
    """The better line with its reasons."""
    loss: float
    missed: Text | None
    cost: Text


def slips_in(turn: Line, seat: int, expected: Plan[Any] = _NO_PLAN) -> Asking[list[Slip]]:
    """`expected` is the best known way to play the turn, if there is one."""
    stretches: list[_Stretch] = []
    for decision in turn:
        if not (stretches and expected.steps):
            stretches.append(_Stretch(seat))
        stretches[-1].decisions.append(decision)
        if not expected.starts_as(decision.before, seat, decision.move):
            expected = yield from stretches[-1].weigh(expected)
        expected = _rest(expected)
    return [slip for stretch in stretches for slip in stretch.slips if slip.loss > 0]


def mistake_in(turn: Line, seat: int, bot: AnyBot) -> Asking[Mistake | None]:
    """It starts at the first slip that matters by itself, or else at the first of several."""
    slips = yield from slips_in(turn, seat)
    first = next((index for index, slip in enumerate(slips) if bot.shortfall(slip.loss)), 0)
    loss = sum(slip.loss for slip in slips[first:])
    if not slips or (cost := bot.shortfall(loss)) is None:
        return None
    played = turn[turn.index(slips[first].decision) :]
    better, plan = yield from _played_out(slips[first], seat, bot)
    view = played[0].before.view(seat)
    missed = bot.missed(view, seat, [d.parsed for d in played], [d.parsed for d in better])
    return Mistake(slips[first], played, better, plan, loss, missed, cost)


def _played_out(slip: Slip, seat: int, bot: AnyBot) -> Asking[tuple[Line, Plan[Any]]]:
    """The better plan up to the turn's end, which a pick in a draft is still short of."""
    line: list[Decision] = []
    match, steps = slip.decision.before, slip.better.steps
    while True:
        for step in steps[len(line) :]:
            line.append(Decision.made(match, seat, step.move))
            match = line[-1].after
        if line[-1].ends_turn or seat not in (match := awaited(match, seat, bot)).actors:
            return line, evolve(slip.better, steps=steps)
        steps += (yield Question(match, seat, HINT, SEED)).steps


@define
class _Stretch:
    """The decisions that one plan would cover, and the hints that could be had at each."""

    seat: int
    decisions: list[Decision] = field(factory=list)
    slips: list[Slip] = field(factory=list)
    _hints: dict[int, Plan[Any]] = field(factory=dict)

    def weigh(self, expected: Plan[Any]) -> Asking[Plan[Any]]:
        """Note what the latest move cost, and return the best plan that starts with it."""
        decision = self.decisions[-1]
        best = own = yield from self._hint(len(self.decisions) - 1)
        if not best.starts_as(decision.before, self.seat, decision.move):
            own = yield Question(decision.before, self.seat, HINT, SEED, first=decision.move)
            if expected.steps and expected.value >= best.value:
                best = expected
        # The player may have seen further than the search, which then overrated an earlier slip.
        reached = max(best.value, own.value)
        self.slips = [evolve(s, loss=min(s.loss, s.better.value - reached)) for s in self.slips]
        loss = best.value - own.value
        if loss > 0 and not (yield from self._follows_a_hint()):
            self.slips.append(Slip(decision, best, loss))
        return own

    def _hint(self, index: int) -> Asking[Plan[Any]]:
        if index not in self._hints:
            self._hints[index] = yield Question(self.decisions[index].before, self.seat, HINT, SEED)
        return self._hints[index]

    def _follows_a_hint(self) -> Asking[bool]:
        """Whether the latest move may have been in gold.

        A hint is kept while it is followed, and may have been asked for at any move of the turn.
        """
        for index in range(len(self.decisions)):
            plan = yield from self._hint(index)
            for decision in self.decisions[index:]:
                if not plan.starts_as(decision.before, self.seat, decision.move):
                    break
                plan = _rest(plan)
            else:
                return True
        return False


def _rest(plan: Plan[Any]) -> Plan[Any]:
    return evolve(plan, steps=plan.steps[1:])
