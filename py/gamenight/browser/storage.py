"""localStorage, where even naming it throws if the browser blocks it."""

from contextlib import suppress

from js import Object, window
from pyodide.ffi import JsException

from gamenight.ports.storage import StorageError

PREFIX = "gamenight:"
"""Keeps our keys apart from those of another site on the same origin."""
# Some browsers make a blocked storage null instead, which has no attributes.
_BLOCKED = (JsException, AttributeError)


class LocalStorage:
    def read(self, key: str) -> str | None:
        with suppress(*_BLOCKED):
            if isinstance(text := window.localStorage.getItem(PREFIX + key), str):
                return text
        return None

    def write(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(PREFIX + key, text)
        except _BLOCKED as error:
            raise StorageError(str(error)) from None

    def remove(self, key: str) -> None:
        with suppress(*_BLOCKED):
            window.localStorage.removeItem(PREFIX + key)

    def keys(self, prefix: str = "") -> list[str]:
        with suppress(*_BLOCKED):
            every: list[str] = Object.keys(window.localStorage).to_py()
            return [key.removeprefix(PREFIX) for key in every if key.startswith(PREFIX + prefix)]
        return []
