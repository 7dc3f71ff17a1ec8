"""The address, the page that it leads to, and going from one page to the next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from gamenight.app.shell.feature import Route, Slot, Slots
from gamenight.app.shell.link import MAX_QUERY, Link
from gamenight.app.shell.notices import NOT_LOADED, LoadingPage, RefusedPage
from gamenight.app.shell.overlays import Overlays
from gamenight.app.shell.page import Page
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.ports.code import Lazy
from gamenight.ports.device import Device
from gamenight.session.bus import EventBus
from gamenight.ui.widgets import Action

T = TypeVar("T")
LEAVE_WARNINGS: Slot[[Link | None], Text | None] = Slot()
"""What leaving the page would do to other people, given where it leads, if that is known."""


class PageShown(NamedTuple):
    """The event that a page has taken another's place."""

    page: Page


class Navigator:
    def __init__(self, device: Device, overlays: Overlays, slots: Slots, events: EventBus) -> None:
        self.link = Link()
        self.page: Page = LoadingPage()
        self.routes: list[Route] = []
        self.been_home = False
        self._device = device
        self._overlays = overlays
        self._slots = slots
        self._events = events
        self._has_history = False

    @property
    def embedded(self) -> bool:
        return self.link.is_on("embed")

    @property
    def confined(self) -> bool:
        """An embed keeps to its game, unless the reader came to that from the home screen."""
        return self.embedded and not self.been_home

    @property
    def instant(self) -> bool:
        return self.link.get("pace") == "instant"

    @property
    def ready(self) -> bool:
        """Whether the screen takes input."""
        return not (isinstance(self.page, LoadingPage) and self.page.retry is None)

    def go(self, fragment: str = "", *, replace: bool = False, **params: str) -> None:
        """Go to another screen by its link."""
        self.follow(self.link.to(fragment, **params), replace=replace)

    def follow(self, link: Link, *, replace: bool = False) -> None:
        self.leave(partial(self._travel, link, replace=replace), link)

    def _travel(self, link: Link, *, replace: bool) -> None:
        self.set_link(link, replace=replace)
        self.reopen()

    def arrive(self, address: str) -> None:
        """Show what the address bar says, as after Back or Forward."""
        link = Link.read(address)
        if self._slots(LEAVE_WARNINGS, link):
            self.set_link(self.link, replace=False)  # the step cannot be refused, only undone
            self.leave(partial(self._travel, link, replace=True), link)
        else:
            self.link = link
            self.reopen()

    def guard_back(self) -> None:
        """Put the home screen behind a page that was opened directly, so that Back can ask."""
        if not self._has_history:
            self._device.set_address(str(self.link.to()), replace=True)
            self.set_link(self.link, replace=False)

    def reopen(self) -> None:
        self.show(LoadingPage())
        self.attempt(partial(self._route, self.link))

    def _route(self, link: Link) -> None:
        if link.cut and self.embedded:
            reason = say("This link is too long: the limit is {limit} characters.", limit=MAX_QUERY)
            raise Refusal(reason)
        any(route(link) for route in self.routes)

    def set_link(self, link: Link, *, replace: bool) -> None:
        """Change the address bar alone."""
        self.link = link
        self._has_history |= not replace
        self._device.set_address(str(link), replace=replace)

    def leave(self, then: Action, link: Link | None = None) -> None:
        """Do something that replaces this page, after asking if others depend on the page."""
        if warnings := self._slots(LEAVE_WARNINGS, link):
            self._overlays.confirm(say("Leave this page?"), warnings, say("Leave"), then)
        else:
            then()

    def show(self, page: Page) -> None:
        leaving, self.page, self._overlays.dialog = self.page, page, None
        self.been_home |= page.is_home
        self._device.redraw()
        leaving.close()
        page.update()
        self._events.emit(PageShown(page))

    def load(self, code: Lazy[T], then: Callable[[T], object], *, stay: bool = False) -> None:
        """Load code and go on, unless the player has gone elsewhere meanwhile.

        A loading page shows, and offers another try if the download fails. With `stay`, the
        present page remains, and a toast tells of a failure.
        """
        waiting = LoadingPage()
        if not stay:
            self.show(waiting)
        page = self.page

        def loaded(value: T) -> None:
            if self.page is page:
                self.attempt(partial(then, value))

        def failed() -> None:
            waiting.retry, waiting.reload = partial(self.load, code, then), self._device.reload
            if stay:
                self._overlays.tell(NOT_LOADED)

        code.load(self._device, loaded, failed)

    def attempt(self, action: Action) -> None:
        """Do something that may be refused. If that leaves no page, say why, or go home."""
        try:
            action()
        except Refusal as refusal:
            if isinstance(self.page, LoadingPage):
                if self.embedded:
                    self.show(RefusedPage(refusal.text, self.go))
                    return
                self.go(replace=True)
            self._overlays.tell(refusal.text, lasting=True)
