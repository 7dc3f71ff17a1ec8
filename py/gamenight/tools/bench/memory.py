"""Whether a tab grows as match follows match."""

from playwright.sync_api import Page

from gamenight.games.registry import GAMES
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.links import GUIDED, usual
from gamenight.tools.bench.target import Target
from gamenight.tools.driving import follow_hints, in_python

SETTLED_AFTER = 2
PYTHON_HEAP = "import pyodide_js; pyodide_js._module.HEAP8.length"


def measure(target: Target) -> Run:
    entry, matches = next(iter(GAMES.values())), 5 if target.quick else 20
    sizes = {}
    with target.device() as device:
        page = target.open(device, usual(entry) + GUIDED)
        for played in range(1, matches + 1):
            follow_hints(page)
            if played in (SETTLED_AFTER, matches):
                sizes[played] = _megabytes(page)
                yield Figure(f"Memory after {played} matches: {entry.id}", sizes[played], "MB")
            page.click("#rematch")
            page.wait_for_selector("[data-result]", state="detached")
    growth = 100 * (sizes[matches] / sizes[SETTLED_AFTER] - 1)
    yield Figure(f"Memory's growth from {SETTLED_AFTER} to {matches} matches", growth, "%", 10)


def _megabytes(page: Page) -> float:
    """Python's memory in the page and in the worker, and the page's JavaScript and DOM."""
    python = sum(in_python(page, PYTHON_HEAP, worker) for worker in (None, *page.workers))
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    session.detach()
    return float(python + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6
