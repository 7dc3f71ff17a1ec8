"""Puts the app, the device and the document together."""

from importlib import import_module
from pkgutil import iter_modules

from js import window

from gamenight.app.app import App
from gamenight.browser import addons, garbage
from gamenight.browser.device import BrowserDevice
from gamenight.browser.events import Events
from gamenight.browser.painter import Painter

STARTING_SECONDS = 1
"""Time enough for the game that a link names to load."""


def main() -> None:
    device = BrowserDevice()
    app = App(device)
    device.painter = painter = Painter(app)
    Events(app, painter).listen()
    for module in iter_modules(addons.__path__):
        import_module(f"{addons.__name__}.{module.name}").attach(app, device)
    painter.run(app.start, window.location.search + window.location.hash)
    painter.paint()
    device.later(STARTING_SECONDS, garbage.collect_from_now_on)
