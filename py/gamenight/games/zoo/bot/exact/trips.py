"""Every way for an animal to get home in this turn, as what it needs of the tiles.

A trip takes arrows and discards in whatever order suits it, and need never move against its will.
So the trips cover all that the rules allow, and a little more.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import count
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from attrs import evolve

from gamenight.engine.exact import Budget
from gamenight.games.zoo.bot.exact.supply import Need, Stock, with_discard
from gamenight.games.zoo.bot.routes import LAYER, bits, distance, hops, terrain_at
from gamenight.games.zoo.rules.animals import lines_from, moved
from gamenight.games.zoo.rules.moves import WAKE, Way
from gamenight.games.zoo.rules.pieces import GRID, Species, Terrain
from gamenight.games.zoo.rules.state import ENTRANCE, HOME, STONE, Animal, Board

_STRIDES = {Species.CHEETAH: 2, Species.KANGAROO: 2, Species.PENGUIN: 2 * GRID}
"""The most cells that one arrow or discard takes it, where that is more than one."""

_Move: TypeAlias = tuple[int, Animal, int]
"""The fewest actions that are left after a move, the animal then, and the gaps that it needs."""


class Trip(NamedTuple):
    need: Need
    bonus: int
    """The points for the pollen or food that it brings home."""


def trips_with(trips: Iterable[Trip], discards: int) -> list[Trip]:
    """The best of those trips that these discards allow, which then cost nothing."""
    allowed = {
        Trip(Need(*need[:3]), bonus) for need, bonus in trips if not need.discards & ~discards
    }
    best: list[Trip] = []
    for trip in sorted(allowed, key=lambda trip: (-trip.bonus, trip.need)):
        if not _is_beaten(trip.need.steps, trip.need.gaps, 0, trip.bonus, best):
            best.append(trip)
    return best


class TripFinder:
    """Needs are relative to the board at the search's start, so one answer serves all of it."""

    def __init__(
        self, board: Board, stock: Stock, pending: Need, closing: Terrain | None, budget: Budget
    ) -> None:
        """`pending` holds the steps and binoculars that have been fired already."""
        self._board, self._edition, self._closing = board, board.edition, closing
        self._stock, self._pending, self._budget = stock, pending, budget
        self._ground = sum(bits(tile, cell) for cell, tile in enumerate(board.tiles) if tile)
        meals = (tile for tile in (board.hand, *board.store) if tile and tile.food)
        self._larders = [
            evolve(board, tiles=tuple(tile or meal for tile in board.tiles)) for meal in meals
        ]
        """The boards on which a raccoon would find a held food in every gap."""
        self._gates = [
            line[0]
            for line in board.edition.lines[board.edition.zoo].values()
            if closing and line and terrain_at(self._ground, line[0]) in (None, closing)
        ]
        """The cells beside the zoo from which the round's end may bring an animal home."""
        self._room = cache(self._most_actions_after)
        self._known_trips = cache(self._trips)
        self._moves = cache(self._possible_moves)
        self._fewest = cache(self._fewest_actions)

    @cached_property
    def most_actions(self) -> int:
        """The steps and discards that the whole turn can give."""
        return self._room(0)

    def trips(self, animal: Animal, actions: int) -> tuple[Trip, ...]:
        """Those of at most so many steps and discards, less most that another one beats."""
        return self._known_trips(_anonymous(animal), min(actions, self.most_actions))

    def _most_actions_after(self, discards: int) -> int:
        """How many more steps and discards the tiles can give. Negative if not even these."""
        stock = self._stock
        if stock.points(discards=discards) < 0:
            return -1
        steps = next(n for n in count() if stock.points(n + 1, discards=discards) < 0)
        more = (self._room(with_discard(discards, terrain)) + 1 for terrain in Terrain)
        return max(steps + self._pending.steps, *more)

    def _trips(self, start: Animal, actions: int) -> tuple[Trip, ...]:
        card, pending = self._edition.cards[start.species], self._pending
        if start.spot == HOME:
            return (Trip(Need(), card.per_token * start.tokens),)
        looks = int(start.spot == STONE)
        start = evolve(start, spot=ENTRANCE) if looks else start
        if self._fewest(start) > actions or looks > self._stock.limits.looks + pending.looks:
            return ()
        found: list[Trip] = []
        reached, queue = {start: [(0, 0, 0)]}, [(start, 0, 0, 0)]
        for entry in queue:
            for moves, steps, paved, discards in self._onward(*entry):
                self._budget.spend()
                spare = min(actions - discards.bit_count(), self._room(discards)) - steps
                for fewest, animal, needs in moves:
                    if fewest > spare:
                        break
                    self._budget.spend()
                    gaps, home = paved | needs, animal.spot == HOME
                    fired = max(0, steps + fewest - pending.steps)
                    if gaps and not self._stock.limits.allow(fired, 0, gaps, discards):
                        continue
                    bonus = card.per_token and card.per_token * min(
                        card.max_tokens, animal.tokens + (0 if home else spare)
                    )
                    if _is_beaten(steps, gaps, discards, bonus, found):
                        continue
                    if home:
                        found.append(Trip(Need(steps, looks, gaps, discards), bonus))
                    elif _is_new(steps, gaps, discards, reached.setdefault(animal, [])):
                        queue.append((animal, steps, gaps, discards))
        return tuple(found)

    def _onward(
        self, animal: Animal, steps: int, gaps: int, discards: int
    ) -> Iterator[tuple[list[_Move], int, int, int]]:
        """The moves by the round's end, by an arrow and by each discard, and the need with them."""
        undersides, moves = self._terrains(animal, gaps), self._moves(animal, False)
        for terrain, paved in undersides:
            if terrain is self._closing:
                yield [move for move in moves if move[1].spot == HOME], steps, paved, discards
        yield moves, steps + 1, gaps, discards
        for terrain, paved in undersides:
            yield self._moves(animal, True), steps, paved, with_discard(discards, terrain)

    def _terrains(self, animal: Animal, gaps: int) -> list[tuple[Terrain, int]]:
        """What the animal may be standing on, each with the gaps that make it so."""
        spot = animal.spot
        if spot == ENTRANCE:
            return [(self._edition.entrances[animal.entrance].terrain, gaps)]
        if terrain := terrain_at(self._ground | gaps, spot):
            return [(terrain, gaps)]
        return [(terrain, gaps | (1 | 1 << layer) << spot) for terrain, layer in LAYER.items()]

    def _possible_moves(self, animal: Animal, by_discard: bool) -> list[_Move]:
        """All that tiles could allow, those that end nearest to home first."""
        if by_discard and animal.species not in (Species.BUTTERFLY, Species.CHEETAH):
            return self._moves(animal, False)
        moves = self._single_moves(animal, by_discard)
        if by_discard and animal.species is Species.CHEETAH:
            moves += [
                (second, needs | more)
                for first, needs in moves
                if first.spot != HOME
                for _, second, more in self._moves(first, False)
            ]
        ranked = ((self._fewest(after), _anonymous(after), needs) for after, needs in moves)
        return sorted(dict.fromkeys(ranked), key=itemgetter(0))

    def _single_moves(self, animal: Animal, by_discard: bool) -> list[tuple[Animal, int]]:
        boards = [self._board, *(self._larders if animal.species is Species.RACCOON else ())]
        moves = [
            (moved(board, animal, way, by_discard=by_discard), needs)
            for way, needs in self._ways(animal)
            for board in boards
        ]
        self._budget.spend(4 * len(moves))
        if animal.species is Species.CHAMELEON:
            return [
                (after, colours)
                for after, needs in moves
                for colours in self._changes_of_colour(animal, after, needs)
            ]
        return moves

    def _ways(self, animal: Animal) -> Iterator[tuple[Way, int]]:
        if animal.asleep:
            yield WAKE, 0
            return
        for hop in hops(self._edition, animal):
            if animal.heading in (None, hop.heading) and not hop.clear & self._ground:
                yield hop.cell, hop.needs & ~self._ground
        if animal.heading:
            turns = lines_from(self._edition, animal)
            yield from ((heading, 0) for heading in turns if heading is not animal.heading)

    def _changes_of_colour(self, before: Animal, after: Animal, gaps: int) -> list[int]:
        if after.spot == HOME:
            return [gaps]
        return [
            both
            for one, paved in self._terrains(before, gaps)
            for other, both in self._terrains(after, paved)
            if one is not other
        ]

    def _fewest_actions(self, animal: Animal) -> int:
        """Never more than the arrows and discards that it still takes."""
        spot, edition = animal.spot, self._edition
        if spot == HOME:
            return 0
        cell = edition.entrances[animal.entrance].cell if spot == ENTRANCE else spot
        cells = distance(cell, edition.zoo) + (spot == ENTRANCE)
        moves = -(-cells // _STRIDES.get(animal.species, 1))
        if animal.species is Species.SLOTH:
            moves += cells - 1 + animal.asleep
        elif animal.heading:
            moves += edition.zoo not in lines_from(edition, animal)[animal.heading]
        if animal.species in _STRIDES:
            return moves - bool(self._closing)
        return moves - any(
            distance(cell, gate) < distance(cell, edition.zoo) for gate in self._gates
        )


def _anonymous(animal: Animal) -> Animal:
    """Once it has left its entrance, it is like any other of its species on that spot."""
    return evolve(animal, entrance=0) if animal.spot >= 0 and animal.entrance else animal


def _is_beaten(steps: int, gaps: int, discards: int, bonus: int, trips: list[Trip]) -> bool:
    for (s, _, g, d), b in trips:
        if s <= steps and b >= bonus and not (g & ~gaps or d & ~discards):
            return True
    return False


def _is_new(steps: int, gaps: int, discards: int, earlier: list[tuple[int, int, int]]) -> bool:
    """Notes the need, unless an earlier one was no greater."""
    for s, g, d in earlier:
        if s <= steps and not (g & ~gaps or d & ~discards):
            return False
    earlier.append((steps, gaps, discards))
    return True
