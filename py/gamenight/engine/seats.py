"""The seats of a match: people, bots, teams and default names."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.text import Text, say

NAME_LIMIT = 24
LEVELS = {
    "random": say("Random bot"),
    "easy": say("Easy bot"),
    "normal": say("Normal bot"),
    "hard": say("Hard bot"),
}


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
    """A seat with no name is called after its kind, with a number if there are several."""
    alike = Counter(seat.bot for seat in seats)
    met: Counter[str | None] = Counter()
    names = []
    for seat in seats:
        met[seat.bot] += 1
        default = say("Player") if seat.bot is None else LEVELS.get(seat.bot, say("Bot"))
        if alike[seat.bot] > 1:
            default = say("{name} {number}", name=default, number=met[seat.bot])
        names.append(seat.name or default)
    return tuple(names)
