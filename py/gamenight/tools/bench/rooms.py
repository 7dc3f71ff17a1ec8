"""Rooms: how soon a move shows elsewhere, a party of sixteen, and the server's memory."""

import asyncio
import re
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from aiohttp import ClientSession, TCPConnector
from playwright.sync_api import Browser, Page

from gamenight.arena import percentile
from gamenight.games.registry import GAMES, Entry
from gamenight.net.seating import capacity
from gamenight.tools import chromium
from gamenight.tools.bench.commit import GAMENIGHT
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.target import DEVICE, TIMEOUT_MS, Target
from gamenight.tools.server.listener import allow_sockets

PEERS = 2000
MOVES, QUICK_MOVES = 100, 20
_WATCH = """
window.moved = false;
window.shown = new Map();
const send = RTCDataChannel.prototype.send;
RTCDataChannel.prototype.send = function (frame) {
    window.moved ||= /"type":"move"|"events":|"views":/.test(frame);
    send.call(this, frame);
};
new MutationObserver(([{ target }]) => shown.set(+target.dataset.ply, Date.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ply"] });
"""
_CLICK = """([selector, luck]) => {
    // What the last click has brought up is the next step toward a move.
    const all = [...document.querySelectorAll(selector)];
    const fresh = all.filter(({ id }) => !window.offered?.has(id));
    const controls = fresh.length ? fresh : all;
    window.offered = new Set(all.map(({ id }) => id));
    const [ply, time] = [+document.querySelector("[data-ply]").dataset.ply, Date.now()];
    window.moved = false;
    controls[luck % controls.length]?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return window.moved && [ply, time];
}"""
_SHOWN_AFTER = "(before) => [...shown].find(([ply]) => ply > before)?.[1]"


def measure(target: Target) -> Run:
    """Each player has a device, all on this machine's few cores."""
    for entry in GAMES.values():
        # A duel takes random clicks, so that no hint's search competes for the processor.
        party = entry.game.secret
        people = (4 if target.quick else capacity(entry.game)) if party else 2
        with chromium.launch(target.playwright) as browser:
            pages = _room(target, browser, entry, people, hints=int(party))
            delays = _delays(pages, "[data-hint]" if party else "[data-move]", target.quick)
        name, goal = f"{entry.id}, {people} devices", None if party else 150
        yield Figure(f"Moves that reached all: {name}", len(delays), "moves")
        yield Figure(f"Click to the last screen, median: {name}", median(delays), "ms")
        yield Figure(f"Click to the last screen, p95: {name}", percentile(delays, 95), "ms", goal)
    memory = _server_memory(target.source)
    yield Figure(f"Server's memory with {PEERS:,} peers connected", memory, "MB", 200)


def _room(target: Target, browser: Browser, entry: Entry, people: int, hints: int) -> list[Page]:
    def visit(address: str) -> Page:
        device = browser.new_context(**DEVICE, service_workers="block")
        device.set_default_timeout(TIMEOUT_MS)
        device.add_init_script(_WATCH)
        return target.open(device, f"{address}&hints={hints}&pace=instant", "#lobby, [data-ply]")

    host = visit(f"?game={entry.id}&guests={people - 1}&seed=1")
    invitation = host.get_attribute("a[data-invite]", "href") or ""
    pages = [host, *(visit(invitation.removeprefix(target.home)) for _ in range(people - 1))]
    for page in pages:
        page.wait_for_selector("[data-ply]")
    return pages


def _delays(pages: Sequence[Page], selector: str, quick: bool) -> list[float]:
    """For each move, the milliseconds from its click until every other page has drawn it."""
    rng, delays, moves = Random(1), list[float](), QUICK_MOVES if quick else MOVES
    for turn in range(moves * len(pages) * 20):
        mover = pages[turn % len(pages)]
        if len(delays) == moves or mover.query_selector("[data-result]"):
            break
        if made := mover.evaluate(_CLICK, [selector, rng.randrange(1000)]):
            ply, clicked = made
            shown = {
                page: page.wait_for_function(_SHOWN_AFTER, arg=ply, polling=50).json_value()
                for page in pages
            }
            delays.append(max(shown[page] for page in pages if page is not mover) - clicked)
    return delays


def _server_memory(source: Path) -> float:
    async def crowd(address: str, process: int) -> float:
        async with ClientSession(connector=TCPConnector(limit=0)) as http, AsyncExitStack() as held:
            for number in range(PEERS):
                query = {"key": "peerjs", "id": f"peer-{number}", "token": "bench"}
                socket = await held.enter_async_context(http.ws_connect(address, params=query))
                await socket.send_json({"type": "OFFER", "dst": query["id"], "payload": "x" * 1000})
                answers = [(await socket.receive_json())["type"] for _ in range(2)]
                if answers != ["OPEN", "OFFER"]:
                    raise OSError(f"Peer {number} was answered with {answers}.")
            kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])
            return int(kibibytes) * 1024 / 1e6

    allow_sockets(PEERS)
    # In a thread, since Playwright keeps an event loop running in this one.
    with _own_server(source) as (home, process), ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, crowd(f"{home}peerjs", process)).result()


@contextmanager
def _own_server(source: Path) -> Iterator[tuple[str, int]]:
    """The command that a site's owner runs, with the site in its memory."""
    command = [*GAMENIGHT, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=source / "py", stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://\S+", line) for line in server.stdout or ())
            if (address := next(filter(None, found), None)) is None:
                raise OSError("The server did not start.")
            yield address[0], server.pid
        finally:
            server.kill()
