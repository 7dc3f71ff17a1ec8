"""Picks piles for bot teams, and advises people on the pile and the next step."""

from collections.abc import Mapping, Sequence
from random import Random

from gamenight.engine import bot
from gamenight.engine.bot import Bot, Plan
from gamenight.engine.text import Text, say, say_n
from gamenight.games.activity.rules.editions import CLUES, PILES
from gamenight.games.activity.rules.moves import (
    CLUE,
    END,
    GO,
    MISSED,
    READY,
    Move,
    Pick,
    Verdict,
    takes,
)
from gamenight.games.activity.rules.scoring import pushed, succeeded
from gamenight.games.activity.rules.state import Board, Mode
from gamenight.games.activity.rules.view import Step, View

USUAL_RATES = {3: 0.8, 4: 0.62, 5: 0.45}
"""What is expected of people before they have played."""
USUAL_WEIGHT = 4
"""For how many turns that expectation counts."""
FINISH_WORTH = 10
"""What reaching the finish is worth, in cells."""
NOTICEABLE_LOSS = 0.2
"""In cells."""


class Adviser(Bot[Move, View]):
    def plan(
        self,
        view: View,
        seat: int,
        level: str,
        rng: Random,
        *,
        first: Move | None = None,
        effort: float = 1.0,
    ) -> Plan[Move]:
        step = _named(first) if first else _next_step(view)
        if not isinstance(step.move, Pick):
            return Plan((step,))
        return Plan((step,), worth(view.board, step.move.pile, success_rates(view.board)))

    def shortfall(self, loss: float) -> Text | None:
        if loss < NOTICEABLE_LOSS:
            return None
        return say_n(
            "In ten such turns that gains about {n} cell less.",
            "In ten such turns that gains about {n} cells less.",
            round(10 * loss),
        )

    def alternative(self, view: View, seat: int, advised: Sequence[Move]) -> Move | None:
        if view.step is not Step.CHOOSING:
            return None
        rates = success_rates(view.board)
        others = (pile for pile in PILES if Pick(pile) not in advised)
        return Pick(max(others, key=lambda pile: worth(view.board, pile, rates)))


def _named(move: Move, reasons: tuple[Text, ...] = ()) -> bot.Step[Move]:
    if isinstance(move, Pick):
        return bot.Step(move, reasons, "A6", say("Pick pile {pile}.", pile=move.pile))
    return bot.Step(move)


def success_rates(board: Board) -> Mapping[int, float]:
    """The playing team's chance with each pile: a bot's stated rate, or people's form so far."""
    level = board.teams[board.playing].bot
    if level is not None:
        return {pile: rate / 100 for pile, rate in board.edition.rates(level).items()}
    turns = [turn for turn in board.turns if turn.team == board.playing]
    surprises = [(turn.pile, succeeded(turn) - USUAL_RATES[turn.pile]) for turn in turns]

    def rate(pile: int) -> float:
        # A turn with another pile says half as much about this one.
        weighed = [(1 if other == pile else 0.5, surprise) for other, surprise in surprises]
        form = sum(w * surprise for w, surprise in weighed)
        form /= USUAL_WEIGHT + sum(w for w, _ in weighed)
        return min(max(USUAL_RATES[pile] + form, 0.05), 0.98)

    return {pile: rate(pile) for pile in PILES}


def worth(board: Board, pile: int, rates: Mapping[int, float]) -> float:
    """The cells that a pile can be expected to gain on the rivals."""
    if board.cell + pile >= board.finish:
        return rates[pile] * FINISH_WORTH
    return rates[pile] * (pile + len(pushed(board, board.playing, pile)))


def _next_step(view: View) -> bot.Step[Move]:
    board = view.board
    match view.step:
        case Step.CHOOSING:
            rates = success_rates(board)
            pile = max(PILES, key=lambda pile: worth(board, pile, rates))
            return _named(Pick(pile), _pile_reasons(board, pile))
        case Step.SELECTING:
            tasks = dict(
                zip(takes([task.colour for task in view.secret]), view.secret, strict=True)
            )
            take = min(tasks, key=lambda take: (tasks[take].red, len(tasks[take].text)))
            reason = say("On the start, any task will do.")
            return bot.Step(take, (reason,), "A7")
        case Step.MEMORISING:
            reason = say("Keep the screen away from the guessers.")
            return bot.Step(READY, (reason,), "A8")
        case Step.BRIEFING if view.open_round:
            reason = say("Turn the sand when all are watching.")
            return bot.Step(GO, (reason,), "A15" if board.mode is Mode.THREE else "A13")
        case Step.BRIEFING if len(board.human_teams) > 1:
            reason = say("Rivals who know the task can spot a foul.")
            return bot.Step(GO, (reason,), "A8")
        case Step.BRIEFING:
            return bot.Step(GO, (say("Your team should be watching."),), "A8")
        case Step.PERFORMING:
            return _while_sand_runs(view)
    return bot.Step(END, (say("The first pawn to reach the finish wins."),), "A16")


def _while_sand_runs(view: View) -> bot.Step[Move]:
    board = view.board
    if board.mode is not Mode.SOLO:
        guesser = board.guessing_teams(board.playing, open_round=view.open_round)
        team = board.playing if board.playing in guesser else guesser[0]
        reason = say("Tap whoever calls the answer first.")
        if not view.open_round:
            reason = say("Tap the tick as soon as you hear the answer.")
        return bot.Step(Verdict(team), (reason,), "A10")
    if board.sketch_due:
        reason = say("A wrong guess costs nothing.")
        return bot.Step(MISSED, (reason,), "A24")
    if len(view.clues) < CLUES:
        reason = say("If you are stuck, the next clue is easier.")
        return bot.Step(CLUE, (reason,), "A20")
    reason = say("No clue is left, so guess or give up.")
    return bot.Step(MISSED, (reason,), "A20")


def _pile_reasons(board: Board, pile: int) -> tuple[Text, ...]:
    reasons = []
    left = board.finish - board.cell
    if pile >= left:
        reasons.append(say("It is your surest way to the finish."))
    elif pushed(board, board.playing, pile):
        reasons.append(say("You would land on a rival and push them back."))
    else:
        reasons.append(say("It promises the most cells for the risk."))
    tried = [turn for turn in board.turns if (turn.team, turn.pile) == (board.playing, pile)]
    if tried:
        won = sum(map(succeeded, tried))
        reasons.append(say("You have solved {won} of {tried} from it.", won=won, tried=len(tried)))
    return tuple(reasons)


BOT = Adviser()
