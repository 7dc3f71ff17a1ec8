"""The screen's wake lock, held for as long as anything has a reason for it."""

from typing import Any

from js import document, window
from pyodide.ffi import create_proxy


class WakeLock:
    """Browsers drop the lock when the page is hidden, and Safari grants it only after a tap."""

    def __init__(self) -> None:
        self._reasons: set[str] = set()
        self._lock: Any = None
        self._asking = self._refused = False
        document.addEventListener("visibilitychange", create_proxy(self._update))
        window.addEventListener("click", create_proxy(self._on_tap))

    def set(self, reason: str, awake: bool) -> None:
        if awake != (reason in self._reasons):
            self._reasons ^= {reason}
            self._update()

    def _on_tap(self, _: object) -> None:
        # Even with no reason left: once Safari has granted a lock in a tap, it needs no other tap.
        if self._refused:
            self._ask()
        self._update()

    def _update(self, _: object = None) -> None:
        held = self._lock is not None and not self._lock.released
        if self._reasons and not held:
            self._ask()
        elif held and not self._reasons:
            self._lock.release()
            self._lock = None

    def _ask(self) -> None:
        if not self._asking and not document.hidden and hasattr(window.navigator, "wakeLock"):
            self._asking = True
            window.navigator.wakeLock.request("screen").then(self._granted, self._denied)

    def _granted(self, lock: Any) -> None:
        self._lock, self._asking, self._refused = lock, False, False
        self._update()

    def _denied(self, _: object) -> None:
        self._asking, self._refused = False, True
