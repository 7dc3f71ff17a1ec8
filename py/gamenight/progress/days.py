"""The player's calendar: which day a game counts for, and which days make a streak."""

from collections.abc import Collection, Iterable
from typing import Self

from gamenight.engine.data import Json
from gamenight.ports.clock import local_day
from gamenight.progress.results import Date

ACROSS_MIDNIGHT_SECONDS = 3 * 3600
"""A game that began this long before it ended, or less, was played across midnight."""
SET_BACK_DAYS = 7
"""A day that lies further ahead than this came from a wrong clock, and holds up nothing."""
JOURNEY_MINUTES = 180
"""More than any change to daylight saving time."""


def counting_day(day: int, played: Collection[int]) -> int:
    """The calendar never runs backwards: after a journey west or a clock set back, it waits."""
    return max(d for d in range(day, day + SET_BACK_DAYS + 1) if d == day or d in played)


def date_of(started: float, ended: float, offset: int, played: Collection[int]) -> Date:
    """`played` holds the days that earlier games count for."""
    began = started if 0 <= ended - started <= ACROSS_MIDNIGHT_SECONDS else ended
    day = counting_day(local_day(ended, offset), played)
    return Date(int(ended), offset, day, local_day(began, offset))


class Streaks:
    """The days in a row on which games were played out."""

    def __init__(self, dates: Iterable[Date]) -> None:
        self._excused: set[int] = set()
        self._offsets: dict[int, list[int]] = {}
        for date in dates:
            self._excused.add(date.also)
            self._offsets.setdefault(date.day, []).append(date.offset)
        self.lengths: dict[int, int] = {}
        """The streak on each day of play."""
        last = None
        for day in sorted(self._offsets):
            joined = last is not None and self._joins(last, day, max(self._offsets[day]))
            self.lengths[day] = self.lengths[last] + 1 if last is not None and joined else 1
            last = day

    def pack(self, since: int) -> Json:
        """As much as it takes to tell the streak on that day, or on a later one."""
        first = max((day for day in self.lengths if day <= since), default=since)
        days = [[day, n, self._offsets[day]] for day, n in self.lengths.items() if day >= first]
        return [days, sorted(day for day in self._excused if day >= first)]

    @classmethod
    def unpack(cls, data: Json) -> Self:
        streaks, (days, excused) = cls(()), data
        streaks._excused.update(excused)
        for day, length, offsets in days:
            streaks.lengths[day], streaks._offsets[day] = length, offsets
        return streaks

    def current(self, today: int, offset: int) -> int:
        """The streak that is alive today, even if today's game is still to come."""
        last = max((day for day in self.lengths if day <= today), default=None)
        return self.lengths[last] if last is not None and self._joins(last, today, offset) else 0

    def _joins(self, earlier: int, later: int, offset: int) -> bool:
        """A journey east shortens a day or skips it, so it excuses one."""
        excused = sum(day in self._excused for day in range(earlier + 1, later)[:SET_BACK_DAYS])
        travelled = offset - min(self._offsets[earlier]) >= JOURNEY_MINUTES
        return later - earlier - 1 <= excused + travelled
