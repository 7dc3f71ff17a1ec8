"""Hints during a match, the next best move, and a word on a move that went against a hint."""

from collections.abc import Callable
from random import Random
from typing import Any

from attrs import define

from gamenight.engine.bot import HINT, AnyBot, Plan, Question
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say
from gamenight.games.registry import Entry
from gamenight.session.planner import Planner, Think
from gamenight.session.source import Snapshot


@define
class _Deviation:
    seat: int
    decision: int
    """The seat's decision right after the move."""
    remark: tuple[Text, ...] = ()


class Hints:
    def __init__(
        self, entry: Entry, think: Think, seed: object, changed: Callable[[], object]
    ) -> None:
        self._entry = entry
        self._think = think
        self._seed = seed
        self._planner = Planner(think, seed, changed)
        self._changed = changed
        self._deviation: _Deviation | None = None

    @property
    def _bot(self) -> AnyBot:
        """Loaded on first use, since most games need it only in the worker."""
        return self._entry.bot

    def plan(self, match: AnyMatch | None, seat: int, snapshot: Snapshot) -> Plan[Any] | None:
        """The best plan for a seat that has moves, or None while it is being sought."""
        if match is None or not self._entry.searches:
            return self._bot.plan(snapshot.view, seat, HINT, Random(snapshot.decision))
        return self._planner.plan(match, seat, HINT)

    def next_best(
        self,
        match: AnyMatch | None,
        seat: int,
        snapshot: Snapshot,
        hint: Plan[Any],
        found: Callable[[tuple[Text, ...]], object],
    ) -> None:
        """Finds the best other move and what it costs, as two sentences, or as none at all."""

        def compare(other: Plan[Any]) -> None:
            action = other.steps[0].action if other.steps else None
            cost = self._bot.shortfall(hint.value - other.value) or say("That is about as good.")
            found((action, cost) if action else ())

        if match is None or not self._entry.searches:
            rng = Random(snapshot.decision)
            compare(self._bot.next_best(snapshot.view, seat, _moves(hint), rng))
        else:
            advised = tuple(map(str, _moves(hint)))
            self._think(Question(match, seat, HINT, self._seed, besides=advised), compare)

    def weigh(self, before: AnyMatch, seat: int, move: str, hint: Plan[Any]) -> None:
        """Work out what a move costs against the hint that the player has just seen."""
        self._deviation = None
        if not self._entry.searches or hint.starts_as(before, seat, move):
            return
        self._deviation = deviation = _Deviation(seat, before.decisions[seat] + 1)

        def compare(own: Plan[Any]) -> None:
            if verdict := self._bot.shortfall(hint.value - own.value):
                missed = self._bot.missed(before.view(seat), seat, _moves(own), _moves(hint))
                deviation.remark = (verdict, missed) if missed else (verdict,)
                self._changed()

        self._think(Question(before, seat, HINT, self._seed, first=move), compare)

    def remark(self, seat: int | None, decision: int) -> tuple[Text, ...]:
        """What the seat's last move lost, and what the advised one would have done."""
        deviation = self._deviation
        return (
            deviation.remark
            if deviation and (deviation.seat, deviation.decision) == (seat, decision)
            else ()
        )


def _moves(plan: Plan[Any]) -> list[Any]:
    return [step.move for step in plan.steps]
