"""Gives rooms the browser's network. PeerJS and the rooms' screens load when one is opened."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import AbortSignal, document, window
from pyodide.ffi import create_proxy

from gamenight.app.app import App
from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice
from gamenight.features.rooms.feature import PeerServer, Rooms

if TYPE_CHECKING:
    from gamenight.ports.peers import Network

LIST_MS = 8000


def attach(app: App, device: BrowserDevice) -> None:
    def connect(broker: PeerServer) -> Network:
        from gamenight.browser.peers import Peers

        return Peers(device, broker)

    async def download(address: str) -> str:
        response = await window.fetch(address, js_object(signal=AbortSignal.timeout(LIST_MS)))
        if not response.ok:
            raise OSError(f"HTTP {response.status}")
        return str(await response.text())

    def fetch(address: str, done: Callable[[str | None], object]) -> None:
        if window.navigator.onLine and not document.hidden:
            device.spawn(download(address), done)
        else:
            done(None)

    def wake(_: object) -> None:
        if not document.hidden:
            device.run(rooms.wake)

    rooms = Rooms(app, connect, fetch)
    app.addons.append(rooms)
    listener = create_proxy(wake)
    for event in ("online", "visibilitychange"):
        window.addEventListener(event, listener)
