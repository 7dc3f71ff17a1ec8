"""Every way to finish a turn, played by the rules themselves, less those that cannot be best."""

from collections.abc import Iterator
from functools import reduce

from gamenight.engine.exact import Budget, OutOfBudgetError, Solution
from gamenight.games.zoo.bot.exact.ceiling import PER_POINT, Ceiling
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.animals import must_move, ways
from gamenight.games.zoo.rules.moves import End, Go, Pass, Store, TurnMove
from gamenight.games.zoo.rules.pieces import STARS, Terrain
from gamenight.games.zoo.rules.scoring import at_home, score
from gamenight.games.zoo.rules.state import Board, Migration

VISIT_COST = 30
"""Playing a move by the rules takes as long as this many of the ceiling's positions."""


def solve(
    board: Board,
    budget: int,
    *,
    closing: Terrain | None = None,
    given: tuple[TurnMove, ...] = (),
    known: tuple[TurnMove, ...] = (),
) -> Solution[TurnMove]:
    """The rest of the turn that leaves the highest Z19 total, which is the solution's value.

    Of equal totals it takes the one with most animals at home (Z20). With `closing`, the total is
    that after the round's end on this terrain (Z14), though the moves stop at `end`.

    Every line starts with the `given` moves. `known` is one such line, up to `end`. It stands
    unless another is better, and the better it is, the sooner the search finishes.
    """
    start, spending = reduce(turn.after, given, board), Budget(budget)
    if End() in given:
        return Solution(given, _final_value(start, closing) // PER_POINT, True, 0)
    search = _Search(start, closing, known[len(given) :] or tuple(_any_line(start)), spending)
    try:
        search.run()
        finished = True
    except OutOfBudgetError:
        finished = False
    return Solution(given + search.line, search.value // PER_POINT, finished, spending.spent)


def solve_round_end(board: Board, given: tuple[TurnMove, ...] = ()) -> Solution[TurnMove]:
    """The same for the moves of a round's end, which take no search."""
    moves = (*given, *_homeward(reduce(turn.after, given, board)))
    points = score(reduce(turn.after, moves, board)).total
    return Solution(moves if End() in given else (*moves, End()), points, True, 0)


class _Search:
    def __init__(
        self, start: Board, closing: Terrain | None, known: tuple[TurnMove, ...], budget: Budget
    ) -> None:
        self.line, self.value = known, _final_value(reduce(turn.after, known, start), closing)
        self._start, self._closing, self._budget = start, closing, budget
        self._ceiling = Ceiling(start, closing, budget)
        self._seen: set[object] = set()
        self._aim = 0
        """Boards that cannot reach this value are passed over for now."""

    def run(self) -> None:
        """A high aim leaves few boards, so it is the quick way to a proof. But it finds nothing
        on the way. So the budget's last third goes to whatever beats the known line."""
        budget = self._budget
        reserve = budget.limit // 3
        budget.limit -= reserve
        try:
            self._descend()
        except OutOfBudgetError:
            budget.limit += reserve
            self._search_for(aim=0)

    def _descend(self) -> None:
        self._aim = self.value + 1
        if not self._is_promising(self._start):
            return
        while self._is_promising(self._start):
            self._aim += PER_POINT - self._aim % PER_POINT
        self._search_for(self._aim - PER_POINT)
        while self._aim > self.value + 1:
            self._search_for((self._aim + self.value) // (2 * PER_POINT) * PER_POINT)

    def _search_for(self, aim: int) -> None:
        self._aim, self._seen = aim, set()
        self._visit(self._start, ())

    def _visit(self, board: Board, line: tuple[TurnMove, ...]) -> None:
        self._budget.spend(VISIT_COST)
        held = board.hand, board.store, tuple(sorted(board.pending)), board.underway
        known = len(self._seen)
        self._seen.add((board.tiles, board.animals, held, _stars(board)))
        if len(self._seen) == known or not self._is_promising(board):
            return
        for move in _choices(board):
            to_beat = self.value
            if not isinstance(move, End):
                self._visit(turn.after(board, move), (*line, move))
            elif (value := _final_value(board, self._closing)) > to_beat:
                self.line, self.value = (*line, move), value
            if self.value > to_beat and not self._is_promising(board):
                return

    def _is_promising(self, board: Board) -> bool:
        return self._ceiling.allows(board, max(self._aim, self.value + 1) - _value(board))


def _final_value(board: Board, closing: Terrain | None) -> int:
    if closing:
        board = turn.begin_migration(board, closing, by_discard=False)
        board = reduce(turn.after, _homeward(board), board)
    return _value(board)


def _stars(board: Board) -> int:
    return sum([STARS[star.action] for star in board.stars])


def _value(board: Board) -> int:
    return score(board).total * PER_POINT + len(at_home(board))


def _choices(board: Board) -> list[TurnMove]:
    """Ending comes first and storing last, so that a line takes no detour."""
    moves = turn.turn_moves(board)
    if isinstance(board.underway, Migration):
        # Animals do not hinder each other, so one order stands for all.
        bound = next((a.entrance for a in turn.movers(board) if must_move(board, a)), None)
        moves = [m for m in moves if not isinstance(m, Go) or bound in (None, m.animal)]
    return sorted(moves, key=lambda move: isinstance(move, Store) - isinstance(move, End))


def _homeward(board: Board) -> Iterator[TurnMove]:
    """A round's end that scores most: whoever can go home does. No other move changes a score."""
    zoo = board.edition.zoo
    while board.underway:
        animal = next((a for a in turn.movers(board) if must_move(board, a)), None)
        move: TurnMove = Pass()
        if animal:
            options = ways(board, animal)
            move = Go(animal.entrance, zoo if zoo in options else options[0])
        yield move
        board = turn.after(board, move)


def _any_line(board: Board) -> Iterator[TurnMove]:
    while not isinstance(move := _choices(board)[0], End):
        yield move
        board = turn.after(board, move)
    yield move
