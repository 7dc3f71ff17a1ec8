"""What a backup carries beside games and results: settings, and what games keep, such as decks."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.data import Json, write_json
from gamenight.engine.seats import NAME_LIMIT
from gamenight.games.registry import GAMES
from gamenight.kit.feats import Feats, Keepsake

SETTING = "setting:"
_WORD = re.compile(r"[\w-]{0,40}", re.ASCII)

CATALOGUE: dict[str, Feats] = {name: entry.part("feats").FEATS for name, entry in GAMES.items()}
KEEPSAKES = tuple(keepsake for feats in CATALOGUE.values() for keepsake in feats.keepsakes)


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
}


@frozen
class Item:
    changed: int
    """When a device first saw this value."""
    value: Json
    """None once it has been deleted."""


Items: TypeAlias = Mapping[str, Item]
"""By `setting:<name>`, or by a keepsake's key in storage."""


def keepsake_at(key: str) -> Keepsake | None:
    fitting = (k for k in KEEPSAKES if key.startswith(k.prefix))
    return next((k for k in fitting if _is_word(key.removeprefix(k.prefix))), None)


def is_sound(key: str, value: Json) -> bool:
    if keepsake := keepsake_at(key):
        return keepsake.is_sound(value) or (value is None and keepsake.blend is None)
    check = SETTINGS.get(key.removeprefix(SETTING)) if key.startswith(SETTING) else None
    return check is not None and check(value)


def merge_items(ours: Items, theirs: Items) -> dict[str, Item]:
    merged = {**theirs, **ours}
    for key in ours.keys() & theirs.keys():
        keepsake = keepsake_at(key)
        if keepsake and keepsake.blend:
            merged[key] = Item(0, keepsake.blend(ours[key].value, theirs[key].value))
        elif ours[key] != theirs[key]:
            merged[key] = max(
                ours[key], theirs[key], key=lambda i: (i.changed, write_json(i.value))
            )
    return merged
