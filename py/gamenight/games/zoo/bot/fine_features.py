"""What `master` and hints see besides: the terrain along the routes, and the odds of food."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise
from operator import mul

from gamenight.games.zoo.bot.context import ODDS_STEPS, TurnContext
from gamenight.games.zoo.bot.features import FOOD_BIT, TALLY_BITS, AnimalRow, Due, Features
from gamenight.games.zoo.bot.routes import LAYER, BestRoute, RouteFinder, terrain_at
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    DRAFTS,
    DRAFTS_PER_ROUND,
    Cell,
    Food,
    Species,
    Terrain,
    Tile,
    cell_name,
)
from gamenight.games.zoo.rules.state import STONE

_NUMBER = {terrain: number for number, terrain in enumerate(Terrain)}
_READY, _PULL, _PATH, _HIDDEN, _ONWARD, _BYTES = 0, 3, 6, 9, 12, 21
"""Where each count starts in the tally. It has a byte for each terrain.

Ready: the animals that can move from it. Pull: about what those moves are worth. Path: the moves on
all routes that start from it. Hidden: those that would be ready once discovered. Onward, for each
two terrains: those that can move from one and then from the other."""
_SURE = 256
"""A chance of one."""
_LEFTOVERS = [f"pull of the leftovers {drafts}" for drafts in range(DRAFTS_PER_ROUND)]


def _count(field: int, terrain: Terrain) -> int:
    return 1 << TALLY_BITS + 8 * (field + _NUMBER[terrain])


class FineFeatures(Features):
    """`room` multiplies the size of the caches, for a process that plays many games."""

    def __init__(self, edition: Edition, row: Callable[[str], int], room: int = 1) -> None:
        super().__init__(edition, row)
        self.matching = sum(1 << cell for cell in edition.pair_at)
        self._pairs = sum(self.matching << layer for layer in LAYER.values())
        self.finder = lru_cache(256 * room)(partial(RouteFinder, edition, sees_terrain=True))
        self._routed = lru_cache(2048 * room)(self._routed_row)
        self._walk = lru_cache(1024 * room)(self._walk_row)
        self._plain_crowd = lru_cache(512 * room)(super()._crowd)
        self._matches = lru_cache(256 * room)(self._matches_row)
        self._tile = cache(lambda cell, terrain: self.row(f"{terrain} on {cell_name(cell)}"))
        self._names = lru_cache(1024 * room)(
            lambda cells: [cell_name(cell) for cell in edition.plots if cells >> cell & 1]
        )

    def laying(self, ground: int, cell: Cell, terrain: Terrain) -> int:
        return super().laying(ground, cell, terrain) + self._tile(cell, terrain)

    def matches(self, ground: int, held: tuple[Terrain, ...]) -> int:
        return self._matches(ground & self._pairs, held)

    def setting(self, context: TurnContext, foods: int, held_foods: int) -> int:
        row, sure = super().setting(context, foods, held_foods), foods | held_foods
        row += sum(map(mul, context.odds, [self.row(f"odds of {terrain}") for terrain in Terrain]))
        missing = []
        for food, left in zip(Food, context.food_supply, strict=True):
            if left and not sure & FOOD_BIT[food]:
                missing.append(left)
                rivals = sum(food not in shown for shown in context.rival_foods)
                row += rivals * self.row(f"rivals for a food with {left} to draw")
        # On average a seat chooses among two tiles, and half a tile more for each rival or Leo.
        offered = (DRAFTS - context.played) * (max(2, context.players) + 3) * _SURE // 2
        chance = min(_SURE, offered // max(1, context.supply))
        points = self.edition.food_points
        expected = _expected(points[sure.bit_count() :], tuple(sorted(missing)), chance)
        row += (2 * expected // _SURE - 2 * points[foods.bit_count()]) * self.row("food to expect")
        return row + self.row(f"foods within reach {sure.bit_count() + len(missing)}")

    def _matches_row(self, ground: int, held: tuple[Terrain, ...]) -> int:
        row = 0
        for pair in self.edition.pairs:
            laid = [terrain for cell in pair.cells if (terrain := terrain_at(ground, cell))]
            if len(laid) == 1 and laid[0] in held:
                row += self.row(f"holds the rest of pair {pair.name}")
            elif not laid and len(set(held)) < len(held):
                row += self.row(f"holds all of pair {pair.name}")
        return row

    def _gaps(self, gaps: int) -> int:
        return super()._gaps(gaps) + sum(self.row(f"gap on {gap}") for gap in self._names(gaps))

    def _held(self, hand: Tile | None, store: tuple[Tile, ...], foods: int) -> int:
        terrains = (self.row(f"holds {tile.terrain}") for tile in (hand, *store) if tile)
        return super()._held(hand, store, foods) + sum(terrains)

    def _crowd(
        self, tally: int, held: tuple[Terrain, ...], odds: tuple[int, ...], played: int
    ) -> int:
        """The search spends much of its time here, so the three terrains are spelt out."""
        row, counts = self.row, (tally >> TALLY_BITS).to_bytes(_BYTES, "little")
        pull, path = counts[_PULL:_PATH], counts[_PATH:_HIDDEN]
        a, b, c = counts[_READY:_PULL]
        aa, ab, ac, ba, bb, bc, ca, cb, cc = counts[_ONWARD:]
        in_two_discards = (
            a + max(aa, ab + b, ac + c),
            b + max(ba + a, bb, bc + c),
            c + max(ca + a, cb + b, cc),
        )
        _, second, most = sorted(pull)
        leader = pull.index(most)
        rows = (
            self._plain_crowd(tally & (1 << TALLY_BITS) - 1, held, odds, played)
            + most * row("largest pull")
            + second * row("second pull")
            + max(in_two_discards) * row("moves in two discards")
            + max(path) * row("longest path")
            + path[leader] * row("path of the largest pull")
            + counts[_HIDDEN + leader] * row("hidden by the largest pull")
            + sum(map(mul, odds, pull)) // ODDS_STEPS * row(_LEFTOVERS[played % DRAFTS_PER_ROUND])
            + sum(map(mul, odds, path)) // ODDS_STEPS * row("path of the leftovers")
        )
        if held:
            own = max([_NUMBER[terrain] for terrain in held], key=pull.__getitem__)
            rows += pull[own] * row("pull of a held tile") + path[own] * row("path of a held tile")
            rows += in_two_discards[own] * row("moves in two discards from a held tile")
        return rows

    def _animal_row(self, finder: RouteFinder, due: Due | None, ground: int) -> AnimalRow:
        plain, route = self._routed(finder, due, ground & finder.reach)
        if route is None:
            return plain
        animal, here = finder.animal, finder.terrain(ground)
        terrains = tuple([terrain_at(ground, at) if at >= 0 else here for at in route.stands])
        worth = self.worth(animal.species, animal.tokens + route.forage)
        hidden, gaps = animal.spot == STONE, route.gaps.bit_count()
        row, tally = self._walk(animal.species, worth, hidden, due, route.ready, gaps, terrains)
        return AnimalRow(plain.row + row, plain.gaps, plain.tally + tally, plain.sensitive)

    def _routed_row(
        self, finder: RouteFinder, due: Due | None, ground: int
    ) -> tuple[AnimalRow, BestRoute | None]:
        """All that does not depend on the terrain ahead, and so is met again more often."""
        animal, route = finder.animal, finder.best_route(ground)
        row, gaps, tally, sensitive = self._on_route(finder, due, ground, route)
        if route:
            hidden = animal.spot == STONE
            kind, count = ("hidden", 1) if hidden else ("worth", self.worth(animal.species, 0))
            row += count * sum(self.row(f"{kind} behind {gap}") for gap in self._names(route.gaps))
        if animal.spot >= 0:
            row += self.row(f"animal on {cell_name(animal.spot)}")
        else:
            where = "stone" if animal.spot == STONE else "entrance"
            row += self.worth(animal.species, 0) * self.row(f"worth on {where} {animal.entrance}")
        return AnimalRow(row, gaps, tally, sensitive), route

    def _walk_row(
        self,
        species: Species,
        worth: int,
        hidden: bool,
        due: Due | None,
        ready: bool,
        gaps: int,
        terrains: tuple[Terrain | None, ...],
    ) -> tuple[int, int]:
        """The row and the tally of a route. `terrains` has the one that each move starts on."""
        here, moves = terrains[0], len(terrains)
        assert here
        if hidden:
            row = self.row(f"{species} hidden {min(moves + gaps, 10) // 2 * 2} off")
            return row, ready * _count(_HIDDEN, here)
        free = terrains.index(None) - 1 if None in terrains else moves
        pull = ready * 2 * worth // (moves + gaps + 1)
        tally = ready * _count(_READY, here) + pull * _count(_PULL, here)
        tally += sum(_count(_PATH, terrain) for terrain in terrains if terrain)
        if ready and free > 1 and terrains[1]:
            tally += _count(_ONWARD + len(Terrain) * _NUMBER[here], terrains[1])

        def counted() -> Iterator[tuple[str, int]]:
            steps = [one is other for one, other in pairwise(terrains) if one and other]
            yield f"{species} stays on its terrain", sum(steps)
            yield f"{species} changes terrain", len(steps) - sum(steps)
            yield f"{species} {min(moves, 6)} moves off with gaps", min(gaps, 3)
            yield f"worth with {min(free, 3)} of {min(moves, 5)} moves free", worth
            yield f"pull on {here}", pull
            if due:
                yield f"pull due by {due}", pull
                yield f"due by {due} and stays on its terrain", ready and terrains[1:2] == (here,)

        return sum(count * self.row(name) for name, count in counted() if count), tally


@lru_cache(1024)
def _expected(points: tuple[int, ...], missing: tuple[int, ...], chance: int) -> int:
    """The food points to expect, times _SURE, if each tile comes on offer with this chance.

    `points` are those for none of the missing kinds, for one, and so on. `missing` has each kind's
    number of tiles.
    """
    if not missing:
        return points[0] * _SURE
    never: int = (_SURE - chance) ** missing[0] // _SURE ** (missing[0] - 1)
    without, with_it = (_expected(points[found:], missing[1:], chance) for found in (0, 1))
    return (never * without + (_SURE - never) * with_it) // _SURE
