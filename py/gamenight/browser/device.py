"""The browser as the app's `Device`."""

import asyncio
import os
import time
from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from js import URL, Blob, Date, document, window
from pyodide.ffi import JsException, to_js

from gamenight.browser import files, worker
from gamenight.browser.bridge import js_object
from gamenight.browser.motion import MotionPlayer
from gamenight.browser.painter import Painter
from gamenight.browser.speaker import Speaker
from gamenight.browser.storage import LocalStorage
from gamenight.browser.wake_lock import WakeLock
from gamenight.ports.clock import Cancel
from gamenight.ports.device import SpareWorker
from gamenight.ports.motion import Motion
from gamenight.ports.sound import Sound
from gamenight.ports.storage import Storage
from gamenight.ui.html import Element

T = TypeVar("T")
DOWNLOAD_SECONDS = 60
"""How long a file's address outlives the click, for browsers that ask before saving."""


class BrowserDevice:
    painter: Painter

    def __init__(self) -> None:
        self.can_share = hasattr(window.navigator, "share")
        self.storage: Storage = LocalStorage()
        self.settings = files.settings()
        self.version: str = files.VERSION
        self.home: str = window.location.origin + window.location.pathname
        self.assets: Mapping[str, str] = files.ASSETS
        self.languages: Sequence[str] = list(window.navigator.languages)
        self.spoken: Mapping[str, str] = files.LANGUAGES
        self.motions = MotionPlayer(self)
        self._speaker = Speaker()
        self._tasks: set[asyncio.Future[None]] = set()
        self._wake_lock = WakeLock()

    def run(self, action: Callable[..., Any], *arguments: object) -> Any:
        """Call the app from the browser's side: catch what it raises, and redraw."""
        return self.painter.run(action, *arguments)

    def spawn(self, work: Awaitable[T], done: Callable[[T | None], object]) -> None:
        """Hand the app a result when it is there, or None if the work fails.

        A failure that is not the browser's or the network's also shows the crash screen.
        """

        async def finish() -> None:
            result = None
            try:
                with suppress(OSError, JsException):
                    result = await work
            finally:
                self.run(done, result)

        def retire(task: asyncio.Future[None]) -> None:
            self._tasks.discard(task)
            self.painter.run(task.result, redraw=False)

        task = asyncio.ensure_future(finish())
        self._tasks.add(task)
        task.add_done_callback(retire)

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        run = partial(self.painter.run, action, redraw=False)
        return asyncio.get_event_loop().call_later(max(seconds, 0), run).cancel

    def utc_offset(self) -> int:
        return -int(Date.new().getTimezoneOffset())

    def persist(self, done: Callable[[bool], object]) -> None:
        storage = getattr(window.navigator, "storage", None)  # absent on plain http
        if hasattr(storage, "persist"):
            self.spawn(window.navigator.storage.persist(), lambda kept: done(bool(kept)))
        else:
            done(False)

    def token(self) -> str:
        return os.urandom(8).hex()

    def redraw(self) -> None:
        self.painter.redraw()

    def patch(self, element: Element) -> None:
        self.painter.patch(element)

    def adjust(self, element_id: str, attribute: str, value: str) -> None:
        self.painter.adjust(element_id, attribute, value)

    def focus(self, element_id: str) -> None:
        self.painter.focus.wanted = element_id

    def set_address(self, query: str, *, replace: bool) -> None:
        # A frame's history is its article's, whose Back button should leave the article.
        framed = window.parent != window
        with suppress(JsException):  # a sandboxed frame has no history
            change = window.history.replaceState if replace or framed else window.history.pushState
            change(None, "", window.location.pathname + query)
        if not replace:
            window.scrollTo(0, 0)

    def reload(self) -> None:
        window.location.reload()

    def fetch(self, asset: str, done: Callable[[bytes | None], object]) -> None:
        self.spawn(files.fetch_asset(asset), done)

    def require(self, names: Sequence[str], done: Callable[[bool], object]) -> None:
        loading = asyncio.gather(*map(files.require, names))
        self.spawn(loading, lambda loaded: done(loaded is not None))

    def think(self, question: str, done: Callable[[str | None], object]) -> None:
        self.spawn(worker.ask(question), done)

    def spare_worker(self) -> SpareWorker:
        thread = worker.Thread()
        return SpareWorker(lambda asked, done: self.spawn(thread.ask(asked), done), thread.close)

    def download(self, name: str, content: bytes, mime: str) -> None:
        address = URL.createObjectURL(Blob.new(to_js([to_js(content)]), js_object(type=mime)))
        link = document.createElement("a")
        link.href, link.download = address, name
        link.click()
        self.later(DOWNLOAD_SECONDS, lambda: URL.revokeObjectURL(address))

    def download_picture(self, name: str, svg: str, failed: Callable[[], object]) -> None:
        async def rasterise() -> bytes:
            image, canvas = document.createElement("img"), document.createElement("canvas")
            image.src = f"data:image/svg+xml,{window.encodeURIComponent(svg)}"
            await image.decode()
            canvas.width, canvas.height = image.naturalWidth, image.naturalHeight
            canvas.getContext("2d").drawImage(image, 0, 0)
            return b64decode(canvas.toDataURL("image/png").partition(",")[2])

        def save(png: bytes | None) -> None:
            if png:
                self.download(name, png, "image/png")
            else:
                failed()

        self.spawn(rasterise(), save)

    def copy(self, text: str, done: Callable[[bool], object]) -> None:
        async def succeeds(writing: Awaitable[None]) -> bool:
            await writing
            return True

        if hasattr(window.navigator, "clipboard"):  # absent on plain http
            # Safari allows this only during the click, and a task would start after it.
            writing = window.navigator.clipboard.writeText(text)
            self.spawn(succeeds(writing), lambda copied: done(bool(copied)))
        else:
            done(False)

    def share(self, text: str, link: str, failed: Callable[[], object]) -> None:
        async def works(sharing: Awaitable[None]) -> bool:
            try:
                await sharing
            except JsException as error:  # closed by the player, or open already
                return error.name in ("AbortError", "InvalidStateError")
            return True

        sharing = window.navigator.share(js_object(text=text, url=link))
        self.spawn(works(sharing), lambda worked: worked or failed())

    def animate(self, *motions: Motion) -> None:
        self.motions.queue(motions)
        self.redraw()

    @property
    def muted(self) -> bool:
        return self._speaker.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._speaker.muted = muted

    def sound(self, name: Sound, delay: float = 0) -> None:
        self._speaker.play(name, delay)

    def vibrate(self, milliseconds: Sequence[int]) -> None:
        self._speaker.vibrate(milliseconds)

    def keep_awake(self, awake: bool, reason: str = "stage") -> None:
        self._wake_lock.set(reason, awake)

    def outline(self, points: Sequence[Sequence[float]], size: float) -> str:
        by_pen = any(point[2] != 0.5 for point in points)
        options = js_object(size=size, thinning=0.4, simulatePressure=not by_pen, last=True)
        edge = window.gamenight.getStroke(to_js([list(point) for point in points]), options).to_py()
        # Curves through the midpoints, or a quick stroke would show as a polygon.
        sides = zip(edge, [*edge[1:], *edge[:1]], strict=True)
        curves = (
            f"Q{x:.1f} {y:.1f} {(x + u) / 2:.1f} {(y + v) / 2:.1f}" for (x, y), (u, v) in sides
        )
        return f"M{edge[0][0]:.1f} {edge[0][1]:.1f}{''.join(curves)}Z" if edge else ""
