"""Mining puzzles from the turns of a solo."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import log2
from random import Random

from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.seats import Seat
from gamenight.engine.selfplay import bot_player, play_out
from gamenight.game_api.puzzles import Find, Puzzle
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.bot.exact.search import solve
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import Bonus, Discard, End, Place, Source, Store, TurnMove
from gamenight.games.zoo.rules.pieces import DRAFTS_PER_ROUND, cell_name
from gamenight.games.zoo.rules.scoring import at_home, score
from gamenight.games.zoo.rules.state import Board, Phase

BUDGET = 12_000
LEAST_GAIN = 5
LEAST_MARGIN = 2
"""Points between the best turn and the most that the obvious move still allows."""
LENGTHS = range(2, 12)
"""Of a solution, in moves up to its last point."""


def mine(seed: str) -> Iterator[Find]:
    """The puzzles of one game. A round's last draft is left out, since more points follow it."""
    start = Match.start(GAME, [Seat()])
    level = Random(seed).choice(("easy", "casual", "normal"))
    for moment in play_out(start, [bot_player(BOT, level, seed)], seed).backwards():
        state = moment.state
        picked = moment.event and moment.event.move.startswith("take")
        if picked and state.phase is Phase.PLACING and state.draft < DRAFTS_PER_ROUND:
            yield from _find(moment)


def _find(moment: AnyMatch) -> Iterator[Find]:
    board = moment.state.boards[0]
    best = solve(board, BUDGET)
    if not best.finished or best.value - score(board).total < LEAST_GAIN:
        return
    line = _to_last_point(board, best.moves)
    obvious = max(turn.turn_moves(board), key=lambda move: _lure(board, move))
    if len(line) not in LENGTHS or _total(board, _bots_turn(moment, "easy")) == best.value:
        return
    lured = solve(board, BUDGET, given=(obvious,))
    if lured.finished and lured.value <= best.value - LEAST_MARGIN:
        puzzle = Puzzle(moment, 0, tuple(map(str, best.moves)), str(obvious))
        yield Find(puzzle, _choices(board, line), _traits(board, line))


def _lure(board: Board, move: TurnMove) -> tuple[int, int]:
    """The obvious move scores most at once, and of such moves fires most actions."""
    after = turn.after(board, move)
    return score(after).total, len(after.pending)


def _bots_turn(moment: AnyMatch, level: str) -> list[TurnMove]:
    return [step.move for step in bot_player(BOT, level, 0)(moment, 0).steps]


def _total(board: Board, moves: Sequence[TurnMove]) -> int:
    return score(reduce(turn.after, moves, board)).total


def _to_last_point(board: Board, moves: Sequence[TurnMove]) -> Sequence[TurnMove]:
    totals = [_total(board, moves[:count]) for count in range(len(moves) + 1)]
    return moves[: totals.index(totals[-1])]


def _choices(board: Board, line: Sequence[TurnMove]) -> float:
    """The difficulty: a bit for each move, and the bits that it takes to pick it."""
    bits = 0.0
    for move in line:
        bits += 1 + log2(len([m for m in turn.turn_moves(board) if not isinstance(m, End)]))
        board = turn.after(board, move)
    return bits


def _traits(board: Board, line: Sequence[TurnMove]) -> tuple[str, ...]:
    after = reduce(turn.after, line, board)
    arrivals = {str(animal.species) for animal in at_home(after) if animal not in board.animals}
    means = {type(move).__name__ for move in line if isinstance(move, Discard | Store | Bonus)}
    played = {move.source for move in line if isinstance(move, Place | Discard)}
    stored = {"stored"} if played & {Source.STORE1, Source.STORE2} else set()
    opening = cell_name(line[0].cell) if isinstance(line[0], Place) else type(line[0]).__name__
    home, using = " ".join(sorted(arrivals)), " ".join(sorted(means | stored))
    return f"{len(line)} moves", f"starts {opening}", f"brings {home}", f"uses {using}"
