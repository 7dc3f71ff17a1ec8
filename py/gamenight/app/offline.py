"""What the home screen says of offline play, and its offer of a new version."""

from collections.abc import Callable

from gamenight.app.addon import Addon
from gamenight.app.app import App
from gamenight.app.home import HomePage
from gamenight.engine.text import say
from gamenight.kit.html import Node, h
from gamenight.kit.widgets import banner, button, icon


class Offline(Addon):
    def __init__(self, app: App, update: Callable[[], object]) -> None:
        self._app = app
        self._update = update
        self.ready = False
        """Whether a whole version is cached."""
        self.outdated = False
        """Whether a version other than this tab's is cached."""

    @property
    def may_reload(self) -> bool:
        """Only on the home screen, so that no game is ever interrupted."""
        return isinstance(self._app.page, HomePage)

    def banner(self) -> Node:
        if not (self.outdated and self.may_reload):
            return None
        accept = button("update", say("Update"), self._update, cls="primary")
        return banner(say("A new version is ready. Your games are kept."), accept, id="outdated")

    def footer(self) -> Node:
        if not self.ready:
            return None
        return h("p", icon("check"), " ", say("Ready to play offline"), id="offline-ready")
