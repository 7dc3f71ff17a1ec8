"""Asking for plans, and keeping one for as long as its seat follows it."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import define, evolve

from gamenight.engine.bot import Plan, Question
from gamenight.engine.match import AnyMatch

Think: TypeAlias = Callable[[Question, Callable[[Plan[Any]], None]], None]
"""Answers a question, at once or later."""


@define
class _Asked:
    decision: int
    plan: Plan[Any] | None = None


class Planner:
    def __init__(self, think: Think, seed: object, answered: Callable[[], object]) -> None:
        self._think = think
        self._seed = seed
        self._answered = answered
        self._asked: dict[int, _Asked] = {}

    def plan(self, match: AnyMatch, seat: int, level: str) -> Plan[Any] | None:
        """The plan for the seat's present decision, or None until `answered` is called."""
        asked = self._asked.get(seat)
        decision = match.decisions[seat]
        if asked is None or asked.decision != decision:
            rest = _rest(asked, match, seat) if asked else None
            asked = self._asked[seat] = _Asked(decision, rest)
            if asked.plan is None:
                self._ask(Question(match, seat, level, self._seed), asked)
        return asked.plan

    def _ask(self, question: Question, asked: _Asked) -> None:
        waiting = False

        def receive(plan: Plan[Any]) -> None:
            asked.plan = plan
            if waiting:
                self._answered()

        self._think(question, receive)
        waiting = True


def _rest(asked: _Asked, match: AnyMatch, seat: int) -> Plan[Any] | None:
    """What is left of a plan, if its first step is all that has changed the seat's choices."""
    plan = asked.plan
    if plan is None or len(plan.steps) < 2 or match.decisions[seat] != asked.decision + 1:
        return None
    change = next(
        moment
        for moment in match.backwards()
        if moment.previous is None or moment.previous.decisions[seat] == asked.decision
    )
    before, event = change.previous, change.event
    followed = before and event and event.actor == seat and plan.starts_as(before, seat, event.move)
    return evolve(plan, steps=plan.steps[1:]) if followed else None
