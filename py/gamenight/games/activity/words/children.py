"""The children's deck, and the file of its pictures (A21)."""

import json
import zlib
from collections.abc import Iterator

from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.words.deck import Entry, deck_rows

PICTURES_ASSET = "decks/pictures.bin"
"""One file for all tasks and languages, so that loading it tells nothing of a card."""


def children_asset(language: str) -> str:
    return f"decks/children/{language}.tsv"


def read_children(content: bytes) -> list[Entry]:
    """Raises ValueError."""
    return [entry for entry, _ in pictured_entries(content)]


def pictured_entries(content: bytes) -> Iterator[tuple[Entry, str]]:
    """After a header: task, method, value and the name of an emoji. Raises ValueError."""
    rows = deck_rows(content)
    return ((Entry(text, Method(way), int(value)), name) for text, way, value, name in rows)


def pack_pictures(tasks: dict[str, list[str]]) -> bytes:
    """Takes each SVG document with the tasks that it shows."""
    return zlib.compress(json.dumps(tasks, ensure_ascii=False).encode(), 9)


def read_pictures(content: bytes) -> dict[str, str]:
    """Each task's SVG document. Raises ValueError."""
    try:
        tasks = json.loads(zlib.decompress(content))
    except zlib.error as error:
        raise ValueError("not a file of pictures") from error
    return {text: svg for svg, texts in tasks.items() for text in texts}
