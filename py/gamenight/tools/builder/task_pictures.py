"""The pictures of Activity's children's decks, in one file."""

from collections import defaultdict

from gamenight.games.registry import GAMES
from gamenight.tools.builder.checkout import ASSETS, BuildError
from gamenight.tools.builder.icon_sets import EMOJI, find_icon

CHILDREN = GAMES["activity"].part("words.children")
PICTURES_ASSET: str = CHILDREN.PICTURES_ASSET


def pictures_file() -> bytes:
    """The page finds a picture by the task's words alone, whatever their language."""
    names: dict[str, str] = {}
    tasks = defaultdict(list)
    for deck in sorted(ASSETS.glob(CHILDREN.children_asset("*"))):
        where = f"assets/{CHILDREN.children_asset(deck.stem)}"
        for entry, name in CHILDREN.pictured_entries(deck.read_bytes()):
            if names.setdefault(entry.text, name) != name:
                raise BuildError(f"{where} gives “{entry.text}” a second picture.")
            tasks[find_icon(EMOJI, name, where).document].append(entry.text)
    packed: bytes = CHILDREN.pack_pictures(tasks)
    return packed
