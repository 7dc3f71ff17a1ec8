"""A value that no way to finish a turn exceeds: the best set of trips that the tiles pay for."""

from functools import cache, partial

from gamenight.engine.exact import Budget
from gamenight.games.zoo.bot.exact.supply import CELLS, Need, Stock, Supply, Yield
from gamenight.games.zoo.bot.exact.trips import Trip, TripFinder, trips_with
from gamenight.games.zoo.bot.features import FOOD_BIT
from gamenight.games.zoo.bot.routes import LAYER, bits
from gamenight.games.zoo.rules.animals import moved, must_move, ways
from gamenight.games.zoo.rules.pieces import Species, Terrain, Tile
from gamenight.games.zoo.rules.state import (
    HOME,
    STONE,
    Animal,
    Board,
    BonusInHand,
    Migration,
    SecondStep,
)

PER_POINT = 16
"""A value is so much for each point, and 1 for each animal at home, which breaks a tie (Z20)."""


class _Runner:
    """An animal that may get home. Hashed by identity, which makes it a cheap key."""

    def __init__(self, species: Species, prizes: tuple[int, ...], trips: tuple[Trip, ...]) -> None:
        self.species, self.trips = species, trips
        self.prizes = prizes
        """The value of coming home as the first of its species in this turn, the second, and on."""
        self.trips_with = cache(partial(trips_with, trips))


class Ceiling:
    """For the boards that one turn can reach from `start`."""

    def __init__(self, start: Board, closing: Terrain | None, budget: Budget) -> None:
        self._edition, self._budget = start.edition, budget
        self._supply = Supply(start.edition, budget)
        self._district = cache(self._read_district)
        stock, pending, _ = self._means(start)
        self._finder = TripFinder(start, stock, pending, closing, budget)
        self._runner = cache(self._new_runner)
        self._by_steps = cache(self._gains_by_steps)

    def allows(self, board: Board, gain: int) -> bool:
        """False only if the rest of the turn cannot add so much value.

        For each set of discards it goes through the runners, each taking a trip or staying.
        """
        stock, pending, ground = self._means(board)
        gain -= pending.looks * self._edition.on_the_way_points * PER_POINT
        runners = self._runners(board, stock.limits.actions + pending.steps)

        def can_add(
            wanted: int, runners: tuple[_Runner, ...], need: Need, home: tuple[Species, ...]
        ) -> bool:
            """With some of the runners, besides those that are `home` for this need."""
            steps, looks, gaps, discards = need
            self._budget.spend(2)
            for more, homecomings in self._by_steps(runners, discards):
                fired, short = max(0, steps + more - pending.steps), wanted - homecomings
                # The first question is the looser, and its answer is mostly known already.
                if (
                    stock.points(fired, 0, 0, discards) * PER_POINT >= short
                    and stock.points(fired, max(0, looks), gaps, discards) * PER_POINT >= short
                ):
                    break
            else:
                return False
            if not runners:
                return True
            runner, others = runners[0], runners[1:]
            prize, arrived = runner.prizes[home.count(runner.species)], (*home, runner.species)
            for (more, look, cells, _), bonus in runner.trips_with(discards):
                cells = gaps | cells & ~ground
                if not _cells_with_terrain(cells) & ground:
                    joint = Need(steps + more, looks + look, cells, discards)
                    if can_add(wanted - prize - bonus * PER_POINT, others, joint, arrived):
                        return True
            return can_add(wanted, others, need, home)

        return any(
            can_add(gain, runners, Need(0, -pending.looks, 0, discards), ())
            for discards in stock.discard_choices
        )

    def _gains_by_steps(self, runners: tuple[_Runner, ...], discards: int) -> list[tuple[int, int]]:
        """The most value that each number of steps buys, whatever the gaps."""
        if not runners:
            return [(0, 0)]
        runner, others = runners[0], self._by_steps(runners[1:], discards)
        prize = max(runner.prizes)
        own = {
            (need.steps, prize + bonus * PER_POINT) for need, bonus in runner.trips_with(discards)
        }
        if not own:
            return others
        joint = [(steps + more, gain + extra) for steps, gain in others for more, extra in own]
        self._budget.spend(1 + len(joint) // 4)
        most = dict(sorted(others + joint))
        worthwhile: list[tuple[int, int]] = []
        for steps, gain in most.items():
            if not worthwhile or (gain > worthwhile[-1][1] and steps <= self._finder.most_actions):
                worthwhile.append((steps, gain))
        return worthwhile

    def _means(self, board: Board) -> tuple[Stock, Need, int]:
        """The tiles to play, the steps and binoculars that are pending, and the ground."""
        (ground, foods), underway = self._district(board.tiles), board.underway
        _, steps, looks, pluses = Yield.of(board.pending)
        bonus = underway.tile if isinstance(underway, BonusInHand) else None
        tiles = tuple([tile for tile in (bonus, board.hand, *board.store) if tile])
        hidden = [animal.spot for animal in board.animals].count(STONE)
        looks = min(looks, hidden)
        stock = self._supply.stock(
            tiles, pluses, ground & self._supply.marked, foods, hidden - looks
        )
        return stock, Need(steps + isinstance(underway, SecondStep), looks), ground

    @staticmethod
    def _read_district(tiles: tuple[Tile | None, ...]) -> tuple[int, int]:
        ground = foods = 0
        for cell, tile in enumerate(tiles):
            if tile:
                ground, foods = ground | bits(tile, cell), foods | FOOD_BIT[tile.food]
        return ground, foods

    def _runners(self, board: Board, actions: int) -> tuple[_Runner, ...]:
        """The most valuable first."""
        home = [animal.species for animal in board.animals if animal.spot == HOME]
        runners = [
            self._runner(_starts(board, animal), home.count(animal.species), actions)
            for animal in board.animals
            if animal.spot != HOME
        ]
        return tuple(sorted([r for r in runners if r.trips], key=lambda r: -r.prizes[0]))

    def _new_runner(self, starts: tuple[Animal, ...], home: int, actions: int) -> _Runner:
        species, on_the_way = starts[0].species, self._edition.on_the_way_points
        points = self._edition.cards[species].points[home:]
        prizes = tuple((worth - on_the_way) * PER_POINT + 1 for worth in points)
        trips = (trip for start in starts for trip in self._finder.trips(start, actions))
        return _Runner(species, prizes, tuple(trips))


def _starts(board: Board, animal: Animal) -> tuple[Animal, ...]:
    """An animal that a discard is about to move starts from wherever that may leave it."""
    migration, index = board.underway, animal.entrance
    if not isinstance(migration, Migration):
        return (animal,)
    if index not in migration.animals and index != migration.sprinter:
        return (animal,)
    starts = [moved(board, animal, way, by_discard=True) for way in ways(board, animal)]
    if index == migration.sprinter or not must_move(board, animal):
        starts.append(animal)
    elif animal.species is Species.CHEETAH:
        starts += [moved(board, first, way) for first in starts for way in ways(board, first)]
    return tuple(dict.fromkeys(starts))


def _cells_with_terrain(ground: int) -> int:
    rocks, grass, sand = LAYER.values()
    return (ground >> rocks | ground >> grass | ground >> sand) & CELLS
