"""The few ways to spend dice that are worth a look, out of the hundreds that are legal.

Nearly every good turn can be put in one order: first the own hero advances, then the spare dice
rearrange the discs round it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations, islice, permutations
from typing import NamedTuple

from attrs import frozen

from gamenight.games.hunt.bot.paths import Paths
from gamenight.games.hunt.bot.position import MEMBERS, Position
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import CONTACT, DIAMETER, DIRECTIONS, NUMBERS, SLACK, Costs
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import Action, Hop, Relocate, Ride, StepTo, Swap

_AROUND = len(DIRECTIONS)
AHEAD, BEHIND = 0, _AROUND // 2
"""Bearings: steps of 15° from the way to the treasure."""
_FLANKS = (-4, -3, 3, 4)
_FANNING_OUT = sorted(range(-BEHIND + 1, BEHIND + 1), key=abs)


class Line(NamedTuple):
    """A turn so far, and where it leads."""

    position: Position
    dice: Dice
    actions: tuple[Action, ...] = ()


class _Place(NamedTuple):
    anchor: int
    direction: int
    centre: Point
    touched: int


@frozen
class LineGenerator:
    """Grows one seat's lines."""

    paths: Paths
    seat: int
    costs: Costs
    variety: int
    """How many places are tried for a disc that the hero is about to stand on."""
    bearings: tuple[int, ...]
    """Where round the own hero a spare disc is tried."""
    stretch: bool = False
    """Whether it knows that a disc laid against a neighbour can touch the own one across a gap."""
    every_bridge: bool = False
    """If not, it sees only bridges to disc 6. The levels up to `hard` were rated with that flaw."""

    def advances(self, line: Line) -> Iterator[Line]:
        """The lines that move the own hero once more, laying a disc for it if need be."""
        position, dice, _ = line
        own = position.heroes[self.seat]
        for disc in MEMBERS[position.links[own]]:
            yield from self._entries(line, disc)
        layable = [disc for disc in dice.usable if disc not in position.heroes]
        for disc in layable:
            rest = dice.without(disc)
            if disc in rest.usable or rest.most_alike >= self.costs.hop:
                for place in self._stepping_stones(position, disc, own):
                    yield from self._entries(self._relocated(line, rest, disc, place), disc)
            if rest.most_alike >= self.costs.ride:
                for place in islice(self._at_the_front(position, disc), 1):
                    yield from self._own_rides(self._relocated(line, rest, disc, place))
        if dice.most_alike >= self.costs.ride:
            yield from self._own_rides(line)
        if dice.most_alike >= self.costs.swap:
            for disc in position.heroes:
                if disc != own:
                    yield self._exchanged(
                        line, dice.without_alike(self.costs.swap), Swap(own, disc)
                    )

    def road_works(self, line: Line) -> Iterator[Line]:
        """The lines that lay one more free disc against the own hero's."""
        position, dice, _ = line
        own = position.heroes[self.seat]
        for disc in dice.usable:
            if disc not in position.heroes:
                rest = dice.without(disc)
                fans = (islice(self._touching(position, disc, own, at), 1) for at in self.bearings)
                for place in _distinct(fans):
                    yield self._relocated(line, rest, disc, place)

    def spoilers(self, line: Line) -> Iterator[Line]:
        """The lines that send a free disc or a rival backward, or make two rivals change places."""
        position, dice, _ = line
        rivals = [disc for seat, disc in enumerate(position.heroes) if seat != self.seat]
        for disc in dice.usable:
            if disc not in position.heroes:
                rest = dice.without(disc)
                for place in self._at_the_back(position, disc):
                    yield self._relocated(line, rest, disc, place)
        if dice.most_alike >= self.costs.ride:
            for disc in rivals:
                for place in self._at_the_back(position, disc):
                    yield self._ridden(line, disc, place)
        for one, other in combinations(rivals, 2):
            if dice.most_alike >= self.costs.hop and position.links[one] >> other & 1:
                yield self._exchanged(line, dice.without_alike(self.costs.hop), Hop(one, other))

    def run_ups(self, line: Line) -> Iterator[Line]:
        """The lines that lay a disc on the flank, then a second past it, and get onto that one."""
        position, dice, _ = line
        own = position.heroes[self.seat]
        free = [disc for disc in dice.usable if disc not in position.heroes]
        for anchor, disc in permutations(free, 2):
            spare = dice.without(anchor)
            if disc not in spare.usable:
                continue
            rest = spare.without(disc)
            if disc not in rest.usable and rest.most_alike < self.costs.hop:
                continue
            flanks = (islice(self._fan(position, anchor, own, at), 1) for at in _FLANKS)
            for flank in _distinct(flanks):
                begun = self._relocated(line, spare, anchor, flank)
                for place in islice(self._touching(begun.position, disc, own, AHEAD), 1):
                    yield from self._entries(self._relocated(begun, rest, disc, place), disc)

    def banishments(self, line: Line) -> Iterator[Line]:
        """The lines that lay a disc at the very back, and give a rival a Ride to behind it."""
        position, dice, _ = line
        for disc in dice.usable if dice.most_alike >= self.costs.ride else ():
            rest = dice.without(disc)
            if disc not in position.heroes and rest.most_alike >= self.costs.ride:
                for place in self._at_the_back(position, disc):
                    yield from self.spoilers(self._relocated(line, rest, disc, place))

    def placements(self, line: Line, bearings: Iterable[int]) -> Iterator[Line]:
        """The lines that lay a disc, or Ride one, against any other at any of these bearings."""
        position, dice, _ = line
        spots = [
            (anchor, direction, (x + DIRECTIONS[direction][0], y + DIRECTIONS[direction][1]))
            for anchor, (x, y) in enumerate(position.centres[1:], 1)
            for aim in [_direction((x, y), self.paths.way((x, y)).heading)]
            for direction in [(aim + bearing) % _AROUND for bearing in bearings]
        ]

        def places(disc: int) -> Iterator[_Place]:
            for anchor, direction, centre in spots:
                touched = anchor != disc and position.touches_at(disc, centre)
                if touched and self.paths.has_room(centre):
                    yield _Place(anchor, direction, centre, touched)

        for disc in dice.usable:
            if disc not in position.heroes:
                rest = dice.without(disc)
                yield from (self._relocated(line, rest, disc, place) for place in places(disc))
        for disc in position.heroes if dice.most_alike >= self.costs.ride else ():
            yield from (self._ridden(line, disc, place) for place in places(disc))

    def _entries(self, line: Line, disc: int) -> Iterator[Line]:
        """A step or a Hop onto a touching disc."""
        position, dice, actions = line
        own = position.heroes[self.seat]
        if disc in dice.usable:
            yield Line(position.exchanged(own, disc), dice.without(disc), (*actions, StepTo(disc)))
        if dice.most_alike >= self.costs.hop:
            yield self._exchanged(line, dice.without_alike(self.costs.hop), Hop(own, disc))

    def _own_rides(self, line: Line) -> Iterator[Line]:
        own = line.position.heroes[self.seat]
        for place in islice(self._at_the_front(line.position, own), self.variety):
            yield self._ridden(line, own, place)

    def _stepping_stones(self, position: Position, disc: int, own: int) -> Iterator[_Place]:
        """Places against the own disc: the best ones ahead, and bridges to the discs in front."""
        places = partial(self._touching, position, disc, own, AHEAD)
        ahead = list(islice(places(), self.variety + 1))
        ahead.sort(key=lambda place: self.paths.way(place.centre).length)
        targets = [
            other
            for other in NUMBERS
            if other != disc
            and position.far[other] < position.far[own]
            and not position.links[own] >> other & 1
            and distance(position.centres[own], position.centres[other]) < DIAMETER + CONTACT
        ]
        if targets and not self.every_bridge:
            targets = [NUMBERS[-1]]
        bridges = (
            list(islice((place for place in places() if place.touched >> other & 1), 1))
            for other in targets
        )
        return _distinct((ahead[: self.variety], *bridges))

    def _at_the_front(self, position: Position, disc: int) -> Iterator[_Place]:
        for anchor in _front_to_back(position, disc):
            yield from self._fan(position, disc, anchor, AHEAD)

    def _at_the_back(self, position: Position, disc: int) -> Iterator[_Place]:
        """Behind each of the last discs, and behind the own one."""
        anchors = {*_front_to_back(position, disc)[-self.variety :], position.heroes[self.seat]}
        return _distinct(islice(self._fan(position, disc, at, BEHIND), 1) for at in sorted(anchors))

    def _touching(self, position: Position, disc: int, own: int, bearing: int) -> Iterator[_Place]:
        """The legal places that touch the own disc, the farthest along a bearing first."""
        at = position.centres[own]
        aim = (_direction(at, self.paths.way(at).heading) + bearing) % _AROUND
        options = [
            (shortfall, anchor, direction, centre)
            for anchor in (NUMBERS if self.stretch else (own,))
            if anchor != disc
            for shortfall, direction, centre in _in_touch(at, position.centres[anchor], aim)
        ]
        for _, anchor, direction, centre in sorted(options):
            if (touched := position.touches_at(disc, centre)) and self.paths.has_room(centre):
                yield _Place(anchor, direction, centre, touched)

    def _fan(self, position: Position, disc: int, anchor: int, bearing: int) -> Iterator[_Place]:
        """The legal places against an anchor, the nearest to a bearing first."""
        x, y = at = position.centres[anchor]
        aim = _direction(at, self.paths.way(at).heading) + bearing
        for swerve in _FANNING_OUT:
            direction = (aim + swerve) % _AROUND
            centre = x + DIRECTIONS[direction][0], y + DIRECTIONS[direction][1]
            if (touched := position.touches_at(disc, centre)) and self.paths.has_room(centre):
                yield _Place(anchor, direction, centre, touched)

    def _relocated(self, line: Line, rest: Dice, disc: int, place: _Place) -> Line:
        position = line.position.laid(disc, place.centre, place.touched, self.paths)
        return Line(position, rest, (*line.actions, Relocate(disc, place.anchor, place.direction)))

    def _ridden(self, line: Line, disc: int, place: _Place) -> Line:
        position = line.position.laid(disc, place.centre, place.touched, self.paths)
        ride = Ride(disc, place.anchor, place.direction)
        return Line(position, line.dice.without_alike(self.costs.ride), (*line.actions, ride))

    def _exchanged(self, line: Line, rest: Dice, power: Hop | Swap) -> Line:
        return Line(line.position.exchanged(power.start, power.disc), rest, (*line.actions, power))


def _front_to_back(position: Position, but: int) -> list[int]:
    return sorted((disc for disc in NUMBERS if disc != but), key=position.far.__getitem__)


def _distinct(groups: Iterable[Iterable[_Place]]) -> Iterator[_Place]:
    return iter({place.centre: place for group in groups for place in group}.values())


@lru_cache(maxsize=1024)
def _in_touch(own: Point, anchor: Point, aim: int) -> list[tuple[int, int, Point]]:
    """The centres against an anchor that touch the own disc, and how little each gains."""
    if distance(own, anchor) >= DIAMETER + CONTACT:
        return []
    (x, y), (ax, ay) = own, DIRECTIONS[aim]
    offsets = ((anchor[0] + dx - x, anchor[1] + dy - y) for dx, dy in DIRECTIONS)
    return [
        (-dx * ax - dy * ay, direction, (x + dx, y + dy))
        for direction, (dx, dy) in enumerate(offsets)
        if (DIAMETER - SLACK) ** 2 <= dx * dx + dy * dy < CONTACT**2
    ]


@lru_cache(maxsize=1024)
def _direction(start: Point, end: Point) -> int:
    """The one of the 24 directions that points most nearly at `end`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return max((dx * x + dy * y, index) for index, (x, y) in enumerate(DIRECTIONS))[1]
