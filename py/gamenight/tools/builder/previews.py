"""How a link to the site looks in a chat: a page's Open Graph tags, and the pictures they name."""

import re
from base64 import b64encode
from collections.abc import Sequence

import resvg_py

from gamenight.engine.text import Text, say
from gamenight.features.picture.kit import Kit
from gamenight.features.picture.lettering import EM, letter_id
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.builder import cache
from gamenight.tools.builder.art import NAMESPACE
from gamenight.tools.builder.site import Site
from gamenight.ui.html import Locale, Node, h

WIDTH, HEIGHT = 1200, 630
ALL = "all"
"""The name of the picture with every game in it."""
_LID = (360, 400)
_SHELF_STEP = 400


def preview_path(name: str, language: str) -> str:
    """It holds no hash, since a chat may ask for it long after a deploy."""
    return f"previews/{language}/{name}.png"


def preview_tags(
    title: Text,
    description: Text,
    picture: str,
    language: str,
    *,
    root: str = "",
    url: str | None = None,
) -> Node:
    """The addresses are relative until `site_address.py` is told where the site is.

    A page that its link's parameters change has no `url`, which a chat would put in their place.
    """
    properties: dict[str, Text | str | int | None] = {
        "type": "website",
        "site_name": say("Game Night"),
        "title": title,
        "description": description,
        "url": url,
        "image": root + preview_path(picture, language),
        "image:type": "image/png",
        "image:width": WIDTH,
        "image:height": HEIGHT,
        "image:alt": GAMES[picture].title if picture in GAMES else say("Game Night"),
    }
    return (
        h("meta", name="description", content=description),
        [h("meta", property=f"og:{key}", content=v) for key, v in properties.items() if v],
        h("meta", name="twitter:card", content="summary_large_image"),
    )


def add_previews(site: Site, locales: Sequence[Locale]) -> None:
    """Each game's box in each language, and all of them on a shelf in the first."""
    kit = Kit.read(next(iter(GAMES)), lambda name: site.files[site.url(name)])
    for locale in locales:
        boxes = {game: _box(site, kit, entry, locale) for game, entry in GAMES.items()}
        for game, box in boxes.items():
            site.files[preview_path(game, locale.code)] = _png(_placed(box, 0, 1.3, -3))
        if locale is locales[0]:
            step = min(_SHELF_STEP, (WIDTH - 40) / len(boxes))
            shelf = (
                _placed(box, (n - (len(boxes) - 1) / 2) * step, step / 410, 3 if n % 2 else -3)
                for n, box in enumerate(boxes.values())
            )
            site.files[preview_path(ALL, locale.code)] = _png("".join(shelf))


def _placed(box: str, aside: float, scale: float, tilt: int) -> str:
    place = f"translate({WIDTH / 2 + aside} {HEIGHT / 2}) rotate({tilt}) scale({scale})"
    return f'<g transform="{place}">{box}</g>'


def _box(site: Site, kit: Kit, entry: Entry, locale: Locale) -> str:
    # resvg knows no variables, so each gives way to its default.
    lid = re.sub(rb"var\([\w-]+,([^)]*)\)", rb"\1", site.files[site.url(f"posters/{entry.id}.svg")])
    width, height = _LID
    frame = f'x="{-width // 2}" y="{-height // 2}" width="{width}" height="{height}"'
    return (
        f'<g stroke="#2b2140" stroke-width="7" stroke-linejoin="round">'
        f'<rect {frame} rx="4" transform="translate(14 10)" fill="#d9a66b"/>'
        f'<image {frame} href="data:image/svg+xml;base64,{b64encode(lid).decode()}"/>'
        f'<rect {frame} rx="4" fill="none"/>{_title(kit, entry.title.worded(locale.catalogue))}</g>'
    )


def _title(kit: Kit, title: str) -> str:
    """Nothing for a script that the typeface lacks."""
    face = kit.typeface
    if not set(title) <= face.advances.keys():
        return ""
    (line,), size = face.fitted(title, 44, _LID[0] - 40, 1)
    letters = [(letter_id(letter), x) for letter, x in face.placed(line)]
    uses = "".join(f'<use href="#{id}" x="{x - face.width(line) / 2}"/>' for id, x in letters)
    return (
        f"<defs>{kit.definitions([id for id, _ in letters])}</defs>"
        f'<g transform="translate(0 -136) scale({size / EM})" fill="#fff4dc">'
        f'<g stroke-width="{EM / 5}">{uses}</g><g stroke="none">{uses}</g></g>'
    )


def _png(boxes: str) -> bytes:
    rays = "".join(
        f'<path d="M0 0L900 -71V71Z" transform="rotate({angle})"/>' for angle in range(0, 360, 18)
    )
    svg = (
        f'<svg xmlns="{NAMESPACE}" width="{WIDTH}" height="{HEIGHT}">'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#383a78"/>'
        f'<g transform="translate({WIDTH / 2} {HEIGHT / 2})" fill="#44468c">{rays}</g>{boxes}</svg>'
    )
    return cache.cached(
        ("preview", svg), lambda: resvg_py.svg_to_bytes(svg, skip_system_fonts=True)
    )
