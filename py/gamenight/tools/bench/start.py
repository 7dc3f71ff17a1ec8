"""How long the page takes to start, as a ratio to a stock page, and how much it downloads."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import median

from playwright.sync_api import BrowserContext

from gamenight.games.registry import GAMES, Entry
from gamenight.tools.bench import stock
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.links import usual
from gamenight.tools.bench.target import OFFLINE_READY, READY, Target
from gamenight.tools.layout import ENCODINGS, INDEX

SLOW_LINE = {"offline": False, "latency": 20, "downloadThroughput": 2.5e6, "uploadThroughput": -1}
"""20 Mbit/s."""
GOALS = {"First visit": 0.75, "Return visit": 0.5, "Readable": 0.15}
GZIPPED_BY_HOSTS = (".css", ".html", ".js", ".json", ".svg", ".tsv", ".txt", ".wasm")
"""Text and wasm. GitHub Pages sends any archive as it is, and takes no compressed copy."""
HOSTS_GZIP_LEVEL = 5


def measure(target: Target) -> Run:
    target.site.update(stock.stock_files())
    yield from _times(target, 2 if target.quick else 5, slow=False)
    if not (target.quick and target.compared):
        yield from _times(target, 1 if target.quick else 3, slow=True)
    yield from _downloads(target)


def _times(target: Target, runs: int, *, slow: bool) -> Run:
    """The pages take turns, so that a busy moment of the machine falls on all of them."""
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    baseline = []

    def seconds(device: BrowserContext, address: str, until: str, *, stay: bool = False) -> float:
        with device.new_page() as page:
            if slow:
                session = device.new_cdp_session(page)
                session.send("Network.enable")
                session.send("Network.emulateNetworkConditions", SLOW_LINE)
            time = target.seconds_to_show(page, address, until)
            if stay:
                page.wait_for_selector(OFFLINE_READY, state="attached")
        return time

    for _ in range(runs):
        with target.device() as device:
            baseline.append(seconds(device, stock.PAGE, READY))
        for entry in GAMES.values():
            yield None
            with target.device() as device:
                for kind, stay in (("First visit", True), ("Return visit", False)):
                    samples[kind, entry.id].append(seconds(device, usual(entry), READY, stay=stay))
        for name, address in {"home": "", "rules": f"rules/en/{next(iter(GAMES))}.html"}.items():
            with target.device() as device:
                samples["Readable", name].append(seconds(device, address, "h2"))

    line = " at 20 Mbit/s" if slow else ""
    yield Figure(f"Stock page, first visit{line}", median(baseline), "s")
    for (kind, name), times in sorted(samples.items()):
        yield Figure(f"{kind}{line}: {name}", median(times), "s")
        ratio = median(times) / median(baseline)
        yield Figure(f"{kind}{line}: {name}, to stock", ratio, "×", None if slow else GOALS[kind])


def _downloads(target: Target) -> Run:
    """Every file that the heaviest game asks for, until a move can be made."""
    site, asked = target.site, [_asked_for(target, entry) for entry in GAMES.values()]
    for encoding, name, goal in (("br", "brotli", 4.7), ("gzip", "gzip", None)):
        suffix = ENCODINGS[encoding]
        sizes = [sum(len(site.get(p + suffix, site[p])) for p in paths) for paths in asked]
        yield Figure(f"Download before the first move, with {name}", max(sizes) / 1e6, "MB", goal)
    most = max(sent_by_a_plain_host(site, paths) for paths in asked)
    yield Figure("Download before the first move, from a plain host", most / 1e6, "MB", 6.5)


def sent_by_a_plain_host(site: Mapping[str, bytes], paths: Iterable[str]) -> int:
    """Bytes, from a host that gzips the types it knows as it sends them."""
    return sum(
        len(gzip.compress(site[p], HOSTS_GZIP_LEVEL) if p.endswith(GZIPPED_BY_HOSTS) else site[p])
        for p in paths
    )


def _asked_for(target: Target, entry: Entry) -> set[str]:
    with target.device() as device:
        page = target.open(device, usual(entry), f"{READY} [data-move]")
        urls = page.evaluate("() => performance.getEntriesByType('resource').map((e) => e.name)")
    paths = {url.removeprefix(target.home).partition("#")[0] for url in urls}
    return {INDEX, *paths} & target.site.keys()
