"""The results that all progress is derived from, and the set of them, which only grows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeAlias

from attrs import evolve, field, frozen

from gamenight.engine.data import LAST_TIME, Json, write_json
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.game_api.achievements import Facts
from gamenight.progress.deletions import Deletion, unpack_deletion

LAST_DAY = LAST_TIME // 86_400
MAX_OFFSET = 24 * 60
MAX_FACT = 10**6
MAX_FACTS = 100
MAX_RIVALS = 31
MAX_MU = 500
MAX_SIGMA = 50
GIVEN_UP = "given_up"
"""The branch, and the fact, of the loss for making a rated game unrated."""
STOOD_IN = "stood_in"
"""The fact of a loss that a bot suffered in the player's place."""
_NAME = re.compile(r"[0-9a-z_-]{1,40}")

Key: TypeAlias = tuple[str, str]


class End(StrEnum):
    WON = "won"
    LOST = "lost"
    SOLO = "solo"
    RESIGNED = "resigned"
    DELETED = "deleted"
    """Earns nothing. With rivals it is a rated loss, and without it counts for nothing at all."""


@frozen
class Rival:
    mu: float
    sigma: float
    lead: int
    """1 if the rival finished ahead of the player, -1 if behind, 0 if level."""


@frozen
class Date:
    """When a game ended. Days are the player's own, counted from 1970."""

    time: int
    offset: int
    """Minutes ahead of UTC."""
    day: int
    """The day whose bonus and quests the game counts for."""
    also: int
    """A day on which the game keeps a streak alive too. Mostly the same one."""


@frozen
class Result:
    match: str
    branch: str
    """A checksum of the log, which tells apart a match that two devices ended differently."""
    game: str
    date: Date
    end: End
    rivals: tuple[Rival, ...] = ()
    """Empty if the game is unrated."""
    facts: Facts = field(factory=dict)

    @property
    def key(self) -> Key:
        return self.match, self.branch

    @property
    def played_out(self) -> bool:
        return self.end in (End.WON, End.LOST, End.SOLO)

    def annulled(self) -> Result:
        """Without its rivals. It is a second older, and so takes this one's place in any merge."""
        return evolve(self, rivals=(), date=evolve(self.date, time=max(self.date.time - 1, 0)))


@frozen
class Ledger:
    """Results and deletions. `|` is a union: any order, any number of times."""

    results: Mapping[Key, Result] = field(factory=dict)
    deleted: frozenset[str] = frozenset()
    """Old deletions, which know only their save's id."""
    deletions: frozenset[Deletion] = frozenset()

    @staticmethod
    def of(
        results: Iterable[Result] = (),
        deleted: Iterable[str] = (),
        deletions: Iterable[Deletion] = (),
    ) -> Ledger:
        kept: dict[Key, Result] = {}
        for result in results:
            twin = kept.setdefault(result.key, result)
            if twin is not result:
                kept[result.key] = min(twin, result, key=_precedence)
        return Ledger(kept, frozenset(deleted), frozenset(deletions))

    @staticmethod
    def union(ledgers: Iterable[Ledger]) -> Ledger:
        parts = list(ledgers)
        return Ledger.of(
            (result for part in parts for result in part.results.values()),
            (name for part in parts for name in part.deleted),
            (deletion for part in parts for deletion in part.deletions),
        )

    def __or__(self, other: Ledger) -> Ledger:
        return Ledger.union((self, other))

    def __len__(self) -> int:
        return len(self.results) + len(self.deleted) + len(self.deletions)

    def news_for(self, other: Ledger) -> Ledger:
        """The part of this ledger that would change the other."""
        merged = (other | self).results
        news = (result for key, result in merged.items() if other.results.get(key) != result)
        return Ledger.of(news, self.deleted - other.deleted, self.deletions - other.deletions)

    def in_order(self) -> list[Result]:
        """Those that count, by time and then id.

        Deleting a game is one loss however many copies go, and none if it ended elsewhere.
        Giving it up is a loss for good, and leaves any other end of it unrated.
        """
        results = sorted(self.results.values(), key=lambda result: (result.date.time, result.key))
        settled = {result.match for result in results if result.end is not End.DELETED}
        given_up = {result.match for result in results if result.branch == GIVEN_UP}
        counted = []
        for result in results:
            if result.match in given_up and result.branch != GIVEN_UP:
                result = evolve(result, rivals=())
            owed = result.branch == GIVEN_UP or result.match not in settled
            if result.end is not End.DELETED or (result.rivals and owed):
                settled.add(result.match)
                counted.append(result)
        return counted

    def pack(self) -> dict[str, Json]:
        return {
            "results": [_pack(self.results[key]) for key in sorted(self.results)],
            "deleted": sorted(self.deleted),
            "deletions": [deletion.pack() for deletion in sorted(self.deletions)],
        }


def unpack_ledger(data: Json) -> Ledger:
    """Raises Refusal."""
    match data:
        case {"results": list(rows), "deleted": list(names)} if all(map(is_name, names)):
            if isinstance(deletions := data.get("deletions", []), list):
                return Ledger.of(map(_unpack, rows), names, map(unpack_deletion, deletions))
    raise Refusal(say("Its list of results is missing or damaged."))


def is_rating(mu: object, sigma: object) -> bool:
    return (
        isinstance(mu, (int, float))
        and isinstance(sigma, (int, float))
        and abs(mu) <= MAX_MU
        and 0.01 <= sigma <= MAX_SIGMA
    )


def _precedence(result: Result) -> tuple[int, str]:
    """Of two results for one game the earlier wins, and every device picks the same."""
    return result.date.time, write_json(_pack(result))


def _pack(result: Result) -> Json:
    date = result.date
    return [
        result.match,
        result.branch,
        result.game,
        [date.time, date.offset, date.day, date.also],
        result.end.value,
        [[rival.mu, rival.sigma, rival.lead] for rival in result.rivals],
        dict(sorted(result.facts.items())),
    ]


def _unpack(row: Json) -> Result:
    match row:
        case [name, branch, game, when, str(end), list(rivals), dict(facts)] if (
            all(map(is_name, (name, branch, game)))
            and _is_date(when)
            and end in tuple(End)
            and len(rivals) <= MAX_RIVALS
            and all(map(_is_rival, rivals))
            and len(facts) <= MAX_FACTS
            and all(type(count) is int and 0 <= count <= MAX_FACT for count in facts.values())
            and all(map(is_name, facts))
        ):
            others = tuple(Rival(float(mu), float(sigma), int(lead)) for mu, sigma, lead in rivals)
            return Result(name, branch, game, Date(*map(int, when)), End(end), others, facts)
    raise Refusal(say("The result {result} is damaged.", result=excerpt(ascii(row))))


def is_name(data: Json) -> bool:
    return isinstance(data, str) and _NAME.fullmatch(data) is not None


def _is_date(data: Json) -> bool:
    match data:
        case [int(time), int(offset), int(day), int(also)]:
            days_fit = min(day, also) >= -1 and max(day, also) <= LAST_DAY + 1
            return 0 <= time <= LAST_TIME and abs(offset) <= MAX_OFFSET and days_fit
    return False


def _is_rival(data: Json) -> bool:
    match data:
        case [mu, sigma, -1 | 0 | 1]:
            return is_rating(mu, sigma)
    return False
