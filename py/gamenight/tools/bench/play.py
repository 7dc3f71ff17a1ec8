"""How soon a click shows, and how soon a finished match opens, at each game's fullest table."""

from itertools import count
from statistics import median

from playwright.sync_api import BrowserContext, Page

from gamenight.arena import percentile
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.links import fullest
from gamenight.tools.bench.target import OFFLINE_READY, Target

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


def measure(target: Target) -> Run:
    for entry in GAMES.values():
        with target.device() as device:
            device.add_init_script(STOPWATCH)
            for slowdown in (1,) if target.quick else GOALS:
                yield from _input_to_paint(target, device, entry, slowdown)
            opening = median(_opening(target, device) for _ in range(1 if target.quick else 5))
            yield Figure(f"Opening a finished match: {entry.id}", opening / 1000, "s", 0.3)


def _input_to_paint(target: Target, device: BrowserContext, entry: Entry, slowdown: int) -> Run:
    clicks: list[list[float]] = []
    seeds = count(1)
    while len(clicks) < (1 if target.quick else ENOUGH_CLICKS):
        with target.open(device, fullest(entry, next(seeds))) as page:
            device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            while _hint_shows(page):
                _click(page, "[data-hint]")
            clicks += page.evaluate("clicks")
        yield None
    times = [time for _, time in sorted(clicks, reverse=True)[: round(len(clicks) * BUSIEST)]]
    slowed = f", CPU slowed {slowdown} times" if slowdown > 1 else ""
    for name, percent, goal in (("median", 50, None), ("95th percentile", 95, GOALS[slowdown])):
        title = f"Input to paint, {name}{slowed}: {entry.id}"
        yield Figure(title, percentile(times, percent), "ms", goal)


def _opening(target: Target, device: BrowserContext) -> float:
    """From the home screen of a new tab, so the game's code must load too."""
    with target.open(device, "", OFFLINE_READY) as page:
        page.evaluate("() => { awaited = '[data-result]'; }")
        _click(page, "#finished li button")
        return float(page.evaluate("clicks[0][1]"))


def _hint_shows(page: Page) -> bool:
    page.wait_for_selector("[data-hint], [data-result]", state="attached")
    return not page.locator("[data-result]").count()


def _click(page: Page, selector: str) -> None:
    before = page.evaluate("clicks.length")
    page.click(selector)
    page.wait_for_function("(before) => clicks.length > before", arg=before, polling=50)
