"""Whole apps on the real transport: what the page says about routes, and that play goes on."""

import re

import pytest

from gamenight.browser import assembly
from tests.support.device import FakeClock, FakeDevice
from tests.support.peerjs import OURS, Internet
from tests.support.rooms import OWN_SERVER, invitation
from tests.support.tab import Tab


class Homes:
    def __init__(self, services=OURS):
        self.clock = FakeClock()
        self.internet = Internet(self.clock, services)
        self.tabs = []

    def open(self, address, **traits):
        device = FakeDevice(clock=self.clock)
        device.settings = OWN_SERVER | {"roomList": None}
        machine = self.internet.machine(device, **traits)
        tab = Tab(
            address,
            lambda app: app.install(assembly.rooms(app, machine.connect, None, None)),
            device,
        )
        tab.machine = machine
        self.tabs.append(tab)
        self.wait(0.5)
        return tab

    def wait(self, seconds):
        self.clock.wait(seconds)
        for tab in self.tabs:
            tab.look()


def link(tab):
    return re.findall(r'data-link="(\w+)"', tab.html)


def test_each_guests_page_and_the_list_of_people_say_which_way():
    homes = Homes()
    host = homes.open("?game=zoo&guests=3")
    near, far = homes.open(invitation(host)), homes.open(invitation(host), routable=False)
    homes.wait(5)
    assert [link(tab) for tab in (host, near, far)] == [[], ["direct"], ["relay"]]
    assert re.search("Player 2 Direct.*Player 3 Via server", host.text)

    host.click("start")
    near.machine.routable, far.machine.routable = False, True
    for _ in range(30):
        homes.wait(1)
        assert not any(tab.has("room-problem") for tab in homes.tabs)
    assert [link(tab) for tab in (host, near, far)] == [[], ["relay"], ["direct"]]


@pytest.mark.parametrize("mover", [0, 1], ids=["host", "guest"])
def test_a_relayed_room_is_whole_again_after_a_change_of_network(mover):
    homes = Homes()
    host = homes.open("?game=zoo&guests=1")
    guest = homes.open(invitation(host), routable=False)
    homes.wait(10)
    homes.tabs[mover].machine.change_network()
    homes.wait(28)
    assert (link(guest), host.has("room-problem")) == (["relay"], False)


def test_with_no_relay_and_no_route_both_pages_say_what_would_help():
    homes = Homes(services=())
    host = homes.open("?game=zoo&guests=1")
    guest = homes.open(invitation(host), routable=False)
    homes.wait(14)
    assert all("the same Wi-Fi" in tab.text for tab in (host, guest))
    guest.machine.routable = True
    homes.wait(20)
    assert (link(guest), host.has("room-problem")) == (["direct"], False)
