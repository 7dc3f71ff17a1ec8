"""Sharing and the review."""

from gamenight.app.app import App
from gamenight.browser.device import BrowserDevice
from gamenight.features.share.feature import Sharing


def attach(app: App, device: BrowserDevice) -> None:
    app.addons.append(Sharing(app))
