"""The lobby as a party's shared screen: how to join, and the teams as they fill."""

from functools import partial

from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say, say_n
from gamenight.features.rooms.invitation import Invitation
from gamenight.game_api.party import PartyLobby
from gamenight.games.registry import Entry
from gamenight.net import seating
from gamenight.net.roster import Roster
from gamenight.ports.motion import Fly, Motion, Walk
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import icon, player_name

DROP = (0.0, -160.0)
UNNAMED_LETTERS = 9
"""About as many as a default name has."""


class TvStage:
    def __init__(self, entry: Entry, party: PartyLobby, invitation: Invitation) -> None:
        self._entry = entry
        self._party = party
        self._invitation = invitation
        self._teams: dict[str, int | None] = {}

    def arrivals(self, roster: Roster) -> list[Motion]:
        """Since the last call: a newcomer drops into its team, and a name flies to another."""
        before = self._teams
        self._teams = {_tag_id(roster, n): seat.team for n, seat in enumerate(roster.lineup.seats)}
        return [
            Fly(tag, arc=1) if tag in before else Walk(tag, (DROP,), hop=0, seconds=0.4)
            for tag, team in self._teams.items()
            if tag not in before or before[tag] != team
        ]

    def render(self, roster: Roster, notice: Node) -> Element:
        return h(
            "div.tv-stage",
            h("section.tv-board.paper", self._invitation.poster()),
            h("div.tv-title", h("h2.lettered", self._entry.title), self._party.decoration()),
            h("div.tv-notice", notice),
            h("div.tv-teams", self._party.teams(roster.lineup.seats, partial(_tag, roster))),
            id="tv",
        )

    def head_count(self, roster: Roster) -> tuple[Element, str, Text | None]:
        people, free = len(roster.people), seating.free_seats(roster, self._entry.game)
        if not people:
            return h("strong", say("Waiting for players…")), "", None
        room = say_n("Room for {n} more", "Room for {n} more", free) if free else None
        return h("strong", say_n("{n} player.", "{n} players.", people)), " ", room


def _tag(roster: Roster, seat: int) -> Element:
    seats, owner = roster.lineup.seats, roster.owner(seat)
    away = owner is not None and not owner.online
    letters = len(seats[seat].name) or UNNAMED_LETTERS
    return h(
        "li.tv-tag",
        bool(seats[seat].bot) and icon("bot"),
        away and icon("wifi-off", say("Not connected")),
        player_name(say("Bot") if seats[seat].bot else names_of(seats)[seat]),
        id=_tag_id(roster, seat),
        cls=classes(away=away, long=7 < letters <= 11, longer=letters > 11),
    )


def _tag_id(roster: Roster, seat: int) -> str:
    """It stays with a person when others come and go."""
    if owner := roster.owner(seat):
        return f"tag-{owner.id}-{owner.seats.index(seat)}"
    return f"tag-bot-{seat - len(roster.people)}"
