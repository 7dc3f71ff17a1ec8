"""The line from a frame to the page that holds it."""

import json
from math import ceil

from js import JSON, MutationObserver, ResizeObserver, document, window
from pyodide.ffi import create_proxy

from gamenight.app.app import App
from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice
from gamenight.engine.data import Json
from gamenight.features.embed.feature import Embedding


def attach(app: App, device: BrowserDevice) -> None:
    if window.parent == window:
        return
    root = document.getElementById("app")

    def post(message: Json) -> None:
        window.parent.postMessage(JSON.parse(json.dumps(message)), "*")

    def measure(*_: object) -> None:
        embedding.measured(lambda: ceil(root.getBoundingClientRect().height))

    app.addons.append(embedding := Embedding(app, post))
    listener = create_proxy(measure)
    ResizeObserver.new(listener).observe(root)
    # A board takes the height that the frame already has, so its arrival resizes nothing.
    MutationObserver.new(listener).observe(root, js_object(subtree=True, childList=True))
