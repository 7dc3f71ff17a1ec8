"""The seats of a match: people, bots, teams and default names."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from attrs import frozen

from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.text import Text, say

NAME_LIMIT = 24
LEVELS = {
    "random": say("Random bot"),
    "gentle": say("Gentle bot"),
    "easy": say("Easy bot"),
    "casual": say("Casual bot"),
    "normal": say("Normal bot"),
    "hard": say("Hard bot"),
    "master": say("Master bot"),
}
"""The weakest first. `random` is a yardstick for the arena, and every game has it."""


@frozen
class Seat:
    """One person or bot. `bot` is the bot's level, and an empty name stands for a default."""

    name: str = ""
    bot: str | None = None
    team: int | None = None


def known_level(level: str) -> str:
    """Raises BadSetup."""
    if level not in LEVELS:
        raise BadSetup(
            say("There is no bot “{name}”. Try {bots}.", name=excerpt(level), bots=tuple(LEVELS))
        )
    return level


def nearest_level(level: str, offered: Collection[str]) -> str:
    """The level that plays for one which a game lacks. Of two equally near, it is the weaker."""
    ladder = list(LEVELS)
    if level not in ladder or level == "random":
        return level
    rungs = (other for other in ladder[1:] if other in offered)
    return min(rungs, key=lambda other: abs(ladder.index(other) - ladder.index(level)))


def tidy(text: str, limit: int = NAME_LIMIT) -> str:
    """A player's text on one line, within the limit, without control or direction marks."""
    joiner = "\u200d"  # holds compound emoji together
    spaced = " ".join(text.split())
    return "".join(c for c in spaced[: limit * 4] if c.isprintable() or c == joiner)[:limit].strip()


def sides_of(seats: Sequence[Seat]) -> list[int]:
    """Each seat's side, numbered in the order of seating. A seat in no team is a side alone."""
    keys = [("seat", n) if s.team is None else ("team", s.team) for n, s in enumerate(seats)]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    return [numbers[key] for key in keys]


def names_of(seats: Sequence[Seat]) -> tuple[Text | str, ...]:
    """A seat with no name is called after its kind. Seats that are called alike get numbers."""
    return _names_of(tuple(seats))


@lru_cache(maxsize=8)
def _names_of(seats: tuple[Seat, ...]) -> tuple[Text | str, ...]:
    kinds = [say("Player") if s.bot is None else LEVELS.get(s.bot, say("Bot")) for s in seats]
    defaults = _numbered(kinds, [seat.bot for seat in seats])
    given = _numbered([seat.name for seat in seats], [seat.name.casefold() for seat in seats])
    return tuple(given[n] if seat.name else defaults[n] for n, seat in enumerate(seats))


def _numbered(names: Sequence[Text | str], keys: Sequence[str | None]) -> list[Text | str]:
    alike, met = Counter(keys), Counter[str | None]()
    numbered = []
    for name, key in zip(names, keys, strict=True):
        met[key] += 1
        numbered.append(
            say("{name} {number}", name=name, number=met[key]) if alike[key] > 1 else name
        )
    return numbered
