"""What 5,000 results cost: room in storage, time at start-up, and time to open the profile."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext

from gamenight.app.profile.items import CATALOGUE
from gamenight.engine.data import write_json
from gamenight.progress import logbook
from gamenight.progress.days import DAY
from gamenight.progress.results import Date, End, Ledger, Result, Rival
from gamenight.tools.bench.figure import Figure
from gamenight.tools.bench.rig import Rig

RESULTS = 5000
GAMES_A_DAY = 5
FIRST_DAY = 19_000
SCREENS = {"Start-up": ("", "html[data-ready]"), "Profile": ("?profile=today", "[data-xp]")}
STOPWATCH = """
window.reached = {};
new MutationObserver(() => {
  for (const selector of ["html[data-ready]", "[data-xp]"])
    if (document.querySelector(selector)) reached[selector] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
"""


def measure(rig: Rig) -> Iterator[Figure]:
    pages = veteran_pages()
    yield Figure("5,000 results in storage", sum(map(len, pages.values())) / 1e6, "M chars")
    with rig.device() as newcomer, rig.device() as veteran:
        for device, stored in ((newcomer, {}), (veteran, pages)):
            tab = rig.open(device, "")
            tab.evaluate("(pages) => Object.assign(localStorage, pages)", stored)
            tab.wait_for_selector("html[data-offline-ready]", state="attached")
            tab.close()
        for screen in SCREENS:
            yield from _compare(rig, screen, newcomer, veteran)


def _compare(
    rig: Rig, screen: str, newcomer: BrowserContext, veteran: BrowserContext
) -> Iterator[Figure]:
    """The devices take turns, so that a busy moment of the machine falls on both."""
    runs = [
        [_open(rig, device, *SCREENS[screen]) for device in (newcomer, veteran)]
        for _ in range(3 if rig.quick else 9)
    ]
    for clock in runs[0][0]:
        without, full = (median(run[side][clock] for run in runs) for side in (0, 1))
        name, goal = f"{screen}, {clock}", 100 if screen == "Start-up" else None
        yield Figure(f"{name}: no results", without, "s")
        yield Figure(f"{name}: added by 5,000 results", (full - without) * 1000, "ms", goal)
        yield Figure(f"{name}: 5,000 results to none", full / without, "×")


def veteran_pages() -> dict[str, str]:
    """As storage holds them. Each result has every fact that its game asks about."""
    results = [_result(number) for number in range(RESULTS)]
    return {
        f"gamenight:{logbook.PREFIX}{start:016x}": write_json(
            {
                "format": logbook.FORMAT,
                **Ledger.of(results[start : start + logbook.FULL_PAGE]).pack(),
            }
        )
        for start in range(0, RESULTS, logbook.FULL_PAGE)
    }


def _result(number: int) -> Result:
    rng = Random(number)
    game, feats = rng.choice(list(CATALOGUE.items()))
    names = [goal.fact for goal in (*feats.quests, *feats.achievements)]
    facts = {name: rng.randint(1, 4) for name in names} | {"games": 1, "wins": 1, "unaided": 1}
    rivals = (Rival(21.37, 1.0, -1), Rival(28.42, 1.0, rng.choice((-1, 1)))) if feats.ladder else ()
    day = FIRST_DAY + number // GAMES_A_DAY
    date = Date(day * DAY + number, 60, day, day)
    return Result(
        rng.randbytes(8).hex(), rng.randbytes(4).hex(), game, date, End.WON, rivals, facts
    )


def _open(rig: Rig, device: BrowserContext, address: str, until: str) -> dict[str, float]:
    """Seconds on the clock, and of the page's own thread, which a busy machine hardly changes."""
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
    page.close()
    return seconds
