"""The buttons that play a turn, and the dialogs that ask about a foul or correct a verdict."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.rules.moves import (
    CLUE,
    FOUL,
    MISSED,
    SWAP,
    Move,
    Take,
    Verdict,
    takes,
)
from gamenight.games.activity.rules.steps import corrections
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.rules.wording import MANNERS, outcome
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import Action, button, dialog, icon, player_name


def move_button(
    roles: Roles, move: Move, label: Node, cls: str = "", *, hint: bool = True, **attributes: Any
) -> Element:
    """No move of Activity can be undone, so each is final."""
    gold = hint and roles.scene.advised == move
    attributes = {"data_move": True, "data_final": True, "data_hint": gold, **attributes}
    return button(id_of(move), label, partial(roles.decide, move), cls=cls, **attributes)


def held_back(roles: Roles, move: Move, label: Node) -> Element:
    """Stands in for the button that leads on, until the presenter has seen the task."""
    refuse = partial(roles.scene.refuse, Refusal(say("Look at the task first.")))
    return button(id_of(move), label, refuse, cls="main", aria_disabled="true")


def take_buttons(roles: Roles, *, hint: bool) -> Element:
    def take(number: int, move: Take) -> Element:
        colour = move.colour
        name = say("Task {number} ({method})", number=number, method=MANNERS[colour.method].name)
        label = (art.symbol(colour), number)
        return move_button(roles, move, label, hint=hint, aria_label=name)

    moves = takes(roles.board.house.card_colours)
    return h("div.takes", (take(number, move) for number, move in enumerate(moves, 1)))


def swap_button(roles: Roles) -> Node:
    label = (art.glyph("swap"), say("Swap the card"))
    return SWAP in roles.scene.moves and move_button(roles, SWAP, label, "side")


def turn_buttons(roles: Roles, ask_about_foul: Action) -> Node:
    """What this device may do while the sand runs."""
    scene = roles.scene
    if roles.solo:
        clue = CLUE in scene.moves and move_button(roles, CLUE, say("Next clue"), "plain")
        give_up = move_button(roles, MISSED, say("Give up"), "plain")
        return bool(scene.moves) and h("div.buttons.pair", give_up, clue)
    if roles.judging:
        return _verdict_buttons(roles, ask_about_foul)
    if not (roles.live and roles.rivals):
        return None
    call = partial(roles.seat(roles.rivals[0]).signal, {"foul": True})
    label = (art.glyph("foul"), say("Call a foul"))
    return button("call-foul", label, call if roles.foul_caller is None else None, cls="warm plain")


def _verdict_buttons(roles: Roles, ask_about_foul: Action) -> Element:
    board, open_round = roles.board, roles.view.open_round
    teams = board.guessing_teams(board.playing, open_round=open_round)
    called = roles.foul_caller is not None
    label = say("Confirm the foul") if called else (art.glyph("foul"), say("Foul"))
    look = "side warm" if called else "side"
    foul = move_button(roles, FOUL, label, look)
    if teams != [board.playing]:
        foul = button("foul", label, ask_about_foul, cls=look, data_move=True)
    # A called foul takes over a button, since another row would resize the pad under the pen.
    missed = (icon("x"), say("Nobody") if open_round else say("Not guessed"))
    other = move_button(roles, MISSED, missed, "side")
    if called:
        dismiss = partial(roles.scene.signal, {"foul": False})
        other = button("no-foul", say("No foul"), dismiss, cls="side", data_final=True)
    if not open_round:
        guessed = (art.glyph("tick"), say("Guessed!"))
        return h(
            "div.buttons",
            foul,
            other,
            move_button(roles, Verdict(teams[0]), guessed, "primary main"),
        )

    def guesser(team: int) -> Element:
        """Three names in a row would all be cut to the same first word, so mascots stand alone."""
        name = roles.team(team)
        words = h("span.unseen", name) if len(teams) > 2 else player_name(name)
        return move_button(roles, Verdict(team), (art.mascot(team), words), "primary")

    who = h("div.guessers", map(guesser, teams), role="group", aria_label=say("Who guessed it?"))
    return h("div.buttons.pair", foul, other, who)


def foul_dialog(roles: Roles, close: Action) -> Element:
    """A rival who had answered before the foul still moves (A14, A15)."""
    board = roles.board
    teams = board.guessing_teams(board.playing, open_round=True)
    options = [FOUL, *(Verdict(team, foul=True) for team in teams if team != board.playing)]
    buttons = (
        menu_item(f"open-{id_of(verdict)}", _named(roles, verdict), roles.decide, verdict, close)
        for verdict in options
    )
    question = h("p", say("Had a rival already called the answer?"))
    return dialog("ask-foul", say("Foul"), question, h("div.options", buttons), close=close)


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
        menu_item(id_of(m), _named(roles, m.verdict), correct, m, close) for m in corrections(board)
    )
    return dialog(
        "correction",
        say("Correct the verdict"),
        board.disputed is not None and h("p.note", outcome(board, board.disputed, roles.names)),
        h("div.options", buttons),
        close=close,
    )


def menu_item(
    id: str, label: Node, make: Callable[[Move], object], move: Move, close: Action
) -> Element:
    def choose() -> None:
        close()
        make(move)

    return button(id, label, choose, data_move=True, data_final=True)


def _named(roles: Roles, verdict: Verdict) -> Node:
    if verdict.guesser is None and verdict.foul:
        return art.glyph("foul"), say("A foul, and no rival had guessed")
    if verdict.guesser is None:
        return icon("x"), say("Nobody guessed")
    name, mascot = roles.team(verdict.guesser), art.mascot(verdict.guesser)
    if verdict.foul:
        return mascot, say("A foul, but {name} had guessed it", name=name)
    return mascot, say("{name} guessed it", name=name)


def id_of(move: Move) -> str:
    return str(move).replace(",", "").replace(" ", "-")
