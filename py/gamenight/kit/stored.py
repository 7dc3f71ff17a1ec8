"""Reading JSON from storage, which anything on the same origin may have written."""

from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import Refusal
from gamenight.kit.device import Storage


def read_stored(storage: Storage, key: str, *, limit: int) -> Json:
    """Unchecked, and None if it is absent, damaged or longer than `limit`."""
    try:
        return read_json(storage.read(key) or "null", limit=limit)
    except Refusal:
        return None
