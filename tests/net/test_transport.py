"""Channels go by WebRTC or by the relay, and lose nothing between the two."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.net.transport import stream
from gamenight.net.wire import FROM_GUEST, FROM_HOST, ProtocolError, Wire
from gamenight.ports.peers import NetworkFault
from tests.support.device import FakeClock
from tests.support.fuzzing import quick
from tests.support.peerjs import OURS, Internet

CODE = "K7QM2X"


class End:
    """Listens to one side's channels. A guest says hello, as a real one does."""

    def __init__(self, machine, *, guest):
        self.machine, self._guest = machine, guest
        self.wires, self.heard, self.faults = {}, [], []

    @property
    def wire(self):
        (wire,) = self.wires.values()
        return wire

    def opened(self, channel):
        self.wires[channel] = Wire(channel, self.machine.device, FROM_HOST)
        if self._guest:
            self.wire.send({"hello": True})

    def received(self, channel, frame):
        if (message := self.wires[channel].read(frame)) and "n" in message:
            self.heard.append(message["n"])

    def closed(self, channel, trouble):
        self.wires.pop(channel, None)
        self.faults.append(trouble)


class Room:
    def __init__(self, services=OURS, host=None, **internet):
        self.clock = FakeClock()
        self.wait = self.clock.wait
        self.internet = Internet(self.clock, services, **internet)
        self.host = End(self.internet.machine(**host or {}), guest=False)
        self.reports = []
        self.registration = self.listen()

    def listen(self):
        network = self.host.machine.connect()
        registration = network.listen(CODE, "token", self.host, self.reports.append)
        self.wait(0.1)
        return registration

    def dial(self, seconds=0.5, code=CODE, **traits):
        guest = End(self.internet.machine(**traits), guest=True)
        guest.network = guest.machine.connect()
        guest.call = guest.network.dial(code, guest)
        self.wait(seconds)
        return guest

    def talk(self, guest, seconds):
        """Both sides count, four times a second. Checks that all arrived, once and in order."""
        first = len(guest.heard)
        for n in range(first, first + seconds * 4):
            guest.wire.send({"n": n})
            self.host.wire.send({"n": n})
            self.wait(0.25)
        self.wait(0.5)
        assert guest.heard == self.host.heard == list(range(first + seconds * 4))
        assert guest.faults == self.host.faults == []
        assert self.host.wire.channel.relayed == guest.call.relayed
        return "relay" if guest.call.relayed else "direct"


def test_webrtc_is_the_first_choice_and_then_the_server_sees_no_frame():
    room = Room()
    assert room.talk(room.dial(), 30) == "direct"
    assert set(room.internet.relayed) == {stream.PROBE}


def test_with_no_route_the_relay_opens_within_five_seconds():
    room = Room()
    guest = room.dial(3.5, routable=False)
    assert not guest.wires
    room.wait(1.5)
    assert room.talk(guest, 120) == "relay"
    assert not room.registration.unreached


@pytest.mark.parametrize(("host", "guest"), [(True, False), (False, True)])
def test_a_browser_without_webrtc_plays_by_the_relay(host, guest):
    room = Room(host={"webrtc": host})
    assert room.talk(room.dial(5, webrtc=guest), 30) == "relay"
    assert room.reports == [None]


def test_guests_in_one_room_may_differ():
    room = Room()
    room.dial()
    room.dial(5, routable=False)
    assert [channel.relayed for channel in room.host.wires] == [False, True]


def test_a_channel_that_dies_silently_is_replaced_and_later_comes_back():
    room = Room()
    guest = room.dial()
    guest.machine.routable = False
    assert room.talk(guest, 6) == "relay"
    assert room.talk(guest, 200) == "relay"
    guest.machine.routable = True
    assert room.talk(guest, 35) == "direct"


@pytest.mark.parametrize("side", ["host", "guest"])
def test_a_channel_that_fails_is_replaced_at_once(side):
    room = Room()
    guest = room.dial()
    (room.host if side == "host" else guest).machine.fail_channels()
    assert room.talk(guest, 1) == "relay"
    assert room.talk(guest, 4) == "direct"


def test_a_guest_that_needed_the_relay_does_not_wait_for_webrtc_again():
    room = Room()
    guest = room.dial(5, routable=False)
    guest.call.close()
    again = End(guest.machine, guest=True)
    guest.network.dial(CODE, again)
    room.wait(1.5)
    assert again.wire.channel.relayed


@pytest.mark.parametrize("services", [(), ("LIST",)], ids=["another server", "relay off"])
def test_with_no_relay_and_no_route_both_sides_know_within_fifteen_seconds(services):
    room = Room(services)
    guest = room.dial(14, routable=False)
    assert (guest.faults, room.registration.unreached) == ([NetworkFault.ROUTE], True)
    assert room.talk(room.dial(), 10) == "direct"
    assert not room.registration.unreached


def test_with_no_relay_a_browser_without_webrtc_is_told_so():
    room = Room((), host={"webrtc": False})
    assert room.dial(webrtc=False).faults == room.reports == [NetworkFault.BROWSER]


@pytest.mark.parametrize("webrtc", [True, False])
def test_an_absent_room_is_named_at_once(webrtc):
    assert Room().dial(code="222222", webrtc=webrtc).faults == [NetworkFault.ABSENT]


@pytest.mark.parametrize("routable", [True, False])
@pytest.mark.parametrize("leaver", ["guest", "channel", "room"])
def test_the_other_end_hears_of_a_close_at_once(routable, leaver):
    room = Room()
    guest = room.dial(5, routable=routable)
    {"guest": guest.call, "channel": room.host.wire.channel, "room": room.registration}[
        leaver
    ].close()
    room.wait(0.5)
    assert (room.host if leaver == "guest" else guest).faults == [NetworkFault.LOST]


def test_a_reloaded_host_is_not_mistaken_for_the_old_one():
    room = Room()
    guest = room.dial(5, routable=False)
    room.talk(guest, 3)
    room.host.machine.change_network()
    room.registration.close()
    room.listen()
    room.wait(3)
    assert guest.faults == [NetworkFault.LOST]


def test_a_direct_channel_outlives_the_server_and_finds_the_relay_again():
    room = Room()
    guest = room.dial()
    room.internet.stop()
    assert room.talk(guest, 30) == "direct"
    room.internet.up = True
    room.registration.reopen()
    room.wait(15)
    guest.machine.routable = False
    assert room.talk(guest, 6) == "relay"


@pytest.mark.parametrize("services", [OURS, ()])
def test_a_host_notices_a_socket_that_a_change_of_network_has_killed(services):
    room = Room(services)
    room.wait(60)
    assert (room.reports, room.host.machine.sockets) == ([None], 1)
    room.host.machine.change_network()
    room.wait(10)
    assert room.reports == [None, NetworkFault.SERVER]


def test_a_host_that_wakes_keeps_a_live_socket_and_finds_a_dead_one_sooner():
    room = Room()
    room.registration.reopen()
    room.wait(1)
    room.host.machine.change_network()
    room.registration.reopen()
    room.wait(4.5)
    assert (room.reports, room.host.machine.sockets) == ([None, NetworkFault.SERVER], 1)


def test_a_large_message_never_has_more_than_the_window_on_its_way():
    room = Room()
    guest = room.dial(5, routable=False)
    guest.machine.peers[0].down.dead = True
    room.host.wire.send({"n": 0, "text": "x" * 1_000_000})
    room.wait(1)
    assert sum(map(len, room.internet.relayed)) < stream.WINDOW + 17_000
    guest.machine.peers[0].down.dead = False
    room.wait(4)
    assert guest.heard == [0]


@pytest.mark.parametrize(("services", "answer"), [(("ECHO",), 7), ((), None)])
def test_a_question_is_answered_or_else_gets_none(services, answer):
    room, answers = Room(services), []
    room.registration.ask("ECHO", 7, answers.append)
    room.internet.machine().connect().ask("ECHO", 7, answers.append)
    room.wait(0.5)
    room.host.machine.change_network()
    room.registration.ask("ECHO", 7, answers.append)
    room.wait(20)
    assert answers == [answer, answer, None]
    assert list(room.internet.peers) == [f"gamenight-{CODE}"]


@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_lost_repeated_or_swapped_while_routes_come_and_go(seed):
    rng, room = Random(seed), Room(seed=seed, delay=0.3)
    guest = room.dial(6, routable=seed % 2 == 0)
    room.internet.loss, routes = 0.05, set()
    for n in range(400):
        if rng.random() < 0.03:
            guest.machine.routable = not guest.machine.routable
        if rng.random() < 0.02:
            rng.choice([guest, room.host]).machine.fail_channels()
        for end in (guest, room.host):
            end.wire.send({"n": n, "text": "x" * rng.choice([0, 0, 0, 20_000])})
        room.wait(0.5)
        routes.add(guest.call.relayed)
    room.internet.loss = 0
    room.wait(20)
    assert guest.heard == room.host.heard == list(range(400))
    assert True in routes


def test_a_guest_that_confirms_nothing_or_floods_is_dropped():
    silent = stream.Stream(len, FakeClock(), FROM_GUEST)
    silent.send("x" * (stream.MAX_KEPT + 1))
    with pytest.raises(ProtocolError):
        silent.tick()
    sent = []
    flooded = stream.Stream(sent.append, FakeClock(), FROM_GUEST)
    flooded.send("1 {}")
    with pytest.raises(ProtocolError):
        for _ in range(1000):
            flooded.accept("!0")
    assert sent == ["1 {}"] * 2


FRAMES = st.from_regex(r"[=!?x]?[0-9]{0,3}[ +]?[0-9]{0,3}", fullmatch=True) | st.sampled_from(
    [None, 7, [], "", "1 " + json.dumps({"n": 1}), "=" + "9" * 5000]
)


@quick
@given(st.lists(FRAMES, max_size=12))
def test_no_relayed_frame_from_a_stranger_troubles_the_host_or_its_guests(frames):
    room = Room()
    guest = room.dial(5, routable=False)
    wire = room.host.wire
    room.host.received = lambda channel, frame: (
        channel is wire.channel and End.received(room.host, channel, frame)
    )
    for frame in frames:
        room.host.machine.peers[0].tell({"type": "RELAY", "src": "stranger", "frame": frame})
    room.wait(3)
    guest.wire.send({"n": 0})
    room.wait(1)
    assert (room.host.heard, guest.faults) == ([0], [])
