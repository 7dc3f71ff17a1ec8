"""The moves of players and of chance, and how the log writes them.

Places of the market, animals and seats count from 0 in code. The log counts places and animals
from 1, as a player would.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.refusal import MalformedMove, excerpt
from gamenight.engine.text import say
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    FIGURES_PER_SPECIES,
    MAX_PLAYERS,
    SOLO_MARKET,
    SPECIES_IN_PLAY,
    Action,
    Cell,
    Heading,
    Species,
    Terrain,
    Tile,
    cell_name,
)


class Source(StrEnum):
    """Where a tile is played from."""

    HAND = "hand"
    BONUS = "bonus"
    STORE1 = "store1"
    STORE2 = "store2"


STORE_SLOTS = (Source.STORE1, Source.STORE2)


class Waking(StrEnum):
    WAKE = "wake"


WAKE = Waking.WAKE
Way: TypeAlias = Cell | Heading | Waking
"""One move of an animal: the cell where it ends, the heading that it turns to, or WAKE."""


def _words(*words: object) -> str:
    return " ".join(str(word) for word in words if word is not None)


@frozen
class Take:
    place: int

    def __str__(self) -> str:
        return f"take {self.place + 1}"


@frozen
class Place:
    source: Source
    cell: Cell
    half: Action | None = None
    """Given for a slashed tile, and for no other."""

    def __str__(self) -> str:
        return _words("place", self.source, cell_name(self.cell), self.half)


@frozen
class Store:
    source: Source

    def __str__(self) -> str:
        return f"store {self.source}"


@frozen
class Discard:
    source: Source

    def __str__(self) -> str:
        return f"discard {self.source}"


@frozen
class Go:
    animal: int
    way: Way
    spend: Action | None = None
    """The pending arrow or double arrow that this begins. None continues what is underway."""

    def __str__(self) -> str:
        way = cell_name(self.way) if isinstance(self.way, int) else self.way
        return _words("move", self.animal + 1, way, self.spend)


@frozen
class Discover:
    animal: int

    def __str__(self) -> str:
        return f"discover {self.animal + 1}"


@frozen
class Bonus:
    terrain: Terrain

    def __str__(self) -> str:
        return f"bonus {self.terrain}"


@frozen
class Pass:
    def __str__(self) -> str:
        return "pass"


@frozen
class End:
    def __str__(self) -> str:
        return "end"


@frozen
class PickSpecies:
    species: tuple[Species, ...]

    def __str__(self) -> str:
        return _words("species", *self.species)


@frozen
class DealFigures:
    figures: tuple[tuple[Species, bool], ...]
    """For each entrance, the species and whether it starts discovered, which the log marks “!”."""

    def __str__(self) -> str:
        return _words("figures", *(f"{kind}{'!' * found}" for kind, found in self.figures))


@frozen
class PickFirst:
    seat: int

    def __str__(self) -> str:
        return f"first {self.seat}"


@frozen
class FillMarket:
    tiles: tuple[Tile, ...]

    def __str__(self) -> str:
        return _words("market", *self.tiles)


@frozen
class TurnLeoCard:
    card: tuple[int, int]

    def __str__(self) -> str:
        return _words("leo", *(place + 1 for place in self.card))


TurnMove: TypeAlias = Place | Store | Discard | Go | Discover | Bonus | Pass | End
ChanceMove: TypeAlias = PickSpecies | DealFigures | PickFirst | FillMarket | TurnLeoCard
Move: TypeAlias = Take | TurnMove | ChanceMove


def _numbers(count: int, start: int = 1) -> dict[str, int]:
    return {str(index + start): index for index in range(count)}


_ANIMALS = _numbers(SPECIES_IN_PLAY * FIGURES_PER_SPECIES)
_PLACES = _numbers(MAX_PLAYERS + 1)
_LEO_PLACES = _numbers(SOLO_MARKET)
_SEATS = _numbers(MAX_PLAYERS, start=0)


class Notation:
    """Reads the moves of these editions. Whether one fits a match's edition is for the rules."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self._cells = {cell_name(cell): cell for edition in editions for cell in edition.cells}
        self._ways: dict[str, Way] = {**self._cells, **{str(w): w for w in Heading}, WAKE: WAKE}
        self._tiles = {str(tile): tile for edition in editions for tile in edition.tiles}

    def parse(self, text: str) -> Move:
        try:
            return self._read(text.split(" "))
        except (KeyError, ValueError):
            reason = say("“{move}” is no move of Night at the Zoo.", move=excerpt(text))
            raise MalformedMove(reason) from None

    def _read(self, words: list[str]) -> Move:
        match words:
            case ["move", animal, way]:
                return Go(_ANIMALS[animal], self._ways[way])
            case ["move", animal, way, "arrow" | "double" as spend]:
                return Go(_ANIMALS[animal], self._ways[way], Action(spend))
            case ["place", source, cell]:
                return Place(Source(source), self._cells[cell])
            case ["place", source, cell, half]:
                return Place(Source(source), self._cells[cell], Action(half))
            case ["take", place]:
                return Take(_PLACES[place])
            case ["store", source]:
                return Store(Source(source))
            case ["discard", source]:
                return Discard(Source(source))
            case ["discover", animal]:
                return Discover(_ANIMALS[animal])
            case ["bonus", terrain]:
                return Bonus(Terrain(terrain))
            case ["pass"]:
                return Pass()
            case ["end"]:
                return End()
            case ["market", *tiles] if tiles:
                return FillMarket(tuple(self._tiles[tile] for tile in tiles))
            case ["leo", first, second]:
                return TurnLeoCard((_LEO_PLACES[first], _LEO_PLACES[second]))
            case ["species", *names] if names:
                return PickSpecies(tuple(Species(name) for name in names))
            case ["figures", *names] if names:
                return DealFigures(tuple((Species(n.removesuffix("!")), "!" in n) for n in names))
            case ["first", seat]:
                return PickFirst(_SEATS[seat])
        raise ValueError(words)
