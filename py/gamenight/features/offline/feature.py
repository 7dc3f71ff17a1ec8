"""What the home screen says of offline play, and its offer of a new version."""

from collections.abc import Callable

from gamenight.app.addon import Addon
from gamenight.app.app import App
from gamenight.app.pages.home import HomePage
from gamenight.engine.text import say
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import banner, button, icon


class Offline(Addon):
    def __init__(self, app: App, update: Callable[[], object], renew: Callable[[], object]) -> None:
        self._app = app
        self._update = update
        self.renew = renew
        """Fetches any newer version, lets it take over, and reloads."""
        self.ready = False
        """Whether a whole version is cached."""
        self.outdated = False
        """Whether a version other than this tab's is cached."""

    @property
    def may_reload(self) -> bool:
        """Only on the home screen, so that no game is ever interrupted, or lost unsaved."""
        return isinstance(self._app.page, HomePage) and not self._app.shelf.holds_unsaved

    def banner(self) -> Node:
        if not (self.outdated and self.may_reload):
            return None
        accept = button("update", say("Update"), self._update, cls="primary")
        return banner(say("A new version is ready. Your games are kept."), accept, id="outdated")

    def footer(self) -> Node:
        if not self.ready:
            return None
        return h("p", icon("check"), " ", say("Ready to play offline"), id="offline-ready")


def renew(app: App) -> None:
    """Reload into the site's newest version. A plain reload would show the cached one again."""
    app.tell(say("Looking for the newest version…"), lasting=True)
    renewals = (addon.renew for addon in app.addons if isinstance(addon, Offline))
    next(renewals, app.device.reload)()
