"""The reader's place in an embed: the way back to its start, and what outlasts a pause."""

from functools import partial

from gamenight.app.shell.feature import Feature
from gamenight.app.shell.frame import BANNERS, MENU
from gamenight.app.shell.link import RECORD, Link
from gamenight.app.shell.navigator import Navigator, PageShown
from gamenight.app.shell.notices import RefusedPage
from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.store import SaveStore
from gamenight.ui.html import Node
from gamenight.ui.widgets import banner, button, icon


class Place:
    def __init__(self, navigator: Navigator, saves: SaveStore, address: str) -> None:
        self._navigator = navigator
        self._saves = saves
        self._start: Link | None = Link.read(address)
        """What the article put here. None if that is the home screen, or cannot be opened."""
        self._pages = 0
        """How many the reader has seen."""
        self._waiting: Json = None

    def declare(self) -> Feature:
        return Feature(
            routes=[self._refuse_lost_record],
            slots=[BANNERS.fill(self._banner), MENU.fill(self._menu_entry)],
            events=[on(PageShown, self._shown)],
        )

    def pause(self) -> Json:
        """All that neither the address nor storage holds. None in a room, which must stay open."""
        navigator = self._navigator
        reviewed = self._saves.peek(navigator.link.get("from") or "")
        if navigator.link.get("room") or (isinstance(reviewed, Save) and reviewed.extras.room):
            return None
        return self._waiting or {
            "start": self._start and str(self._start),
            "pages": self._pages,
            "confined": navigator.confined,
            "unsaved": self._saves.pack_unsaved(),
            "page": type(navigator.page).__name__,
            "progress": navigator.page.progress(),
        }

    def resume(self, paused: Json) -> None:
        """Before the app starts, with what `pause` gave in this frame."""
        self._start = paused["start"] and Link.read(paused["start"])
        self._navigator.been_home = not paused["confined"]
        self._saves.restore_unsaved(paused["unsaved"])
        self._pages = paused["pages"]
        self._waiting = paused

    def _refuse_lost_record(self, link: Link) -> bool:
        """Some editors drop a fragment. A set-up in the place of a replay would hide that."""
        needs_record = link.get("at") or link.is_on("play") or link.is_on("review")
        opens = link.fragment.startswith(RECORD) or link.starts or link.get("match")
        if self._navigator.embedded and needs_record and not opens:
            raise Refusal(say("This link has lost its game. Check that all of it was copied."))
        return False

    def _shown(self, event: PageShown) -> None:
        if not self._navigator.ready:
            return
        page, paused, self._waiting = event.page, self._waiting, None
        if not self._pages and (page.is_home or isinstance(page, RefusedPage)):
            self._start = None
        self._pages += not paused
        if paused and paused["page"] == type(page).__name__ and paused["progress"] is not None:
            page.restore(paused["progress"])

    def _banner(self) -> Node:
        back = self._navigator.page.is_home and self._way_back("embed-start")
        return back and banner(None, back, id="embed-way-back")

    def _menu_entry(self) -> Node:
        return self._way_back("menu-start")

    def _way_back(self, id: str) -> Node:
        if not (self._start and self._navigator.embedded and self._pages > 1):
            return None
        label = (icon("undo-2"), say("Back to where you started"))
        return button(id, label, partial(self._navigator.follow, self._start))
