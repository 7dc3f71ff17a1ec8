"""The reader's language: choosing it, and loading its catalogue."""

import struct
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.overlays import Overlays
from gamenight.engine.text import ENGLISH, Text, say, word
from gamenight.ports.device import Device
from gamenight.ports.storage import StorageError
from gamenight.ui.html import Locale
from gamenight.ui.widgets import Action

LANGUAGE_KEY = "language"
"""Holds a bare code, which the loader reads before Python is up."""


class Language:
    def __init__(self, device: Device, navigator: Navigator, overlays: Overlays) -> None:
        self._device = device
        self._navigator = navigator
        self._overlays = overlays
        self._wanted = "en"
        self._use("en", ENGLISH)

    def word(self, text: Text | str) -> str:
        return word(text, self.locale.catalogue)

    def start(self, then: Action) -> None:
        """Load the link's language, or else the stored one, or else the browser's."""
        device = self._device
        wishes = (self._navigator.link.get("lang"), device.storage.read(LANGUAGE_KEY))
        codes = (code.lower().partition("-")[0] for code in (*wishes, *device.languages) if code)
        self._load(next((code for code in codes if code in device.spoken), "en"), then)

    def choose(self, code: str) -> None:
        with suppress(StorageError):
            self._device.storage.write(LANGUAGE_KEY, code)
        if (link := self._navigator.link).get("lang"):
            self._navigator.set_link(link.adding(lang=code), replace=True)
        self._load(code, lambda: None)

    def _load(self, code: str, then: Action) -> None:
        def loaded(data: bytes | None) -> None:
            try:
                catalogue = GNUTranslations(BytesIO(data or b""))
            except (OSError, ValueError, struct.error):  # some hosts send a page for a missing file
                self._overlays.tell(say("That language could not be loaded. Check the connection."))
            else:
                self._use(code, catalogue)
            then()

        self._wanted = code
        if code == "en":
            self._use(code, ENGLISH)
            then()
        else:
            self._device.fetch(f"locales/{code}.mo", loaded)

    def _use(self, code: str, catalogue: NullTranslations) -> None:
        if code == self._wanted:
            self.locale = Locale(code, catalogue, lambda name: self._device.assets.get(name, name))
