"""A seat's moves, grouped into turns, and the lines of play that a review compares."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from attrs import frozen

from gamenight.engine.bot import AnyBot, Question
from gamenight.engine.game import CHANCE
from gamenight.engine.match import RESIGN, AnyMatch

SEED = "review"
_RIVALS = "easy"
"""The level that stands in for the rivals in a line that was never played. It takes no time."""


@frozen
class Decision:
    before: AnyMatch
    after: AnyMatch
    move: str

    @staticmethod
    def made(before: AnyMatch, seat: int, move: object) -> "Decision":
        return Decision(before, before.play(seat, str(move)), str(move))

    @property
    def parsed(self) -> Any:
        return self.before.game.parse(self.move)

    @property
    def ends_turn(self) -> bool:
        return not self.before.game.undoable(self.before.state, self.parsed)


Line: TypeAlias = Sequence[Decision]
"""Moves of one seat, in order."""


def turns_of(match: AnyMatch, seat: int) -> list[list[Decision]]:
    """Without the moves that were taken back. A turn lasts until it is ended, or chance acts."""
    turns: list[list[Decision]] = []
    for moment in match.lasting():
        event = moment.event
        if event is None or moment.previous is None or event.actor != seat:
            continue
        if event.move == RESIGN:
            break
        last = turns[-1][-1] if turns else None
        if last is None or last.ends_turn or last.after.chances != moment.chances:
            turns.append([])
        turns[-1].append(Decision(moment.previous, moment, event.move))
    return turns


def positions_of(line: Line) -> list[AnyMatch]:
    """Before each move, and what they come to. The end of a turn itself has nothing to show."""
    return [decision.before for decision in line] + ([] if line[-1].ends_turn else [line[-1].after])


def awaited(match: AnyMatch, seat: int, bot: AnyBot) -> AnyMatch:
    """After the rivals' moves in the middle of the seat's turn, such as their picks in a draft."""
    while match.actors and not match.game.simultaneous(match.state):
        if seat in match.actors or CHANCE in match.actors:
            break
        rival = match.actors[0]
        plan = Question(match, rival, _RIVALS, SEED).put_to(bot)
        match = match.play(rival, str(plan.steps[0].move))
    return match
