"""What keeps a whole run short."""

import gc
from pathlib import Path

TESTS = Path(__file__).parent
LONGEST = ("packaging", "rooms", "offline", "zoo", "takeover", "hunt", "activity", "relay")


def pytest_collection_modifyitems(items):
    """Long files go first, so that the workers end together, on short ones."""
    first = [TESTS / f"browser/test_{name}.py" for name in LONGEST]

    def rank(item):
        if item.path in first:
            return first.index(item.path)
        return len(first) + (item.path.parent not in (TESTS / "browser", TESTS))

    items.sort(key=rank)


def pytest_collection_finish():
    """Matches and pages are many small objects in few cycles, so collecting garbage seldom pays."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
