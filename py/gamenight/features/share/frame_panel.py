"""Share's part for a frame: a live preview, its width and theme, and the two snippets."""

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
    def __init__(self, home: str, title: str, fields: Fields) -> None:
        self._home = home
        self._title = title
        self._fields = fields
        self.width = FULL
        self.theme = AUTOMATIC

    def preview(self, link: Link) -> Node:
        """The embed itself, scaled down. Each address gets a new element, to spare the history."""
        address = f"{self._home}{framed(self._themed(link))}"
        frame = h(
            "iframe", src=address, title=say("Preview"), id=f"preview-{crc32(address.encode())}"
        )
        size = f"--width:{self.width or PREVIEWED_FULL};--height:{HEIGHT}"
        return h("div.share-scaled", frame, style=size)

    def controls(self, link: Link) -> Node:
        link, field, width = self._themed(link), self._fields.field, self.width or None
        return (
            self._choice("width", say("Width"), WIDTHS),
            self._choice("theme", say("Theme"), THEMES),
            field(
                "script",
                say("Script for your own site"),
                script_snippet(self._home, link, width),
                say("It fits its content, and tells your page the result."),
            ),
            field(
                "frame",
                say("Frame for any site"),
                frame_snippet(self._home, link, self._title, width),
                say("It shows a picture, and loads the game on a click."),
            ),
        )

    def _choice(self, name: str, label: Text, options: Mapping[Any, Text]) -> Node:
        change = partial(setattr, self, name)
        return labelled(label, choice(f"share-{name}", label, options, getattr(self, name), change))

    def _themed(self, link: Link) -> Link:
        return link if self.theme == AUTOMATIC else link.adding(theme=self.theme)
