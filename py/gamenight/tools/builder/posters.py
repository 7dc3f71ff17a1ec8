"""The script that puts a position on a poster, and the stamps that it sketches a record with."""

import json
from importlib.util import find_spec

from gamenight import games
from gamenight.features.picture.flattening import ATTRIBUTES, TAGS, Flattened
from gamenight.features.picture.kit import FOLDER, LETTERS, THEMES, Kit, kit_files
from gamenight.game_api.diagram import WIDTH
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.builder.checkout import ASSETS
from gamenight.tools.builder.site import Site, filled
from gamenight.ui.html import Locale, h

SCRIPT = "poster.js"


def add_posters(site: Site) -> None:
    """After the pictures' kits."""
    files = {
        "games": {entry.id: _files_of(entry, site) for entry in GAMES.values()},
        "letters": site.url(LETTERS),
        "width": WIDTH,
        "tags": TAGS,
        "attributes": ATTRIBUTES,
    }
    script = filled(
        (ASSETS / "scripts/posters/poster.js").read_text("utf-8"), {"files": json.dumps(files)}
    )
    site.add_asset(SCRIPT, script.encode())


def stamps_file(entry: Entry, kit: Kit) -> bytes:
    source = entry.part("stamps")
    looks = f"{entry.id} {source.CLASSES}"
    drawn = {name: h("g", drawing, cls=looks) for name, drawing in source.stamps()}
    themed = {
        theme: {name: Flattened(each, kit, Locale(), theme).markup for name, each in drawn.items()}
        for theme in THEMES
    }
    return json.dumps({"figures": source.figures(), **themed}, separators=(",", ":")).encode()


def _files_of(entry: Entry, site: Site) -> dict[str, str]:
    files = {"kit": site.url(kit_files(entry.id)[0])}
    if find_spec(f"{games.__name__}.{entry.id}.stamps"):
        kit = Kit.read(entry.id, lambda name: site.files[site.url(name)])
        reader = (ASSETS / f"scripts/posters/{entry.id}.js").read_bytes()
        files["stamps"] = site.add(f"{FOLDER}stamps-{entry.id}.json", stamps_file(entry, kit))
        files["reader"] = site.add(f"{FOLDER}{entry.id}.js", reader)
    return files
