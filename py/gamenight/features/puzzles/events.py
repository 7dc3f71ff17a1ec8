"""What the puzzles tell the rest of the app."""

from typing import NamedTuple

from gamenight.engine.data import Json


class Answered(NamedTuple):
    """The event that a puzzle has been given its verdict."""

    detail: Json
    """As the site round an embed gets it."""
