"""Which deal a date has, and which saves are tries at it.

A seed is enough to fix a deal. In the solo, chance acts the same number of times in the same
order, all three tiles of a market leave the supply whoever takes them, and Leo's cards are turned
whatever he finds. So no draw depends on a choice or on an undo.
"""

import re
from collections.abc import Iterable
from typing import Final

from gamenight.games.registry import GAMES
from gamenight.ports.clock import Clock, local_date
from gamenight.session.save import Origin, Save

ZOO = GAMES["zoo"]
LEARNED: Final = "deal"
"""The kind under which a first try is kept among what was learned, by its date."""
_SEED = re.compile(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")


def today(clock: Clock) -> str:
    """By the device's calendar."""
    return local_date(clock.now(), clock.utc_offset())


def seed_of(date: str) -> str:
    return f"daily-{date}"


def date_of(save: Save) -> str | None:
    """None unless the save is a try at a deal."""
    solo = save.entry is ZOO and len(save.record["seats"]) == 1
    daily = save.origin in (Origin.DAILY, Origin.DAILY_AGAIN)
    found = solo and daily and _SEED.fullmatch(save.seed or "")
    return found[1] if found else None


def tries_at(date: str, saves: Iterable[Save]) -> list[Save]:
    return [save for save in saves if date_of(save) == date]


def score_of(save: Save) -> int | None:
    """None unless the game was played to its end."""
    result = save.result
    return result.scores[0] if result and result.winners and result.scores else None
