"""Shows the page that fits a room's state: connecting, the lobby, or the match."""

from functools import partial

from gamenight.app.pages.play.page import PlayPage
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import PageShown
from gamenight.app.shell.notices import LoadingPage
from gamenight.app.shell.overlays import DialogChanged
from gamenight.app.shell.page import Page
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.features.rooms import people
from gamenight.features.rooms.chat import Chat
from gamenight.features.rooms.invitation import Invitation
from gamenight.features.rooms.lobby import LobbyPage
from gamenight.features.rooms.match_bar import MatchBar
from gamenight.features.rooms.news import News
from gamenight.features.rooms.notice_pages import CarryOn, ConnectingPage, ElsewherePage
from gamenight.features.rooms.own_names import OwnNames
from gamenight.features.rooms.services import RoomServices
from gamenight.features.rooms.ticket import Ticket
from gamenight.features.rooms.visit import RoomVisit
from gamenight.games.registry import GAMES, entry_named
from gamenight.net.guest import Fault, Guest
from gamenight.net.host import MISMATCH
from gamenight.net.participant import Participant
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.store import StorageChanged
from gamenight.ui.html import Node
from gamenight.ui.widgets import Action, banner, button


class RoomScreens:
    """The visit ends when a page shows that is neither one of these nor its game's review."""

    def __init__(self, services: RoomServices, ticket: Ticket, carry_on: CarryOn) -> None:
        self.visit = RoomVisit(services, ticket, self)
        self.page: Page | None = None
        self.in_review: str | None = None
        """The id of the save whose review shows, while the room goes on behind it."""
        self._services = services
        self._news = News(self.visit)
        self._shown_for: Participant | None = None
        self._carry_on = carry_on
        self._chat = Chat(self.visit)
        self._invitation = Invitation(self.visit)
        self._names = OwnNames(self.visit)
        self.bar = MatchBar(self.visit, self._chat, self.show_people)
        self._loading = False

    def enter(
        self, *, watching: bool = False, replace: bool = True, save: Save | None = None
    ) -> None:
        services, visit, navigator = self._services, self.visit, self._services.navigator
        link = navigator.link.to(**services.room_params(visit.ticket.code))
        navigator.set_link(link, replace=replace)
        self._unsubscribe = services.events.subscribe(
            on(PageShown, self._close_if_left),
            on(StorageChanged, lambda _: visit.check_storage()),
            on(DialogChanged, lambda _: self._update_chat()),
        )
        visit.enter(watching=watching, save=save)

    def changed(self) -> None:
        navigator = self._services.navigator
        if self.visit.closed:  # by another tab
            navigator.show(ElsewherePage(navigator.reopen))
            return
        if not self.in_review and (page := self._next_page()):
            self.page, self._shown_for = page, self.visit.room
            navigator.show(page)
        elif isinstance(self.page, LobbyPage):
            self.page.update()
        if isinstance(self.page, PlayPage):
            self.page.rematch = self._rematch()
        self._update_chat()
        self._names.update()
        self._news.update()
        self.bar.update(shown=not self.in_review)
        self._services.device.redraw()
        if guest := self.visit.guest:
            self._load_game(guest)

    def refused(self, refusal: Refusal) -> None:
        if isinstance(self.page, PlayPage):
            self.page.refuse(refusal)
        elif refusal.text != MISMATCH:  # the lobby's banner says that, and offers the remedy
            self._services.overlays.tell(refusal.text)
        self._services.device.redraw()

    def stays_for(self, link: Link) -> bool:
        """Whether the room stays open at this address: its game's review, or the way back."""
        if self.in_review:
            ways = (link.get("from"), link.get("match"))
            return self.in_review in ways or link.get("room") == self.visit.ticket.code
        return self.visit.save is not None and link.get("from") == self.visit.save.id

    def go_back(self, *, replace: bool = False) -> None:
        params = self._services.room_params(self.visit.ticket.code)
        self._services.navigator.go("", replace=replace, **params)

    def come_back(self) -> None:
        self.in_review = None
        self.changed()

    def moved_on_banner(self) -> Node:
        """Over the review, once the room has moved on."""
        visit = self.visit
        if visit.session and visit.session.save.id == self.in_review:
            return None
        if visit.session:
            words = say("The rematch has begun.")
        elif visit.room.roster and visit.room.roster.match is None:
            words = say("The room is setting up the next game.")
        else:
            return None
        back = button("room-back", say("Back to the room"), self.go_back, cls="primary")
        return banner(words, back, id="room-summons")

    def show_people(self) -> None:
        self._names.reset()
        self._invitation.prepare()
        self._services.overlays.open_dialog(self._people)

    def ending(self) -> Node:
        return people.after_the_game(self.visit, self.show_people)

    def _people(self) -> Node:
        chat, invitation = self._chat.render(), self._invitation.render()
        return people.sheet(self.visit, self._names, chat, invitation, self._carry_on)

    def _next_page(self) -> Page | None:
        """None while the present one fits."""
        visit, room, guest, page = self.visit, self.visit.room, self.visit.guest, self.page
        if room is not self._shown_for:  # this device has become the host, or a guest
            page = None
        if session := visit.session:
            if isinstance(page, PlayPage) and page.session is session:
                return None
            return self._services.launcher.page(session, self._rematch())
        if room.roster and not room.roster.match and room.game and not (guest and guest.ended):
            if isinstance(page, LobbyPage):
                return None
            self._invitation.prepare()
            return LobbyPage(visit, entry_named(room.game.id), self._chat, self._invitation)
        return ConnectingPage(visit, guest) if guest and type(page) is not ConnectingPage else None

    def _rematch(self) -> Action | None:
        """It seats the same people, so a watcher has no say in it."""
        visit, member = self.visit, self.visit.room.member
        if visit.host:
            return visit.do(visit.host.start)
        return visit.do(visit.room.ask_for_rematch) if member and member.seats else None

    def _update_chat(self) -> None:
        in_dialog = self._services.overlays.dialog == self._people
        self._chat.update(visible=in_dialog or isinstance(self.page, LobbyPage))

    def _load_game(self, guest: Guest) -> None:
        if guest.game or guest.roster is None or self._loading or guest.ended:
            return
        if guest.roster.game not in GAMES:
            guest.end(Fault.GARBLED)
            return
        entry, services = GAMES[guest.roster.game], self._services

        def loaded(_: object) -> None:
            guest.equip(entry.game)
            self.visit.changed()

        # This offers another try, and a reload is like any other.
        retry = partial(services.launcher.with_game, entry, services.navigator.reopen)
        self._loading = True
        entry.code.load(services.device, loaded, lambda: self.visit.closed or retry())

    def _close_if_left(self, shown: PageShown) -> None:
        if shown.page is self.page:
            return
        link, loading = self._services.navigator.link, isinstance(shown.page, LoadingPage)
        if not self.visit.closed and self.stays_for(link) and (loading or link.get("from")):
            self.page, self.in_review = None, self.in_review or link.get("from")
        else:
            self.in_review = None
            self._unsubscribe()
            self.visit.close()
        self.bar.update(shown=False)
