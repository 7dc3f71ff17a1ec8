"""The page's side of the service worker: has it cache the site, and hears what it holds."""

import asyncio
from contextlib import suppress
from typing import Any

from js import document, navigator, window
from pyodide.ffi import JsException, create_proxy

from gamenight.app.shell.navigator import Navigator
from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice
from gamenight.features.offline.feature import Offline
from gamenight.session.store import SaveStore

SCRIPT = "service-worker.js"
HEAD_START = 1.5
"""Seconds for which the first screen has the device and the line to itself."""
RETRY_SECONDS = 60
UPDATE_SECONDS = 3600
RENEW_SECONDS = 120
POLL_SECONDS = 0.2


class ServiceWorker:
    def __init__(self, pages: Navigator, saves: SaveStore, device: BrowserDevice) -> None:
        self._pages = pages
        self._device = device
        self._workers: Any = None
        # There is none on plain http, and a sandboxed frame may not even ask.
        with suppress(JsException):
            self._workers = getattr(navigator, "serviceWorker", None)
        self._registration: Any = None
        self._accepted = False
        self._look = create_proxy(self._look_at_workers)
        self.offline = Offline(pages, saves, self._accept_update)
        self._task = asyncio.ensure_future(self._keep())

    async def _keep(self) -> None:
        await asyncio.sleep(HEAD_START)
        while not self._pages.ready:
            await asyncio.sleep(HEAD_START)
        if self._pages.embedded or not self._workers:
            return  # an article's reader has not asked for the other games
        self._workers.onmessage = create_proxy(self._hear)
        self._workers.oncontrollerchange = self._look
        while True:
            with suppress(JsException):  # the network is down, or storage is blocked
                await self._refresh()
            await asyncio.sleep(UPDATE_SECONDS if self.offline.ready else RETRY_SECONDS)

    async def _refresh(self) -> None:
        known = await self._workers.getRegistration()
        ours = known and known.scope == window.gamenight.base
        self._registration = known if ours else await self._workers.register(SCRIPT)
        if self._registration:
            self._registration.onupdatefound = self._look
            self._look_at_workers()
        if ours:
            await known.update()

    def _look_at_workers(self, _: object = None) -> None:
        if not self._registration:
            return
        installing, waiting = self._registration.installing, self._registration.waiting
        if installing:
            installing.onstatechange = self._look
        if active := self._registration.active:
            self.offline.outdated |= bool(waiting)
            if active.state == "activated":
                active.postMessage(js_object(type="check", version=self._device.version))
            else:
                active.onstatechange = self._look
        self._device.redraw()

    def _hear(self, event: Any) -> None:
        """The active worker's answer to `check`."""
        if not hasattr(event.data, "whole"):
            return
        replaced = event.data.version != self._device.version
        self.offline.ready = event.data.whole
        self.offline.outdated = replaced or bool(self._registration.waiting)
        document.documentElement.toggleAttribute("data-offline-ready", self.offline.ready)
        if replaced and self._accepted and self.offline.may_reload:
            window.location.reload()
        self._accepted &= not replaced
        self._device.redraw()

    def _accept_update(self) -> None:
        if waiting := self._registration.waiting:
            self._accepted = True
            waiting.postMessage(js_object(type="take-over"))
        else:  # another tab has let it take over
            window.location.reload()

    def renew(self) -> None:
        """Reload into the site's newest version. A plain reload would show the cached one again."""
        # If the new version cannot be had, as when offline, the page reloads all the same.
        work = asyncio.wait_for(self._bring_in_newest(), RENEW_SECONDS)
        self._device.spawn(work, lambda _: self._device.reload())

    async def _bring_in_newest(self) -> None:
        registration = self._workers and await self._workers.getRegistration()
        if not registration or registration.scope != window.gamenight.base:
            return
        await registration.update()
        while registration.installing:
            await asyncio.sleep(POLL_SECONDS)
        if waiting := registration.waiting:
            waiting.postMessage(js_object(type="take-over"))
            while waiting.state not in ("activated", "redundant"):
                await asyncio.sleep(POLL_SECONDS)
