"""Persistent storage of text by key."""

from typing import Protocol

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """The site's own prefix is added to every key."""

    def read(self, key: str) -> str | None:
        """None if the key is absent or storage is blocked."""

    def write(self, key: str, text: str) -> None:
        """Raises StorageError."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str = "") -> list[str]: ...


def read_stored(storage: Storage, key: str, *, limit: int) -> Json:
    """Unchecked JSON, or None if it is absent, damaged or longer than `limit`."""
    try:
        return read_json(storage.read(key) or "null", limit=limit)
    except Refusal:
        return None
