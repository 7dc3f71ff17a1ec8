"""What a party's guest sees first in the lobby: their team and their name."""

from functools import partial

from gamenight.engine.game import AnyGame
from gamenight.engine.text import say
from gamenight.features.rooms.visit import RoomVisit
from gamenight.game_api.party import PartyLobby
from gamenight.game_api.screens import Lineup
from gamenight.net import seating
from gamenight.net.roster import Roster
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import choice


def welcome(
    visit: RoomVisit, game: AnyGame, party: PartyLobby, roster: Roster, seat: int, name_field: Node
) -> Element:
    done = partial(visit.services.device.focus, "welcome")  # closes a phone's keyboard
    return h(
        "section.lobby-welcome.panel.paper",
        party.badge(roster.lineup.seats, seat),
        h(
            "form",
            h("label", say("What is your name?"), name_field),
            id="own-name",
            on_submit=lambda _: done(),
        ),
        _team_choice(visit, game, party, roster, seat),
        id="welcome",
        tabindex=-1,
    )


def _team_choice(
    visit: RoomVisit, game: AnyGame, party: PartyLobby, roster: Roster, seat: int
) -> Node:
    seats, teams = roster.lineup.seats, seating.open_teams(roster, game)
    if not teams or (own := seats[seat].team) is None:
        return None

    def join(team: int) -> None:
        visit.do(visit.room.join_team, team)()

    labels = {team: party.team_label(team) for team in teams}
    return (
        choice("own-team", say("Your team"), labels, own, join),
        h("p.problem", Lineup(seats).problem(game), role="status"),
    )
