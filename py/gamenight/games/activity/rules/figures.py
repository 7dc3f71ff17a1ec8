"""The game's numbers: the track, the piles, the open round and the bot teams."""

from enum import StrEnum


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
TRACK = tuple(COLOURS[int(n)] for n in "0241352405133042512403150425314205314025132405312")
"""The colours of cells 1 to 49. A shorter track is the beginning of this one."""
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

OPEN_OWN = 6
OPEN_RIVAL = 4
OPEN_PRESENTER = 2

BOT_RATES = {
    "easy": {3: 55, 4: 40, 5: 25},
    "normal": {3: 75, 4: 60, 5: 45},
    "hard": {3: 90, 4: 80, 5: 65},
}
"""How many turns in a hundred a bot team wins, by its strength and the pile."""


def bot_rates(level: str) -> dict[int, int]:
    """The arena's random bot performs like an easy one."""
    return BOT_RATES.get(level, BOT_RATES["easy"])


def colour_of(cell: int) -> Colour | None:
    """None on the start, which has no colour."""
    return None if cell == START else TRACK[cell - 1]
