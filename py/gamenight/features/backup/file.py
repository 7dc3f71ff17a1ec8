"""A backup: all that a player has, as one value that merges and as one file."""

from __future__ import annotations

import zlib
from collections.abc import Mapping

from attrs import evolve, field, frozen

from gamenight.engine.data import LAST_TIME, Json, read_json, write_json
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.features.backup.feature import KIND
from gamenight.features.backup.items import Item, Items, is_sound, merge_items
from gamenight.features.backup.merge import merge_saves
from gamenight.progress.keys import checksum
from gamenight.progress.results import Ledger, is_name, unpack_ledger
from gamenight.session.save import Save, unpack_save

FORMAT = 1
MAX_SIZE = 16_000_000
"""Bytes. The most that a browser's storage holds comes to less, in any script."""

_GZIP = 31


@frozen
class Backup:
    ledger: Ledger = field(factory=Ledger)
    saves: Mapping[str, Save] = field(factory=dict)
    items: Items = field(factory=dict)

    def __or__(self, other: Backup) -> Backup:
        ledger = self.ledger | other.ledger
        saves = merge_saves((*self.saves.values(), *other.saves.values()), ledger)
        return Backup(ledger, saves, merge_items(self.items, other.items))

    def missing_from(self, merged: Backup) -> list[Save]:
        """The games that a merge has left out as deleted, and has no other copy of."""
        kept = {save.match_id for save in merged.saves.values()}
        return [save for save in self.saves.values() if save.match_id not in kept]

    def replays(self) -> list[Save]:
        """The finished games, the latest first."""
        finished = (save for save in self.saves.values() if save.result)
        return sorted(finished, key=lambda save: (-save.updated, save.id))

    def with_latest_replays(self, size: int) -> Backup:
        """Without the oldest finished games, so that the rest take at most so many characters."""
        saves = dict(self.saves)
        for save in self.replays():
            size -= len(save.write())
            if size < 0:
                del saves[save.id]
        return evolve(self, saves=saves)


def write_backup(backup: Backup) -> bytes:
    content = {
        **backup.ledger.pack(),
        "saves": [backup.saves[name].pack() for name in sorted(backup.saves)],
        "items": {key: [item.changed, item.value] for key, item in sorted(backup.items.items())},
    }
    file = {"format": FORMAT, "kind": KIND, "checksum": checksum(content), "content": content}
    # Half an emoji cannot be encoded, and its escape is valid JSON.
    return write_json(file).encode(errors="backslashreplace")


def read_backup(file: bytes) -> Backup:
    """Raises Refusal."""
    match read_json(file, limit=MAX_SIZE):
        case {"kind": kind, "format": int(number)} if kind == KIND and number > FORMAT:
            raise Refusal(say("It was written by a newer version of Game Night."))
        case {"kind": kind, "format": 1, "checksum": given, "content": content} if kind == KIND:
            if given != checksum(content):
                raise Refusal(say("It has been damaged or changed since it was exported."))
            return _unpack(content)
        case {"game": _, "log": _}:
            raise Refusal(say("It is the record of one game. Open it from the home screen."))
    raise _no_backup()


def write_gzipped(backup: Backup) -> bytes:
    return zlib.compress(write_backup(backup), wbits=_GZIP)


def read_gzipped(file: bytes) -> Backup:
    """Raises Refusal."""
    try:
        # One byte past the limit is enough for the reader to refuse a bomb.
        return read_backup(zlib.decompressobj(_GZIP).decompress(file, MAX_SIZE + 1))
    except zlib.error:
        raise _no_backup() from None


def _no_backup() -> Refusal:
    return Refusal(say("It is not a backup of Game Night."))


def _unpack(content: Json) -> Backup:
    match content:
        case {"saves": list(saves), "items": dict(items)}:
            ledger = unpack_ledger(content)
            return Backup(
                ledger,
                merge_saves(map(_save, saves), ledger),
                {key: _item(key, data) for key, data in items.items()},
            )
    raise Refusal(say("Its games or its settings are missing."))


def _save(data: Json) -> Save:
    save = unpack_save(data)
    if not is_name(save.match_id):
        raise Refusal(say("Its entry “{name}” is damaged.", name=save.id))
    return save


def _item(key: str, data: Json) -> Item:
    match data:
        case [int(changed), value] if 0 <= changed <= LAST_TIME and is_sound(key, value):
            return Item(changed, value)
    raise Refusal(say("Its entry “{name}” is damaged.", name=excerpt(key)))
