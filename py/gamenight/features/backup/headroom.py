"""How much room storage has left. Browsers do not say, so it is found by filling some."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.ports.storage import Storage, StorageError

HEADROOM = 400_000
"""Characters: enough for a long evening of games."""
_KEY = "headroom"


@contextmanager
def headroom_kept(storage: Storage) -> Iterator[None]:
    """Whatever is written meanwhile leaves the headroom free. Raises StorageError."""
    try:
        storage.write(_KEY, "0" * HEADROOM)
        yield
    finally:
        storage.remove(_KEY)


def is_crowded(storage: Storage) -> bool:
    """Storage that is blocked or holds nothing of ours is not, since dropping would not help."""
    try:
        with headroom_kept(storage):
            return False
    except StorageError:
        return bool(storage.keys())
