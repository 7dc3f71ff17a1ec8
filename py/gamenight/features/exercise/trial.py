"""A player at an exercise: the present attempt, its verdict, and the help that was given."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from itertools import takewhile
from typing import Any, NamedTuple

from gamenight.engine.bot import Plan
from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.game_api.exercise import Attempt, Exercise, SolutionPath, Verdict
from gamenight.games.registry import entry_named


class Outcome(NamedTuple):
    verdict: Verdict
    helped: bool
    """Whether any of the solution has been shown."""
    misses: int
    """How many attempts have failed so far, this one included."""
    moves: tuple[Any, ...]


class Trial:
    def __init__(
        self,
        exercise: Exercise,
        judged: Callable[[Outcome], object],
        *,
        guiding: bool = False,
        help_after: int | None = None,
        unsolved: bool = False,
    ) -> None:
        self.attempt = Attempt.at(exercise)
        self.verdict: Verdict | None = None
        self.weighing = False
        """Whether a verdict is on its way."""
        self.unsolved = unsolved
        """Whether the solution is still being searched for. Hints and verdicts wait for it."""
        self.guiding = self.helped = guiding
        self._exercise = exercise
        self._judged = judged
        self._help_after = help_after
        self._always_guiding = guiding
        self._misses = 0
        self._advised: tuple[Attempt, Plan[Any] | None] | None = None

    @property
    def playing(self) -> bool:
        return not (self.verdict or self.weighing)

    @property
    def shown(self) -> Attempt:
        """The move that ends a turn clears the table, so a verdict stands over the one before."""
        attempt, before = self.attempt, self.attempt.previous
        if self.playing or before is None:
            return attempt
        return attempt if attempt.match.game.undoable(before.state, attempt.moves[-1]) else before

    @property
    def advice(self) -> Plan[Any] | None:
        """The rest of the solution. Where that has no words of its own, the bot lends them."""
        attempt = self.attempt
        if self.unsolved or not (self.guiding and self.playing):
            return None
        if self._advised is None or self._advised[0] is not attempt:
            rest = self._path.rest(attempt)
            self._advised = attempt, rest and _explained(attempt, rest)
        return self._advised[1]

    @property
    def astray(self) -> bool:
        """Whether the player is being shown the solution, and has left it."""
        return self.guiding and self.playing and not self.unsolved and self.advice is None

    @cached_property
    def _path(self) -> SolutionPath:
        return SolutionPath(self._exercise)

    def play(self, move: object) -> None:
        """Raises Refusal."""
        self.attempt = self.attempt.play(move)
        self._judge()

    def solve(self, exercise: Exercise) -> None:
        """The search has ended: this is the same exercise, with its solution and its judge."""
        self._exercise, self.unsolved = exercise, False
        if self.weighing:
            self._judge()

    def undo(self) -> None:
        """Back from what is shown, so that ending a turn is taken back with the move before it."""
        self._go_to(self.shown.previous or self.shown)

    def restart(self) -> None:
        if self.verdict and self.verdict.solved:
            self.guiding = self._always_guiding
        self._go_to(Attempt.at(self._exercise))

    def show(self) -> None:
        """Guide along the solution, from the last position that lay on it."""
        attempt = self.attempt if self.playing else Attempt.at(self._exercise)
        while attempt.previous and (self.unsolved or self._path.rest(attempt) is None):
            attempt = attempt.previous
        self.guiding = self.helped = True
        self._go_to(attempt)

    def pack(self) -> Json:
        misses = self._misses - bool(self.verdict and not self.verdict.solved)
        return [list(map(str, self.attempt.moves)), self.guiding, self.helped, misses]

    def replay(self, packed: Json) -> None:
        """Go on from what `pack` gave, as far as its moves are legal."""
        match packed:
            case [list(moves), bool(guiding), bool(helped), int(misses)]:
                self.guiding, self.helped, self._misses = guiding, helped, misses
                with suppress(Refusal):
                    for move in takewhile(lambda _: self.playing, moves):
                        self.play(move)

    def _judge(self) -> None:
        attempt = self.attempt
        verdict = self._exercise.judge(attempt)
        if verdict is None:
            self.attempt = attempt = attempt.answered()
            if not attempt.can_move:
                self._settle(attempt, Verdict(False, (say("Not yet."),)))
        elif self.unsolved:
            self.weighing = True
        elif isinstance(verdict, Verdict):
            self._settle(attempt, verdict)
        else:
            self.weighing = True
            verdict(partial(self._settle, attempt))

    def _go_to(self, attempt: Attempt) -> None:
        self.attempt, self.verdict, self.weighing = attempt, None, False
        if self._help_after is not None and self._misses == self._help_after:
            self.guiding = self.helped = True
            self._help_after = None

    def _settle(self, attempt: Attempt, verdict: Verdict) -> None:
        if attempt is self.attempt:
            self.verdict, self.weighing = verdict, False
            self._misses += not verdict.solved
            self._judged(Outcome(verdict, self.helped, self._misses, attempt.moves))


def _explained(attempt: Attempt, rest: Plan[Any]) -> Plan[Any]:
    """As far as this turn goes."""
    if rest.steps[0].words:
        return rest
    seat, view, played = attempt.exercise.seat, attempt.match.view(attempt.exercise.seat), attempt
    for step in rest.steps:
        if (played := played.play(step.move)).ended:
            break
        played = played.answered()
    bot = entry_named(attempt.match.game.id).bot
    return Plan(bot.explained(view, seat, played.moves[len(attempt.moves) :]))
