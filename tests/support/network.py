"""A network for rooms on CPython, which can delay, repeat and cut what it carries."""

from random import Random

from gamenight.net.arbiter import Arbiter
from gamenight.ports.peers import NetworkFault

NOTICE_SECONDS = 10
"""How long a host takes to notice that its socket is dead."""


class FakeNetwork:
    """Frames keep their order, as on a data channel, but an old one may come again at any time."""

    def __init__(self, clock, seed=0, *, delay=0.0, repeats=0.0):
        self.clock = clock
        self.rng = Random(seed)
        self.delay = delay
        self.repeats = repeats
        self.server_up = True
        self.doors = {}
        self.arbiter = Arbiter()
        """None makes the server another PeerServer."""

    def restart_server(self):
        self.arbiter = Arbiter()
        for code in tuple(self.doors):
            self.doors[code].drop()

    def arbitrate(self, request):
        now, code = self.clock.now(), request["code"]
        ruling = self.arbiter.answer(request, now)
        if code in self.doors and not self.arbiter.admits(code, self.doors[code].token, now):
            self.doors[code].drop()
        return ruling

    def node(self):
        return Node(self)

    def lag(self):
        return self.rng.expovariate(1 / self.delay) if self.delay else 0.0


class Node:
    """One device's way into the network. `heard` holds every frame that has reached it."""

    def __init__(self, network):
        self.network = network
        self.cut = self.firewalled = self.serverless = False
        """A `serverless` node keeps its open channels."""
        self.ends = []
        self.heard = []
        self.brokers = []

    @property
    def reaches_server(self):
        return self.network.server_up and not (self.cut or self.serverless)

    def connect(self, broker):
        self.brokers.append(broker)
        return self

    def dial(self, code, listener):
        call = End(self, listener)
        self.network.clock.later(self.network.lag(), lambda: self._ring(code, call))
        return call

    def listen(self, code, token, listener, report):
        return Registration(self, code, token, listener, report)

    def ask(self, kind, payload, answer, socket_open=lambda: True):
        """The request or its answer may be lost on the way."""
        network = self.network

        def arrive():
            if self.reaches_server and socket_open() and network.arbiter:
                ruling = network.arbitrate(payload)
                network.clock.later(network.lag(), lambda: self.reaches_server and answer(ruling))

        return network.clock.later(0, arrive)

    def break_channels(self):
        """Without a word to either side."""
        for end in self.ends:
            end.broken = True

    def _ring(self, code, call):
        network = self.network
        registration = network.doors.get(code)
        if not self.reaches_server:
            call.hang_up(NetworkFault.SERVER)
        elif registration is None:
            call.hang_up(NetworkFault.ABSENT)
        elif self.firewalled:
            call.obstacle = NetworkFault.ROUTE
        elif registration.node.reaches_server and not call.closed:
            answer = End(registration.node, registration.listener)
            call.other, answer.other = answer, call
            registration.listener.opened(answer)
            call.listener.opened(call)


class End:
    obstacle = NetworkFault.ABSENT
    relayed = False

    def __init__(self, node, listener):
        self.node, self.listener = node, listener
        self.other = None
        self.closed = self.broken = False
        self._arrival = 0.0
        node.ends = [*(end for end in node.ends if not end.closed), self]

    def send(self, frame):
        network = self.node.network
        self._carry(lambda: self.other.hear(frame))
        if network.rng.random() < network.repeats:
            self._carry(lambda: self.other.hear(frame), extra=network.lag() * 5)

    def close(self):
        if self.other and not self.closed:
            self._carry(lambda: self.other.hang_up(NetworkFault.LOST))
        self.closed = True

    def hear(self, frame):
        if not self.closed:
            self.node.heard.append(frame)
            self.listener.received(self, frame)

    def hang_up(self, trouble):
        if not self.closed:
            self.closed = True
            self.listener.closed(self, trouble)

    def _carry(self, arrive, extra=0.0):
        def land():
            self.broken |= self.node.cut or self.other.node.cut or self.other.broken
            if not self.broken:
                arrive()

        clock = self.node.network.clock
        if not self.closed:
            lag = self.node.network.lag()
            # A hair later each time, so that rounding cannot swap two frames.
            self._arrival = max(self._arrival + 1e-5 * bool(lag), clock.now() + lag)
            clock.later(self._arrival - clock.now() + extra, land)


class Registration:
    unreached = False

    def __init__(self, node, code, token, listener, report):
        self.node, self.token, self.listener = node, token, listener
        self.listing = None
        self._code, self._report = code, report
        self._closed = False
        self.reopen()

    def reopen(self):
        self.node.network.clock.later(0, self._register)

    def advertise(self, listing):
        self.listing = listing

    def ask(self, kind, payload, answer):
        network = self.node.network
        if self._registered and network.arbiter and not self.node.reaches_server:
            network.clock.later(NOTICE_SECONDS, lambda: self.node.reaches_server or self.drop())
        elif self._registered:
            self.node.ask(kind, payload, answer, lambda: self._registered or self._closed)

    def close(self):
        self._closed = True
        self.drop()

    def drop(self):
        if self._registered:
            del self.node.network.doors[self._code]
            self.node.network.clock.later(
                0, lambda: self._closed or self._report(NetworkFault.SERVER)
            )

    @property
    def _registered(self):
        return self.node.network.doors.get(self._code) is self

    def _register(self):
        network = self.node.network
        if self._closed:
            return
        arbiter, now = network.arbiter, network.clock.now()
        if not self.node.reaches_server:
            self._report(NetworkFault.SERVER)
        elif arbiter and not arbiter.register(self._code, self.token, now):
            self._report(NetworkFault.TAKEN)
        else:
            network.doors[self._code] = self
            self._report(None)
