"""How long the page takes to start, as a ratio to a stock page, and how much it downloads."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext, Page

from gamenight.games.registry import GAMES, Entry
from gamenight.tools.bench import stock
from gamenight.tools.bench.figure import Figure
from gamenight.tools.bench.links import usual
from gamenight.tools.bench.rig import Rig
from gamenight.tools.site_files import ENCODINGS, INDEX

MEGABIT = 1_000_000 / 8
SLOW_LINE = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 20 * MEGABIT,
    "uploadThroughput": -1,
}
STOPWATCH = """
window.reached = {};
new MutationObserver(() => {
  for (const [name, selector] of [["ready", "html[data-ready]"], ["readable", "h2"]]) {
    if (name in reached || !document.querySelector(selector)) continue;
    reached[name] = null;
    // A task queued by a frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => (reached[name] = performance.now())));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
"""
GOALS = {"First visit": 0.75, "Return visit": 0.5, "Readable": 0.15}


def measure(rig: Rig) -> Iterator[Figure]:
    rig.site.update(stock.stock_files())
    yield from _times(rig, 2 if rig.quick else 5, slow=False)
    yield from _times(rig, 1 if rig.quick else 3, slow=True)
    yield from _downloads(rig)


def _times(rig: Rig, runs: int, *, slow: bool) -> Iterator[Figure]:
    """The pages take turns, so that a busy moment of the machine falls on all of them."""
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    yardstick = []

    def seconds(device: BrowserContext, address: str, until: str, *, stay: bool = False) -> float:
        page = _tab(device, slow=slow)
        page.goto(rig.home + address, wait_until="commit")
        time: float = page.wait_for_function(
            f"() => window.reached?.{until}", polling=250
        ).json_value()
        if stay:
            page.wait_for_selector("html[data-offline-ready]", state="attached")
        page.close()
        return time / 1000

    for _ in range(runs):
        with rig.device() as device:
            yardstick.append(seconds(device, stock.PAGE, "ready"))
        for entry in GAMES.values():
            with rig.device() as device:
                first = seconds(device, usual(entry), "ready", stay=True)
                samples["First visit", entry.id].append(first)
                samples["Return visit", entry.id].append(seconds(device, usual(entry), "ready"))
        for name, address in {"home": "", "rules": f"rules/en/{next(iter(GAMES))}.html"}.items():
            with rig.device() as device:
                samples["Readable", name].append(seconds(device, address, "readable"))

    line = " at 20 Mbit/s" if slow else ""
    yield Figure(f"Stock page, first visit{line}", median(yardstick), "s")
    for (kind, name), times in sorted(samples.items()):
        yield Figure(f"{kind}{line}: {name}", median(times), "s")
        ratio = median(times) / median(yardstick)
        yield Figure(f"{kind}{line}: {name}, to stock", ratio, "×", None if slow else GOALS[kind])


def _tab(device: BrowserContext, *, slow: bool) -> Page:
    page = device.new_page()
    page.add_init_script(STOPWATCH)
    if slow:
        session = device.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINE)
    return page


def _downloads(rig: Rig) -> Iterator[Figure]:
    """Every file that the heaviest game asks for, until a move can be made."""
    asked = [_asked_for(rig, entry) for entry in GAMES.values()]
    for encoding, name, goal in (("br", "brotli", 5.5), ("gzip", "gzip", None)):
        suffix = ENCODINGS[encoding]
        sizes = [sum(len(rig.site.get(p + suffix, rig.site[p])) for p in paths) for paths in asked]
        yield Figure(f"Download before the first move, with {name}", max(sizes) / 1e6, "MB", goal)


def _asked_for(rig: Rig, entry: Entry) -> set[str]:
    with rig.device() as device:
        page = rig.open(device, usual(entry))
        page.wait_for_selector("[data-move]")
        urls = page.evaluate("() => performance.getEntriesByType('resource').map((e) => e.name)")
    paths = {url.removeprefix(rig.home).partition("#")[0] for url in urls}
    return {INDEX, *paths} & rig.site.keys()
