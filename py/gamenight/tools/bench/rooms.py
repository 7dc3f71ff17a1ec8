"""Rooms: how soon a move shows elsewhere, a party of sixteen, and the server's memory."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from gamenight.arena import percentile
from gamenight.games.registry import GAMES, Entry
from gamenight.net.seating import capacity
from gamenight.tools import chromium
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.server import peer_memory
from gamenight.tools.bench.target import DEVICE, TIMEOUT_MS, Target

MOVES, QUICK_MOVES = 100, 20
_WATCH = r"""
window.moved = false;
window.shown = new Map();
for (const { prototype } of [RTCDataChannel, WebSocket]) {
    const send = prototype.send;
    prototype.send = function (frame) {
        window.moved ||= /"type":"move"|"events":|"views":/.test(frame.replaceAll("\\", ""));
        send.call(this, frame);
    };
}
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
        people = capacity(entry.game) if party else 2
        with chromium.launch(target.playwright) as browser:
            pages = open_room(target, browser, entry, people, hints=int(party))
            delays = [*time_moves(pages, "[data-hint]" if party else "[data-move]", target.quick)]
        name, goal = f"{entry.id}, {people} devices", None if party else 150
        yield Figure(f"Moves that reached all: {name}", len(delays), "moves")
        yield Figure(f"Click to the last screen, median: {name}", median(delays), "ms")
        yield Figure(f"Click to the last screen, p95: {name}", percentile(delays, 95), "ms", goal)
    yield from peer_memory(target)


def open_room(
    target: Target, browser: Browser, entry: Entry, people: int, hints: int, script: str = ""
) -> list[Page]:
    def visit(address: str) -> Page:
        device = browser.new_context(**DEVICE, service_workers="block")
        device.set_default_timeout(TIMEOUT_MS)
        device.add_init_script(_WATCH + script)
        return target.open(device, f"{address}&hints={hints}&pace=instant", "#lobby, [data-ply]")

    host = visit(f"?game={entry.id}&guests={people - 1}&seed=1")
    invitation = host.get_attribute("a[data-invite]", "href") or ""
    pages = [host, *(visit(invitation.removeprefix(target.home)) for _ in range(people - 1))]
    for page in pages:
        page.wait_for_selector("[data-ply]")
    return pages


def time_moves(pages: Sequence[Page], selector: str, quick: bool) -> Iterator[float]:
    """For each move, the milliseconds from its click until every other page has drawn it."""
    rng, timed, moves = Random(1), 0, QUICK_MOVES if quick else MOVES
    for turn in range(moves * len(pages) * 20):
        mover = pages[turn % len(pages)]
        if timed == moves or mover.query_selector("[data-result]"):
            break
        if made := mover.evaluate(_CLICK, [selector, rng.randrange(1000)]):
            ply, clicked = made
            shown = {
                page: page.wait_for_function(_SHOWN_AFTER, arg=ply, polling=50).json_value()
                for page in pages
            }
            timed += 1
            yield max(shown[page] for page in pages if page is not mover) - clicked
