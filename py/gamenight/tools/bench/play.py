"""How soon a click shows, and how soon a finished match opens, at each game's fullest table."""

from collections.abc import Iterator
from itertools import count
from statistics import median

from playwright.sync_api import BrowserContext, Page

from gamenight.arena import percentile
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.bench.figure import Figure
from gamenight.tools.bench.links import fullest
from gamenight.tools.bench.rig import Rig

GOALS = {1: 50, 4: 200}
"""Milliseconds, by how many times the CPU is slowed."""
BUSIEST = 1 / 3
"""The share of a match's clicks that count: those which leave the most elements on the page."""
ENOUGH_CLICKS = 120
"""With fewer, the 95th percentile of those that count would be their maximum."""
STOPWATCH = """
window.clicks = [];
window.awaited = "*";
addEventListener("pointerup", ({ timeStamp }) => {
  // A task queued by a frame runs once that frame is painted.
  const painted = new MessageChannel();
  painted.port1.onmessage = () =>
    clicks.push([document.querySelectorAll("#app *").length, performance.now() - timeStamp]);
  const frame = () =>
    document.querySelector(awaited) ? painted.port2.postMessage(0) : requestAnimationFrame(frame);
  requestAnimationFrame(frame);
}, true);
"""


def measure(rig: Rig) -> Iterator[Figure]:
    for entry in GAMES.values():
        with rig.device() as device:
            device.add_init_script(STOPWATCH)
            for slowdown in (1,) if rig.quick else GOALS:
                yield _input_to_paint(rig, device, entry, slowdown)
            opening = median(_opening(rig, device) for _ in range(1 if rig.quick else 5))
            yield Figure(f"Opening a finished match: {entry.id}", opening / 1000, "s", 0.3)


def _input_to_paint(rig: Rig, device: BrowserContext, entry: Entry, slowdown: int) -> Figure:
    clicks: list[list[float]] = []
    seeds = count(1)
    while len(clicks) < (1 if rig.quick else ENOUGH_CLICKS):
        with rig.open(device, fullest(entry, next(seeds))) as page:
            device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            while _gold_shows(page):
                _click(page, "[data-hint]")
            clicks += page.evaluate("clicks")
    times = [time for _, time in sorted(clicks, reverse=True)[: round(len(clicks) * BUSIEST)]]
    slowed = f", CPU slowed {slowdown} times" if slowdown > 1 else ""
    name = f"Input to paint, 95th percentile{slowed}: {entry.id}"
    return Figure(name, percentile(times, 95), "ms", GOALS[slowdown])


def _opening(rig: Rig, device: BrowserContext) -> float:
    """From the home screen of a new tab, so the game's code must load too."""
    with rig.open(device, "") as page:
        page.wait_for_selector("html[data-offline-ready]")
        page.evaluate("() => { awaited = '[data-result]'; }")
        _click(page, "#finished li button")
        return float(page.evaluate("clicks[0][1]"))


def _gold_shows(page: Page) -> bool:
    page.wait_for_selector("[data-hint], [data-result]", state="attached")
    return not page.locator("[data-result]").count()


def _click(page: Page, selector: str) -> None:
    before = page.evaluate("clicks.length")
    page.click(selector)
    page.wait_for_function("(before) => clicks.length > before", arg=before, polling=50)
