"""A prepared position with a goal, and one try at it. Lessons, puzzles and retries are these."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from attrs import evolve, frozen

from gamenight.engine.bot import Plan, Step
from gamenight.engine.game import AnyGame
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text


@frozen
class Verdict:
    solved: bool
    words: tuple[Text, ...] = ()
    """Whole sentences. The first is the headline."""
    value: int | None = None
    best: int | None = None
    """What the attempt and the solution come to, where that is a number."""


Later: TypeAlias = Callable[[Callable[[Verdict], None]], object]
"""A verdict that takes time, as when the worker is asked. It is handed where to send it."""


@frozen(kw_only=True)
class Exercise:
    start: AnyMatch
    """A moment of a real match, or a state made by hand and passed through `prepared`."""
    goal: Text | str
    solution: tuple[Step[Any], ...]
    """One line that solves it, for “show me”."""
    judge: Callable[[Attempt], Verdict | Later | None]
    """Asked after each move. None lets the player go on, or is a miss if no move is left."""
    seat: int = 0
    teaching: tuple[Text, ...] = ()
    """A sentence or two that stay under the goal."""
    forbids: Callable[[Any], Text | None] = lambda _: None
    """Why a legal move is not on offer here, if it is not."""
    status: Callable[[Attempt], Text | None] = lambda _: None
    """A line under the goal, such as the points so far."""
    reply: Callable[[AnyMatch], AnyMatch] = lambda match: match
    """Plays for chance and the rivals, when a move leaves the player nothing to do."""


@frozen
class Attempt:
    """The player's moves so far. Playing returns the next attempt, which links back to this one."""

    exercise: Exercise
    match: AnyMatch
    moves: tuple[Any, ...] = ()
    previous: Attempt | None = None

    @staticmethod
    def at(exercise: Exercise) -> Attempt:
        return Attempt(exercise, exercise.start)

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def ended(self) -> bool:
        """Whether the last move has ended the turn, or the game."""
        before = self.previous
        final = before is not None and not self.match.game.undoable(before.state, self.moves[-1])
        return final or not self.match.actors

    @property
    def can_move(self) -> bool:
        return self.exercise.seat in self.match.actors

    @property
    def offered(self) -> list[Any]:
        legal = self.match.moves(self.exercise.seat)
        return [move for move in legal if not self.exercise.forbids(move)]

    def play(self, move: object) -> Attempt:
        """Raises Refusal."""
        exercise, parsed = self.exercise, self.match.game.parse(str(move))
        if reason := exercise.forbids(parsed):
            raise IllegalMove(reason)
        match = self.match.play(exercise.seat, str(parsed))
        return Attempt(exercise, match, (*self.moves, parsed), self)

    def answered(self) -> Attempt:
        """After the others' reply, if it is their move."""
        return self if self.can_move else evolve(self, match=self.exercise.reply(self.match))


class SolutionPath:
    """The positions along an exercise's solution, so that it can be joined by any way."""

    def __init__(self, exercise: Exercise) -> None:
        self._steps = exercise.solution
        self._states: list[object] = []
        attempt = Attempt.at(exercise)
        for step in self._steps:
            self._states.append(attempt.state)
            attempt = attempt.play(step.move).answered()

    def rest(self, attempt: Attempt) -> Plan[Any] | None:
        """What is left of it. None if the attempt has gone another way."""
        if attempt.state not in self._states:
            return None
        return Plan(self._steps[self._states.index(attempt.state) :])


def prepared(game: AnyGame, state: object, seats: Sequence[Seat] = (Seat(),)) -> AnyMatch:
    """A match that begins at this state. It has no record, so it cannot be saved or shared."""
    return Match(game, game.defaults, tuple(seats), state, game.actors(state), (0,) * len(seats))


def steps(game: AnyGame, *moves: str) -> tuple[Step[Any], ...]:
    """A solution without reasons, from moves as the log writes them."""
    return tuple(Step(game.parse(move)) for move in moves)
