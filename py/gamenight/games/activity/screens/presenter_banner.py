"""Who presents, for which team, and by which method, as on a poster."""

from gamenight.engine.text import Text, say
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.screens import art
from gamenight.games.activity.screens.card import OPEN_ROUND
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import picture

_YOU = {
    Method.DRAW: say("you draw!"),
    Method.EXPLAIN: say("you explain!"),
    Method.MIME: say("you mime!"),
    None: say("you choose!"),
}
_SOON = {
    Method.DRAW: say("will draw"),
    Method.EXPLAIN: say("will explain"),
    Method.MIME: say("will mime"),
    None: say("is up next"),
}
_NOW = {
    Method.DRAW: say("is drawing"),
    Method.EXPLAIN: say("is explaining"),
    Method.MIME: say("is miming"),
}
USUAL_NAME = 9
"""The letters to allow for a name that is only known once it is translated."""


def billing(roles: Roles) -> Element:
    board, pile = roles.board, roles.view.pile
    if roles.decided:
        return _leaders(roles)
    performing = roles.view.step is Step.PERFORMING
    addressed = roles.presenting and not performing
    team = (art.mark(board.playing), roles.team(board.playing))
    return h(
        "div.billing",
        h("div.figure", _figure(roles), performing and pile is not None and art.card_back(pile)),
        h(
            "div.lines",
            _name(roles.presenter, "," * addressed),
            h("p.verb.lettered", _verb(roles, addressed=addressed)),
            h(
                "p.tags",
                len(board.teams[board.playing].members) > 1 and h("span.tag", team),
                roles.red and h("span.tag.red", OPEN_ROUND),
            ),
        ),
        art.mascot(board.playing),
        cls=f"team-{board.playing}",
    )


def _leaders(roles: Roles) -> Element:
    names = say("{names}", names=tuple(map(roles.team, roles.leaders)))
    cheering = [art.mascot(team, cheering=True) for team in roles.leaders]
    trophy = picture("activity/trophy", cls="character")
    return h(
        "div.billing",
        h("div.figure", roles.scene.result is not None and cheering, trophy),
        h("div.lines", _name(names, letters=14 * len(roles.leaders))),
        cheering[0],
    )


def _name(name: Text | str, comma: str = "", *, letters: int = USUAL_NAME) -> Element:
    """The styles set a longer name in smaller type."""
    letters = len(name) + 1 if isinstance(name, str) else letters
    return h("p.star.lettered", h("bdi", name), comma, style=f"--letters:{letters}")


def _figure(roles: Roles) -> Node:
    if roles.solo and roles.view.step is Step.PERFORMING:
        return art.mascot(roles.board.playing)  # the team-mate stands beside the clues
    if roles.solo or roles.bot_plays:
        return picture("activity/robot", cls="character")
    if roles.method is None:
        return picture("activity/troupe", cls="character")
    return art.character(roles.method)


def _verb(roles: Roles, *, addressed: bool) -> Text:
    if roles.bot_plays:
        return say("is playing")
    if roles.solo:
        return say("you guess!") if addressed else say("is guessing")
    if roles.view.step is Step.PERFORMING and roles.method:
        return _NOW[roles.method]
    return (_YOU if addressed else _SOON)[roles.method]
