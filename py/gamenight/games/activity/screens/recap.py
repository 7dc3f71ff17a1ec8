"""The standings, the recap of the last turns, and the summary of the game."""

from gamenight.engine.text import Text, say
from gamenight.games.activity.referee.notes import drawing_in
from gamenight.games.activity.rules.scoring import succeeded
from gamenight.games.activity.rules.state import Board, Turn
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.rules.wording import outcome
from gamenight.games.activity.screens.pad import thumbnail
from gamenight.games.activity.screens.roles import Roles
from gamenight.games.activity.screens.track import mascot, symbol
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import icon, player_name


def standings(roles: Roles) -> Element:
    board = roles.board
    decided = roles.scene.result is not None or roles.view.step is Step.FINISHING
    playing = None if decided else board.playing
    chips = (
        h(
            "li",
            mascot(team),
            player_name(roles.team(team)),
            h("b", board.pawns[team]),
            cls=classes(playing=team == playing),
            aria_current="true" if team == playing else None,
            data_tip=_members(roles, team),
        )
        for team in range(len(board.teams))
    )
    crowded = classes(crowded=len(board.teams) > 2)
    return h("ul.standings", chips, aria_label=say("Teams"), cls=crowded)


def line_up(roles: Roles) -> Element:
    """Before the first turn: who plays with whom."""
    teams = range(len(roles.board.teams))
    return h("ul.line-up", (h("li", mascot(t), h("span", _members(roles, t))) for t in teams))


def last_turns(roles: Roles, correct: Node) -> Element:
    """The last task with its answer, and what bot teams have done since."""
    board = roles.board
    tasks = [number for number, turn in enumerate(board.turns) if turn.task]
    first = tasks[-1] if tasks else len(board.turns) - 1
    task = board.turns[first].task
    lines = (h("span", outcome(board, turn, roles.names), " ") for turn in board.turns[first:][:4])
    return h(
        "div.recap",
        thumbnail("last-drawing", drawing_in(roles.scene.notes, first))
        or (task is not None and symbol(task.colour)),
        h(
            "div.grow",
            task is not None
            and h("p.answer", _mark(board.turns[first]), h("bdi", task.text, id="answer")),
            h("p.outcome", lines),
        ),
        correct,
    )


def evening(roles: Roles) -> Node:
    """Where each team's cells came from, and every task with its drawing."""
    board = roles.board
    order = sorted(range(len(board.teams)), key=lambda team: -board.pawns[team])
    rows = (
        h(
            "li",
            mascot(team),
            h("div.grow", h("b", player_name(roles.team(team))), _sources(board, team)),
            h("b.reached", board.pawns[team]),
        )
        for team in order
    )
    tasks = [
        _gallery_item(roles, number, turn) for number, turn in enumerate(board.turns) if turn.task
    ]
    return h(
        "div.activity.evening",
        h("ol.list.places", rows),
        bool(tasks) and h("h3", say("The evening’s tasks")),
        h("ol.gallery", tasks, tabindex=0, aria_label=say("The evening’s tasks")),
    )


def _sources(board: Board, team: int) -> Element:
    changes = [(turn.team == team, turn.after[team] - turn.before[team]) for turn in board.turns]
    own = sum(cells for presenting, cells in changes if presenting)
    guessed = sum(cells for presenting, cells in changes if not presenting and cells > 0)
    lost = sum(-cells for _, cells in changes if cells < 0)
    parts = (
        say("Own turns: +{cells}.", cells=own),
        guessed and say("Rivals’ tasks: +{cells}.", cells=guessed),
        lost and say("Pushed back: −{cells}.", cells=lost),
    )
    return h("p.note", ((part, " ") for part in parts if part))


def _gallery_item(roles: Roles, number: int, turn: Turn) -> Node:
    drawing = thumbnail(f"drawing-{number}", drawing_in(roles.scene.notes, number))
    return turn.task is not None and h(
        "li",
        drawing or h("span.sign", symbol(turn.task.colour)),
        h("p", _mark(turn), h("bdi", turn.task.text)),
        h("p.note", mascot(turn.team), player_name(roles.names[turn.presenter])),
    )


def _mark(turn: Turn) -> Element:
    if succeeded(turn):
        return h("span.won", icon("check", say("Guessed")))
    return h("span.lost", icon("x", say("Foul") if turn.verdict.foul else say("Not guessed")))


def _members(roles: Roles, team: int) -> Text:
    seats = sorted(roles.board.teams[team].members)
    return say("{names}", names=tuple(roles.names[seat] for seat in seats))
