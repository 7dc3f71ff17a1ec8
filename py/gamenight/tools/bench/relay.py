"""The relay: how much later a move shows than by WebRTC, and what it costs the server."""

from statistics import median

from attrs import evolve

from gamenight.games.registry import GAMES
from gamenight.tools import chromium
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.rooms import open_room, time_moves
from gamenight.tools.bench.server import own_server, relay_memory
from gamenight.tools.bench.target import Target

_NO_ROUTE = """
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
        super({ ...settings, iceTransportPolicy: "relay" });
    }
};
"""


def measure(target: Target) -> Run:
    """Two rooms make the same moves in turns, one by each route."""
    if target.compared:  # its figure is a ratio already, and an older commit has no relay
        return
    with own_server(target.source) as server, chromium.launch(target.playwright) as browser:
        served, runs = evolve(target, home=server.home), []
        for route, script in (("direct", ""), ("relay", _NO_ROUTE)):
            pages = open_room(served, browser, GAMES["zoo"], people=2, hints=0, script=script)
            pages[1].wait_for_selector(f"[data-link={route}]", state="attached")
            runs.append(time_moves(pages, "[data-move]", target.quick))
        direct, relayed = map(median, zip(*zip(*runs, strict=False), strict=True))
    yield Figure("Click to the other screen, median: direct", direct, "ms")
    yield Figure("Click to the other screen, median: by the relay", relayed, "ms")
    yield Figure("The relay's time against the direct one", relayed / direct, "times", 1.5)
    yield from relay_memory(target)
