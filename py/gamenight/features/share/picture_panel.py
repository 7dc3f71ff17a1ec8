"""Share's part for a picture: its files, its words, and snippets that link it to the game."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial

from gamenight.app.shell.theme import THEMES
from gamenight.engine.text import Text, say
from gamenight.features.picture.export import PNG_SCALE, Picture
from gamenight.features.share.fields import Fields
from gamenight.features.share.snippets import markdown_snippet, picture_snippet
from gamenight.game_api.diagram import WIDTH
from gamenight.ports.device import NO_PICTURE, Device
from gamenight.ui.html import Element, Node, Region, h
from gamenight.ui.widgets import button, choice, icon, labelled, switch, text_input

MAX_ADDRESS = 500


class PicturePanel:
    def __init__(
        self,
        device: Device,
        name: str,
        fields: Fields,
        ask_hint: Callable[[], object] | None,
        tell: Callable[[Text], object],
    ) -> None:
        """`name` is that of the files, without an ending."""
        self._device = device
        self._name = name
        self._fields = fields
        self._ask_hint = ask_hint
        self._failed = partial(tell, NO_PICTURE)
        self._uploaded = ""
        self.theme = "light"
        self.hint = False

    def preview(self, picture: Picture) -> Node:
        def build() -> Element:
            source = b64encode(picture.svg(self.theme).encode()).decode()
            return h("img", src=f"data:image/svg+xml;base64,{source}", alt=picture.alternative)

        return Region("share-picture", (picture, self.theme), build)

    def controls(self, picture: Picture, address: str | None, *, ready: bool) -> Node:
        """It is not `ready` while the hint is being sought."""
        themes = {theme: THEMES[theme] for theme in ("light", "dark")}
        change_theme = partial(setattr, self, "theme")
        downloads = (
            button(
                f"share-{kind}",
                (icon("download"), kind.upper()),
                partial(self._download, picture, kind) if ready else None,
                aria_label=say("Download as {kind}", kind=kind.upper()),
            )
            for kind in ("png", "svg")
        )
        return (
            h(
                "div.share-pair",
                choice("picture-theme", say("Theme"), themes, self.theme, change_theme),
                self._ask_hint
                and switch("picture-hint", say("With the hint"), self.hint, self._hint),
            ),
            h("div.share-pair", downloads),
            address and self._snippets(picture, address),
            self._fields.field("alt", say("The picture in words"), picture.alternative),
        )

    def _snippets(self, picture: Picture, address: str) -> Node:
        field, file, label = self._fields.field, f"{self._name}.png", say("The picture’s address")
        source, words = self._uploaded.strip() or file, picture.alternative
        entry = text_input(
            "share-address", label, self._uploaded, self._upload, MAX_ADDRESS, placeholder=file
        )
        note = say("Put the file beside your page, or upload it and paste its address here.")
        return (
            labelled(label, entry, note=note),
            field(
                "html",
                say("Picture with a link, for sites without frames"),
                picture_snippet(address, source, words, WIDTH),
            ),
            field("markdown", say("Markdown"), markdown_snippet(address, words, source)),
        )

    def _upload(self, address: str) -> None:
        self._uploaded = address[:MAX_ADDRESS]

    def _hint(self, on: bool) -> None:
        self.hint = on
        if on and self._ask_hint:
            self._ask_hint()

    def _download(self, picture: Picture, kind: str) -> None:
        name = f"{self._name}.{kind}"
        if kind == "png":
            self._device.download_picture(name, picture.svg(self.theme, PNG_SCALE), self._failed)
        else:
            self._device.download(name, picture.svg(self.theme).encode(), "image/svg+xml")
