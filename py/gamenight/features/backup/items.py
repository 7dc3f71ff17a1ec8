"""What a backup carries beside games and results: settings, and what games keep, such as decks."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.data import Json, write_json
from gamenight.engine.seats import NAME_LIMIT
from gamenight.features.share import notes
from gamenight.game_api.achievements import SyncedKey
from gamenight.progress import learning
from gamenight.progress.catalogue import CATALOGUE

SETTING = "setting:"
_WORD = re.compile(r"[\w-]{0,40}", re.ASCII)

SYNCED_KEYS = (
    *(synced for spec in CATALOGUE.values() for synced in spec.synced_keys),
    SyncedKey(learning.PREFIX, learning.is_sound, learning.blend),
    SyncedKey(notes.PREFIX, notes.is_sound),
)


def _is_word(value: Json) -> bool:
    return isinstance(value, str) and _WORD.fullmatch(value) is not None


def _are_words(value: Json) -> bool:
    return (
        isinstance(value, dict)
        and len(value) < 20
        and all(map(_is_word, (*value, *value.values())))
    )


SETTINGS: dict[str, Callable[[Json], bool]] = {
    "name": lambda value: isinstance(value, str) and len(value) <= NAME_LIMIT,
    "muted": lambda value: isinstance(value, bool),
    "guided": lambda value: isinstance(value, bool),
    "cosmetics": _are_words,
    "language": _is_word,
    "theme": _is_word,
}


@frozen
class Item:
    changed: int
    """When a device first saw this value."""
    value: Json
    """None once it has been deleted."""


Items: TypeAlias = Mapping[str, Item]
"""By `setting:<name>`, or by a synced key's name in storage."""


def synced_key_of(key: str) -> SyncedKey | None:
    fitting = (k for k in SYNCED_KEYS if key.startswith(k.prefix))
    return next((k for k in fitting if _is_word(key.removeprefix(k.prefix))), None)


def is_sound(key: str, value: Json) -> bool:
    if synced := synced_key_of(key):
        return synced.is_sound(value) or (value is None and synced.blend is None)
    check = SETTINGS.get(key.removeprefix(SETTING)) if key.startswith(SETTING) else None
    return check is not None and check(value)


def merge_items(ours: Items, theirs: Items) -> dict[str, Item]:
    merged = {**theirs, **ours}
    for key in ours.keys() & theirs.keys():
        synced = synced_key_of(key)
        if synced and synced.blend:
            merged[key] = Item(0, synced.blend(ours[key].value, theirs[key].value))
        elif ours[key] != theirs[key]:
            merged[key] = max(
                ours[key], theirs[key], key=lambda i: (i.changed, write_json(i.value))
            )
    return merged
