"""Drawings from the Iconify packages."""

import json
from functools import cache

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.tools.builder.checkout import BuildError, node_modules

LINE_ICONS, EMOJI = "lucide", "fluent-emoji-flat"


@frozen
class Icon:
    box: str
    body: str

    @property
    def document(self) -> str:
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{self.box}">{self.body}</svg>'


def find_icon(icon_set: str, name: str, named_by: str) -> Icon:
    """Raises BuildError, which blames the file `named_by`."""
    collection = _collection(icon_set)
    key = collection.get("aliases", {}).get(name, {}).get("parent", name)
    if key not in collection["icons"]:
        raise BuildError(f"{named_by} names the icon “{icon_set}:{name}”, which does not exist.")
    drawing = collection | collection["icons"][key]
    return Icon(f"0 0 {drawing['width']} {drawing['height']}", drawing["body"])


@cache
def _collection(icon_set: str) -> Json:
    return json.loads((node_modules() / f"@iconify-json/{icon_set}/icons.json").read_bytes())
