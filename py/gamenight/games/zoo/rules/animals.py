"""How each species moves (Z16 to Z18)."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from attrs import evolve

from gamenight.games.zoo.rules.district import LINES
from gamenight.games.zoo.rules.figures import CARDS, ENTRANCES, ZOO
from gamenight.games.zoo.rules.moves import WAKE, Way
from gamenight.games.zoo.rules.pieces import Cell, Heading, Species, Terrain, Tile
from gamenight.games.zoo.rules.state import ENTRANCE, Animal

Tiles: TypeAlias = Sequence[Tile | None]

_FROM_ENTRANCE = tuple(
    {entrance.inward: (entrance.cell, *LINES[entrance.cell][entrance.inward])}
    for entrance in ENTRANCES
)


def ways(tiles: Tiles, animal: Animal) -> list[Way]:
    """Every way in which the animal can make one move."""
    return _GAITS[animal.species](tiles, animal) if animal.on_the_way else []


def must_move(tiles: Tiles, animal: Animal) -> bool:
    """Whether the animal has a move that cannot be passed: a snake's mere turn can."""
    return any(not isinstance(way, Heading) for way in ways(tiles, animal))


def moved(tiles: Tiles, animal: Animal, way: Way, *, by_discard: bool = False) -> Animal:
    """The animal after one of its `ways`."""
    if isinstance(way, Heading):
        return evolve(animal, heading=way)
    if not isinstance(way, int):
        return evolve(animal, asleep=False)
    species, pollen, foods, tile = animal.species, animal.pollen, animal.foods, tiles[way]
    if animal.tokens < CARDS[species].max_tokens:
        if species is Species.BUTTERFLY and by_discard:
            pollen += 1
        elif species is Species.RACCOON and tile and tile.food and tile.food not in foods:
            foods = tuple(sorted((*foods, tile.food)))
    asleep = species is Species.SLOTH and way != ZOO
    return Animal(animal.entrance, species, way, animal.heading, asleep, pollen, foods)


def terrain_under(tiles: Tiles, animal: Animal) -> Terrain | None:
    """None on a stone and at home."""
    if animal.spot == ENTRANCE:
        return ENTRANCES[animal.entrance].terrain
    tile = tiles[animal.spot] if animal.on_the_way else None
    return tile.terrain if tile else None


def lines_from(animal: Animal) -> Mapping[Heading, tuple[Cell, ...]]:
    """The cells straight ahead in each heading. An entrance leads only inward."""
    return _FROM_ENTRANCE[animal.entrance] if animal.spot == ENTRANCE else LINES[animal.spot]


def _open(tiles: Tiles, cell: Cell) -> bool:
    return cell == ZOO or tiles[cell] is not None


def _step(tiles: Tiles, animal: Animal) -> list[Way]:
    return [line[0] for line in lines_from(animal).values() if line and _open(tiles, line[0])]


def _slide(tiles: Tiles, animal: Animal) -> list[Way]:
    ends: list[Way] = []
    for line in lines_from(animal).values():
        end = None
        for cell in line:
            if end == ZOO or not _open(tiles, cell):
                break
            end = cell
        if end is not None:
            ends.append(end)
    return ends


def _slither(tiles: Tiles, animal: Animal) -> list[Way]:
    return [
        line[0] if heading is animal.heading else heading
        for heading, line in lines_from(animal).items()
        if heading is not animal.heading or (line and _open(tiles, line[0]))
    ]


def _doze(tiles: Tiles, animal: Animal) -> list[Way]:
    return [WAKE] if animal.asleep else _step(tiles, animal)


def _hop(tiles: Tiles, animal: Animal) -> list[Way]:
    landings = ([c for c in line[:2] if _open(tiles, c)] for line in lines_from(animal).values())
    return [cells[0] for cells in landings if cells]


def _change_colour(tiles: Tiles, animal: Animal) -> list[Way]:
    under = terrain_under(tiles, animal)
    return [
        line[0]
        for line in lines_from(animal).values()
        if line and (line[0] == ZOO or ((tile := tiles[line[0]]) and tile.terrain is not under))
    ]


_GAITS: dict[Species, Callable[[Tiles, Animal], list[Way]]] = {
    Species.PENGUIN: _slide,
    Species.CHEETAH: _step,
    Species.WOLF: _step,
    Species.SNAKE: _slither,
    Species.BUTTERFLY: _step,
    Species.SLOTH: _doze,
    Species.KANGAROO: _hop,
    Species.RACCOON: _step,
    Species.CHAMELEON: _change_colour,
}
