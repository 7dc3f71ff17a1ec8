"""The standings, and the dialog behind them: the whole track, and who plays in which team."""

from functools import partial

from gamenight.engine.text import Text, say
from gamenight.games.activity.rules.moves import SKIP, Join, Leave
from gamenight.games.activity.rules.steps import roster_changes
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.screens import art, recap
from gamenight.games.activity.screens.roles import Roles
from gamenight.games.activity.screens.track import whole_track
from gamenight.games.activity.screens.verdicts import id_of, menu_item
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, dialog, icon, player_name


def standings(roles: Roles, open_dialog: Action) -> Element:
    board = roles.board
    playing = None if roles.decided else board.playing
    chips = (
        h(
            "span.chip",
            art.mascot(team),
            h("span.unseen", roles.team(team)),
            h("b", cell),
            id=f"score-{team}",
            aria_current="true" if team == playing else None,
        )
        for team, cell in enumerate(board.pawns)
    )
    return h(
        "button.standings",
        chips,
        h("span.chip.more", icon("users", say("Players"))),
        id="players",
        cls=classes(crowded=len(board.teams) > 2),
        type="button",
        title=say("Players"),
        aria_haspopup="dialog",
        on_click=open_dialog,
    )


def players_dialog(roles: Roles, close: Action) -> Element:
    hosting = roles.live and roles.scene.host and not roles.solo
    return dialog(
        "roster",
        say("Players"),
        whole_track("whole", roles.board, roles.names),
        _roster(roles, close) if hosting else recap.line_up(roles),
        close=close,
    )


def skip_button(roles: Roles) -> Node:
    """For the host, in place of what an absent presenter would press."""
    if not (roles.stalled and roles.scene.host) or roles.solo:
        return None
    skip = partial(roles.order, SKIP)
    return button("skip-absent", _skip_label(roles), skip, cls="warm plain", data_final=True)


def news_of(before: Roles, after: Roles) -> Text | None:
    """Who has just joined a team."""
    for seat in range(len(after.names)):
        team = after.board.team_of(seat)
        if team is not None and before.board.team_of(seat) is None:
            return say("{name} joins {team}.", name=after.names[seat], team=after.team(team))
    return None


def _skip_label(roles: Roles) -> Node:
    return icon("skip-forward"), say("Skip {name} as presenter", name=roles.presenter)


def _roster(roles: Roles, close: Action) -> Node:
    board = roles.board
    changes = roster_changes(board) if roles.between_turns else []

    def change(move: Join | Leave, label: Node, spoken: Text) -> Element:
        action = partial(roles.order, move) if move in changes else None
        return button(id_of(move), label, action, cls="round", aria_label=spoken, title=spoken)

    def row(seat: int, team: int | None) -> Element:
        name = roles.names[seat]
        if team is not None:
            leave = change(Leave(seat), icon("x"), say("Remove {name}", name=name))
            return h("li", art.mascot(team), h("span.grow", player_name(name)), leave)
        joins = (
            change(
                Join(seat, t),
                art.mascot(t),
                say("Add {name} to {team}", name=name, team=roles.team(t)),
            )
            for t in board.human_teams
        )
        return h("li", icon("user-plus"), h("span.grow", player_name(name)), joins)

    skippable = roles.view.step not in (Step.DEALING, Step.FINISHING) and not roles.bot_plays
    members = [(seat, t) for t in board.human_teams for seat in sorted(board.teams[t].members)]
    return (
        skippable
        and h("div.options", menu_item("skip", _skip_label(roles), roles.order, SKIP, close)),
        h("ul.list", (row(seat, None) for seat in board.bench), (row(*pair) for pair in members)),
        h("p.note", say("Players come and go between turns. A team keeps at least two people.")),
    )
