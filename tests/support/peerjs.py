"""PeerJS and a signalling server on CPython, so that the real transport runs on a fake clock."""

from random import Random

from gamenight.net.transport.network import PeerNetwork
from gamenight.net.transport.server_socket import Endpoint
from gamenight.ports.peers import NetworkFault
from tests.support.device import FakeDevice

OURS = ("LIST", "RELAY")


class Internet:
    """`services` are what the server offers. Another PeerServer has none."""

    def __init__(self, clock, services=OURS, *, seed=0, delay=0.01):
        self.clock, self.services, self.delay = clock, services, delay
        self.rng = Random(seed)
        self.up = True
        self.loss = 0.0
        """The share of relayed frames that the server drops."""
        self.peers = {}
        self.relayed = []
        self._pairs = set()

    def machine(self, device=None, **traits):
        return Machine(self, device or FakeDevice(clock=self.clock), **traits)

    def stop(self):
        self.up = False
        for peer in tuple(self.peers.values()):
            peer.lose_socket()
        self.peers.clear()
        self._pairs.clear()

    def register(self, peer):
        self.peers[peer.id] = peer
        peer.tell({"type": "OPEN", **({"services": list(self.services)} if self.services else {})})

    def unregister(self, peer):
        if self.peers.get(peer.id) is peer:
            del self.peers[peer.id]
            for one, other in sorted(self._pairs):
                if one == peer.id and other in self.peers:
                    self.peers[other].tell({"type": "RELAY", "src": peer.id})

    def handle(self, peer, message):
        kind, other = message["type"], self.peers.get(message.get("dst"))
        assert kind in ("OFFER", "CANDIDATE", "LIST", *self.services)
        if kind == "RELAY" and other:
            self._pairs |= {(peer.id, other.id), (other.id, peer.id)}
            self.relayed.append(message["frame"])
            if self.rng.random() >= self.loss:
                other.tell({"type": kind, "src": peer.id, "frame": message["frame"]})
        elif kind == "RELAY":
            peer.tell({"type": kind, "src": message["dst"]})
        elif kind == "OFFER" and other:
            other.down.carry(lambda: other.answer(message["payload"]))
        elif kind == "OFFER":
            peer.tell({"type": "EXPIRE", "src": message["dst"]})
        elif kind != "LIST":
            peer.tell({**message, "src": peer.id if other else None})


class Machine:
    """While it is not `routable`, no data channel opens, and open ones carry nothing."""

    def __init__(self, internet, device, *, routable=True, webrtc=True):
        self.internet, self.device = internet, device
        self.routable, self.webrtc = routable, webrtc
        self.peers = []
        self.sockets = 0

    def connect(self, server=None):
        def make_peer(*arguments):
            self.peers.append(Peer(self, *arguments))
            return self.peers[-1]

        return PeerNetwork(Endpoint(self.device, make_peer, server is None or server.may_probe))

    def change_network(self):
        """Its sockets and data channels die, and nobody is told."""
        for peer in self.peers:
            peer.up.dead = peer.down.dead = True
            for channel in peer.channels:
                channel.broken = True

    def fail_channels(self):
        """As when the browser gives them up."""
        for peer in self.peers:
            for channel in peer.channels:
                channel.hang_up()


class Pipe:
    """Delays, and keeps the order."""

    def __init__(self, internet):
        self._internet = internet
        self._arrival = 0.0
        self.dead = False

    def carry(self, arrive):
        clock, lag = self._internet.clock, self._internet.rng.random() * self._internet.delay
        self._arrival = max(self._arrival + 1e-5, clock.now() + lag)
        if not self.dead:
            clock.later(self._arrival - clock.now(), lambda: self.dead or arrive())


class Peer:
    def __init__(self, machine, peer_id, token, listener, channel_listener):
        self.machine, self.internet, self.id = machine, machine.internet, peer_id
        self.listener, self.channel_listener = listener, channel_listener
        self.has_webrtc = machine.webrtc
        self.connected = False
        self.channels = []
        self.up, self.down = Pipe(self.internet), Pipe(self.internet)

    def connect(self):
        self.machine.sockets += 1
        self._hang_up()
        self.up, self.down = Pipe(self.internet), Pipe(self.internet)
        self.connected = self.internet.up
        self.up.carry(
            lambda: self.internet.register(self) if self.connected else self.lose_socket()
        )

    def send(self, message):
        if self.connected:
            self.up.carry(lambda: self.internet.handle(self, message))

    def call(self, peer_id):
        if not self.has_webrtc:
            return None
        channel = DataChannel(self)
        self.send({"type": "OFFER", "dst": peer_id, "payload": channel})
        return channel

    def close(self):
        self._hang_up()
        for channel in self.channels:
            channel.close()

    def tell(self, message):
        self.down.carry(lambda: self.listener.message(message))

    def lose_socket(self):
        self.connected, self.up.dead = False, True
        self.down.carry(lambda: self.listener.disconnected(NetworkFault.SERVER))

    def answer(self, calling):
        if self.has_webrtc:
            own = DataChannel(self)
            own.other, calling.other, calling.answered = calling, own, True
            self.channel_listener.called(calling.peer.id, own)
            own.carry(calling.open)
            calling.carry(own.open)

    def _hang_up(self):
        down = self.down
        self.connected, down.dead = False, True
        self.up.carry(lambda: self.down is not down or self.internet.unregister(self))


class DataChannel:
    def __init__(self, peer):
        self.peer, self.other = peer, None
        self.answered = self.closed = self.broken = False
        self._pipe = Pipe(peer.internet)
        peer.channels.append(self)

    def send(self, frame):
        self.carry(lambda: self.other.peer.channel_listener.received(self.other, frame))

    def close(self):
        if self.other:
            self.carry(self.other.hang_up)
        self.closed = True

    def open(self):
        self.peer.channel_listener.opened(self)

    def hang_up(self):
        if not self.closed:
            self.close()
            self.peer.channel_listener.closed(self)

    def carry(self, arrive):
        ends = (self, self.other)
        self.broken |= not all(end.peer.machine.routable and not end.broken for end in ends)
        if not (self.closed or self.broken):
            self._pipe.carry(lambda: self.other.closed or arrive())
