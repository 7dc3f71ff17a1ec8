"""A position of the game. Nothing in it is secret, so it is also every seat's view."""

from __future__ import annotations

from itertools import combinations
from typing import TypeAlias

from attrs import evolve, field, frozen

from gamenight.engine.persistent_list import PersistentList
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import DIAMETER, NO_POWERS, NUMBERS, Band, Costs, Edition
from gamenight.games.hunt.rules.geometry import Obstacle, Point, distance, touching


@frozen
class Settings:
    """What the players agreed beforehand."""

    edition: Edition
    quick: bool
    length: str
    obstacles: int
    powers: bool
    together: bool = False
    heroes: tuple[str, ...] = ()
    """The colours that the seats have picked beforehand, if they have."""
    children: frozenset[int] = frozenset()
    """The seats that get a child's hints."""

    @property
    def band(self) -> Band:
        return self.edition.bands[self.length]

    @property
    def costs(self) -> Costs:
        return self.edition.costs if self.powers else NO_POWERS


@frozen
class Table:
    """What lies on the table. Discs are named by their numbers."""

    discs: tuple[Point, ...] = ()
    """The centres of the discs 1 to 6, once they are laid out."""
    treasure: Point | None = None
    obstacles: tuple[Obstacle, ...] = ()

    def centre(self, disc: int) -> Point:
        return self.discs[disc - 1]

    def moved(self, disc: int, centre: Point) -> Table:
        return evolve(self, discs=(*self.discs[: disc - 1], centre, *self.discs[disc:]))

    def touch(self, one: int, other: int) -> bool:
        return one != other and touching(self.centre(one), self.centre(other))

    def neighbours(self, disc: int) -> tuple[int, ...]:
        return tuple(other for other in NUMBERS if self.touch(disc, other))

    def contacts(self) -> tuple[tuple[int, int], ...]:
        """Every pair of touching discs."""
        return tuple(pair for pair in combinations(NUMBERS, 2) if self.discs and self.touch(*pair))

    def at_treasure(self, disc: int) -> bool:
        return self.treasure is not None and touching(self.centre(disc), self.treasure)

    def distance_to(self, point: Point) -> int:
        """How far a treasure here is from the nearest disc, edge to edge (H6)."""
        return min(distance(centre, point) for centre in self.discs) - DIAMETER


@frozen
class Hero:
    colour: str
    disc: int | None
    """None once it is home (H15)."""


@frozen
class Arranging:
    """Chance is to order the triangle (H4)."""


@frozen
class Opening:
    """These seats are to roll for first player (H5)."""

    contenders: tuple[int, ...]


@frozen
class PlacingTreasure:
    seat: int


@frozen
class PlacingObstacle:
    seat: int


@frozen
class PlacingHero:
    seat: int


@frozen
class Lighting:
    """Chance is to light the candle (H15), and then this seat rolls."""

    seat: int


@frozen
class Rolling:
    """Chance is to roll this seat's dice (H10)."""

    seat: int


@frozen
class Acting:
    seat: int
    dice: Dice


@frozen
class Won:
    """This seat's hero has reached the treasure: as the first, or in Together as the last."""

    seat: int


@frozen
class BurntOut:
    """The candle has gone out after this seat's turn (H15)."""

    seat: int


Phase: TypeAlias = (
    Arranging
    | Opening
    | PlacingTreasure
    | PlacingObstacle
    | PlacingHero
    | Lighting
    | Rolling
    | Acting
    | Won
    | BurntOut
)


@frozen
class State:
    settings: Settings
    heroes: tuple[Hero | None, ...]
    """One for each seat. None until it is placed."""
    table: Table = Table()
    phase: Phase = Arranging()
    openings: PersistentList[tuple[int | None, ...]] = field(factory=PersistentList)
    """Each round of rolls for first player, by seat. None for a seat that was already out."""
    turns: int = 0
    """How many turns have been rolled."""
    candle: int = 0
    """How many marks it had when it was lit."""

    @property
    def seats(self) -> int:
        return len(self.heroes)

    @property
    def marks_left(self) -> int:
        """Of the candle, counting the round that is being played."""
        ended = self.turns - isinstance(self.phase, Acting | Won)
        return self.candle - ended // self.seats

    @property
    def walkers(self) -> tuple[int, ...]:
        """The seats whose heroes stand on discs."""
        return tuple(seat for seat, hero in enumerate(self.heroes) if hero and hero.disc)

    def is_home(self, seat: int) -> bool:
        return self.heroes[seat] is not None and seat not in self.walkers

    def place_of(self, seat: int) -> Point:
        """Where a hero stands: on its disc, or once it is home by the treasure."""
        if self.table.treasure and self.is_home(seat):
            return self.table.treasure
        return self.table.centre(self.disc_of(seat))

    def after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def disc_of(self, seat: int) -> int:
        hero = self.heroes[seat]
        assert hero and hero.disc, "the hero stands on no disc"
        return hero.disc

    def seat_on(self, disc: int) -> int | None:
        """Whose hero stands on a disc. None if it is free."""
        return next((s for s, hero in enumerate(self.heroes) if hero and hero.disc == disc), None)
