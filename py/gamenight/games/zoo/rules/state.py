"""One moment of a game. Nothing in it is secret, so it is also every seat's view."""

from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    DRAFTS,
    DRAFTS_PER_ROUND,
    GRID,
    Action,
    Cell,
    Food,
    Heading,
    Species,
    Terrain,
    Tile,
)

HOME = -3
STONE = -2
ENTRANCE = -1
LEO = 1
"""Who holds the moon token in a solo when the player does not."""


@frozen(cache_hash=True)
class Animal:
    """A figure. It is known all game by its entrance, which is also its index on the board."""

    entrance: int
    species: Species
    spot: int
    """HOME, STONE, ENTRANCE, or a cell."""
    heading: Heading | None = None
    """A snake's."""
    asleep: bool = False
    pollen: int = 0
    foods: tuple[Food, ...] = ()
    """What a raccoon keeps."""

    @property
    def home(self) -> bool:
        return self.spot == HOME

    @property
    def on_the_way(self) -> bool:
        return self.spot not in (STONE, HOME)

    @property
    def tokens(self) -> int:
        return self.pollen + len(self.foods)


class Origin(StrEnum):
    TILE = "tile"
    CELL = "cell"
    PAIR = "pair"


@frozen
class Firing:
    """An action that a placement on `cell` sets off."""

    action: Action
    origin: Origin
    cell: Cell


@frozen
class BonusInHand:
    """A plus is half done: the tile must be placed, stored or discarded."""

    tile: Tile


@frozen
class SecondStep:
    """A double arrow is half done."""

    optional: bool


@frozen
class Migration:
    """A discard or a round's end moves these animals, each once."""

    terrain: Terrain
    animals: tuple[int, ...]
    by_discard: bool
    sprinter: int | None = None
    """The cheetah that has stepped, and now takes or passes its second step."""


Underway: TypeAlias = BonusInHand | SecondStep | Migration


@frozen
class Board:
    """All that is one player's."""

    edition: Edition
    animals: tuple[Animal, ...] = ()
    tiles: tuple[Tile | None, ...] = (None,) * GRID**2
    hand: Tile | None = None
    store: tuple[Tile, ...] = ()
    pending: tuple[Action, ...] = ()
    underway: Underway | None = None
    """What must be finished before anything else is begun."""
    stars: tuple[Firing, ...] = ()
    """Every star that has been scored."""


class Phase(StrEnum):
    SPECIES = "species"
    FIGURES = "figures"
    FIRST_PLAYER = "first player"
    MARKET = "market"
    LEO_CARD = "leo card"
    DRAFT = "draft"
    PLACING = "placing"
    ROUND_END = "round end"
    OVER = "over"


@frozen
class Leo:
    unseen: tuple[tuple[int, int], ...] = ()
    """The cards that have not been turned up since the last shuffle."""
    card: tuple[int, int] | None = None
    """This draft's two places of the market, counted from 0."""
    took: Tile | None = None


@frozen
class State:
    phase: Phase
    boards: tuple[Board, ...]
    species: tuple[Species, ...]
    latecomers: bool = False
    acting: tuple[int, ...] = ()
    """The seats that may act. Empty while chance does."""
    moon: int = 0
    played: int = 0
    """How many drafts are over. A round's fifth is over when its leftovers are cleared."""
    market: tuple[Tile | None, ...] = ()
    leftovers: tuple[Tile, ...] = ()
    supply: tuple[Tile, ...] = ()
    leo: Leo | None = None

    @property
    def edition(self) -> Edition:
        return self.boards[0].edition

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(self.played, DRAFTS - 1) // DRAFTS_PER_ROUND + 1

    @property
    def draft(self) -> int:
        """Within the round, counted from 1."""
        return min(self.played, DRAFTS - 1) % DRAFTS_PER_ROUND + 1
