"""The teams in a room's lobby: as booths on the shared screen, and as a badge on each phone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.seats import Seat
from gamenight.engine.text import say, say_n
from gamenight.game_api.party import PartyLobby
from gamenight.games.activity.rules.editions import MAX_TEAMS, Method
from gamenight.games.activity.rules.wording import TEAM_NAMES
from gamenight.games.activity.screens.art import character, mark, mascot
from gamenight.games.activity.screens.methods import sight_question
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import choice, icon

ROWS = 4
"""The names that stand in a booth of the usual width."""
MASCOT_NAMES = (say("Fox"), say("Whale"), say("Frog"), say("Unicorn"))


class ActivityLobby(PartyLobby):
    def decoration(self) -> Element:
        return h("div.activity.troupe", map(character, Method))

    def teams(self, seats: Sequence[Seat], tag: Callable[[int], Node]) -> Element:
        members = [
            [index for index, seat in enumerate(seats) if seat.team == team]
            for team in range(MAX_TEAMS)
        ]
        crowded = max(map(len, members)) > ROWS
        booths = (
            _booth(
                team,
                [*map(tag, own)],
                closed=bool(seats) and not own,
                bot=any(seats[seat].bot for seat in own),
            )
            for team, own in enumerate(members)
            if own or not crowded
        )
        return h("div.activity.fairground", booths, cls=classes(packed=crowded))

    def notice(
        self, options: dict[str, Json], languages: Mapping[str, str], own: str, added: int
    ) -> Element:
        """Each phone speaks its own language, but the cards have one for all."""
        label, choose = say("Language of the cards"), partial(options.__setitem__, "language")
        decks = choice("deck", label, languages, options.get("language") or own, choose)
        words = say("Add secret words of your own on your phone!")
        if added:
            words = say_n("The room has added {n} word.", "The room has added {n} words.", added)
        return h(
            "div.activity.billboard",
            h("div.paper", h("span", label), decks),
            h("p.paper", character(Method.DRAW), words, role="status"),
        )

    def question(self, options: dict[str, Json]) -> Node:
        return sight_question(options)

    def badge(self, seats: Sequence[Seat], seat: int) -> Node:
        team = seats[seat].team
        if team is None or team >= MAX_TEAMS:
            return None
        name = h("span.tag", mark(team), TEAM_NAMES[team])
        return h("p.activity.own-team", mascot(team, cheering=True), name, cls=f"team-{team}")

    def team_label(self, team: int) -> Node:
        return team < MAX_TEAMS and h("span.activity.team-pick", mascot(team), MASCOT_NAMES[team])


def _booth(team: int, tags: list[Node], *, closed: bool, bot: bool) -> Element:
    free = (
        not (closed or bot) and len(tags) < ROWS and h("li.free", icon("plus"), aria_hidden="true")
    )
    return h(
        "section.stall",
        mascot(team, cheering=bool(tags)),
        h("h3", mark(team), MASCOT_NAMES[team]),
        h("ul", tags, free),
        id=f"stall-{team}",
        cls=f"team-{team} " + classes(closed=closed),
    )
