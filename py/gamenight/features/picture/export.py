"""A picture as a file, as words, and as the drawing that a link carries for its poster."""

from collections.abc import Iterable
from functools import cached_property

from attrs import frozen

from gamenight.app.shell.link import Link
from gamenight.engine.data import Json, write_json
from gamenight.engine.link_text import deflated
from gamenight.engine.text import Text
from gamenight.features.picture.flattening import Flattened, xml_text
from gamenight.features.picture.kit import THEMES, Kit
from gamenight.features.picture.layout import Layout
from gamenight.game_api.diagram import WIDTH
from gamenight.ui.html import Locale

PNG_SCALE = 2
DRAWING_FORMAT = 1
MAX_DRAWING = 20_000
"""Characters in a link, as `poster.js` also says."""


@frozen(eq=False)
class Picture:
    layout: Layout
    kit: Kit
    locale: Locale

    @property
    def alternative(self) -> str:
        """The picture in words, for whoever cannot see it."""
        return self._worded((*self.layout.summary, *self.layout.details))

    def svg(self, theme: str, scale: int = 1) -> str:
        """A document that needs no other file."""
        flat, height = Flattened(self.layout.drawing, self.kit, self.locale, theme), self.height
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH * scale}" '
            f'height="{height * scale}" viewBox="0 0 {WIDTH} {height}" role="img" '
            f'xml:lang="{self.locale.code}">'
            f"<title>{xml_text(self._worded(self.layout.summary))}</title>"
            f"<desc>{xml_text(self.alternative)}</desc>"
            f"<defs>{self.kit.definitions(flat.used)}</defs>{flat.markup}</svg>\n"
        )

    @property
    def height(self) -> int:
        return self.layout.height

    @cached_property
    def drawing(self) -> Json:
        """Both themes, without the art and the letters, which the site has."""
        drawn, ornaments = self.layout.drawing, self.layout.ornaments
        return {
            "format": DRAWING_FORMAT,
            "game": self.layout.game,
            "height": self.height,
            "alt": self._worded(self.layout.summary),
            **{t: Flattened(drawn, self.kit, self.locale, t, ornaments).markup for t in THEMES},
        }

    def _worded(self, sentences: Iterable[Text]) -> str:
        return " ".join(sentence.worded(self.locale.catalogue) for sentence in sentences)


def with_drawing(link: Link, picture: Picture) -> Link:
    """A link to the pictured moment, carrying the picture for its poster if that is short enough.

    The drawing names its moment, so that a poster can tell if the link has been edited since.
    """
    subject = f"{link.get('at') or ''}/{link.get('seat') or ''}/{link.fragment[-8:]}"
    text = deflated(write_json({**picture.drawing, "of": subject}).encode(errors="replace"))
    return (
        Link(link.params, f"{link.fragment}&drawing={text}") if len(text) <= MAX_DRAWING else link
    )
