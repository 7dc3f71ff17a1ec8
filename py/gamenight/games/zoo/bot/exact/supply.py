"""What the tiles still to be played can pay for, and the most that they score besides.

The order of play is ignored, and actions never lapse. So the answers are upper bounds.
"""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from gamenight.engine.exact import Budget
from gamenight.games.zoo.bot.features import FOOD_BIT
from gamenight.games.zoo.bot.routes import LAYER, bits
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import BONUS_TILES, GRID, STARS, Action, Cell, Terrain, Tile
from gamenight.games.zoo.rules.state import Board

IMPOSSIBLE = -(1 << 20)
CELLS = (1 << GRID**2) - 1
"""The ground's layer of cells that hold a tile."""

_LANE = 16
_DISCARD = {terrain: 1 << _LANE * number for number, terrain in enumerate(Terrain)}
_DISCARDS = {terrain: first * ((1 << _LANE) - 1) for terrain, first in _DISCARD.items()}
_LAYERS = sum(1 << layer for layer in (0, *LAYER.values()))


class Need(NamedTuple):
    """What some animals need to get home. Arrows and binoculars serve one, the rest serves all."""

    steps: int = 0
    looks: int = 0
    gaps: int = 0
    """Bits of the ground: cells that must get a tile, and for some of them its terrain."""
    discards: int = 0
    """A run of bits for each terrain, so that `|` takes the larger count."""


def with_discard(discards: int, terrain: Terrain) -> int:
    return discards | (discards & _DISCARDS[terrain]) << 1 | _DISCARD[terrain]


def _less_discard(discards: int, terrain: Terrain) -> int:
    lane = _DISCARDS[terrain]
    return discards & ~lane | (discards & lane) >> 1 & lane


class Yield(NamedTuple):
    """What some actions add up to."""

    points: int
    steps: int
    looks: int
    pluses: int

    @staticmethod
    def of(actions: tuple[Action, ...]) -> "Yield":
        return Yield(
            sum([STARS.get(action, 0) for action in actions]),
            actions.count(Action.ARROW) + 2 * actions.count(Action.DOUBLE),
            actions.count(Action.BINOCULARS),
            actions.count(Action.PLUS),
        )


class _Limits(NamedTuple):
    """Quick tests of a need. A cell is dear if it gives nothing back for the tile laid on it."""

    actions: int
    """Steps, discards and tiles on dear cells, together."""
    dear_in_actions: int
    tiles: int
    """Discards and tiles on dear cells, together."""
    dear_in_tiles: int
    held: int
    """The discards that take no bonus tile."""
    bonuses: int
    looks: int

    def allow(self, steps: int, looks: int, gaps: int, discards: int) -> bool:
        count = discards.bit_count()
        return (
            steps + count + (gaps & self.dear_in_actions).bit_count() <= self.actions
            and count + (gaps & self.dear_in_tiles).bit_count() <= self.tiles
            and (discards & ~self.held).bit_count() <= self.bonuses
            and looks <= self.looks
        )


class Stock:
    """The tiles to play, and what matters of the board that they go on."""

    def __init__(
        self,
        supply: "Supply",
        tiles: tuple[Tile, ...],
        pluses: int,
        ground: int,
        foods: int,
        hidden: int,
    ) -> None:
        self._supply, self._tiles, self._pluses = supply, tiles, pluses
        self._ground, self._foods, self._hidden = ground, foods, hidden
        self._known: dict[tuple[int, int, int, int], int] = {}
        self.limits = _limits(supply.edition, tiles, pluses, ground & CELLS)

    @cached_property
    def discard_choices(self) -> list[int]:
        """Every set of discards that the tiles can make."""
        choices = [0]
        for discards in choices:
            for terrain in Terrain:
                more = with_discard(discards, terrain)
                if more not in choices and self.points(discards=more) >= 0:
                    choices.append(more)
        return choices

    def points(self, steps: int = 0, looks: int = 0, gaps: int = 0, discards: int = 0) -> int:
        """The most that stars, food and binoculars add while a need is met. Else negative."""
        need = steps, looks, gaps, discards
        if (points := self._known.get(need)) is None:
            if not self.limits.allow(*need):
                points = IMPOSSIBLE
            elif self._tiles or self._pluses:
                points = max(self._plays(*need))
            else:
                points = 0
            self._known[need] = points
        return points

    def _plays(self, steps: int, looks: int, gaps: int, discards: int) -> Iterator[int]:
        """Held tiles go first, in their order, and then bonus tiles."""
        supply, edition, hidden = self._supply, self._supply.edition, self._hidden
        rest, pluses = self._tiles[1:], self._pluses - (not self._tiles)
        for tile in self._tiles[:1] or BONUS_TILES.values():
            if discards & _DISCARD[tile.terrain]:
                stock = supply.stock(rest, pluses, self._ground, self._foods, hidden)
                yield stock.points(steps, looks, gaps, _less_discard(discards, tile.terrain))
            foods = self._foods | FOOD_BIT[tile.food]
            fed = (
                edition.food_points[foods.bit_count()]
                - edition.food_points[self._foods.bit_count()]
            )
            for cell, laid, yields, offer in _placements(edition, tile, self._ground):
                wanted = gaps & _LAYERS << cell
                if wanted & ~laid or not (wanted or offer > (not steps)):
                    continue
                ground = self._ground | laid & supply.marked
                for stars, more_steps, more_looks, more_pluses in yields:
                    supply.budget.spend()
                    found = min(more_looks, hidden)
                    stock = supply.stock(rest, pluses + more_pluses, ground, foods, hidden - found)
                    later = stock.points(
                        max(0, steps - more_steps), max(0, looks - found), gaps ^ wanted, discards
                    )
                    yield fed + stars + found * edition.on_the_way_points + later


class Supply:
    """The table of stocks seen in one search."""

    def __init__(self, edition: Edition, budget: Budget) -> None:
        self.edition, self.budget = edition, budget
        self.marked = sum(1 << cell for cell in edition.marks.keys() - edition.pair_at.keys())
        self.marked |= sum(_LAYERS << cell for cell in edition.pair_at)
        """The bits of the ground that decide what a tile fires."""
        self._stocks: dict[object, Stock] = {}

    def stock(
        self, tiles: tuple[Tile, ...], pluses: int, ground: int, foods: int, hidden: int
    ) -> Stock:
        """`ground` holds only `marked` bits. `hidden` counts the undiscovered animals."""
        key = (tiles, pluses, ground, foods, hidden) if tiles or pluses else ((), 0, 0, 0, 0)
        if (stock := self._stocks.get(key)) is None:
            stock = self._stocks[key] = Stock(self, *key)
        return stock


_NOTHING, _STEPS, _MORE = range(3)
"""What a cell offers a tile, beyond what the tile does anywhere."""


@lru_cache(1024)
def _placements(
    edition: Edition, tile: Tile, ground: int
) -> list[tuple[Cell, int, tuple[Yield, ...], int]]:
    """Each cell that may be empty, the bits laid, what each half yields, and the cell's offer.

    The zoo's cell, which has no mark and is never a gap, stands for laying the tile anywhere.
    """
    placements = []
    for cell in edition.cells:
        if not ground >> cell & 1:
            pair = edition.pair_at.get(cell)
            partner = sum(pair.cells) - cell if pair else cell
            completes = bool(ground >> LAYER[tile.terrain] + partner & 1)
            yields, offer = _yields(edition, tile, cell, completes)
            if cell == edition.zoo or (pair and not ground >> partner & 1):
                offer = _MORE
            placements.append((cell, bits(tile, cell), yields, offer))
    return placements


@lru_cache(1024)
def _yields(
    edition: Edition, tile: Tile, cell: Cell, completes: bool
) -> tuple[tuple[Yield, ...], int]:
    board = Board(edition, tiles=(tile if completes else None,) * GRID**2)

    def fired(at: Cell, half: Action | None) -> Yield:
        return Yield.of(tuple(firing.action for firing in turn.fired(board, tile, at, half)))

    here, anywhere = fired(cell, None), fired(edition.zoo, None)
    only_steps = here._replace(steps=anywhere.steps) == anywhere
    offer = _NOTHING if here == anywhere else _STEPS if only_steps else _MORE
    return tuple(fired(cell, half) for half in tile.halves), offer


@lru_cache(1024)
def _limits(edition: Edition, tiles: tuple[Tile, ...], pluses: int, filled: int) -> _Limits:
    if not tiles and not pluses:
        return _Limits(0, CELLS, 0, CELLS, 0, 0, 0)
    actions, dear_in_actions, plays, dear_in_plays, _, bonuses, looks = _cell_limits(
        edition, filled
    )
    held = 0
    for tile in tiles:
        held = with_discard(held, tile.terrain)
        own_actions, own_pluses, own_looks = _tile_limits(tile)
        actions, plays = actions + 1 + own_actions, plays + 1 + own_pluses
        bonuses, looks = bonuses + own_pluses, looks + own_looks
    return _Limits(
        actions + pluses,
        dear_in_actions,
        plays + pluses,
        dear_in_plays,
        held,
        bonuses + pluses,
        looks,
    )


@cache
def _tile_limits(tile: Tile) -> tuple[int, int, int]:
    """The most steps or pluses, pluses, and binoculars that one of its halves gives."""
    halves = [Yield.of((action,)) for action in tile.actions] or [Yield.of(())]
    return (
        max(half.steps + half.pluses for half in halves),
        max(half.pluses for half in halves),
        max(half.looks for half in halves),
    )


@lru_cache(1024)
def _cell_limits(edition: Edition, filled: int) -> _Limits:
    """What the empty cells give beyond the tiles that they take, if every condition is met."""
    actions = plays = bonuses = looks = 0
    dear_in_actions = dear_in_plays = CELLS
    for cells, (_, steps, more_looks, pluses) in _offers(edition):
        if empty := cells & ~filled:
            actions += max(0, steps + pluses - empty.bit_count())
            plays += max(0, pluses - empty.bit_count())
            bonuses, looks = bonuses + pluses, looks + more_looks
            dear_in_actions &= ~empty if steps + pluses else CELLS
            dear_in_plays &= ~empty if pluses else CELLS
    return _Limits(actions, dear_in_actions, plays, dear_in_plays, 0, bonuses, looks)


@cache
def _offers(edition: Edition) -> list[tuple[int, Yield]]:
    """Each marked cell and each pair, as bits, and what covering it can fire."""
    offers = [(1 << cell, mark.actions) for cell, mark in edition.marks.items()]
    offers += [(sum(1 << cell for cell in pair.cells), pair.bonus) for pair in edition.pairs]
    return [(cells, Yield.of(actions)) for cells, actions in offers]
