"""How much room storage has left. Browsers do not say, so it is found by filling some."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from gamenight.features.backup.erasure import SafariPlace
from gamenight.ports.device import Device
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


class StorageSpace:
    """What the page knows of the room left, and of the browser's promise to keep what is stored."""

    def __init__(self, device: Device, place: SafariPlace | None) -> None:
        self.place = place
        self.crowded = False
        self.lasting: bool | None = None
        """None until the browser has answered."""
        self._device = device
        self._asked = False

    def check(self) -> None:
        """Storage that is blocked or holds nothing of ours is not crowded: dropping is no help."""
        storage = self._device.storage
        was, self.crowded = self.crowded, bool(storage.keys())
        if self.crowded:
            with suppress(StorageError), headroom_kept(storage):
                self.crowded = False
        if self.crowded != was:
            self._device.redraw()

    def ask_to_persist(self) -> None:
        if not self._asked:
            self._asked = True
            self._device.persist(partial(setattr, self, "lasting"))
