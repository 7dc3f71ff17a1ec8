"""Tells a player once, when there is something to lose, that Safari's storage does not last."""

import re
from contextlib import suppress
from enum import StrEnum
from functools import partial

from gamenight.app.pages.play.page import PlayPage
from gamenight.app.pages.play.slots import ENDING_ACTIONS
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.frame import BANNERS
from gamenight.app.shell.navigator import Navigator, PageShown
from gamenight.app.shell.page import Page
from gamenight.engine.data import Json, write_json
from gamenight.engine.text import Text, say
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.progress import rated
from gamenight.session.bus import on
from gamenight.session.session import Changed
from gamenight.session.store import SaveStore
from gamenight.ui.html import Node
from gamenight.ui.widgets import banner, button, icon_button

KEY = "told"
FORMAT = 1
# Every browser on an iPhone is Safari inside. An iPad calls itself a Mac.
_SAFARI = re.compile(r"\((iPhone|iPad|iPod)|\(Macintosh(?!.*(Chrome|Firefox)/)")


class SafariPlace(StrEnum):
    """Where the page runs in Safari. Each place has a storage of its own."""

    TAB = "tab"
    APP = "app"
    FRAME = "frame"


NOTICES: dict[SafariPlace, Text] = {
    SafariPlace.TAB: say(
        "This browser erases your games after seven days without a visit, so export a backup. "
        "Added to the Home Screen, Game Night keeps them, but starts empty: import it there."
    ),
    SafariPlace.APP: say(
        "This app starts empty. To bring your games over from Safari, export a backup there and "
        "import it here."
    ),
    SafariPlace.FRAME: say(
        "Inside another site, this game may be kept only until the browser closes. "
        "To finish it later, download it and open it in Game Night."
    ),
}


def safari_place(user_agent: str, *, installed: bool, foreign_frame: bool) -> SafariPlace | None:
    """None in any other browser."""
    if not _SAFARI.search(user_agent):
        return None
    if foreign_frame:
        return SafariPlace.FRAME
    return SafariPlace.APP if installed else SafariPlace.TAB


class ErasureNotice:
    """It stays on the page where it first shows, until that is left or the notice is closed."""

    def __init__(
        self, place: SafariPlace, storage: Storage, navigator: Navigator, saves: SaveStore
    ) -> None:
        self._place = place
        self._storage = storage
        self._navigator = navigator
        self._saves = saves
        self._told = False
        self._page: Page | None = None

    def declare(self) -> Feature:
        return Feature(
            slots=[BANNERS.fill(self._banner), ENDING_ACTIONS.fill(lambda *_: self._on_ending())],
            events=[on(PageShown, self._consider), on(Changed, self._consider)],
        )

    def _consider(self, _: object) -> None:
        page = self._navigator.page
        if page is not self._page:
            self._page = None
        if self._told or not self._is_due(page):
            return
        self._told, told = True, self._places_told()
        if self._place not in told:
            self._page = page
            with suppress(StorageError):
                places = [*told, self._place]
                self._storage.write(KEY, write_json({"format": FORMAT, "places": places}))

    def _is_due(self, page: Page) -> bool:
        """A game that is not being saved at all has a warning of its own."""
        session = page.session if isinstance(page, PlayPage) and not page.session.unsaved else None
        if self._place is SafariPlace.FRAME:
            running = session and session.source.match and not session.save.result
            return bool(session and running and rated.has_moved(session.save))
        if self._navigator.embedded:
            return False
        if self._place is SafariPlace.APP:
            return page.is_home and not self._saves.all()
        if session:
            return bool(session.save.result and rated.has_moved(session.save))
        return page.is_home and any(map(rated.has_moved, self._saves.readable()))

    def _places_told(self) -> list[Json]:
        match read_stored(self._storage, KEY, limit=1000):
            case {"format": 1, "places": list(places)}:
                return places
        return []

    def _banner(self) -> Node:
        page = self._page
        if page is None or not (page.is_home or self._place is SafariPlace.FRAME):
            return None
        close = icon_button(
            "erasure-close", "x", say("Close"), partial(setattr, self, "_page", None)
        )
        return banner(NOTICES[self._place], self._way_out(page), close, id="erasure")

    def _on_ending(self) -> Node:
        """In its foot, which no scrolling hides."""
        if self._page is None or self._place is not SafariPlace.TAB:
            return None
        return banner(NOTICES[self._place], self._way_out(self._page), id="erasure")

    def _way_out(self, page: Page) -> Node:
        if self._place is SafariPlace.FRAME and isinstance(page, PlayPage):
            return button("erasure-way-out", say("Download"), page.download)
        label = say("Import") if self._place is SafariPlace.APP else say("Export")
        return button("erasure-way-out", label, partial(self._navigator.go, profile="backup"))
