"""The controls that give a verdict, and the dialogs that correct one or change who plays."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight.engine.text import Text, say
from gamenight.games.activity.rules.moves import FOUL, MISSED, SKIP, Join, Leave, Move, Verdict
from gamenight.games.activity.rules.steps import corrections, roster_changes
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.rules.wording import outcome
from gamenight.games.activity.screens.roles import Roles
from gamenight.games.activity.screens.track import mascot
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, dialog, icon, player_name


def move_button(
    roles: Roles, move: Move, label: Node, cls: str = "", *, hint: bool = True, **attributes: Any
) -> Element:
    attributes |= {"data_move": True, "data_hint": hint and roles.scene.advised == move}
    return button(_id_of(move), label, partial(roles.decide, move), cls=cls, **attributes)


def verdict_buttons(roles: Roles, ask_about_foul: Action) -> Node:
    board, open_round = roles.board, roles.view.open_round
    teams = board.guessing_teams(board.playing, open_round=open_round)
    called = roles.foul_caller is not None
    label = say("Confirm the foul") if called else (icon("hand"), say("Foul"))
    foul = move_button(roles, FOUL, label, "danger")
    if teams != [board.playing]:
        foul = button("foul", label, ask_about_foul, cls="danger", data_move=True)
    # A called foul takes over a button, since another row would resize the pad under the pen.
    other = move_button(roles, MISSED, say("Nobody") if open_round else say("Not guessed"))
    if called:
        other = button("no-foul", say("No foul"), partial(roles.scene.signal, {"foul": False}))
    if not open_round:
        guessed = move_button(roles, Verdict(teams[0]), (icon("check"), say("Guessed")), "primary")
        return h("div.buttons", guessed, other, foul, cls=classes(called=called))

    def guesser(team: int) -> Element:
        """Three names in a row would all be cut to the same first word, so mascots stand alone."""
        name = roles.team(team)
        words = h("span.unseen", name) if len(teams) > 2 else player_name(name)
        return move_button(roles, Verdict(team), (mascot(team), words), "primary")

    who = map(guesser, teams)
    return (
        h("div.buttons.who", who, role="group", aria_label=say("Who guessed it?")),
        h("div.buttons", other, foul),
    )


def foul_dialog(roles: Roles, close: Action) -> Element:
    """A rival who had answered before the foul still moves (A14, A15)."""
    board = roles.board
    teams = board.guessing_teams(board.playing, open_round=True)
    options = [FOUL, *(Verdict(team, foul=True) for team in teams if team != board.playing)]
    buttons = (
        _choice(f"open-{_id_of(verdict)}", _named(roles, verdict), roles.decide, verdict, close)
        for verdict in options
    )
    question = h("p", say("Had a rival already called the answer?"))
    return dialog("ask-foul", say("Foul"), question, h("div.menu", buttons), close=close)


def judge_of(roles: Roles) -> int | None:
    """The presenter whose verdict this device may correct."""
    board = roles.board
    in_time = roles.between_turns or roles.view.step is Step.FINISHING
    if not (roles.live and board.disputed and in_time):
        return None
    judge = board.disputed.presenter
    return judge if roles.scene.host or judge in roles.scene.mine else None


def correction_dialog(roles: Roles, close: Action) -> Element:
    judge = judge_of(roles)

    def correct(move: Move) -> None:
        roles.order(move, judge if judge in roles.scene.mine else None)

    board = roles.board
    buttons = (
        _choice(_id_of(m), _named(roles, m.verdict), correct, m, close) for m in corrections(board)
    )
    return dialog(
        "correction",
        say("Correct the verdict"),
        board.disputed is not None and h("p.note", outcome(board, board.disputed, roles.names)),
        h("div.menu", buttons),
        close=close,
    )


def roster_dialog(roles: Roles, close: Action) -> Element:
    board = roles.board
    changes = roster_changes(board) if roles.between_turns else []

    def change(move: Join | Leave, label: Node, spoken: Text) -> Element:
        action = partial(roles.order, move) if move in changes else None
        return button(_id_of(move), label, action, cls="round", aria_label=spoken, title=spoken)

    def row(seat: int, team: int | None) -> Element:
        name = roles.names[seat]
        if team is not None:
            leave = change(Leave(seat), icon("x"), say("Remove {name}", name=name))
            return h("li", mascot(team), h("span.grow", player_name(name)), leave)
        joins = (
            change(
                Join(seat, t), mascot(t), say("Add {name}: {team}", name=name, team=roles.team(t))
            )
            for t in board.human_teams
        )
        return h("li", icon("user-plus"), h("span.grow", player_name(name)), joins)

    skip = say("Skip this presenter: {name}", name=roles.presenter)
    skippable = roles.view.step not in (Step.DEALING, Step.FINISHING)
    members = [(seat, t) for t in board.human_teams for seat in sorted(board.teams[t].members)]
    return dialog(
        "roster",
        say("Players"),
        skippable
        and not board.teams[board.playing].bot
        and h("div.menu", _choice("skip", (icon("skip-forward"), skip), roles.order, SKIP, close)),
        h("ul.list", (row(seat, None) for seat in board.bench), (row(*pair) for pair in members)),
        h("p.note", say("Players come and go between turns. A team keeps at least two people.")),
        close=close,
    )


def _choice(
    id: str, label: Node, make: Callable[[Move], object], move: Move, close: Action
) -> Element:
    def choose() -> None:
        close()
        make(move)

    return button(id, label, choose, data_move=True)


def _named(roles: Roles, verdict: Verdict) -> Text:
    if verdict.guesser is None:
        return say("A foul, and no rival had guessed") if verdict.foul else say("Nobody guessed")
    name = roles.team(verdict.guesser)
    if verdict.foul:
        return say("A foul, but already guessed: {name}", name=name)
    return say("Guessed: {name}", name=name)


def _id_of(move: Move) -> str:
    return str(move).replace(",", "").replace(" ", "-")
