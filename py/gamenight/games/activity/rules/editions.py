"""The game's numbers: the track, the piles, the open round and the bot teams."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import frozen

from gamenight.engine.seats import nearest_level


class Method(StrEnum):
    DRAW = "draw"
    EXPLAIN = "explain"
    MIME = "mime"


class Colour(StrEnum):
    """The colour of a cell, and of the task on a card that belongs to it."""

    SKY = "sky"
    BLUE = "blue"
    MINT = "mint"
    GREEN = "green"
    PINK = "pink"
    VIOLET = "violet"

    @property
    def method(self) -> Method:
        return _METHODS[self]


COLOURS = tuple(Colour)
_METHODS = {colour: tuple(Method)[index // 2] for index, colour in enumerate(COLOURS)}

START = 0
SHORTEST_TRACK = 5

PILES = (3, 4, 5)
RED_ODDS = 8
"""One task in so many is red."""
CLUES = 3
TASK_LIMIT = 60
CLUE_LIMIT = 160
MAX_TASKS = 20_000

MEMORISE_SECONDS = 10
SAND_SECONDS = range(10, 301)

MAX_PEOPLE = 16
MAX_SEATS = 32
MAX_TEAMS = 4
MIN_TEAM = 2


@frozen(eq=False, kw_only=True)
class Edition:
    """The figures that may differ between two values of the option `rules`."""

    track: tuple[Colour, ...]
    """The colours of the cells from 1 on. A shorter track is the beginning of this one."""
    open_own: int
    """The cells for a red task that the presenter's team guesses."""
    open_rival: int
    """The cells for a rival who guesses it. The presenter's team then gets `open_presenter`."""
    open_presenter: int
    bot_rates: Mapping[str, Mapping[int, int]]
    """How many turns in a hundred a bot team wins, by its strength and the pile."""

    def rates(self, level: str) -> Mapping[int, int]:
        """The arena's random bot performs like an easy one."""
        return self.bot_rates.get(nearest_level(level, self.bot_rates), self.bot_rates["easy"])


EDITIONS = (
    Edition(
        track=tuple(COLOURS[int(n)] for n in "0241352405133042512403150425314205314025132405312"),
        open_own=6,
        open_rival=4,
        open_presenter=2,
        bot_rates={
            "easy": {3: 55, 4: 40, 5: 25},
            "normal": {3: 75, 4: 60, 5: 45},
            "hard": {3: 90, 4: 80, 5: 65},
        },
    ),
)
"""By `rules`, counted from 1. Stored games rely on these: to correct one, append another."""
NEWEST = EDITIONS[-1]
