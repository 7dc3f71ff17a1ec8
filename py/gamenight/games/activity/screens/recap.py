"""Between turns: who plays with whom, or how the last task ended."""

from gamenight.engine.text import Text, say
from gamenight.games.activity.referee.notes import drawing_in
from gamenight.games.activity.rules.state import Board, Turn
from gamenight.games.activity.rules.wording import outcome
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.card import Illustrate, text_shape
from gamenight.games.activity.screens.drawings import sketch
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, h

RECALLED_TURNS = 4


def line_up(roles: Roles) -> Element:
    teams = range(len(roles.board.teams))
    return h("ul.line-up", (h("li", art.mascot(t), h("span", roles.members(t))) for t in teams))


def first_recalled(board: Board) -> int:
    """The number of the last turn with a task. Bot teams may have played since."""
    last = len(board.turns) - 1
    recent = range(last, max(last - RECALLED_TURNS, -1), -1)
    return next((number for number in recent if board.turns[number].task), last)


def last_turns(roles: Roles, correct: Node, illustrate: Illustrate) -> Element:
    """The last task with its answer, and what bot teams have done since."""
    board = roles.board
    first = first_recalled(board)
    turn = board.turns[first]
    story = (
        h("p", later.task is None and art.mascot(later.team), outcome(board, later, roles.names))
        for later in board.turns[first:]
    )
    mover = turn.team if turn.verdict.guesser is None else turn.verdict.guesser
    gain = turn.after[mover] - turn.before[mover]
    showpiece = h(
        "div.showpiece",
        h("h2.verdict.lettered", verdict_name(turn), id="verdict"),
        _snapshot(roles, first, turn, illustrate),
        h(
            "div.mover",
            h("b.gain.lettered", gain > 0 and f"+{gain}"),
            art.mascot(mover, cheering=gain > 0),
        ),
    )
    return h("div.recap", showpiece, h("div.story", correct, story, id="story", tabindex=0))


def verdict_name(turn: Turn) -> Text:
    if turn.verdict.guesser is not None:
        return say("Guessed!")
    return say("Foul!") if turn.verdict.foul else say("No luck!")


def _snapshot(roles: Roles, number: int, turn: Turn, illustrate: Illustrate) -> Node:
    if turn.task is None:
        return art.card_back(turn.pile)
    strokes = drawing_in(roles.scene.notes, number)
    method = turn.task.colour.method
    portrait = h("div.portrait", illustrate(turn.task.text) or art.character(method))
    return h(
        "div.snapshot",
        sketch("last-drawing", strokes) if strokes else portrait,
        h("p", h("bdi", turn.task.text, id="answer")),
        style=text_shape(turn.task.text),
        cls=f"light-{method}",
    )
