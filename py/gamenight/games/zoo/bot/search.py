"""The search for a whole turn, within a budget of positions.

It dives: it follows the best estimate down to the turn's end. Then it dives again from the most
promising option that it has passed by, until the budget is spent. So it always has an answer.
"""

from __future__ import annotations

from heapq import heappop, heappush
from operator import itemgetter
from typing import NamedTuple

from gamenight.games.zoo.bot.network import POINT
from gamenight.games.zoo.bot.position import Evaluator, Moves, Option, Position
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import End, Store, TurnMove
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Board

VISIT_COST = 12
"""Building a real board takes as long as this many estimates."""
CROWDING = POINT // 8
"""Each option tried at a position counts against the next one there, which spreads the dives."""

_END = (End(),)


class Turn(NamedTuple):
    moves: Moves
    """Up to `end`."""
    value: int


class Line(NamedTuple):
    """A position, and the moves that reach it from the turn's start."""

    position: Position
    moves: Moves = ()

    def then(self, moves: Moves, points: int) -> Line:
        before = self.position
        board, round_end = before.board, before.round_end
        for move in moves:
            if not isinstance(move, End):
                board = turn.after(board, move)
            elif before.closing:
                board = turn.begin_migration(board, before.closing, by_discard=False)
                round_end = True
        return Line(Position(before.evaluator, board, points, round_end), self.moves + moves)

    @property
    def turn(self) -> Moves:
        """A finished line up to `end`, without the round's end that it may foresee."""
        moves = self.moves + _END
        return moves[: moves.index(End()) + 1]


class Search:
    """`best` is the best finished line. `ends` has all, and `dives` each dive that reached one."""

    def __init__(self, start: Line, budget: int, *, overlooks: tuple[type, ...] = ()) -> None:
        self.best = start
        self.ends: list[Line] = []
        self.dives: list[list[Line]] = []
        self.spent = 0
        self._overlooks = overlooks
        self._seen: set[object] = set()
        self._passed: list[tuple[int, int, Line, list[Option], int]] = []
        self._dive(start)
        while self._passed and self.spent < budget:
            _, _, line, options, rank = heappop(self._passed)
            self._dive(self._follow(line, options, rank))

    def _dive(self, line: Line) -> None:
        trail = []
        while self._is_new(line.position):
            trail.append(line)
            position, options = line.position, self._options(line)
            if not position.busy:
                if not self.ends or position.value > self.best.position.value:
                    self.best = line
                self.ends.append(line)
                if not options or options[0][0] <= position.value:
                    self._pass_by(line, options, 0)
                    self.dives.append(trail)
                    return
            line = self._follow(line, options, 0)

    def _options(self, line: Line) -> list[Option]:
        position = line.position
        if line.moves[-1:] == _END and not position.round_end:
            return []
        options = position.options(sum(isinstance(move, Store) for move in line.moves))
        self.spent += len(options)
        if self._overlooks:
            options = [o for o in options if not isinstance(o[2][-1], self._overlooks)] or options
        if position.closing and turn.can_end(position.board):
            ended = Line(position).then(_END, position.points).position
            options.append((ended.value, position.points, _END))
        options.sort(key=itemgetter(0), reverse=True)
        return options

    def _follow(self, line: Line, options: list[Option], rank: int) -> Line:
        self._pass_by(line, options, rank + 1)
        self.spent += VISIT_COST
        _, points, moves = options[rank]
        return line.then(moves, points)

    def _pass_by(self, line: Line, options: list[Option], rank: int) -> None:
        if rank < len(options):
            promise = options[rank][0] - CROWDING * rank
            self.spent += 1  # which also keeps the heap's keys apart
            heappush(self._passed, (-promise, self.spent, line, options, rank))

    def _is_new(self, position: Position) -> bool:
        board, known = position.board, len(self._seen)
        place = (
            position.ground,
            position.foods,
            position.points,
            board.animals,
            board.hand,
            board.store,
        )
        self._seen.add((place, position.work, board.underway, position.round_end))
        return len(self._seen) > known


def opening(
    evaluator: Evaluator, board: Board, *, round_end: bool = False, first: TurnMove | None = None
) -> Line:
    """Where a search starts: on this board, or after a given first move."""
    line = Line(Position(evaluator, board, score(board).total, round_end))
    return line.then((first,), score(turn.after(board, first)).total) if first else line
