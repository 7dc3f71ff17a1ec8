"""Puts the app, its features, the device and the document together."""

import json
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from js import JSON, AbortSignal, MutationObserver, ResizeObserver, document, window
from pyodide.ffi import create_proxy

from gamenight.app.app import App
from gamenight.app.shell.content_policy import content_policy
from gamenight.browser import assembly, garbage
from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice
from gamenight.browser.events import Events
from gamenight.browser.offline import ServiceWorker
from gamenight.browser.painter import Painter
from gamenight.features.backup.erasure import SafariPlace, safari_place
from gamenight.features.embed.feature import Embed
from gamenight.features.embed.place import Place
from gamenight.features.rooms.feature import Reconnect
from gamenight.features.sound import feature as sound
from gamenight.features.speech.feature import Speech
from gamenight.ports.google import Google
from gamenight.ports.peers import Network, PeerServer
from gamenight.ports.speech import Voices

STARTING_SECONDS = 1
"""Time enough for the game that a link names to load."""
FETCH_MS = 8000


def main() -> None:
    device = BrowserDevice()
    app = App(device)
    device.painter = painter = Painter(app, device.motions.painted)
    Events(app, painter).listen()
    _narrow_policy(device)
    window.gamenight.mayReload = create_proxy(lambda: not app.holds_unsaved)
    ask = create_proxy(partial(_ask_before_leaving, app))
    window.addEventListener("beforeunload", ask)
    worker = ServiceWorker(app.navigator, app.saves, device)
    app.install(
        sound.declare(device),
        Speech(partial(_voices, device), app.language, app.preferences).declare(),
        worker.offline.declare(),
        *assembly.progress(app, partial(_google, device), _safari_place()),
        assembly.rooms(app, partial(_peers, device), partial(_fetch, device), worker.renew),
        assembly.puzzles(app),
        assembly.lessons(app),
        *assembly.sharing(app),
    )
    address = window.location.search + window.location.hash
    _keep_place(app, address, lambda: window.removeEventListener("beforeunload", ask))
    if window.parent != window:
        _embed(app)
    wake = create_proxy(lambda _: document.hidden or device.run(app.events.emit, Reconnect()))
    for event in ("online", "visibilitychange"):
        window.addEventListener(event, wake)
    painter.run(app.start, address)
    painter.paint()
    device.later(STARTING_SECONDS, partial(assembly.load_latest_game, app))
    device.later(STARTING_SECONDS, garbage.collect_from_now_on)


def _ask_before_leaving(app: App, event: Any) -> None:
    if app.holds_unsaved:
        event.preventDefault()
        event.returnValue = True  # what older browsers go by


def _safari_place() -> SafariPlace | None:
    location, navigator = window.location, window.navigator
    ancestors = getattr(location, "ancestorOrigins", ())  # absent in Firefox
    return safari_place(
        navigator.userAgent,
        installed=getattr(navigator, "standalone", False)
        or window.matchMedia("(display-mode: standalone)").matches,
        foreign_frame=any(origin != location.origin for origin in ancestors),
    )


def _narrow_policy(device: BrowserDevice) -> None:
    policy = document.createElement("meta")
    policy.httpEquiv = "Content-Security-Policy"
    policy.content = content_policy(device.settings, device.home)
    document.head.append(policy)


def _keep_place(app: App, address: str, let_go: Callable[[], object]) -> None:
    """`frames.js` pauses a frame, and keeps its place in the history's entry."""
    place = Place(app.navigator, app.saves, address)
    app.install(place.declare())
    if kept := getattr(window.history.state, "paused", None):
        place.resume(json.loads(kept))
        window.history.replaceState(None, "")

    def pause() -> str | None:
        if (paused := place.pause()) is None:
            return None
        let_go()
        return json.dumps(paused)

    window.gamenight.pause = create_proxy(pause)


def _embed(app: App) -> None:
    root = document.getElementById("app")
    embed = Embed(
        app.navigator,
        lambda message: window.parent.postMessage(JSON.parse(json.dumps(message)), "*"),
    )
    app.install(embed.declare())
    measure = create_proxy(
        lambda *_: embed.measured(lambda: ceil(root.getBoundingClientRect().height))
    )
    ResizeObserver.new(measure).observe(root)
    # A board takes the height that the frame already has, so its arrival resizes nothing.
    MutationObserver.new(measure).observe(root, js_object(subtree=True, childList=True))


def _google(device: BrowserDevice) -> Google | None:
    from gamenight.browser.google import BrowserGoogle

    match device.settings.get("google"):
        case {"client_id": str(client_id)} as settings if client_id:
            return BrowserGoogle(device, settings)
    return None


def _voices(device: BrowserDevice, changed: Callable[[], object]) -> Voices | None:
    from gamenight.browser.speech import BrowserVoices

    # Android's WebView has no speech.
    return BrowserVoices(device, changed) if hasattr(window, "speechSynthesis") else None


def _peers(device: BrowserDevice, server: PeerServer) -> Network:
    from gamenight.browser.peers import network

    return network(device, server)


def _fetch(device: BrowserDevice, address: str, done: Callable[[str | None], object]) -> None:
    async def download() -> str:
        response = await window.fetch(address, js_object(signal=AbortSignal.timeout(FETCH_MS)))
        if not response.ok:
            raise OSError(f"HTTP {response.status}")
        return str(await response.text())

    if window.navigator.onLine and not document.hidden:
        device.spawn(download(), done)
    else:
        done(None)
