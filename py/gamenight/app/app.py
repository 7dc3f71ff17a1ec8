"""The running app, as the browser drives it: start it, render it, and tell it of a crash."""

from contextlib import suppress

from gamenight.app.pages.launcher import Launcher
from gamenight.app.pages.play.page import PlayPage
from gamenight.app.pages.routes import Routes
from gamenight.app.shell.feature import Feature, Slot
from gamenight.app.shell.frame import frame
from gamenight.app.shell.link import Link
from gamenight.app.shell.notices import CrashPage
from gamenight.app.shell.shell import Shell
from gamenight.engine.text import Text, say
from gamenight.ports.device import Device
from gamenight.session.bot_worker import WorkerFailed
from gamenight.session.bus import on
from gamenight.session.store import StorageChanged
from gamenight.ui.html import Rendered, render

UNSAVED: Slot[[], bool] = Slot()
"""Whether a feature holds something that storage has refused."""


class App(Shell):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.launcher = Launcher(self)
        self.routes = Routes(self, self.launcher)
        self.navigator.routes.append(self.routes.open)
        self.events.subscribe(on(StorageChanged, self._reread), on(WorkerFailed, self._warn))

    @property
    def title(self) -> str:
        page = self.navigator.page
        title: Text = (
            say("{page} · Game Night", page=page.title) if page.title else say("Game Night")
        )
        if page.your_turn:
            title = say("▶ Your turn · {title}", title=title)
        return self.language.word(title)

    @property
    def holds_unsaved(self) -> bool:
        """Whether leaving or reloading would lose anything. An embed's finished game may go."""
        page, saves = self.navigator.page, self.saves
        if self.navigator.embedded:
            return any(saves.unsaved(save.id) and not save.result for save in saves.readable())
        playing_unsaved = isinstance(page, PlayPage) and page.session.unsaved
        return saves.holds_unsaved or playing_unsaved or any(self.slots(UNSAVED))

    def install(self, *features: Feature) -> None:
        """Their routes come before the app's own."""
        for feature in features:
            self.navigator.routes[-1:-1] = feature.routes
            self.slots.fillings += feature.slots
            self.events.subscribe(*feature.events)

    def start(self, address: str) -> None:
        self.navigator.link = Link.read(address)
        if self.navigator.embedded:
            self.preferences.hush()
        self.language.start(self.navigator.reopen)

    def render(self, shown: Rendered | None = None) -> Rendered:
        return render(frame(self), self.language.locale, shown, self.navigator.page)

    def storage_changed(self) -> None:
        """Another tab has written to storage."""
        self.events.emit(StorageChanged())

    def crash(self, trace: str) -> None:
        """An exception escaped. Every move is already saved, so reopening is the way on."""
        navigator = self.navigator
        report = f"Game Night {self.device.version}\n{Link(navigator.link.params)}\n\n{trace}"
        with suppress(Exception):  # the page that failed may fail again as it closes
            navigator.show(CrashPage(report, self.device, navigator.reopen))

    def _reread(self, _: StorageChanged) -> None:
        self.saves.changed()
        self.preferences.reload()
        self.navigator.page.update()
        self.device.redraw()

    def _warn(self, failure: WorkerFailed) -> None:
        if failure.first:
            self.overlays.tell(
                say("The bots’ engine has stopped, so the easy bot plays and advises for now.")
            )
