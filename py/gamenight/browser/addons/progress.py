"""Joins a player's progress to the app, with lasting storage and Google as the browser has them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import window

from gamenight.features.profile.feature import Progress

if TYPE_CHECKING:
    from gamenight.app.app import App
    from gamenight.browser.device import BrowserDevice
    from gamenight.ports.google import Google


class BrowserOutside:
    def __init__(self, device: BrowserDevice) -> None:
        self._device = device

    def persist(self, done: Callable[[bool], object]) -> None:
        storage = getattr(window.navigator, "storage", None)  # absent on plain http
        if hasattr(storage, "persist"):
            self._device.spawn(window.navigator.storage.persist(), lambda kept: done(bool(kept)))
        else:
            done(False)

    def google(self) -> Google | None:
        match self._device.settings.get("google"):
            case {"client_id": str(client_id)} as settings if client_id:
                from gamenight.browser.google import BrowserGoogle

                return BrowserGoogle(self._device, settings)
        return None


def attach(app: App, device: BrowserDevice) -> None:
    app.addons.append(Progress(app, BrowserOutside(device)))
