"""Whole apps on CPython that meet in rooms, over a network that the test controls."""

import re
from html import unescape

from gamenight.browser import assembly
from tests.support.device import FakeClock, FakeDevice
from tests.support.network import FakeNetwork
from tests.support.tab import Tab

OWN_SERVER = {"peerServer": "./", "roomList": "rooms"}


class Friends:
    """Tabs that share a clock and a network. Each has a `node`, its way into that network."""

    def __init__(self, settings=OWN_SERVER):
        self.settings = settings
        self.clock = FakeClock()
        self.network = FakeNetwork(self.clock)
        self.tabs = []
        self.room_list = '{"rooms": []}'
        self.fetched, self.renewed = [], []

    def open(self, address="", *, storage=None, version="test"):
        """On a new device, unless it is given another tab's storage."""
        device = FakeDevice(storage, self.clock)
        device.settings, device.version = self.settings, version
        node = self.network.node()
        tab = Tab(address, lambda app: self._attach(app, node), device)
        tab.node = node
        self.tabs.append(tab)
        self.wait()
        return tab

    def join(self, host, extra="", **keywords):
        return self.open(invitation(host) + extra, **keywords)

    def shut(self, tab):
        """As when a tab is killed: nobody is told."""
        tab.node.break_channels()
        tab.close()
        self.tabs.remove(tab)

    def reload(self, tab):
        self.shut(tab)
        return self.open(tab.device.history[-1], storage=tab.device.storage)

    def click(self, tab, *element_ids):
        tab.click(*element_ids)
        self.wait()

    def wait(self, seconds=0.0):
        self.clock.wait(seconds)
        for tab in self.tabs:
            tab.look()

    def _attach(self, app, node):
        def fetch(address, done):
            self.fetched.append(address)
            self.clock.later(0, lambda: done(self.room_list))

        app.install(
            assembly.rooms(app, node.connect, fetch, lambda: self.renewed.append(app.device)),
            *assembly.sharing(app),
        )


def invitation(tab):
    """The query of the room's link."""
    closed = not tab.having("data-invite")
    if closed:
        tab.click("company")
    address = unescape(re.search(r'href="([^"]*)" id="invite"', tab.html)[1])
    if closed:
        tab.click("room-dialog-close")
    return address.removeprefix(tab.device.home)
