"""Loads the pictures of the children's deck, and shows a task's (A21)."""

from base64 import b64encode

from gamenight.games.activity.words.children import PICTURES_ASSET, read_pictures
from gamenight.games.activity.words.supply import RETRY_SECONDS
from gamenight.ports.clock import Cancel
from gamenight.ports.device import Device
from gamenight.ui.html import Element, h


class TaskPictures:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._pictures: dict[str, str] = {}
        self._wanted = False
        self._retry: Cancel | None = None

    @property
    def ready(self) -> bool:
        return bool(self._pictures)

    def load(self) -> None:
        """Only the first call fetches. A failed download is tried again until `close`."""
        if not self._wanted:
            self._wanted = True
            self._fetch()

    def picture(self, task: str) -> Element | None:
        """Decoration, since the task's words stand beside it."""
        if task not in self._pictures:
            return None
        data = b64encode(self._pictures[task].encode()).decode()
        source = f"data:image/svg+xml;base64,{data}"
        return h("img.task-picture", src=source, alt="", draggable="false")

    def close(self) -> None:
        self._wanted = False
        if self._retry:
            self._retry()

    def _fetch(self) -> None:
        self._device.fetch(PICTURES_ASSET, self._arrived)

    def _arrived(self, content: bytes | None) -> None:
        try:
            self._pictures = read_pictures(content or b"")
        except ValueError:
            if self._wanted:
                self._retry = self._device.later(RETRY_SECONDS, self._fetch)
