"""The running app: which page shows, in which language, and what lies over it."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from gettext import GNUTranslations
from io import BytesIO

from gamenight.app.addon import Addon
from gamenight.app.router import route
from gamenight.app.shell import frame
from gamenight.app.shell.link import Link
from gamenight.app.shell.notices import Confirmation, CrashPage, LoadingPage, Toast
from gamenight.app.shell.page import Page
from gamenight.app.shell.preferences import Preferences
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say, word
from gamenight.ports.device import Device
from gamenight.ports.storage import StorageError
from gamenight.session.bot_worker import BotWorker
from gamenight.session.store import SaveStore
from gamenight.ui.html import Locale, Node, Rendered, render

LANGUAGE_KEY = "language"
"""Holds a bare code, which the loader reads before Python is up."""
TOAST_SECONDS = 6


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.locale = Locale(url=self._url)
        self.preferences = Preferences(device.storage)
        self.shelf = SaveStore(device.storage)
        self.think = BotWorker(device, self._worker_failed)
        self.addons: list[Addon] = []
        self.link = Link()
        self.page: Page = LoadingPage()
        self.dialog: Callable[[], Node] | None = None
        self.toast: Toast | None = None
        self._wanted_language = "en"
        device.muted = self.preferences.muted

    @property
    def embedded(self) -> bool:
        return self.link.is_on("embed")

    @property
    def instant(self) -> bool:
        return self.link.get("pace") == "instant"

    @property
    def ready(self) -> bool:
        """Whether the screen takes input."""
        return not (isinstance(self.page, LoadingPage) and self.page.retry is None)

    @property
    def title(self) -> str:
        title: Text | str = say("Game Night")
        if self.page.title:
            title = say("{page} · Game Night", page=self.page.title)
        if self.page.your_turn:
            title = say("▶ Your turn · {title}", title=title)
        return self.word(title)

    def word(self, text: Text | str) -> str:
        return word(text, self.locale.catalogue)

    def _url(self, name: str) -> str:
        return self.device.assets.get(name, name)

    def render(self, shown: Rendered | None = None) -> Rendered:
        return render(frame.frame(self), self.locale, shown, self.page)

    def start(self, address: str) -> None:
        self.link = Link.read(address)
        wishes = (self.link.get("lang"), self.device.storage.read(LANGUAGE_KEY))
        codes = (
            code.lower().partition("-")[0] for code in (*wishes, *self.device.languages) if code
        )
        language = next((code for code in codes if code in self.device.spoken), "en")
        self._speak(language, partial(self.arrive, address))

    def arrive(self, address: str) -> None:
        """Show what the address bar says, as after Back or Forward."""
        self.link = Link.read(address)
        self.show(LoadingPage())
        self.attempt(partial(route, self, self.link))

    def go(self, fragment: str = "", *, replace: bool = False, **params: str) -> None:
        """Go to another screen by its link."""
        address = str(self.link.to(fragment, **params))

        def travel() -> None:
            self.device.set_address(address, replace=replace)
            self.arrive(address)

        self.leave(travel)

    def leave(self, then: Callable[[], object]) -> None:
        """Do something that takes this page's place, after asking if others depend on the page."""
        if warning := self.page.leave_warning():
            self.confirm(say("Leave this page?"), [warning], say("Leave"), then)
        else:
            then()

    def set_link(self, link: Link, *, replace: bool) -> None:
        """Change the address bar alone."""
        self.link = link
        self.device.set_address(str(link), replace=replace)

    def show(self, page: Page) -> None:
        leaving, self.page, self.dialog = self.page, page, None
        leaving.close()

    def load(self, bundles: Sequence[str], then: Callable[[], object]) -> None:
        """Leave this page, load code, and go on. A failed download offers another try."""
        self.show(waiting := LoadingPage())

        def loaded(ok: bool) -> None:
            if self.page is waiting and ok:
                self.attempt(then)
            else:
                waiting.retry = partial(self.load, bundles, then)
                waiting.reload = self.device.reload

        self.device.require(bundles, loaded)

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something that may be refused. If that leaves no page to show, go home."""
        try:
            action()
        except Refusal as refusal:
            if isinstance(self.page, LoadingPage):
                self.go(replace=True)
            self.tell(refusal.text, lasting=True)

    def tell(self, text: Text, link: Node = None, *, lasting: bool = False) -> None:
        """Say something briefly, or, if `lasting`, until it is dismissed."""
        self.toast = toast = Toast(text, link, lasting)

        def fade() -> None:
            if self.toast is toast:
                self.toast = None

        if not lasting:
            self.device.later(TOAST_SECONDS, fade)

    def dismiss_toast(self) -> None:
        self.toast = None

    def move_on(self) -> None:
        """The player does something new, so a brief word on what came before is stale."""
        if self.toast and not self.toast.lasting:
            self.toast = None

    def open_dialog(self, dialog: Callable[[], Node]) -> None:
        self.dialog = dialog

    def close_dialog(self) -> None:
        self.dialog = None

    def confirm(
        self, question: Text, details: Sequence[Text | None], yes: Text, then: Callable[[], object]
    ) -> None:
        self.dialog = Confirmation(question, details, yes, then, self.close_dialog).render

    def set_language(self, code: str) -> None:
        with suppress(StorageError):
            self.device.storage.write(LANGUAGE_KEY, code)
        if self.link.get("lang"):
            self.set_link(
                Link({**self.link.params, "lang": code}, self.link.fragment), replace=True
            )
        self._speak(code, lambda: None)

    def set_sound(self, on: bool) -> None:
        self.preferences.change(muted=not on)
        self.device.muted = not on

    def storage_changed(self) -> None:
        """Another tab has written to storage."""
        self.shelf.changed()
        self.preferences.reload()
        self.device.muted = self.preferences.muted
        self.page.storage_changed()
        for addon in self.addons:
            addon.storage_changed()

    def crash(self, trace: str) -> None:
        """An exception escaped. Every move is already saved, so reopening is the way on."""
        report = f"Game Night {self.device.version}\n{Link(self.link.params)}\n\n{trace}"
        crashed = CrashPage(report, self.device, partial(self.arrive, str(self.link)))
        with suppress(Exception):  # the page that failed may fail again as it closes
            self.show(crashed)

    def _speak(self, code: str, then: Callable[[], object]) -> None:
        self._wanted_language = code

        def loaded(data: bytes | None) -> None:
            if (catalogue := _catalogue(data)) is None:
                self.tell(say("That language could not be loaded. Check the connection."))
            elif self._wanted_language == code:
                self.locale = Locale(code, catalogue, self._url)
            then()

        if code == "en":
            self.locale = Locale(url=self._url)
            then()
        else:
            self.device.fetch(f"locales/{code}.mo", loaded)

    def _worker_failed(self, first: bool) -> None:
        self.page.bots_weakened()
        if first:
            self.tell(
                say("The bots’ engine has stopped, so the easy bot plays and advises for now.")
            )


def _catalogue(data: bytes | None) -> GNUTranslations | None:
    """Some hosts answer for a missing file with a page of their own."""
    try:
        return GNUTranslations(BytesIO(data or b""))
    except (OSError, ValueError, struct.error):
        return None
