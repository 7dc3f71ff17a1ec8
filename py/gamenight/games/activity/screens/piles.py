"""The three piles that a presenter picks from, and where each would lead."""

from functools import partial

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import PILES
from gamenight.games.activity.rules.moves import Pick
from gamenight.games.activity.rules.scoring import pushed
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import icon, picture

GRADES = dict(zip(PILES, (say("Simple"), say("Tricky"), say("Wild")), strict=True))


def piles(roles: Roles) -> Element:
    waiting = roles.view.pile or (roles.scene.mine and not roles.scene.moves)
    return h("div.piles", (_pile(roles, pile) for pile in PILES), cls=classes(waiting=waiting))


def targets(roles: Roles) -> dict[int, int]:
    """The lowest pile that leads to each cell."""
    board = roles.board
    if roles.view.step is not Step.CHOOSING or roles.decided:
        return {}
    return {min(board.cell + pile, board.finish): pile for pile in reversed(PILES)}


def _pile(roles: Roles, pile: int) -> Element:
    scene = roles.scene
    mine = Pick(pile) in scene.moves
    wait = Refusal(say("The presenter picks the pile."), "A6")
    return h(
        "button.pile",
        h("span.unseen", say("Pile {pile}", pile=pile)),
        art.card_back(pile),
        h("span.grade", GRADES[pile]),
        _prospect(roles, pile),
        id=f"pile-{pile}",
        cls=classes(picked=roles.view.pile == pile),
        type="button",
        on_click=partial(scene.play, Pick(pile)) if mine else partial(scene.refuse, wait),
        aria_disabled=None if mine else "true",
        data_move=mine,
        data_final=mine,
        data_hint=scene.advised == Pick(pile),
    )


def _prospect(roles: Roles, pile: int) -> Node:
    board = roles.board
    if board.cell + pile >= board.finish:
        return h("span.prospect", picture("activity/finish", say("Reaches the finish")))
    rivals = pushed(board, board.playing, pile)
    return bool(rivals) and h(
        "span.prospect", icon("chevrons-left", say("Pushes a rival back")), art.mascot(rivals[0])
    )
