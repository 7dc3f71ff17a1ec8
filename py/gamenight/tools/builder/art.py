"""The pictures that the lists in `assets/art` name, as one sprite, and the posters."""

import json
from collections.abc import Iterable, Sequence
from functools import cache

from gamenight.engine.data import Json
from gamenight.games.registry import GAMES
from gamenight.tools.builder.checkout import ASSETS, BuildError, node_modules
from gamenight.tools.builder.site import Site

ICON = "lucide:"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"'
POSTER_PLACES = ((100, 5, 120), (38, 60, 64), (218, 60, 64), (8, 10, 44), (268, 10, 44))


def add_art(site: Site) -> None:
    site.add_asset("art.svg", sprite(listed()))
    for entry in GAMES.values():
        site.add_asset(f"posters/{entry.id}.svg", poster(entry.art))
    site.add_asset("posters/all.svg", poster([entry.art[0] for entry in GAMES.values()]))


def listed() -> list[str]:
    """Names stand apart by white space, and `#` starts a comment."""
    names = {name for entry in GAMES.values() for name in entry.art}
    for file in ASSETS.glob("art/*.txt"):
        for line in file.read_text("utf-8").splitlines():
            names.update(line.partition("#")[0].split())
    return sorted(names)


def sprite(names: Iterable[str]) -> bytes:
    symbols = (picture(name, "symbol", f'id="{name.replace(ICON, "icon-")}"') for name in names)
    return f"{SVG}>{''.join(symbols)}</svg>".encode()


def picture(name: str, tag: str, attributes: str) -> str:
    collection = _collection("lucide" if name.startswith(ICON) else "fluent-emoji-flat")
    key = name.removeprefix(ICON)
    key = collection.get("aliases", {}).get(key, {}).get("parent", key)
    if key not in collection["icons"]:
        raise BuildError(f"assets/art names the picture “{name}”, which does not exist.")
    drawing = collection | collection["icons"][key]
    box = f"0 0 {drawing['width']} {drawing['height']}"
    return f'<{tag} {attributes} viewBox="{box}">{drawing["body"]}</{tag}>'


def poster(names: Sequence[str]) -> bytes:
    """Pictures in a row, with the first one large in the middle."""
    places = zip(names, POSTER_PLACES, strict=False)
    pictures = (
        picture(name, "svg", f'x="{x}" y="{y}" width="{size}" height="{size}"')
        for name, (x, y, size) in places
    )
    return f'{SVG} viewBox="0 0 320 130">{"".join(pictures)}</svg>'.encode()


@cache
def _collection(name: str) -> Json:
    return json.loads((node_modules() / f"@iconify-json/{name}/icons.json").read_bytes())
