"""A career's overview in storage, so that the profile opens without reading any result.

It is only a copy. Its seal is a checksum of itself and of all that it was derived from, so one that
is damaged or out of date is passed over, and none needs checking in detail.
"""

from contextlib import suppress
from typing import NamedTuple

from gamenight.engine.data import Json, write_json
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.progress.career import Day, Overview
from gamenight.progress.days import Streaks
from gamenight.progress.goals import Catalogue, Tally, quests_on
from gamenight.progress.keys import checksum
from gamenight.progress.treasures import IN_CHESTS

KEY = "overview"
FORMAT = 1
MAX_SIZE = 200_000


class Stored(NamedTuple):
    overview: Overview
    counted: frozenset[str]
    """A mark for each save that has nothing to add to the results."""


def write_overview(storage: Storage, stored: Stored, sources: Json, since: int) -> None:
    """Of the days it keeps only those from `since` on."""
    overview = stored.overview
    days = [
        [number, day.tally.pack(), day.treasure and IN_CHESTS.index(day.treasure)]
        for number, day in overview.days.items()
        if number >= since
    ]
    totals = overview.xp, overview.chests, overview.tally.pack(), overview.streaks.pack(since)
    body = [since, *totals, days, sorted(stored.counted)]
    text = write_json({"format": FORMAT, "seal": checksum(sources, body), "body": body})
    with suppress(StorageError):
        if len(text) <= MAX_SIZE and storage.read(KEY) != text:
            storage.write(KEY, text)


def read_overview(
    storage: Storage, catalogue: Catalogue, sources: Json, today: int
) -> Stored | None:
    match read_stored(storage, KEY, limit=MAX_SIZE):
        case {"format": 1, "seal": seal, "body": body} if seal == checksum(sources, body):
            since, xp, chests, tally, streaks, rows, counted = body
            days = {
                number: Day(
                    quests_on(number, catalogue),
                    Tally.unpack(facts),
                    None if treasure is None else IN_CHESTS[treasure],
                )
                for number, facts, treasure in rows
            }
            totals = xp, chests, Tally.unpack(tally)
            if today >= since:
                overview = Overview(catalogue, Streaks.unpack(streaks), *totals, days)
                return Stored(overview, frozenset(counted))
    return None
