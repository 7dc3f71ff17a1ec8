"""What 5,000 results cost: room in storage, time at start-up, and time to open the profile."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext

from gamenight.engine.data import write_json
from gamenight.features.backup.items import CATALOGUE
from gamenight.progress import result_store
from gamenight.progress.days import DAY
from gamenight.progress.results import Date, End, Ledger, Result, Rival
from gamenight.tools.bench.figure import Figure
from gamenight.tools.bench.rig import Rig

RESULTS = 5000
GAMES_A_DAY = 5
FIRST_DAY = 19_000
SCREENS = {"Start-up": ("", "html[data-ready]"), "Profile": ("?profile=today", "[data-xp]")}
PAIRS = {"Start-up": 30, "Profile": 4}
"""A start varies by far more than the results add to it."""
STATIC_PAGE = "licences.txt"
REPLACE_STORAGE = "(pages) => { localStorage.clear(); Object.assign(localStorage, pages); }"
STOPWATCH = """
window.reached = {};
window.inStorage = 0;
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  const began = performance.now();
  const text = getItem.call(this, key);
  inStorage += performance.now() - began;
  return text;
};
new MutationObserver(() => {
  for (const selector of ["html[data-ready]", "[data-xp]"])
    if (document.querySelector(selector)) reached[selector] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
"""


def measure(rig: Rig) -> Iterator[Figure]:
    pages = veteran_pages()
    yield Figure("5,000 results in storage", sum(map(len, pages.values())) / 1e6, "M chars")
    with rig.device() as device:
        with rig.open(device, "") as page:
            page.wait_for_selector("html[data-offline-ready]", state="attached")
        for screen in SCREENS:
            yield from _compare(rig, device, screen, pages)


def _compare(
    rig: Rig, device: BrowserContext, screen: str, pages: dict[str, str]
) -> Iterator[Figure]:
    """On one device, since two would differ in what code they have compiled and cached."""

    def visit(stored: dict[str, str]) -> dict[str, float]:
        with device.new_page() as page:
            page.goto(rig.home + STATIC_PAGE)
            page.evaluate(REPLACE_STORAGE, stored)
        return _open(rig, device, *SCREENS[screen])

    # The two take turns at going first, so that a drift of the machine falls on both.
    runs = []
    for run in range(4 if rig.quick else PAIRS[screen]):
        first, second = (visit(stored) for stored in ((pages, {}) if run % 2 else ({}, pages)))
        runs.append((second, first) if run % 2 else (first, second))
    for clock in runs[0][0]:
        without = median(none[clock] for none, _ in runs)
        added = median(full[clock] - none[clock] for none, full in runs)
        name, goal = f"{screen}, {clock}", 100 if screen == "Start-up" else None
        yield Figure(f"{name}: no results", without, "s")
        yield Figure(f"{name}: added by 5,000 results", added * 1000, "ms", goal)
        yield Figure(f"{name}: 5,000 results to none", 1 + added / without, "×")


def veteran_pages() -> dict[str, str]:
    """As storage holds them. Each result has every fact that its game asks about."""
    results = [_result(number) for number in range(RESULTS)]
    return {
        f"gamenight:{result_store.PREFIX}{start:016x}": write_json(
            {
                "format": result_store.FORMAT,
                **Ledger.of(results[start : start + result_store.FULL_PAGE]).pack(),
            }
        )
        for start in range(0, RESULTS, result_store.FULL_PAGE)
    }


def _result(number: int) -> Result:
    rng = Random(number)
    game, spec = rng.choice(list(CATALOGUE.items()))
    names = [goal.fact for goal in (*spec.quests, *spec.achievements)]
    facts = {name: rng.randint(1, 4) for name in names} | {"games": 1, "wins": 1, "unaided": 1}
    rivals = (Rival(21.37, 1.0, -1), Rival(28.42, 1.0, rng.choice((-1, 1)))) if spec.ladder else ()
    day = FIRST_DAY + number // GAMES_A_DAY
    date = Date(day * DAY + number, 60, day, day)
    return Result(
        rng.randbytes(8).hex(), rng.randbytes(4).hex(), game, date, End.WON, rivals, facts
    )


def _open(rig: Rig, device: BrowserContext, address: str, until: str) -> dict[str, float]:
    """Seconds on the clock, of the page's own thread, and spent waiting for storage."""
    page = device.new_page()
    page.add_init_script(STOPWATCH)
    session = device.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(rig.home + address, wait_until="commit")
    reached = page.wait_for_function("(until) => window.reached?.[until]", arg=until, polling=100)
    metrics = {
        row["name"]: row["value"] for row in session.send("Performance.getMetrics")["metrics"]
    }
    seconds = {"elapsed": reached.json_value() / 1000, "CPU": metrics["TaskDuration"]}
    seconds["reading storage"] = page.evaluate("inStorage") / 1000
    page.close()
    return seconds
