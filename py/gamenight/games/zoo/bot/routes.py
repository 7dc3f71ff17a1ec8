"""Each species' cheapest route home, counted in moves and in tiles still to be laid.

The district is one integer here, the ground: a layer of bits for the cells that hold a tile, one
for each terrain, and one for the cells that show food.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from gamenight.games.zoo.rules.animals import lines_from
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    GRID,
    Cell,
    Heading,
    Species,
    Terrain,
    Tile,
    row_and_column,
)
from gamenight.games.zoo.rules.state import ENTRANCE, Animal

LAYER = {terrain: GRID**2 * number for number, terrain in enumerate(Terrain, 1)}
FOOD_LAYER = GRID**2 * (len(Terrain) + 1)
MOVE_COST, GAP_COST, FOOD_GAIN = 4, 5, 5
DETOUR = 2
MOST_SLIDES = 3

_ANY_TERRAIN = sum(1 << layer for layer in LAYER.values())


def bits(tile: Tile, cell: Cell) -> int:
    """What the tile adds to the ground."""
    return (1 | 1 << LAYER[tile.terrain] | bool(tile.food) << FOOD_LAYER) << cell


def terrain_at(ground: int, cell: Cell) -> Terrain | None:
    for terrain, layer in LAYER.items():
        if ground >> layer + cell & 1:
            return terrain
    return None


class Hop(NamedTuple):
    heading: Heading
    cell: Cell
    needs: int
    """The cells that must hold a tile."""
    clear: int = 0
    """The cells that must stay empty."""


class Route(NamedTuple):
    moves: int
    needs: int
    clear: int
    opening: int
    """The cells that the first move needs."""
    cells: tuple[Cell, ...]
    stands: tuple[int, ...]
    """The spot from which each move starts."""


class BestRoute(NamedTuple):
    """An animal's cheapest route on a given ground."""

    moves: int
    gaps: int
    """The cells that still lack a tile."""
    ready: bool
    """Whether its next move along the route can be made now."""
    forage: int
    """How many foods a raccoon would pass."""
    sensitive: int
    """The cells where one more tile may change this route."""
    stands: tuple[int, ...]


_Line: TypeAlias = tuple[Cell, ...]
_Gait: TypeAlias = Callable[[Heading, _Line, Cell], Iterator[Hop]]
"""The hops along a line, given the zoo's cell."""


def _mask(zoo: Cell, *cells: Cell) -> int:
    return sum(1 << cell for cell in cells if cell != zoo)


def distance(one: Cell, other: Cell) -> int:
    return sum(abs(a - b) for a, b in zip(row_and_column(one), row_and_column(other), strict=True))


def _steps(heading: Heading, line: _Line, zoo: Cell) -> Iterator[Hop]:
    if line:
        yield Hop(heading, line[0], _mask(zoo, line[0]))


def _slides(heading: Heading, line: _Line, zoo: Cell) -> Iterator[Hop]:
    if zoo in line:
        line = line[: line.index(zoo) + 1]
    for length, cell in enumerate(line, 1):
        stopper = line[length : length + 1]
        if zoo not in stopper:
            yield Hop(heading, cell, _mask(zoo, *line[:length]), _mask(zoo, *stopper))


def _leaps(heading: Heading, line: _Line, zoo: Cell) -> Iterator[Hop]:
    yield from _steps(heading, line, zoo)
    if len(line) > 1 and line[0] != zoo:
        yield Hop(heading, line[1], _mask(zoo, line[1]), _mask(zoo, line[0]))


_GAITS: dict[Species, _Gait] = {Species.PENGUIN: _slides, Species.KANGAROO: _leaps}


def hops(edition: Edition, animal: Animal) -> Iterator[Hop]:
    """Where one move could take it, if tiles lay as needed and it faced each way."""
    gait = _GAITS.get(animal.species, _steps)
    for heading, line in lines_from(edition, animal).items():
        yield from gait(heading, line, edition.zoo)


@cache
def _paths(edition: Edition, gait: _Gait, entrance: int, spot: int) -> list[tuple[Hop, ...]]:
    """The sensible ways from a spot into the zoo, if tiles could lie wherever they are needed."""
    start = Animal(entrance, Species.WOLF, spot)
    zoo = edition.zoo
    away = {cell: distance(cell, zoo) for cell in edition.cells}
    span = away[spot] if spot >= 0 else away[edition.entrances[entrance].cell] + 1
    found = []

    def promising(path: tuple[Hop, ...]) -> bool:
        left = away[path[-1].cell]
        if gait is _slides:
            return len(path) + bool(left) <= MOST_SLIDES
        if gait is _leaps:
            return left < (away[path[-2].cell] if len(path) > 1 else span + 1)
        return len(path) + left <= span + DETOUR

    def extend(path: tuple[Hop, ...], lines: Mapping[Heading, _Line], laid: int) -> None:
        for hop in (hop for heading, line in lines.items() for hop in gait(heading, line, zoo)):
            longer = (*path, hop)
            if hop.cell == zoo:
                found.append(longer)
            elif not laid & (1 << hop.cell | hop.clear) and promising(longer):
                extend(longer, edition.lines[hop.cell], laid | hop.needs)

    extend((), lines_from(edition, start), _mask(zoo, spot) if spot >= 0 else 0)
    return found


def _route(animal: Animal, path: tuple[Hop, ...]) -> Route:
    needs = clear = 0
    spot, heading, asleep = max(animal.spot, ENTRANCE), animal.heading, animal.asleep
    stands: list[int] = []
    for hop in path:
        needs, clear = needs | hop.needs, clear | hop.clear
        pauses = asleep or heading not in (None, hop.heading)
        stands += [spot] * (1 + pauses)
        spot, heading, asleep = hop.cell, heading and hop.heading, animal.species is Species.SLOTH
    opening = 0 if stands[1:2] == stands[:1] else path[0].needs
    cells = tuple(hop.cell for hop in path[:-1])
    return Route(len(stands), needs, clear, opening, cells, tuple(stands))


class RouteFinder:
    """One animal's routes home. An animal on a stone starts from its entrance."""

    def __init__(self, edition: Edition, animal: Animal, *, sees_terrain: bool = False) -> None:
        self.animal, self._entrance = animal, edition.entrances[animal.entrance]
        species, spot = animal.species, max(animal.spot, ENTRANCE)
        paths = _paths(
            edition, _GAITS.get(species, _steps), animal.entrance if spot < 0 else 0, spot
        )
        routes = (_route(animal, path) for path in paths)
        self.routes = sorted(route for route in routes if not route.needs & route.clear)
        self.appetite = (
            edition.cards[species].max_tokens - animal.tokens if species is Species.RACCOON else 0
        )
        cells = 0
        for route in self.routes:
            cells |= route.needs | route.clear
        layers = 1 | bool(self.appetite) << FOOD_LAYER
        layers |= _ANY_TERRAIN if species is Species.CHAMELEON else 0
        self.reach = cells * layers | (_ANY_TERRAIN << spot if spot >= 0 else 0)
        """The bits of the ground that decide its route."""
        self.sight = self.reach | (cells * _ANY_TERRAIN if sees_terrain else 0)
        """Those that its features depend on."""

    def terrain(self, ground: int) -> Terrain | None:
        spot = self.animal.spot
        return terrain_at(ground, spot) if spot >= 0 else self._entrance.terrain

    def best_route(self, ground: int) -> BestRoute | None:
        """None if every route is spoilt."""
        best, least, near = None, 999, []
        appetite, food = self.appetite, ground >> FOOD_LAYER
        slack = GAP_COST + FOOD_GAIN * bool(appetite)
        picky = self.animal.species is Species.CHAMELEON
        for route in self.routes:
            cost = route.moves * MOVE_COST
            if cost - FOOD_GAIN * appetite > least + slack:
                break
            cost += (route.needs & ~ground).bit_count() * GAP_COST
            if appetite:
                cost -= min(appetite, (route.needs & food).bit_count()) * FOOD_GAIN
            if cost > least + slack or route.clear & ground:
                continue
            if picky and self._clashes(route, ground):
                continue
            near.append((cost, route.needs))
            if cost < least:
                best, least = route, cost
        if best is None:
            return None
        sensitive = best.clear
        for cost, needs in near:
            if cost <= least + slack:
                sensitive |= needs
        forage = min(appetite, (best.needs & food).bit_count())
        gaps, ready = best.needs & ~ground, not best.opening & ~ground
        return BestRoute(best.moves, gaps, ready, forage, sensitive & ~ground, best.stands)

    def route_of(self, best: BestRoute, ground: int) -> Route:
        """The route that `best_route` has summed up."""
        picky = self.animal.species is Species.CHAMELEON
        return next(
            route
            for route in self.routes
            if (route.moves, route.needs & ~ground) == (best.moves, best.gaps)
            and not (route.clear & ground or (picky and self._clashes(route, ground)))
        )

    def _clashes(self, route: Route, ground: int) -> bool:
        """Whether a chameleon would meet the same terrain twice running."""
        last = self.terrain(ground)
        for cell in route.cells:
            terrain = terrain_at(ground, cell) if ground >> cell & 1 else None
            if terrain and terrain is last:
                return True
            last = terrain
        return False
