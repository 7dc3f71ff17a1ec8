"""The interface of a game's bot: plans with reasons, for bots' moves, hints and the coach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeAlias

from attrs import frozen

from gamenight.engine.game import M, V
from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import nearest_level
from gamenight.engine.text import Text

HINT = "hint"
"""The level that advises people: the strongest search that keeps a player waiting only briefly.

Its plan must not depend on the seed, since the review has to find the hint that a player saw."""


class Highlight(NamedTuple):
    """What the board shows of a reason. Each game has its own kinds, and numbers its own places."""

    kind: str
    places: tuple[int, ...]


class Reason(NamedTuple):
    text: Text
    shows: tuple[Highlight, ...] = ()


@frozen
class Step(Generic[M]):
    move: M
    reasons: tuple[Text, ...] = ()
    """Whole sentences, true of the position, the most important first."""
    rule: str | None = None
    action: Text | None = None
    """A sentence that names the move. Without one, the first reason has to."""
    shows: tuple[Highlight, ...] = ()
    """What the first reason speaks of."""

    @classmethod
    def explained(cls, move: M, action: Text, reasons: Sequence[Reason], rule: str) -> Self:
        return cls(move, tuple(reason.text for reason in reasons), rule, action, reasons[0].shows)

    @property
    def words(self) -> tuple[Text, ...]:
        """The hint: the move, and then its best reason."""
        return (self.action, *self.reasons[:1]) if self.action else self.reasons[:1]


@frozen
class Plan(Generic[M]):
    """One or more moves that a seat can make in a row, before chance or a rival has a say."""

    steps: tuple[Step[M], ...]
    value: float = 0.0
    """How good the outcome is for the seat, in the bot's own unit."""

    def starts_as(self, match: AnyMatch, seat: int, move: str) -> bool:
        """Whether a legal move is the first step, or does the same under another name."""
        if not self.steps:
            return False
        planned = str(self.steps[0].move)
        return move == planned or match.play(seat, move).state == match.play(seat, planned).state


class Bot(ABC, Generic[M, V]):
    @abstractmethod
    def plan(
        self,
        view: V,
        seat: int,
        level: str,
        rng: Random,
        *,
        first: M | None = None,
        effort: float = 1.0,
    ) -> Plan[M]:
        """The best plan at one of the game's `levels`, or at `HINT`. Only a hint needs reasons.

        The budget is counted in positions and scaled by `effort`, so a seeded plan does not depend
        on the machine. With `first`, the plan starts with that move, and its value can be compared
        with that of the free plan.
        """

    def standing(self, view: V) -> tuple[float, ...] | None:
        """How well each seat stands, in the unit of plans. None if the game has no coach."""
        return None

    def shortfall(self, loss: float) -> Text | None:
        """A sentence on what it means to lose this much value. None if it hardly matters."""
        return None

    def explained(self, view: V, seat: int, moves: Sequence[M]) -> tuple[Step[M], ...]:
        """Legal moves that the seat makes in a row, with the words of a hint."""
        return tuple(map(Step, moves))

    def gist(self, view: V, seat: int, moves: Sequence[M]) -> Text | None:
        """One sentence on what such moves achieve."""
        return None

    def missed(self, view: V, seat: int, played: Sequence[M], best: Sequence[M]) -> Text | None:
        """One sentence on what the `best` moves achieve and the `played` ones do not."""
        return None

    def alternative(self, view: V, seat: int, advised: Sequence[M]) -> M | None:
        """The most promising first move that is no part of the advised ones, if there is any."""
        return None

    def next_best(self, view: V, seat: int, advised: Sequence[M], rng: Random) -> Plan[M]:
        """The hint's plan that starts with the `alternative`. Without one it has no steps."""
        other = self.alternative(view, seat, advised)
        return Plan(()) if other is None else self.plan(view, seat, HINT, rng, first=other)


AnyBot: TypeAlias = Bot[Any, Any]


@frozen
class Question:
    """A request for a plan."""

    match: AnyMatch
    seat: int
    level: str
    seed: object = None
    first: str | None = None
    effort: float = 1.0
    besides: Sequence[str] = ()
    """The moves of a hint, to ask for the next best plan."""

    def put_to(self, bot: AnyBot) -> Plan[Any]:
        match, seat = self.match, self.seat
        rng = Random(None if self.seed is None else f"{self.seed}:{seat}:{match.decisions[seat]}")
        if self.level == "random":
            return Plan((Step(rng.choice(match.moves(seat))),))
        if self.besides:
            advised = [match.game.parse(move) for move in self.besides]
            return bot.next_best(match.view(seat), seat, advised, rng)
        first = None if self.first is None else match.game.parse(self.first)
        level = nearest_level(self.level, match.game.levels)
        return bot.plan(match.view(seat), seat, level, rng, first=first, effort=self.effort)
