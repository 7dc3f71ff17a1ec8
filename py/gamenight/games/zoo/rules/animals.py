"""How each species moves (Z16 to Z18)."""

from collections.abc import Callable, Mapping

from attrs import evolve

from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import WAKE, Way
from gamenight.games.zoo.rules.pieces import Cell, Heading, Species, Terrain
from gamenight.games.zoo.rules.state import ENTRANCE, HOME, Animal, Board


def ways(board: Board, animal: Animal) -> list[Way]:
    """Every way in which the animal can make one move."""
    return _GAITS[animal.species](board, animal) if animal.on_the_way else []


def must_move(board: Board, animal: Animal) -> bool:
    """Whether the animal has a move that cannot be passed: a snake's mere turn can."""
    return any(not isinstance(way, Heading) for way in ways(board, animal))


def moved(board: Board, animal: Animal, way: Way, *, by_discard: bool = False) -> Animal:
    """The animal after one of its `ways`."""
    if isinstance(way, Heading):
        return evolve(animal, heading=way)
    if not isinstance(way, int):
        return evolve(animal, asleep=False)
    species, pollen, foods, tile = animal.species, animal.pollen, animal.foods, board.tiles[way]
    if animal.tokens < board.edition.cards[species].max_tokens:
        if species is Species.BUTTERFLY and by_discard:
            pollen += 1
        elif species is Species.RACCOON and tile and tile.food and tile.food not in foods:
            foods = tuple(sorted((*foods, tile.food)))
    spot = HOME if way == board.edition.zoo else way
    asleep = species is Species.SLOTH and spot != HOME
    return Animal(animal.entrance, species, spot, animal.heading, asleep, pollen, foods)


def terrain_under(board: Board, animal: Animal) -> Terrain | None:
    """None on a stone and at home."""
    if animal.spot == ENTRANCE:
        return board.edition.entrances[animal.entrance].terrain
    tile = board.tiles[animal.spot] if animal.on_the_way else None
    return tile.terrain if tile else None


def lines_from(edition: Edition, animal: Animal) -> Mapping[Heading, tuple[Cell, ...]]:
    """The cells straight ahead in each heading."""
    spot = animal.spot
    return edition.entrance_lines[animal.entrance] if spot == ENTRANCE else edition.lines[spot]


def _open(board: Board, cell: Cell) -> bool:
    return cell == board.edition.zoo or board.tiles[cell] is not None


def _step(board: Board, animal: Animal) -> list[Way]:
    lines = lines_from(board.edition, animal).values()
    return [line[0] for line in lines if line and _open(board, line[0])]


def _slide(board: Board, animal: Animal) -> list[Way]:
    ends: list[Way] = []
    for line in lines_from(board.edition, animal).values():
        end = None
        for cell in line:
            if end == board.edition.zoo or not _open(board, cell):
                break
            end = cell
        if end is not None:
            ends.append(end)
    return ends


def _slither(board: Board, animal: Animal) -> list[Way]:
    return [
        line[0] if heading is animal.heading else heading
        for heading, line in lines_from(board.edition, animal).items()
        if heading is not animal.heading or (line and _open(board, line[0]))
    ]


def _doze(board: Board, animal: Animal) -> list[Way]:
    return [WAKE] if animal.asleep else _step(board, animal)


def _hop(board: Board, animal: Animal) -> list[Way]:
    lines = lines_from(board.edition, animal).values()
    landings = ([cell for cell in line[:2] if _open(board, cell)] for line in lines)
    return [cells[0] for cells in landings if cells]


def _change_colour(board: Board, animal: Animal) -> list[Way]:
    under, zoo, tiles = terrain_under(board, animal), board.edition.zoo, board.tiles
    return [
        line[0]
        for line in lines_from(board.edition, animal).values()
        if line and (line[0] == zoo or ((tile := tiles[line[0]]) and tile.terrain is not under))
    ]


_GAITS: dict[Species, Callable[[Board, Animal], list[Way]]] = {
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
