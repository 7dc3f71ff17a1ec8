"""What the evaluation sees of a position: named features, each part summed once and cached.

The caller says what a feature's row is. For play that is its weights. For fitting it is a lone 1,
so that the same sums count the features.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cache, lru_cache, partial
from typing import NamedTuple

from gamenight.games.zoo.bot.context import TurnContext
from gamenight.games.zoo.bot.routes import LAYER, BestRoute, RouteFinder, bits
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    DRAFTS_PER_ROUND,
    GRID,
    Action,
    Cell,
    Food,
    Species,
    Terrain,
    Tile,
    cell_name,
    row_and_column,
)
from gamenight.games.zoo.rules.state import STONE, Animal

STEP, LOOK, PLUS = 1, 1 << 5, 1 << 10
WORK = {Action.ARROW: STEP, Action.DOUBLE: 2 * STEP, Action.BINOCULARS: LOOK, Action.PLUS: PLUS}
"""Pending actions add up to one number, the work."""
FOOD_BIT = {food: 1 << number >> 1 for number, food in enumerate((None, *Food))}

_TALLY = {terrain: 4 * number for number, terrain in enumerate(Terrain)}
_KEEN = 4 * len(Terrain)
"""The tally counts again, this many bits higher, those that gain doubly from a discard."""
TALLY_BITS = 2 * _KEEN
_EVERYWHERE = (1 << GRID**2) - 1


class Due(StrEnum):
    """Why an animal is about to move."""

    DISCARD = "discard"
    ROUND_END = "round end"


class AnimalRow(NamedTuple):
    """One animal on a given ground."""

    row: int
    gaps: int = 0
    tally: int = 0
    """Counts it for its terrain, if a move would now bring it nearer home."""
    sensitive: int = 0


class District(NamedTuple):
    row: int
    ground: int
    foods: int


def _touch(one: Cell, other: Cell) -> bool:
    return all(abs(a - b) <= 1 for a, b in zip(*map(row_and_column, (one, other)), strict=True))


class Features:
    """Each cache holds about what one plan needs, so a worker's memory does not grow."""

    matching = 0
    """The cells on which `matches` depends."""

    def __init__(self, edition: Edition, row: Callable[[str], int]) -> None:
        self.edition = edition
        self.partner = dict.fromkeys(edition.cells, 0)
        self.partner |= {cell: 1 << sum(p.cells) - cell for cell, p in edition.pair_at.items()}
        self._beside = {
            cell: sum(1 << line[0] for line in lines.values() if line)
            for cell, lines in edition.lines.items()
        }
        self._ring = sum(1 << cell for cell in edition.cells if _touch(cell, edition.zoo))
        self.row = cache(row)
        self.finder = lru_cache(256)(partial(RouteFinder, edition))
        self.animal_row = lru_cache(4096)(self._animal_row)
        self.district = lru_cache(128)(self._district)
        self.held = lru_cache(256)(self._held)
        self.crowd = lru_cache(512)(self._crowd)
        self.work = cache(self._work)
        self._animal = lru_cache(1024)(self._route_row)
        self._laying = lru_cache(512)(self._laying_row)
        self.gaps = lru_cache(512)(self._gaps)

    def home(self, animal: Animal) -> AnimalRow:
        return AnimalRow(self.row(f"{animal.species} home"))

    def laying(self, ground: int, cell: Cell, terrain: Terrain) -> int:
        """What a tile adds to the district's row."""
        same, beside = ground >> LAYER[terrain] & _EVERYWHERE, self._beside[cell]
        return self._laying(
            cell,
            (ground & beside).bit_count(),
            (same & beside).bit_count(),
            (same & self._ring).bit_count() if self._ring >> cell & 1 else 0,
            bool(ground & self.partner[cell]),
        ) + same.bit_count() * self.row("alike anywhere")

    def matches(self, ground: int, held: tuple[Terrain, ...]) -> int:
        """What the held tiles would complete. Only the finer features see that."""
        return 0

    def setting(self, context: TurnContext, foods: int, held_foods: int) -> int:
        """The table, the food set, and the odds of adding to it."""
        row = self.row(f"pick {context.next_pick + 1} of {context.players}")
        row += self.row(f"foods {foods.bit_count()}")
        for number, left in enumerate(context.food_supply):
            if not foods >> number & 1:
                row += self.row(f"missing food with {left} to draw")
        return row

    def worth(self, species: Species, tokens: int) -> int:
        card = self.edition.cards[species]
        return card.points[1] + card.per_token * tokens

    def _laying_row(self, cell: Cell, beside: int, alike: int, ring: int, paired: bool) -> int:
        row = self.row(f"tile on {cell_name(cell)}") + ring * self.row("alike round the zoo")
        row += alike * self.row("alike beside") + (beside - alike) * self.row("unlike beside")
        if pair := self.edition.pair_at.get(cell):
            row += (-1 if paired else 1) * self.row(f"pair {pair.name} half laid")
        return row

    def _district(self, tiles: tuple[Tile | None, ...]) -> District:
        row = ground = foods = 0
        for cell in self.edition.plots:
            if tile := tiles[cell]:
                row += self.laying(ground, cell, tile.terrain)
                ground |= bits(tile, cell)
                foods |= FOOD_BIT[tile.food]
        return District(row, ground, foods)

    def _gaps(self, gaps: int) -> int:
        return self.row(f"gaps in all {min(gaps.bit_count(), 8)}")

    def _work(self, work: int) -> int:
        counts = {"steps": work % LOOK, "binoculars": work % PLUS // LOOK, "pluses": work // PLUS}
        return sum(
            self.row(f"pending {name} {min(number, 3)}")
            for name, count in counts.items()
            for number in range(1, count + 1)
        )

    def _held(self, hand: Tile | None, store: tuple[Tile, ...], foods: int) -> int:
        row = self.row(f"stored {len(store)}") + (self.row("in hand") if hand else 0)
        for tile in filter(None, (hand, *store)):
            if FOOD_BIT[tile.food] & ~foods:
                foods |= FOOD_BIT[tile.food]
                row += self.row(f"holds food {foods.bit_count()}")
            elif tile.actions:
                row += self.row(f"holds {'/'.join(tile.actions)}")
                row += sum(self.row(f"holds a half {action}") for action in tile.actions)
        return row

    def _crowd(
        self, tally: int, held: tuple[Terrain, ...], odds: tuple[int, ...], played: int
    ) -> int:
        """How the animals that are ready to move are spread over the terrains."""
        counts = {terrain: tally >> shift & 15 for terrain, shift in _TALLY.items()}
        _, second, most = sorted(counts.values())
        expected = sum(chance * count for chance, count in zip(odds, counts.values(), strict=True))
        by_discard = max((counts[terrain] for terrain in held), default=0)
        keen = {terrain: tally >> _KEEN + shift & 15 for terrain, shift in _TALLY.items()}
        return (
            max(keen.values()) * self.row("largest keen herd")
            + max((keen[terrain] for terrain in held), default=0) * self.row("keen on a held tile")
            + self.row(f"largest herd {min(most, 5)}")
            + second * self.row("second herd")
            + by_discard * self.row("herd of a held tile")
            + expected * self.row(f"herd of the leftovers {played % DRAFTS_PER_ROUND}")
        )

    def _animal_row(self, finder: RouteFinder, due: Due | None, ground: int) -> AnimalRow:
        return self._on_route(finder, due, ground, finder.best_route(ground))

    def _on_route(
        self, finder: RouteFinder, due: Due | None, ground: int, best_route: BestRoute | None
    ) -> AnimalRow:
        animal = finder.animal
        hidden = animal.spot == STONE
        if best_route is None:
            return AnimalRow(self.row(f"{animal.species} {'hidden and ' * hidden}lost"))
        moves, gaps, ready, forage, sensitive, _ = best_route
        row = self._animal(
            animal.species, hidden, animal.tokens, due, moves, gaps.bit_count(), ready, forage
        )
        if hidden:
            return AnimalRow(row, 0, 0, sensitive)
        terrain = finder.terrain(ground)
        keen = animal.species in (Species.BUTTERFLY, Species.CHEETAH)
        tally = (1 | keen << _KEEN) << _TALLY[terrain] if ready and terrain else 0
        return AnimalRow(row, gaps, tally, sensitive)

    def _route_row(
        self,
        species: Species,
        hidden: bool,
        tokens: int,
        due: Due | None,
        moves: int,
        gaps: int,
        ready: bool,
        forage: int,
    ) -> int:
        card, worth = self.edition.cards[species], self.worth(species, tokens + forage)
        moves, gaps = min(moves, 9), min(gaps, 4)

        def counted() -> Iterator[tuple[str, int]]:
            if hidden:
                yield f"{species} hidden", 1
                yield f"hidden {moves} moves off", 1
                yield f"hidden {gaps} gaps off", 1
                yield f"hidden worth {min(moves + gaps, 11)} off", worth
                return
            yield f"{species} {moves} moves off", 1
            yield f"{species} gaps", gaps
            yield f"{species} ready", ready
            yield f"{species} with {tokens}", bool(card.per_token)
            yield "forage", forage
            if species is Species.BUTTERFLY:
                yield f"pollen within reach {min(card.max_tokens, tokens + moves)}", 1
            yield f"{min(moves, 6)} moves and {min(gaps, 3)} gaps off", 1
            yield f"worth {moves} moves off", worth
            yield f"worth {gaps} gaps off", worth
            if due:
                yield f"{species} due by {due}", ready
                yield f"worth due by {due} {min(moves + gaps, 4) if ready else 'astray'}", worth

        return sum(count * self.row(name) for name, count in counted() if count)
