"""The site's pictures: a sprite for each folder of `assets/art`, and the posters."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree as xml

from gamenight.games.registry import GAMES
from gamenight.tools.builder.checkout import ASSETS, BuildError
from gamenight.tools.builder.icon_sets import LINE_ICONS, find_icon
from gamenight.tools.builder.inlining import without_inner_uses
from gamenight.tools.builder.site import Site
from gamenight.ui.widgets import SHARED, sprite_file

ICON = "lucide:"
NAMESPACE = "http://www.w3.org/2000/svg"
# Browsers disagree on whether these reach into another file, and filters are slow on phones.
NOT_PORTABLE = re.compile(r"url\(|<(?:style|script|image|filter)\b")

Pieces = dict[str, xml.Element]
"""The top-level elements of a sprite, by id."""


def add_art(site: Site) -> None:
    folders = read_folders(ASSETS / "art")
    folders[SHARED] = {**_stock(_listed()), **folders[SHARED]}
    for name, pieces in folders.items():
        site.add_asset(sprite_file(name), document(folders, name, pieces))
    for game in GAMES:
        site.add_asset(f"posters/{game}.svg", standalone(folders, "covers", game))
    site.add_asset("icon.svg", standalone(folders, SHARED, "app-icon"))


def read_folders(root: Path) -> dict[str, Pieces]:
    folders: dict[str, Pieces] = {}
    for file in sorted(root.glob("*/*.svg")):
        pieces = folders.setdefault(file.parent.name, {})
        for piece in _read(file):
            if pieces.setdefault(name := piece.attrib["id"], piece) is not piece:
                raise BuildError(f"assets/art/{file.parent.name} has two pieces named “{name}”.")
    return folders


def document(folders: dict[str, Pieces], home: str, names: Iterable[str], face: str = "") -> bytes:
    """These pieces of a folder and all that they use, which may be `folder#piece` of another."""
    wanted = [(home, name) for name in names]
    definitions = xml.Element("defs")

    def local(folder: str, name: str) -> str:
        return name if folder == home else f"{folder}--{name}"

    for folder, name in wanted:
        if name not in folders.get(folder, {}):
            raise BuildError(f"assets/art/{home} uses “{folder}#{name}”, which does not exist.")
        # A picture of its own is drawn once, so its bytes count for more than its elements.
        piece = (
            deepcopy(folders[folder][name]) if face else without_inner_uses(folders, folder, name)
        )
        piece.set("id", local(folder, name))
        for use in piece.iter("use"):
            source, _, target = use.attrib["href"].partition("#")
            used = (source or folder, target)
            use.set("href", f"#{local(*used)}")
            if used not in wanted:
                wanted.append(used)
        definitions.append(piece)
    body = re.sub(r">\s+<", "><", xml.tostring(definitions, "unicode")).replace(" />", "/>")
    box = f' viewBox="{folders[home][face].attrib["viewBox"]}"' if face else ""
    shown = f'<use href="#{face}"/>' if face else ""
    return f'<svg xmlns="{NAMESPACE}"{box}>{body}{shown}</svg>'.encode()


def standalone(folders: dict[str, Pieces], folder: str, name: str) -> bytes:
    """One piece as a picture of its own, for an `<img>`."""
    return document(folders, folder, [name], name)


def _read(file: Path) -> Iterator[xml.Element]:
    source, where = file.read_text("utf-8"), f"assets/art/{file.parent.name}/{file.name}"
    if found := NOT_PORTABLE.search(source):
        raise BuildError(f"{where} has “{found[0]}”, which does not work in every browser.")
    try:
        root = xml.fromstring(source.replace(f' xmlns="{NAMESPACE}"', ""))
    except xml.ParseError as error:
        raise BuildError(f"{where}: {error}") from None
    for child in root:
        for piece in child if child.tag == "defs" else [child]:
            if "id" not in piece.attrib:
                raise BuildError(f"{where} has a <{piece.tag}> without an id at its top.")
            yield piece


def _listed() -> list[str]:
    """Names stand apart by white space, and `#` starts a comment."""
    names: set[str] = set()
    for file in ASSETS.glob("art/*.txt"):
        names.update(re.sub("#.*", "", file.read_text("utf-8")).split())
    return sorted(names)


def _stock(names: Iterable[str]) -> Pieces:
    symbols = (stock_symbol(name) for name in names)
    return {symbol.attrib["id"]: symbol for symbol in symbols}


def stock_symbol(name: str) -> xml.Element:
    if not name.startswith(ICON):
        raise BuildError(f"assets/art names the icon “{name}”, which does not exist.")
    icon = find_icon(LINE_ICONS, name.removeprefix(ICON), "assets/art")
    # As bold as the type beside it, and solid where a style sheet says so.
    body = icon.body.replace('stroke-width="2"', 'stroke-width="2.6"')
    body = body.replace('fill="none"', 'style="fill:var(--icon-fill,none)"')
    id = name.replace(ICON, "icon-")
    return xml.fromstring(f'<symbol id="{id}" viewBox="{icon.box}">{body}</symbol>')
