"""Sharing and the review."""

from gamenight.app.app import App
from gamenight.app.sharing import Sharing
from gamenight.browser.device import BrowserDevice


def attach(app: App, device: BrowserDevice) -> None:
    app.addons.append(Sharing(app))
