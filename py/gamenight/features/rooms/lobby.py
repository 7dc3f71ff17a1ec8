"""A room before its match: the invitation, the seats, the options and the chat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.shell.page import Page
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup, Refusal
from gamenight.engine.seats import NAME_LIMIT, names_of, tidy
from gamenight.engine.text import Text, say, say_n
from gamenight.features.rooms import notices, people
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import STRENGTHS
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.games.registry import Entry
from gamenight.net import seating
from gamenight.net.host import Host
from gamenight.net.roster import Member, Roster
from gamenight.session.table import STAND_IN
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import (
    banner,
    button,
    choice,
    icon,
    icon_button,
    player_name,
    switch,
    text_input,
)

if TYPE_CHECKING:
    from gamenight.features.rooms.visit import RoomVisit


class LobbyPage(Page):
    def __init__(self, session: RoomVisit, entry: Entry) -> None:
        self.title = entry.title
        self._session = session
        self._entry = entry
        self._names: list[str] = []
        """As typed, which the host's tidied copy would disturb."""
        self._problem: Text | None = None
        self._form: tuple[Lineup, Callable[[], Node]] | None = None

    def render(self) -> Node:
        session, roster, me = self._session, self._session.room.roster, self._session.room.member
        if roster is None or me is None:
            return None
        if len(self._names) != len(me.names):
            self._names = list(me.names)
        host = session.host
        rules = h("a", say("Rules"), href=rules_address(self._entry.id), target="_blank")
        invitation = h("section.panel", h("h2", say("Invite friends")), session.card.render())
        options = h(
            "section.panel",
            h("div.row", h("h2.grow", say("Options")), rules),
            switch("guided", FIRST_TIME, session.ticket.guided, self._set_guided),
            people.settings(session, host) if host else self._limit(roster),
            h("fieldset", self._options(roster), disabled=host is None),
            people.leave_button(session),
        )
        return h(
            "div.lobby",
            h(
                "div.lobby-column",
                host is not None and invitation,
                h(
                    "section.panel",
                    h("h2", say("Players")),
                    h("ul.company", self._seats(roster, me), id="lobby-seats"),
                    self._seat_buttons(roster, me),
                    people.watchers(
                        session, roster, own=not me.playing and self._own_row(me, 0, "")
                    ),
                ),
                h("section.panel", h("h2", say("Chat")), session.chat.render()),
            ),
            h("div.lobby-column", options, host is None and invitation),
            self._foot(roster, host),
            id="lobby",
        )

    def banners(self) -> Node:
        session = self._session
        problem = notices.cause(session)
        forgetful = say("Storage is full or blocked, so a reload would lose your place here.")
        return (
            problem and banner(problem, id="room-problem"),
            notices.mismatch(session),
            not session.holder.stored and banner(forgetful, id="unsaved"),
        )

    def leave_warning(self) -> Text | None:
        return self._session.leave_warning()

    def storage_changed(self) -> None:
        self._session.check_tab()

    def close(self) -> None:
        self._session.left(self)

    def _seats(self, roster: Roster, me: Member) -> Iterator[Element]:
        session, seats = self._session, roster.lineup.seats
        names, humans = names_of(seats), len(roster.people)
        for index, name in enumerate(names):
            owner = roster.owner(index)
            if owner is me:
                yield self._own_row(me, me.seats.index(index), name)
            elif owner:
                remover = owner.seats[0] == index and people.remover(session, owner)
                yield people.person(session, owner, player_name(name), remover)
            else:
                yield self._bot_row(roster, index - humans, name)
        empty = seating.capacity(self._entry.game) - len(seats)
        for _ in range(min(empty, roster.awaited - seating.guests_seated(roster))):
            yield h("li.awaited", h("span.presence", icon("user")), say("Waiting for a friend…"))

    def _own_row(self, me: Member, place: int, default: Text | str) -> Element:
        def rename(text: str) -> None:
            self._names[place] = text[:NAME_LIMIT]
            if place == 0:
                self._session.app.preferences.change(name=tidy(text))
            with suppress(Refusal):  # the banner already says that there is no connection
                self._session.room.introduce(self._names, me.playing)

        rest = self._names[:place] + self._names[place + 1 :]
        remove = self._session.do(self._session.room.introduce, rest, me.playing)
        label = say("Your name") if place == 0 else say("Name of player {number}", number=place + 1)
        typed = "".join(self._names[place : place + 1])
        return people.person(
            self._session,
            me,
            text_input(f"name-{place}", label, typed, rename, NAME_LIMIT, placeholder=label),
            place > 0
            and icon_button(f"unseat-{place}", "x", say("Remove {name}", name=default), remove),
        )

    def _bot_row(self, roster: Roster, place: int, name: Text | str) -> Element:
        host, bots = self._session.host, roster.bots
        if host is None or not 0 <= place < len(bots):
            return h("li", h("span.presence", icon("bot")), h("div.who", player_name(name)))

        def put(*levels: str) -> None:
            host.set_bots([*bots[:place], *levels, *bots[place + 1 :]])

        return h(
            "li",
            h("span.presence", icon("bot")),
            choice(f"level-{place}", say("Strength"), STRENGTHS, bots[place], put),
            icon_button(f"remove-bot-{place}", "x", say("Remove {name}", name=name), put),
        )

    def _seat_buttons(self, roster: Roster, me: Member) -> Element:
        session, host, game = self._session, self._session.host, self._entry.game
        free = seating.free_seats(roster, game)

        def become(id: str, picture: str, label: Text, names: list[str], playing: bool) -> Element:
            action = session.do(session.room.introduce, names, playing)
            return button(id, (icon(picture), label), action, cls="link")

        return h(
            "div.seat-buttons",
            host is not None
            and seating.bot_fits(roster, game)
            and button(
                "add-bot",
                (icon("bot"), say("Add a bot")),
                partial(host.set_bots, [*roster.bots, STAND_IN]),
                cls="link",
            ),
            me.playing
            and free > 0
            and become(
                "add-person", "user-plus", say("Add someone here"), [*self._names, ""], True
            ),
            me.playing and become("watch", "eye", say("Only watch"), self._names[:1], False),
            not me.playing
            and free > 0
            and become("sit", "user", say("Take a seat"), self._names[:1], True),
        )

    def _limit(self, roster: Roster) -> Node:
        limit = people.LIMITS.get(roster.limit, say("{n} s", n=roster.limit))
        clock = self._entry.screens.clocked and say("Time for a decision: {limit}.", limit=limit)
        return h("p.note", clock, " ", say("The host chooses the options."))

    def _options(self, roster: Roster) -> Node:
        """The game's own form. A guest sees it only for a lineup that the rules accept."""
        app, lineup = self._session.app, roster.lineup
        if self._form is None or self._form[0] is not lineup:
            try:
                if self._session.guest:
                    Match.start(self._entry.game, lineup.seats, lineup.options)
            except BadSetup:
                return None
            self._form = (lineup, self._entry.screens.setup(lineup, app.device, app.locale.code))
        return self._form[1]()

    def _foot(self, roster: Roster, host: Host | None) -> Element:
        missing = roster.awaited - seating.guests_seated(roster)
        if self._session.guest and not self._session.guest.joined:
            status = say("Waiting for the host to come back…")
        elif missing > 0:
            status = say_n(
                "The game starts when {n} more player joins.",
                "The game starts when {n} more players join.",
                missing,
            )
        elif host is None:
            status = say("Waiting for the host to start the game…")
        else:
            status = say("Start when everyone is here. Those who come later watch.")
        label = say("Start with bots") if missing > 0 else say("Start the game")
        return h(
            "div.lobby-foot",
            h("p.problem", self._problem, id="problem", role="alert"),
            h("p.note", status, id="lobby-status", role="status"),
            host is not None
            and button("start", label, partial(self._start, host), cls="primary large"),
        )

    def _start(self, host: Host) -> None:
        try:
            host.start()
        except BadSetup as refusal:
            self._problem = refusal.text

    def _set_guided(self, on: bool) -> None:
        self._session.ticket.guided = on
        self._session.app.preferences.change(guided=on)
        self._session.changed()
