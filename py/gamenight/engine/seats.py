"""Who sits at a game, and what to call them."""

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


def names_of(seats: Sequence[Seat]) -> tuple[Text | str, ...]:
    return tuple(seat.name or _default_name(seats, index) for index, seat in enumerate(seats))


def _default_name(seats: Sequence[Seat], index: int) -> Text:
    level = seats[index].bot
    alike = [other for other, seat in enumerate(seats) if seat.bot == level]
    name = say("Player") if level is None else LEVELS.get(level, say("Bot"))
    if len(alike) == 1:
        return name
    return say("{name} {number}", name=name, number=alike.index(index) + 1)
