"""What the home screen says of offline play, and its offer of a new version."""

from collections.abc import Callable

from gamenight.app.pages.home import HOME_FOOTER
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.frame import BANNERS
from gamenight.app.shell.navigator import Navigator
from gamenight.engine.text import say
from gamenight.session.store import SaveStore
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import banner, button, icon


class Offline:
    def __init__(
        self, navigator: Navigator, saves: SaveStore, update: Callable[[], object]
    ) -> None:
        self._navigator = navigator
        self._saves = saves
        self._update = update
        self.ready = False
        """Whether a whole version is cached."""
        self.outdated = False
        """Whether a version other than this tab's is cached."""

    @property
    def may_reload(self) -> bool:
        """Only on the home screen, so that no game is ever interrupted, or lost unsaved."""
        return self._navigator.page.is_home and not self._saves.holds_unsaved

    def declare(self) -> Feature:
        return Feature(slots=[BANNERS.fill(self._banner), HOME_FOOTER.fill(self._footer)])

    def _banner(self) -> Node:
        if not (self.outdated and self.may_reload):
            return None
        accept = button("update", say("Update"), self._update, cls="primary")
        return banner(say("A new version is ready. Your games are kept."), accept, id="outdated")

    def _footer(self) -> Node:
        if not self.ready:
            return None
        return h("p", icon("check"), " ", say("Ready to play offline"), id="offline-ready")
