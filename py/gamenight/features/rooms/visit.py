"""This tab's stay in a room: it stores what changes, and shows the page that fits."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from attrs import asdict

from gamenight.app import launch
from gamenight.app.shell.link import Link
from gamenight.app.shell.page import Page
from gamenight.app.tables import make_table
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import unpack_record
from gamenight.engine.refusal import BadRecord, Refusal, StaleMove
from gamenight.engine.text import Text, say
from gamenight.features.rooms import people
from gamenight.features.rooms.chat import Chat
from gamenight.features.rooms.feature import PUBLIC, VIA_PUBLIC, Rooms
from gamenight.features.rooms.invitation import Invitation
from gamenight.features.rooms.listings import Listing
from gamenight.features.rooms.lobby import LobbyPage
from gamenight.features.rooms.notices import ConnectingPage, ElsewherePage
from gamenight.features.rooms.play import RoomPlayPage
from gamenight.features.rooms.save_ids import SaveIds, match_id_of
from gamenight.features.rooms.ticket import Ticket, TicketLock
from gamenight.games.registry import GAMES, entry_named, game_named
from gamenight.net import seating
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Fault, Guest, GuestIdentity
from gamenight.net.host import MISMATCH, Host
from gamenight.net.host_state import HostState
from gamenight.net.hosted import HostedMatch
from gamenight.net.replica import Replica
from gamenight.net.roster import HOST
from gamenight.ports.device import Device
from gamenight.progress.summary import own_rating
from gamenight.session.save import COPY_OF, Save
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.features.rooms.opener import RoomOpener

PARTING_SECONDS = 1
"""How long a guest's channel stays open for its last message to leave."""


def new_secret(device: Device) -> str:
    return device.token() + device.token()


class RoomVisit:
    room: Host | Guest

    def __init__(self, rooms: Rooms, ticket: Ticket, entrance: RoomOpener) -> None:
        self.rooms = rooms
        self.app = rooms.app
        self.entrance = entrance
        self.ticket = ticket
        ticket.public = rooms.own_broker is None
        self.holder = TicketLock(self.app.device, ticket)
        self.chat = Chat(self)
        self.card = Invitation(self)
        self.page: Page | None = None
        self.save: Save | None = None
        self._save_ids = SaveIds(self.app.device)
        self._loading = self._closed = False

    @property
    def host(self) -> Host | None:
        return self.room if isinstance(self.room, Host) else None

    @property
    def guest(self) -> Guest | None:
        return self.room if isinstance(self.room, Guest) else None

    @property
    def invitation(self) -> str:
        return self.app.device.home + str(Link(self._address))

    @property
    def _address(self) -> dict[str, str]:
        return {"room": self.ticket.code} | ({} if self.rooms.own_broker else {"via": VIA_PUBLIC})

    def enter(
        self, *, watching: bool = False, replace: bool = True, save: Save | None = None
    ) -> None:
        """The game's code must be loaded, if the ticket names it."""
        app, ticket = self.app, self.ticket
        app.set_link(app.link.to(**self._address), replace=replace)
        self.rooms.session = self
        self.save = save or self._stored_save(ticket.match)
        self._outlive_deletion()
        match = None
        if self.save:
            with suppress(BadRecord):
                match = unpack_record(self.save.record, game_named)
        if ticket.register:
            self._enter_as_host(ticket.register, match)
        else:
            self._enter_as_guest(match, watching=watching)

    def changed(self) -> None:
        if self._closed or self._stand_down():
            return
        self._show_page()
        if self.host and isinstance(self.page, RoomPlayPage):
            self.page.keep()
        self._keep_ticket()
        self.chat.notice_news()
        if isinstance(self.page, RoomPlayPage):
            self.page.notice_stand_ins()
        if self.host:
            self._advertise(self.host)
            self.app.device.keep_awake(True)  # everyone waits for a host that sleeps
        elif self.guest:
            self._load_game(self.guest)
        self.app.device.redraw()

    def refused(self, refusal: Refusal) -> None:
        if isinstance(self.page, RoomPlayPage):
            self.page.refuse(refusal)
        elif refusal.text != MISMATCH:  # the lobby's banner says that, and offers the remedy
            self.app.tell(refusal.text)
        self.app.device.redraw()

    def do(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """A handler that tells the player if the room refuses it."""

        def handler() -> None:
            try:
                with suppress(StaleMove):
                    action(*arguments)
            except Refusal as refusal:
                self.refused(refusal)

        return handler

    def show_company(self) -> None:
        self.app.open_dialog(partial(people.sheet, self))

    def ending(self) -> Node:
        return people.after_the_game(self)

    def check_tab(self) -> None:
        """Another tab may have opened the room, or deleted its game."""
        if not self._stand_down() and self._outlive_deletion():
            self.changed()

    def leave_warning(self) -> Text | None:
        guests = self.host.roster.members[1:] if self.host and not self._closed else ()
        if any(guest.online for guest in guests):
            return say("You host this room. The others must wait until you come back to it.")
        return None

    def leave(self) -> None:
        """For good: a guest gives up its seat, and a host sends everyone home."""
        room, self._closed = self.room, True
        if isinstance(room, Host):
            room.close(DisconnectReason.CLOSED)
        else:
            with suppress(Refusal):
                room.request({"type": "leave"})
            self.app.device.later(PARTING_SECONDS, room.close)
        self.holder.discard()
        self.app.go(replace=True)

    def left(self, page: Page) -> None:
        """One of the session's pages has closed. If none follows it, the stay is over."""
        if page is self.page:
            if not self._closed:
                self._closed = True
                self.room.close()
            self.rooms.session = None if self.rooms.session is self else self.rooms.session
            self.app.device.keep_awake(False)

    def _stand_down(self) -> bool:
        if overtaken := self.holder.overtaken:
            self.app.show(ElsewherePage(partial(self.app.arrive, str(self.app.link))))
        return overtaken

    def _outlive_deletion(self) -> bool:
        """Whether the save had been deleted, and now goes on as a copy."""
        save, shelf = self.save, self.app.shelf
        if save is None or save.id == (name := self._save_ids.of(match_id_of(save.id))):
            return False
        written_since = shelf.peek(save.id) is not None
        shelf.delete(save.id)
        save.extras.setdefault(COPY_OF, save.id)
        save.id = self.ticket.match = name
        if written_since:
            shelf.write(save)
        return True

    def _enter_as_host(self, register: HostState, match: AnyMatch | None) -> None:
        app, ticket, game = self.app, self.ticket, game_named(register.roster.game)
        register.roster.members[HOST].rating = own_rating(app.device.storage, game.id)
        network = self.rooms.connect(self.rooms.own_broker or PUBLIC)
        self.room = Host(
            ticket.code, ticket.secret, register, game, self._lay, app.device, network, self
        )
        self.room.open(match)

    def _enter_as_guest(self, match: AnyMatch | None, *, watching: bool) -> None:
        app, ticket = self.app, self.ticket
        ratings = {game: own_rating(app.device.storage, game) for game in GAMES}
        identity = GuestIdentity(ticket.secret, [app.preferences.name], not watching, ratings)
        network = self.rooms.connect(self.rooms.own_broker or PUBLIC)
        self.room = Guest(ticket.code, identity, app.device, network, self)
        if self.save and match:
            self.room.recall(match_id_of(self.save.id), match, self.save.mine)
        self.changed()

    def _load_game(self, guest: Guest) -> None:
        if guest.game or guest.roster is None or self._loading or guest.ended:
            return
        if guest.roster.game not in GAMES:
            guest.end(Fault.GARBLED)
            return
        entry, require = GAMES[guest.roster.game], self.app.device.require

        def loaded(ok: bool) -> None:
            if self._closed:
                return
            if ok:
                guest.equip(entry.game)
                self.changed()
            else:  # this offers another try, and a reload is like any other
                launch.with_game(self.app, entry, partial(self.app.arrive, str(self.app.link)))

        self._loading = True
        require(entry.code.names, loaded)

    def _show_page(self) -> None:
        room, page, guest = self.room, self.page, self.guest
        sent_away = guest is not None and guest.ended in (
            DisconnectReason.REPLACED,
            DisconnectReason.VERSION,
        )
        if room.playing and not sent_away:
            match_id, source = room.playing
            if not (isinstance(page, RoomPlayPage) and page.source is source):
                start = source.known if isinstance(source, Replica) else source.match
                save = self._save_for(match_id, start, source.mine)
                self._show(page := RoomPlayPage(self, source, save))
                page.changed()
        elif room.roster and not room.roster.match and room.game and not (guest and guest.ended):
            if not isinstance(page, LobbyPage):
                self._show(LobbyPage(self, entry_named(room.game.id)))
        elif guest and not isinstance(page, ConnectingPage):
            self._show(ConnectingPage(self, guest))

    def _show(self, page: Page) -> None:
        self.page = page
        self.app.show(page)

    def _lay(self, match_id: str, match: AnyMatch) -> HostedMatch:
        mine = self.room.member.seats if self.room.member else ()
        save = self._save_for(match_id, match, mine)
        table = make_table(self.app, match, save)
        return HostedMatch(match_id, table, clocked=save.entry.screens.clocked)

    def _stored_save(self, name: str | None) -> Save | None:
        """Only a save of this very room, so that a host cannot name another to overwrite it."""
        save = self.app.shelf.peek(name) if name else None
        if isinstance(save, Save) and save.extras.get("room") == self.ticket.code:
            self.app.shelf.open(save.id)
            return save
        return None

    def _save_for(self, match_id: str, match: AnyMatch, mine: tuple[int, ...]) -> Save:
        name = self._save_ids.of(match_id)
        if self.save and self.save.id == name and not isinstance(self.page, ConnectingPage):
            return self.save
        roster, guided = self.room.roster, self.ticket.guided and bool(mine)
        save = self._stored_save(name)
        if save is None:
            seeded = roster is not None and roster.seeded
            save = launch.new_save(self.app, match, origin="room", guided=guided)
            save.id, save.mine, save.guided = name, mine, mine if guided else ()
            save.seed = self.ticket.seed if seeded else None
            owners = [roster and roster.owner(seat) for seat in range(len(match.seats))]
            ratings = [owner.rating if owner else None for owner in owners]
            save.extras = {"room": self.ticket.code, "ratings": ratings, "seeded": seeded}
            if name != match_id:
                save.extras[COPY_OF] = match_id
        self.save = save
        return save

    def _keep_ticket(self) -> None:
        room, ticket = self.room, self.ticket
        if room.roster:
            ticket.game = room.roster.game
            playing = self.save if room.playing else None
            ticket.match = playing.id if playing else room.roster.match and ticket.match
        if self.guest and self.guest.ended is DisconnectReason.CLOSED:
            self.holder.discard()
        else:
            self.holder.keep()

    def _advertise(self, host: Host) -> None:
        roster, listing = host.roster, None
        if roster.listed and not roster.locked and self.rooms.list_address:
            free = 0 if roster.match else seating.free_seats(roster, host.game)
            players = len(roster.people)
            listing = asdict(Listing(self.ticket.code, roster.game, roster.title, players, free))
        host.connections.registration.advertise(listing)
