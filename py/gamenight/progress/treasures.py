"""What chests hold, in the order in which they give it. None of it changes play."""

from itertools import chain, zip_longest

from attrs import frozen

from gamenight.engine.text import Text, say_in
from gamenight.ui import faces

AVATAR, HERO, TABLE = "avatar", "hero", "table"


@frozen
class Treasure:
    kind: str
    """Its key among the player's cosmetics."""
    id: str
    """A picture's name, or a table's in the style sheet."""
    name: Text


_TABLES = {
    "baize": say_in("table", "Green baize"),
    "walnut": say_in("table", "Walnut"),
    "stars": say_in("table", "Starry sky"),
    "velvet": say_in("table", "Red velvet"),
    "tartan": say_in("table", "Tartan"),
    "aurora": say_in("table", "Northern lights"),
    "lagoon": say_in("table", "Lagoon"),
    "slate": say_in("table", "Slate"),
}

FREE = (
    *(Treasure(AVATAR, picture, name) for picture, name in faces.FIRST.items()),
    Treasure(HERO, "", say_in("hero", "Nesting doll")),
    Treasure(TABLE, "", say_in("table", "The game’s own")),
)
"""Everyone's from the start. The first of each kind is the default."""

_BY_KIND = (
    [Treasure(AVATAR, picture, name) for picture, name in faces.EARNED.items()],
    [Treasure(TABLE, style, name) for style, name in _TABLES.items()],
    [Treasure(HERO, picture, name) for picture, name in reversed(faces.EARNED.items())],
)
IN_CHESTS = tuple(filter(None, chain.from_iterable(zip_longest(*_BY_KIND))))
