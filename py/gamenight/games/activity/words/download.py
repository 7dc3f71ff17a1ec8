"""A built-in file, asked for again until it arrives."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gamenight.ports.clock import Timer
from gamenight.ports.device import Device

T = TypeVar("T")
RETRY_SECONDS = 3


class Download(Generic[T]):
    """`read` raises ValueError for a damaged file. `changed` is called after each attempt."""

    def __init__(
        self,
        device: Device,
        asset: str,
        read: Callable[[bytes], T],
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        self._device = device
        self._asset = asset
        self._read = read
        self._changed = changed
        self._retry = Timer(device)
        self._wanted = self.failed = False
        self.content: T | None = None

    def start(self) -> None:
        """Only the first call fetches."""
        if not self._wanted:
            self._wanted = True
            self._fetch()

    def close(self) -> None:
        self._wanted = False
        self._retry.cancel()

    def _fetch(self) -> None:
        self._device.fetch(self._asset, self._arrived)

    def _arrived(self, data: bytes | None) -> None:
        if not self._wanted:
            return
        try:
            self.content = self._read(data or b"")
        except ValueError:
            self._retry.set(RETRY_SECONDS, self._fetch)
        self.failed = not self.content
        self._changed()
