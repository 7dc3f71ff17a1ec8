"""What 5,000 results cost: room in storage, time at start-up, and time to open the profile."""

from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from gamenight.engine.data import write_json
from gamenight.ports.clock import DAY
from gamenight.progress import overview_store
from gamenight.progress.catalogue import CATALOGUE
from gamenight.progress.result_store import FORMAT, FULL_PAGE, PREFIX
from gamenight.progress.results import Date, End, Ledger, Result, Rival
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.target import OFFLINE_READY, READY, Target

RESULTS = 5000
GAMES_A_DAY = 5
FIRST_DAY = 19_000
PROFILE = "?profile=today", "[data-xp]"
OVERVIEW = f"gamenight:{overview_store.KEY}"
STATIC_PAGE = "licences.txt"
REPLACE_STORAGE = "(pages) => { localStorage.clear(); Object.assign(localStorage, pages); }"
STORAGE_STOPWATCH = """
window.inStorage = 0;
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  const began = performance.now();
  const text = getItem.call(this, key);
  inStorage += performance.now() - began;
  return text;
};
"""


class Case(NamedTuple):
    name: str
    screen: tuple[str, str]
    """Its address, and the selector that matches once it shows."""
    pairs: int
    quick_pairs: int
    goal_ms: int | None
    dropped: str = ""
    """A key that storage lacks."""


CASES = (
    Case("Start-up", ("", READY), 30, 2, 100),
    Case("Profile", PROFILE, 10, 3, 300),
    Case("Profile after an update", PROFILE, 4, 1, None, OVERVIEW),
)
"""A start varies by far more than the results add to it."""


def measure(target: Target) -> Run:
    pages = _stored_pages()
    yield Figure("5,000 results in storage", sum(map(len, pages.values())) / 1e6, "M chars")
    with target.device() as device:
        target.open(device, "", OFFLINE_READY).close()
        _replace_storage(target, device, pages)
        with target.open(device, *PROFILE) as page:
            # With all that the page derives from results as soon as it gets them.
            stored = page.evaluate("({ ...localStorage })")
        for case in CASES:
            kept = {key: text for key, text in stored.items() if key != case.dropped}
            yield from _compare(target, device, case, kept)


def _replace_storage(target: Target, device: BrowserContext, stored: dict[str, str]) -> None:
    with device.new_page() as page:
        page.goto(target.home + STATIC_PAGE)
        page.evaluate(REPLACE_STORAGE, stored)


def _compare(target: Target, device: BrowserContext, case: Case, pages: dict[str, str]) -> Run:
    """On one device, since two would differ in what code they have compiled and cached."""

    def visit(stored: dict[str, str]) -> dict[str, float]:
        _replace_storage(target, device, stored)
        return _open(target, device, *case.screen)

    # The two take turns at going first, so that a drift of the machine falls on both.
    runs = []
    for run in range(case.quick_pairs if target.quick else case.pairs):
        order = (pages, {}) if run % 2 else ({}, pages)
        runs.append({bool(stored): visit(stored) for stored in order})
        yield None
    for clock in runs[0][False]:
        without = median(pair[False][clock] for pair in runs)
        added = median(pair[True][clock] - pair[False][clock] for pair in runs)
        name = f"{case.name}, {clock}"
        yield Figure(f"{name}: no results", without, "s")
        yield Figure(f"{name}: added by 5,000 results", added * 1000, "ms", case.goal_ms)
        yield Figure(f"{name}: 5,000 results to none", 1 + added / without, "×")


def _stored_pages() -> dict[str, str]:
    """As storage holds them. Each result has every fact that its game asks about."""
    results = [_result(number) for number in range(RESULTS)]
    pages = (results[start : start + FULL_PAGE] for start in range(0, RESULTS, FULL_PAGE))
    packed = (write_json({"format": FORMAT, **Ledger.of(page).pack()}) for page in pages)
    return {f"gamenight:{PREFIX}{number:016x}": text for number, text in enumerate(packed)}


def _result(number: int) -> Result:
    rng = Random(number)
    game, spec = rng.choice(list(CATALOGUE.items()))
    names = [goal.fact for goal in (*spec.quests, *spec.achievements)]
    facts = {name: rng.randint(1, 4) for name in names} | {"games": 1, "wins": 1, "unaided": 1}
    rivals = (Rival(21.37, 1.0, -1), Rival(28.42, 1.0, rng.choice((-1, 1)))) if spec.ladder else ()
    day = FIRST_DAY + number // GAMES_A_DAY
    date = Date(day * DAY + number, 60, day, day)
    match, branch = rng.randbytes(8).hex(), rng.randbytes(4).hex()
    return Result(match, branch, game, date, End.WON, rivals, facts)


def _open(target: Target, device: BrowserContext, address: str, until: str) -> dict[str, float]:
    """Seconds on the clock, of the page's own thread, and spent waiting for storage."""
    with device.new_page() as page:
        page.add_init_script(STORAGE_STOPWATCH)
        session = device.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        elapsed = target.seconds_to_show(page, address, until)
        metrics = session.send("Performance.getMetrics")["metrics"]
        cpu = next(row["value"] for row in metrics if row["name"] == "TaskDuration")
        return {"elapsed": elapsed, "CPU": cpu, "reading storage": page.evaluate("inStorage") / 1e3}
