"""Rooms: how soon a move shows elsewhere, a party of sixteen, and the server's memory."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from random import Random
from statistics import median, quantiles

from aiohttp import ClientSession, TCPConnector
from playwright.sync_api import Browser, Page

from gamenight.games.registry import GAMES, Entry
from gamenight.net.seating import capacity
from gamenight.tools import chromium
from gamenight.tools.bench.figure import Figure
from gamenight.tools.bench.rig import PATIENCE_MS, Rig
from gamenight.tools.signalling import allow_sockets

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


def measure(rig: Rig) -> Iterator[Figure]:
    for entry in GAMES.values():
        with chromium.launch(rig.playwright) as browser:
            yield from (
                _party(rig, browser, entry) if entry.game.secret else _duel(rig, browser, entry)
            )
    yield Figure(f"Server's memory with {PEERS:,} peers connected", _server_memory(), "MB", 200)


def _duel(rig: Rig, browser: Browser, entry: Entry) -> Iterator[Figure]:
    """Random clicks, so that no hint's search competes for the processor."""
    pages = _room(rig, browser, entry, people=2, hints=0)
    delays = _delays(pages, "[data-move]", QUICK_MOVES if rig.quick else MOVES)
    yield Figure(f"{entry.title}: click to the other screen, median", median(delays), "ms")
    yield Figure(f"{entry.title}: click to the other screen, p95", _p95(delays), "ms", 150)


def _party(rig: Rig, browser: Browser, entry: Entry) -> Iterator[Figure]:
    """A device for each player, all on this machine's few cores."""
    people = 4 if rig.quick else capacity(entry.game)
    pages = _room(rig, browser, entry, people, hints=1)
    delays = _delays(pages, "[data-hint]", QUICK_MOVES if rig.quick else MOVES)
    yield Figure(f"{entry.title}, {people} devices: moves that reached all", len(delays), "moves")
    yield Figure(
        f"{entry.title}, {people} devices: click to the last screen, p95", _p95(delays), "ms"
    )


def _room(rig: Rig, browser: Browser, entry: Entry, people: int, hints: int) -> list[Page]:
    def visit(address: str) -> Page:
        device = browser.new_context(
            locale="en-GB", permissions=["microphone"], service_workers="block"
        )
        device.set_default_timeout(PATIENCE_MS)
        device.add_init_script(_WATCH)
        page = device.new_page()
        page.goto(f"{address}&hints={hints}&pace=instant", wait_until="commit")
        page.wait_for_selector("#lobby, [data-ply]")
        return page

    host = visit(f"{rig.home}?game={entry.id}&guests={people - 1}&seed=1")
    invitation = host.get_attribute("a[data-invite]", "href") or ""
    pages = [host, *(visit(invitation) for _ in range(people - 1))]
    for page in pages:
        page.wait_for_selector("[data-ply]")
    return pages


def _delays(pages: Sequence[Page], selector: str, moves: int) -> list[float]:
    """For each move, the milliseconds from its click until every other page has drawn it."""
    rng, delays = Random(1), list[float]()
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


def _p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def _server_memory() -> float:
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
    with _own_server() as (home, process), ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, crowd(f"{home}peerjs", process)).result()


@contextmanager
def _own_server() -> Iterator[tuple[str, int]]:
    """The very command that a site's owner runs, with the site in its memory."""
    command = [sys.executable, "-u", "-m", "gamenight", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://\S+", line) for line in server.stdout or ())
            if (address := next(filter(None, found), None)) is None:
                raise OSError("The server did not start.")
            yield address[0], server.pid
        finally:
            server.kill()
