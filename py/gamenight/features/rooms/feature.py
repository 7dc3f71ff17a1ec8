"""The ways into a room, and the places that a room has on the app's pages."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.home import HOME_BAR, HOME_SECTIONS
from gamenight.app.pages.play.slots import ENDING_ACTIONS, MATCH_BAR
from gamenight.app.pages.setup import SETUP_ACTIONS, SetupPage
from gamenight.app.services import LazyPart
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.frame import BANNERS
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import LEAVE_WARNINGS, PageShown
from gamenight.app.shell.page import Page
from gamenight.engine.text import Text, say
from gamenight.features.rooms.codes import read_code
from gamenight.features.rooms.home import RoomsPanel
from gamenight.features.rooms.recent import recent_rooms, stored_ticket
from gamenight.features.rooms.services import VIA_PUBLIC, RoomServices
from gamenight.games.registry import Entry, entry_named
from gamenight.ports.code import Lazy
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.ui.html import Node
from gamenight.ui.widgets import button, icon

if TYPE_CHECKING:
    from gamenight.features.rooms.opener import RoomOpener
    from gamenight.features.rooms.screens import RoomScreens

OPENER: Lazy[type[RoomOpener]] = Lazy("gamenight.features.rooms.opener:RoomOpener", ("peerjs",))


class Reconnect:
    """The event that the page shows again, or that the network is back."""


class Rooms:
    def __init__(self, services: RoomServices, setup_page: Callable[[Entry], Page]) -> None:
        self._services = services
        self._setup_page = setup_page
        self._panel = RoomsPanel(services, self._create, self._join)
        self._opener = LazyPart(OPENER, services)

    def declare(self) -> Feature:
        return Feature(
            routes=[self._room_link, self._saved_in_room, self._link_with_guests],
            slots=[
                HOME_BAR.fill(self._panel.button),
                HOME_SECTIONS.fill(self._panel.section),
                SETUP_ACTIONS.fill(self._create_button),
                MATCH_BAR.fill(lambda: self._room.bar.buttons() if self._room else None),
                BANNERS.fill(self._banner),
                ENDING_ACTIONS.fill(lambda *_: self._room.ending() if self._room else None),
                LEAVE_WARNINGS.fill(self._leave_warning),
            ],
            events=[on(PageShown, lambda _: self._panel.update()), on(Reconnect, self._wake)],
        )

    @property
    def _last_room(self) -> RoomScreens | None:
        return self._opener.loaded.screens if self._opener.loaded else None

    @property
    def _room(self) -> RoomScreens | None:
        screens = self._last_room
        return screens if screens and screens.page is self._services.navigator.page else None

    @property
    def _open_room(self) -> RoomScreens | None:
        """The one that shows, or that goes on behind its game's review."""
        screens = self._last_room
        return screens if screens and screens.in_review else self._room

    def _banner(self) -> Node:
        if (room := self._open_room) is None:
            return None
        return room.moved_on_banner() if room.in_review else room.bar.alert()

    def _leave_warning(self, link: Link | None) -> Text | None:
        room = self._open_room
        return room.visit.leave_warning if room and not (link and room.stays_for(link)) else None

    def _room_link(self, link: Link) -> bool:
        if (text := link.get("room")) is None:
            return False
        code, services = read_code(text), self._services
        agreed = stored_ticket(services.device.storage, code).get("public")
        if services.own_server or agreed or link.get("via") == VIA_PUBLIC:
            self._opener.load(lambda opener: opener.join(code, link))
        else:
            services.navigator.go(replace=True)
            self._join(code)
        return True

    def _saved_in_room(self, link: Link) -> bool:
        device, saves = self._services.device, self._services.saves
        if (room := self._open_room) and room.in_review and room.in_review == link.get("match"):
            room.go_back(replace=True)
            return True
        save = saves.peek(name) if (name := link.get("match")) else None
        if not isinstance(save, Save) or (code := save.extras.room) is None:
            return False
        # A room goes on after its game, so the way back from a review leads into it too.
        on_table = stored_ticket(device.storage, code).get("match") == save.id
        if save.result and not (on_table and code in dict(recent_rooms(device))):
            return False
        self._opener.load(lambda opener: opener.resume(read_code(code), save))
        return True

    def _link_with_guests(self, link: Link) -> bool:
        if not (name := link.get("game")) or link.get("match"):
            return False
        if not (link.count("guests", 0) or link.is_on("tv")):
            return False
        entry = entry_named(name)
        self._opener.load(lambda opener: opener.create_from_link(entry, link, self._setup_page))
        return True

    def _create(self, entry: Entry) -> None:
        self._services.with_consent(partial(self._opener.load, lambda opener: opener.create(entry)))

    def _create_button(self, page: SetupPage) -> Node:
        create = partial(self._opener.load, lambda opener: opener.create_from_setup(page))
        label = (icon("users"), say("Create room"))
        return button(
            "create-room", label, partial(self._services.with_consent, create), cls="large"
        )

    def _join(self, code: str, **more: str) -> None:
        """Raises Refusal."""
        params = self._services.room_params(read_code(code)) | more
        self._services.with_consent(
            partial(self._services.navigator.go, "", replace=False, **params)
        )

    def _wake(self, _: Reconnect) -> None:
        if self._open_room:
            self._open_room.visit.room.wake()
        self._panel.refresh()
