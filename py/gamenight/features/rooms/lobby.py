"""A room before its match: the invitation, the seats, the options and the chat."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gamenight.app.shell.page import Page
from gamenight.engine.data import Json
from gamenight.engine.refusal import BadSetup, Refusal
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say, say_n
from gamenight.features.rooms import notices, people
from gamenight.features.rooms.chat import Chat
from gamenight.features.rooms.invitation import Invitation
from gamenight.features.rooms.names import route_of
from gamenight.features.rooms.own_names import OwnNames
from gamenight.features.rooms.tv import TvStage
from gamenight.features.rooms.visit import RoomVisit
from gamenight.features.rooms.welcome import welcome
from gamenight.game_api.contribution import Contribution
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import level_choice
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.games.registry import Entry
from gamenight.net import seating
from gamenight.net.host import Host
from gamenight.net.roster import Member, Roster
from gamenight.session.table import STAND_IN
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import (
    Action,
    banner,
    button,
    icon,
    icon_button,
    player_name,
    switch,
)


class LobbyPage(Page):
    def __init__(self, visit: RoomVisit, entry: Entry, chat: Chat, invitation: Invitation) -> None:
        self.title = entry.title
        self._visit = visit
        self._entry = entry
        self._chat = chat
        self._invitation = invitation
        self._names = OwnNames(visit)
        self._refused: tuple[Text, Json] | None = None
        """Why the game did not start, which shows until the seats or options change."""
        self._form: Callable[[], Node] | None = None
        self._lineup: Lineup | None = None
        self._contribution_form = entry.screens.contribution_form()
        self._party = entry.screens.party_lobby()
        self._stage = TvStage(entry, self._party, invitation) if self._party else None
        self._tv = self._stage if self._may_be_tv else None
        """Shown in place of the panels."""

    @property
    def look(self) -> str:  # type: ignore[override]
        return "lobby tv" if self._tv else "lobby"

    def update(self) -> None:
        """A guest sees the game's own form only for a lineup that the rules accept."""
        visit, roster = self._visit, self._visit.room.roster
        self._names.update()
        if roster and (tv := self._tv) and (motions := tv.arrivals(roster)):
            visit.services.device.animate(*motions)
        if roster and roster.lineup is not self._lineup:
            self._lineup, self._form = roster.lineup, None
            device, language = visit.services.device, visit.services.language.locale.code
            if visit.host or roster.lineup.problem(self._entry.game) is None:
                in_play = visit.services.saves.in_play
                self._form = self._entry.screens.setup(roster.lineup, device, language, in_play)

    def render(self) -> Node:
        visit, roster, me = self._visit, self._visit.room.roster, self._visit.room.member
        if roster is None or me is None:
            return None
        host = visit.host
        if self._tv:
            parts = self._tv.render(roster, self._notice(roster)), self._foot(roster, host)
            return h("div.lobby.on-tv", parts, id="lobby")
        invitation = h(
            "section.lobby-board.panel.paper",
            h("h2", say("Invite friends")),
            self._invitation.render(),
        )
        panels = self._players(roster, me), self._contribution()
        return h(
            "div.lobby",
            host is not None and invitation,
            h(
                "div.lobby-column",
                self._welcome(roster, me),
                panels[::-1] if self._greets(me) else panels,
                h("section.panel.paper", h("h2", say("Chat")), self._chat.render()),
            ),
            self._options(roster, host),
            host is None and invitation,
            self._foot(roster, host),
            id="lobby",
            data_link=route_of(visit.room),
        )

    def banners(self) -> Node:
        visit = self._visit
        problem = notices.cause(visit)
        forgetful = say("Storage is full or blocked, so a reload would lose your place here.")
        return (
            problem and banner(problem, id="room-problem"),
            notices.mismatch(visit),
            not visit.lock.stored and banner(forgetful, id="unsaved"),
            self._question(),
        )

    def _question(self) -> Node:
        """Not on the shared screen, which the players sit around."""
        host, party = self._visit.host, self._party
        if host and party and not self._may_be_tv:
            return party.question(host.roster.lineup.options)
        return None

    def _notice(self, roster: Roster) -> Node:
        services, (_, added) = self._visit.services, self._visit.room.contribution
        languages, own = services.device.spoken, services.language.locale.code
        party, options = self._party, roster.lineup.options
        return party.notice(options, languages, own, added) if party else None

    @property
    def _may_be_tv(self) -> bool:
        me = self._visit.room.member
        return bool(self._stage and self._visit.host and me and not me.playing)

    def _tv_switch(self) -> Node:
        if self._tv:
            leave = partial(setattr, self, "_tv", None)
            return icon_button("tv-switch", "sliders-horizontal", say("Options"), leave)
        show = partial(setattr, self, "_tv", self._stage)
        return self._may_be_tv and icon_button("tv-switch", "tv", say("Play on the TV"), show)

    def _greets(self, me: Member) -> bool:
        """At a party, a guest's name, team and own words come before all else."""
        return self._party is not None and self._visit.guest is not None and bool(me.seats)

    def _welcome(self, roster: Roster, me: Member) -> Node:
        seats = roster.lineup.seats
        if not (self._party and self._greets(me) and me.seats[0] < len(seats)):
            return None
        game, field = self._entry.game, self._names.field()
        return welcome(self._visit, game, self._party, roster, me.seats[0], field)

    def _players(self, roster: Roster, me: Member) -> Element:
        own = not me.playing and self._own_row(me, 0, "")
        return h(
            "section.lobby-stall.panel.paper",
            h("h2", say("Players")),
            h("ul.company", self._seats(roster, me), id="lobby-seats"),
            self._seat_buttons(roster, me),
            people.watchers(self._visit, roster, own=own),
        )

    def _options(self, roster: Roster, host: Host | None) -> Element:
        visit = self._visit
        rules = h("a", say("Rules"), href=rules_address(self._entry.id), target="_blank")
        return h(
            "section.panel.paper",
            h("div.row", h("h2.grow", say("Options")), rules),
            switch("guided", FIRST_TIME, visit.ticket.guided, self._set_guided),
            people.settings(visit, host) if host else self._limit(roster),
            h("fieldset", self._form and self._form(), disabled=host is None),
            people.leave_button(visit),
        )

    def _contribution(self) -> Node:
        room, form = self._visit.room, self._contribution_form

        def replace(lines: Sequence[str]) -> bool:
            try:
                room.contribute(lines)
            except Refusal as refusal:
                self._visit.refused(refusal)
                return False
            return True

        own = Contribution(*room.contribution, replace)
        return h("section.panel", form.render(own)) if form else None

    def _seats(self, roster: Roster, me: Member) -> Iterator[Element]:
        visit, seats = self._visit, roster.lineup.seats
        names, humans = names_of(seats), len(roster.people)
        for index, name in enumerate(names):
            owner = roster.owner(index)
            if owner is me:
                yield self._own_row(me, me.seats.index(index), name)
            elif owner:
                remover = owner.seats[0] == index and people.remover(visit, owner)
                yield people.person(visit, owner, player_name(name), remover)
            else:
                yield self._bot_row(roster, index - humans, name)
        empty = seating.capacity(self._entry.game) - len(seats)
        for _ in range(min(empty, roster.awaited - seating.guests_seated(roster))):
            yield h("li.awaited", h("span.presence", icon("user")), say("Waiting for a friend…"))

    def _own_row(self, me: Member, place: int, default: Text | str) -> Element:
        typed = self._names.typed
        rest = typed[:place] + typed[place + 1 :]
        remove = self._visit.do(self._visit.room.introduce, rest, me.playing)
        return people.person(
            self._visit,
            me,
            player_name(default) if place == 0 and self._greets(me) else self._names.field(place),
            place > 0
            and icon_button(f"unseat-{place}", "x", say("Remove {name}", name=default), remove),
        )

    def _bot_row(self, roster: Roster, place: int, name: Text | str) -> Element:
        host, bots = self._visit.host, roster.bots
        if host is None or not 0 <= place < len(bots):
            return h("li", h("span.presence", icon("bot")), h("div.who", player_name(name)))

        def put(*levels: str) -> None:
            host.set_bots([*bots[:place], *levels, *bots[place + 1 :]])

        return h(
            "li",
            h("span.presence", icon("bot")),
            level_choice(f"level-{place}", self._entry.game.levels, bots[place], put),
            icon_button(f"remove-bot-{place}", "x", say("Remove {name}", name=name), put),
        )

    def _seat_buttons(self, roster: Roster, me: Member) -> Element:
        visit, host, game = self._visit, self._visit.host, self._entry.game
        free, typed = seating.free_seats(roster, game), self._names.typed

        def become(id: str, picture: str, label: Text, names: list[str], playing: bool) -> Element:
            action = visit.do(visit.room.introduce, names, playing)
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
            and become("add-person", "user-plus", say("Add someone here"), [*typed, ""], True),
            me.playing and become("watch", "eye", say("Only watch"), typed[:1], False),
            not me.playing
            and free > 0
            and become("sit", "user", say("Take a seat"), typed[:1], True),
        )

    def _limit(self, roster: Roster) -> Node:
        limit = people.LIMITS.get(roster.limit, say("{n} s", n=roster.limit))
        clock = not self._entry.screens.is_party and (
            say("A decision may take {limit}.", limit=limit)
            if roster.limit
            else say("A decision may take any time.")
        )
        return h("p.note", clock, " ", say("The host chooses the options."))

    def _foot(self, roster: Roster, host: Host | None) -> Element:
        missing = roster.awaited - seating.guests_seated(roster)
        room = self._visit.room
        start: Action | None = partial(self._start, host) if host else None
        status: Node
        if self._visit.guest and not self._visit.guest.joined:
            status = say("Waiting for the host to come back…")
        elif missing > 0:
            status = say_n(
                "The game starts when {n} more player joins.",
                "The game starts when {n} more players join.",
                missing,
            )
        elif self._tv:
            status = self._tv.head_count(roster)
        elif room.is_starter and (count := len(roster.people)) > 1:
            status = say_n("{n} player.", "{n} players.", count), " ", say("Is everyone here?")
            start = self._visit.do(room.ask_to_start)
        elif host is None:
            status = say("Waiting for the host to start the game…")
        elif self._entry.screens.latecomers:
            status = say("Start when you like. Those who come later can still join in.")
        else:
            status = say("Start when everyone is here. Those who come later watch.")
        reason, refused = self._refused or (None, None)
        label = say("Start with bots") if missing > 0 else say("Start the game")
        return h(
            "div.lobby-foot",
            h(
                "p.problem",
                reason if refused == _gist(roster) else None,
                id="problem",
                role="alert",
            ),
            h("p.note", status, id="lobby-status", role="status"),
            self._tv_switch(),
            start and button("start", label, start, cls="primary large"),
        )

    def _start(self, host: Host) -> None:
        try:
            host.start()
        except BadSetup as refusal:
            self._refused = (refusal.text, _gist(host.roster))
        else:
            self._entry.screens.remember(host.roster.lineup, self._visit.services.device.storage)

    def _set_guided(self, on: bool) -> None:
        self._visit.ticket.guided = on
        self._visit.services.preferences.change(guided=on)
        self._visit.changed()


def _gist(roster: Roster) -> Json:
    packed = roster.pack()
    return packed["seats"], packed["options"]
