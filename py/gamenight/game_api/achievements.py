"""What a game supplies for a player's progress, as `PROGRESS` in its module `achievements`.

A finished match is boiled down to facts, which are named counts. Quests, achievements and
statistics are rows that name a fact, so none of them needs the record again.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from attrs import field, frozen

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text

Facts: TypeAlias = Mapping[str, int]
"""An absent fact is 0. Each game's are joined by `games`, `wins`, `score` and the others that
`progress.judging` finds for every game."""


@frozen
class Goal:
    """Met when a fact reaches the target: added up over games, or else `at_once` in one game."""

    id: str
    text: Text
    fact: str
    target: int = 1
    at_once: bool = field(default=False, kw_only=True)


@frozen
class Quest(Goal):
    """A goal for one day. One person must be able to meet it alone."""

    since: int = field(default=0, kw_only=True)
    """The first day, counted from 1970, on which it may be set. A quest that is added after a
    release names a later day, so that past days keep their quests."""


@frozen
class Achievement(Goal):
    title: Text = field(kw_only=True)
    picture: str = field(kw_only=True)


@frozen
class Statistic:
    """A fact's sum over all games, or else its `best` in one."""

    label: Text
    fact: str
    best: bool = False


@frozen
class Rung:
    """How a level of bot fared against another, in two-player games in the arena."""

    level: str
    wins: float
    games: int
    against: str | None = None
    """A level of an earlier rung. By default that of the one before."""


@frozen
class SyncedKey:
    """JSON that a game keeps in storage under a prefix, and that backups carry."""

    prefix: str
    is_sound: Callable[[Json], bool]
    blend: Callable[[Json, Json], Json] | None = None
    """Adds to one copy what another holds. Without it, the later copy wins."""


@frozen
class ProgressSpec:
    facts: Callable[[AnyMatch, int], Facts]
    """What a seat did in a match that is over, which a resignation can be at any moment."""
    statistics: tuple[Statistic, ...] = ()
    quests: tuple[Quest, ...] = ()
    achievements: tuple[Achievement, ...] = ()
    ladder: tuple[Rung, ...] = ()
    """A chain from `random` upward, and then levels that were added later, each against its
    neighbours. That leaves the older levels' ratings as they are. Only a rated game has one."""
    synced_keys: tuple[SyncedKey, ...] = ()
