"""What a seat may see."""

from enum import StrEnum

from attrs import frozen

from gamenight.games.activity.rules.editions import Colour
from gamenight.games.activity.rules.moves import Task
from gamenight.games.activity.rules.state import (
    Board,
    Briefing,
    Choosing,
    Dealing,
    Finishing,
    Memorising,
    Mode,
    Performing,
    Selecting,
    State,
    Trying,
)


class Step(StrEnum):
    CHOOSING = "choosing"
    DEALING = "dealing"
    SELECTING = "selecting"
    MEMORISING = "memorising"
    BRIEFING = "briefing"
    PERFORMING = "performing"
    FINISHING = "finishing"
    OVER = "over"


@frozen
class View:
    board: Board
    step: Step
    pile: int | None = None
    colour: Colour | None = None
    """The colour of the task in play, which gives its method."""
    open_round: bool = False
    """Known to all once the presenter is ready."""
    secret: tuple[Task, ...] = ()
    """The card or the task, for a seat that may see it."""
    clues: tuple[str, ...] = ()


def view_of(state: State, seat: int | None) -> View:
    board = state.board
    presenting = seat == board.presenter and board.mode is not Mode.SOLO
    match state.phase:
        case Choosing():
            return View(board, Step.CHOOSING)
        case Dealing(pile) | Trying(pile):
            return View(board, Step.DEALING, pile)
        case Selecting(pile, tasks):
            return View(board, Step.SELECTING, pile, secret=tasks if presenting else ())
        case Memorising(pile, task):
            secret = (task,) if presenting else ()
            return View(board, Step.MEMORISING, pile, task.colour, secret=secret)
        case Briefing(pile, task) | Performing(pile, task) as phase:
            open_round = board.is_open(task)
            rival = board.team_of(seat) in set(board.human_teams) - {board.playing}
            secret = (task,) if presenting or (rival and not open_round) else ()
            if isinstance(phase, Briefing):
                return View(board, Step.BRIEFING, pile, task.colour, open_round, secret)
            clues = task.clues[: phase.clues]
            return View(board, Step.PERFORMING, pile, task.colour, open_round, secret, clues)
        case Finishing():
            return View(board, Step.FINISHING)
    return View(board, Step.OVER)
