"""A network for rooms on CPython, which can delay, repeat and cut what it carries."""

from random import Random

from gamenight.ports.peers import NetworkFault


class FakeNetwork:
    """Frames keep their order, as on a data channel, but an old one may come again at any time."""

    def __init__(self, clock, seed=0, *, delay=0.0, repeats=0.0):
        self.clock = clock
        self.rng = Random(seed)
        self.delay = delay
        self.repeats = repeats
        self.server_up = True
        self.doors = {}

    def node(self):
        return Node(self)

    def lag(self):
        return self.rng.expovariate(1 / self.delay) if self.delay else 0.0


class Node:
    """One device's way into the network. `heard` holds every frame that has reached it."""

    def __init__(self, network):
        self.network = network
        self.cut = self.firewalled = False
        self.ends = []
        self.heard = []
        self.brokers = []

    def connect(self, broker):
        self.brokers.append(broker)
        return self

    def dial(self, code, listener):
        call = End(self, listener)
        self.network.clock.later(self.network.lag(), lambda: self._ring(code, call))
        return call

    def listen(self, code, token, listener, report):
        return Registration(self, code, listener, report)

    def break_channels(self):
        """Without a word to either side."""
        for end in self.ends:
            end.broken = True

    def _ring(self, code, call):
        network = self.network
        registration = network.doors.get(code)
        if self.cut or not network.server_up:
            call.hang_up(NetworkFault.SERVER)
        elif registration is None:
            call.hang_up(NetworkFault.ABSENT)
        elif self.firewalled:
            call.obstacle = NetworkFault.ROUTE
        elif not registration.node.cut and not call.closed:
            answer = End(registration.node, registration.listener)
            call.other, answer.other = answer, call
            registration.listener.opened(answer)
            call.listener.opened(call)


class End:
    obstacle = NetworkFault.ABSENT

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
    def __init__(self, node, code, listener, report):
        self.node, self.listener = node, listener
        self.listing = None
        self._code, self._report = code, report
        self._closed = False
        self.reopen()

    def reopen(self):
        self.node.network.clock.later(0, self._register)

    def advertise(self, listing):
        self.listing = listing

    def close(self):
        self._closed = True
        if self.node.network.doors.get(self._code) is self:
            del self.node.network.doors[self._code]

    def _register(self):
        network = self.node.network
        if self._closed:
            return
        reached = network.server_up and not self.node.cut
        if reached:
            network.doors[self._code] = self
        self._report(None if reached else NetworkFault.SERVER)
