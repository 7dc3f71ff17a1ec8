"""Moves of one turn, played out on a board: the facts that the coach's sentences are made of."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from gamenight.games.zoo.bot.routes import RouteFinder, bits
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.draft import holding
from gamenight.games.zoo.rules.moves import Go, Move, Take, TurnMove
from gamenight.games.zoo.rules.pieces import Cell, Food
from gamenight.games.zoo.rules.scoring import foods, score
from gamenight.games.zoo.rules.state import Animal, Board, State


class Outcome:
    """`boards` has the board before each of the `moves`, and the one after the last."""

    def __init__(self, board: Board, moves: Sequence[TurnMove]) -> None:
        self.moves = moves
        self.boards = list(accumulate(moves, turn.after, initial=board))
        self.start, self.end = board, self.boards[-1]

    @staticmethod
    def of(state: State, seat: int, moves: Sequence[Move]) -> "Outcome":
        """The moves may start with a pick from the market."""
        board = state.boards[seat]
        if moves and isinstance(moves[0], Take):
            board = holding(state, seat, moves[0].place)
        return Outcome(board, [move for move in moves if isinstance(move, TurnMove)])

    @property
    def gain(self) -> int:
        return score(self.end).total - score(self.start).total

    @property
    def arrivals(self) -> list[Animal]:
        """Who gets home, in that order."""
        zoo = self.start.edition.zoo
        homing = (move for move in self.moves if isinstance(move, Go) and move.way == zoo)
        return [self.end.animals[move.animal] for move in homing]

    @property
    def new_foods(self) -> list[Food]:
        return [food for food in foods(self.end) if food not in foods(self.start)]

    @property
    def pairs(self) -> list[tuple[Cell, Cell]]:
        """The pairs whose bonus is earned."""
        return [cells for cells in _matched(self.end) if cells not in _matched(self.start)]

    def walk(self, animal: int) -> list[Cell]:
        """Where the animal stops."""
        ways = (move.way for move in self.moves if isinstance(move, Go) and move.animal == animal)
        return [way for way in ways if isinstance(way, int)]


class WayHome(NamedTuple):
    stops: tuple[Cell, ...]
    """The zoo is the last."""
    crossed: tuple[Cell, ...]
    """The cells that must hold a tile."""
    moves: int
    gaps: int
    """How many tiles it still lacks."""


def way_home(board: Board, animal: Animal) -> WayHome | None:
    """The animal's cheapest route, from its entrance if it is still undiscovered."""
    ground = sum(bits(tile, cell) for cell, tile in enumerate(board.tiles) if tile)
    finder = RouteFinder(board.edition, animal)
    best = finder.best_route(ground)
    if best is None:
        return None
    route, edition = finder.route_of(best, ground), board.edition
    crossed = tuple(cell for cell in edition.plots if route.needs >> cell & 1)
    return WayHome((*route.cells, edition.zoo), crossed, best.moves, best.gaps.bit_count())


def _matched(board: Board) -> list[tuple[Cell, Cell]]:
    tiles = ((pair.cells, [board.tiles[c] for c in pair.cells]) for pair in board.edition.pairs)
    return [cells for cells, (a, b) in tiles if a and b and a.terrain is b.terrain]
