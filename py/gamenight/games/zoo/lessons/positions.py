"""A lesson's position in a few words, and the questions that its goal asks of it."""

from collections.abc import Callable

from attrs import evolve

from gamenight.engine.match import AnyMatch
from gamenight.game_api.exercise import Attempt, prepared
from gamenight.game_api.lessons import Condition
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.animals import moved, ways
from gamenight.games.zoo.rules.editions import FIRST, Edition
from gamenight.games.zoo.rules.pieces import (
    BONUS_TILES,
    GRID,
    Heading,
    Species,
    Tile,
    cell_name,
)
from gamenight.games.zoo.rules.scoring import at_home
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Animal, Board, Phase, State

_CELLS = {cell_name(cell): cell for cell in FIRST.cells}
_TILES = {str(tile): tile for tile in FIRST.tiles} | {str(t): BONUS_TILES[t] for t in BONUS_TILES}
_OUTSIDE = {"before": ENTRANCE, "hiding": STONE}
EVERY_CELL = " ".join(_CELLS)


def district(
    animals: str,
    tiles: str,
    *,
    hand: str = "",
    market: str = "",
    store: str = "",
    leftovers: str = "",
    printed: str = "",
) -> Callable[[], AnyMatch]:
    """One player's board, with only these animals, and symbols only on the `printed` cells.

    An animal is `wolf c1`, `snake c2 east` or `sloth c2 asleep`. Outside the cell that its
    entrance leads to, it is `wolf c1 before` or `wolf c1 hiding`. Moves number them as listed.
    Tiles are spelt as in the log, and those on the board follow their cell: `c1 grass, b2 sand`.
    """

    def build() -> AnyMatch:
        herd = [text.split() for text in animals.split(", ")]
        laid = {_CELLS[cell]: _TILES[tile] for cell, tile in map(str.split, tiles.split(", "))}
        board = Board(
            _edition(herd, printed),
            tuple(_animal(number, *words) for number, words in enumerate(herd)),
            tuple(map(laid.get, range(GRID**2))),
            _TILES.get(hand),
            _pile(store),
        )
        state = State(
            Phase.DRAFT if market else Phase.PLACING,
            (board,),
            tuple(dict.fromkeys(animal.species for animal in board.animals)),
            acting=(0,),
            played=len(_pile(leftovers)),
            market=_pile(market),
            leftovers=_pile(leftovers),
        )
        return prepared(GAME, state)

    return build


def board_of(attempt: Attempt) -> Board:
    board: Board = attempt.state.boards[0]
    return board


def home(count: int = 1, tokens: int = 0) -> Condition:
    """Whether so many animals are home, each with so much pollen or food."""
    return lambda attempt: sum(a.tokens >= tokens for a in at_home(board_of(attempt))) >= count


def has_a_path(attempt: Attempt) -> bool:
    """Whether any animal could walk home over the tiles, given enough steps."""
    board = board_of(attempt)
    reached = list(board.animals)
    for animal in reached:
        onward = (moved(board, animal, way) for way in ways(board, animal))
        reached += [there for there in onward if there not in reached]
    return any(animal.home for animal in reached)


def laid_off(cells: str) -> Condition:
    """Whether a tile has been laid anywhere but on these cells."""

    def check(attempt: Attempt) -> bool:
        moves = (str(move).split() for move in attempt.moves)
        return any(words[0] == "place" and words[2] not in cells.split() for words in moves)

    return check


def _pile(names: str) -> tuple[Tile, ...]:
    return tuple(_TILES[name] for name in names.split())


def _edition(herd: list[list[str]], printed: str) -> Edition:
    """An animal is numbered by its entrance, so the entrances follow the herd's order."""
    shown = {_CELLS[name] for name in printed.split()}
    entrances = list(FIRST.entrances)
    for number, (_, cell, *how) in enumerate(herd):
        if how and how[0] in _OUTSIDE:
            own = next(n for n, entrance in enumerate(entrances) if entrance.cell == _CELLS[cell])
            entrances[number], entrances[own] = entrances[own], entrances[number]
    return evolve(
        FIRST,
        entrances=tuple(entrances),
        marks={cell: mark for cell, mark in FIRST.marks.items() if cell in shown},
        pairs=tuple(pair for pair in FIRST.pairs if shown.issuperset(pair.cells)),
    )


def _animal(number: int, species: str, cell: str, how: str = "") -> Animal:
    heading = Heading(how) if species == Species.SNAKE else None
    spot = _OUTSIDE.get(how, _CELLS[cell])
    return Animal(number, Species(species), spot, heading, asleep=how == "asleep")
