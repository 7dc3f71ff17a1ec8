"""Share's part for a frame: a live preview, its width, theme and language, and the snippets."""

from collections.abc import Mapping
from functools import partial
from typing import Any
from zlib import crc32

from gamenight.app.shell.link import Link
from gamenight.app.shell.theme import AUTOMATIC, THEMES
from gamenight.engine.text import Text, say, say_in
from gamenight.features.share.fields import Fields
from gamenight.features.share.snippets import HEIGHT, frame_snippet, framed, script_snippet
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import choice, labelled

FULL = 0
WIDTHS = {
    360: say_in("width", "Narrow"),
    600: say_in("width", "Medium"),
    FULL: say_in("width", "Full"),
}
PREVIEWED_FULL = 900
"""The width of the column that a frame of full width is shown in."""


class FramePanel:
    def __init__(self, home: str, title: str, language: str, fields: Fields) -> None:
        self._home = home
        self._title = title
        self._fields = fields
        self.width = FULL
        self.theme = AUTOMATIC
        self.language = language
        self._languages = {
            language: say_in("language", "Mine"),
            AUTOMATIC: say_in("language", "The reader’s"),
        }

    def preview(self, link: Link) -> Node:
        """The embed itself, scaled down. Each address gets a new element, to spare the history."""
        address = f"{self._home}{framed(self._as_chosen(link))}"
        frame = h(
            "iframe", src=address, title=say("Preview"), id=f"preview-{crc32(address.encode())}"
        )
        size = f"--width:{self.width or PREVIEWED_FULL};--height:{HEIGHT}"
        return h("div.share-scaled", frame, style=size)

    def controls(self, link: Link) -> Node:
        link, field, width = self._as_chosen(link), self._fields.field, self.width or None
        return (
            self._choice("width", say("Width"), WIDTHS),
            self._choice("theme", say("Theme"), THEMES),
            self._choice("language", say("Language"), self._languages),
            field(
                "script",
                say("Script for your own site"),
                script_snippet(self._home, link, width),
                say("It fits its height to the game and to the screen."),
            ),
            field(
                "frame",
                say("Frame for any site"),
                frame_snippet(self._home, link, self._title, width),
                say("The same at a fixed height, where scripts are not allowed."),
            ),
        )

    def _choice(self, name: str, label: Text, options: Mapping[Any, Text]) -> Node:
        change = partial(setattr, self, name)
        return labelled(label, choice(f"share-{name}", label, options, getattr(self, name), change))

    def _as_chosen(self, link: Link) -> Link:
        choices = {"theme": self.theme, "lang": self.language}
        fixed = {name: chosen for name, chosen in choices.items() if chosen != AUTOMATIC}
        return link.adding(**fixed)
