"""Puts the app, the device and the document together."""

from js import window

from gamenight.app.app import App
from gamenight.browser import garbage
from gamenight.browser.addons import embedding, offline, policy, progress, rooms, sharing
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
    for addon in (embedding, offline, policy, progress, rooms, sharing):
        addon.attach(app, device)
    painter.run(app.start, window.location.search + window.location.hash)
    painter.paint()
    device.later(STARTING_SECONDS, garbage.collect_from_now_on)
