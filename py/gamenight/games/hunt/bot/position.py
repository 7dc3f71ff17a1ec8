"""The search's position: only what it needs of a state, and quick to change."""

from __future__ import annotations

from typing import NamedTuple

from gamenight.games.hunt.bot.paths import Paths, paths_on
from gamenight.games.hunt.rules.editions import CONTACT, DIAMETER, NUMBERS, SLACK
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.state import State

_TOUCHING = CONTACT**2
_OVERLAPPING = (DIAMETER - SLACK) ** 2
_UNMOVED = (SLACK + 1) ** 2

MEMBERS = tuple(
    tuple(disc for disc in NUMBERS if bits >> disc & 1) for bits in range(2 << len(NUMBERS))
)
"""A set of discs is an integer with bit n for disc n. These are each set's discs."""
EVERY_DISC = sum(1 << disc for disc in NUMBERS)


class Position(NamedTuple):
    """The first three tuples are indexed by a disc's number, so their first entries are unused."""

    centres: tuple[Point, ...]
    far: tuple[int, ...]
    """The length of each disc's way to the treasure."""
    links: tuple[int, ...]
    """The set of discs that each touches."""
    heroes: tuple[int, ...]
    """Each seat's disc."""

    @staticmethod
    def of(state: State) -> Position:
        table, paths = state.table, paths_on(state)
        return Position(
            ((0, 0), *table.discs),
            (0, *(paths.way(centre).length for centre in table.discs)),
            (0, *(sum(1 << other for other in table.neighbours(disc)) for disc in NUMBERS)),
            tuple(state.disc_of(seat) for seat in range(state.seats)),
        )

    def centre_of(self, seat: int) -> Point:
        return self.centres[self.heroes[seat]]

    def way_left(self, seat: int) -> int:
        return max(0, self.far[self.heroes[seat]])

    def taken(self) -> int:
        """The set of discs that heroes stand on."""
        return sum([1 << disc for disc in self.heroes])

    def is_over(self) -> bool:
        return min([self.far[disc] for disc in self.heroes]) <= 0

    def touches_at(self, disc: int, centre: Point) -> int:
        """The set of discs that a disc would touch there. Empty if they leave it no room."""
        x, y = centre
        touched = 0
        for other in NUMBERS:
            ox, oy = self.centres[other]
            apart = (x - ox) * (x - ox) + (y - oy) * (y - oy)
            if apart >= _TOUCHING:
                continue
            if apart < (_UNMOVED if other == disc else _OVERLAPPING):
                return 0
            touched |= 1 << other
        return touched & ~(1 << disc)

    def laid(self, disc: int, centre: Point, touched: int, paths: Paths) -> Position:
        centres, far, links = list(self.centres), list(self.far), list(self.links)
        for other in MEMBERS[links[disc] ^ touched]:
            links[other] ^= 1 << disc
        centres[disc], far[disc], links[disc] = centre, paths.way(centre).length, touched
        return Position(tuple(centres), tuple(far), tuple(links), self.heroes)

    def exchanged(self, one: int, other: int) -> Position:
        """Whoever stands on either disc goes to the other."""
        heroes = [other if disc == one else one if disc == other else disc for disc in self.heroes]
        return Position(self.centres, self.far, self.links, tuple(heroes))
