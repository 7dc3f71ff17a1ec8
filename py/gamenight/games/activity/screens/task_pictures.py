"""Loads the pictures of the children's deck, and shows a task's (A21)."""

from base64 import b64encode

from gamenight.games.activity.words.children import PICTURES_ASSET, read_pictures
from gamenight.games.activity.words.download import Download
from gamenight.ports.device import Device
from gamenight.ui.html import Element, h


class TaskPictures:
    def __init__(self, device: Device) -> None:
        self._download = Download(device, PICTURES_ASSET, read_pictures)

    def load(self) -> None:
        self._download.start()

    def picture(self, task: str) -> Element | None:
        """Decoration, since the task's words stand beside it."""
        pictures = self._download.content or {}
        if task not in pictures:
            return None
        data = b64encode(pictures[task].encode()).decode()
        source = f"data:image/svg+xml;base64,{data}"
        return h("img.task-picture", src=source, alt="", draggable="false")

    def close(self) -> None:
        self._download.close()
