"""The Zoo's bot: a beam search over the whole turn, on a simple evaluation."""

from random import Random

from attrs import evolve

from gamenight.engine.bot import HINT, Bot, Plan, Step
from gamenight.engine.text import say
from gamenight.games.zoo import turn
from gamenight.games.zoo.animals import lines_from
from gamenight.games.zoo.district import LINES, PLOTS
from gamenight.games.zoo.figures import CARDS, DRAFTS, ZOO
from gamenight.games.zoo.moves import End, Move, Take, TurnMove
from gamenight.games.zoo.pieces import Species
from gamenight.games.zoo.scoring import foods, score
from gamenight.games.zoo.state import Board, BonusInHand, Phase, State

WIDTHS = {"easy": 1, "normal": 3, "hard": 8, HINT: 4}
_PACE = {Species.SLOTH: 18, Species.SNAKE: 14, Species.PENGUIN: 8, Species.KANGAROO: 7}
_BY_DISTANCE = sorted(PLOTS, key=lambda cell: abs(cell // 5 - 2) + abs(cell % 5 - 2))


def _value(board: Board, left: int) -> int:
    """In hundredths of a point."""
    cost = {ZOO: 0}
    for cell in _BY_DISTANCE:
        near = min(cost.get(line[0], 999) for line in LINES[cell].values() if line)
        cost[cell] = near + (10 if board.tiles[cell] else 19)
    value = 100 * score(board).total
    for animal in board.animals:
        if animal.on_the_way:
            way = 10 + min(cost[line[0]] for line in lines_from(animal).values() if line)
            way = way * _PACE.get(animal.species, 10) // 10 + 10 * animal.asleep
            card = CARDS[animal.species]
            worth = card.points[1] + card.per_token * animal.tokens
            value += 85 * worth * left * 14 // (left * 14 + way * way // 10 + 1)
    owed = len(board.pending) + bool(board.underway) + 2 * bool(board.hand)
    owed += isinstance(board.underway, BonusInHand)
    return value + min(left, 8) * (25 * len(foods(board)) + 20 * len(board.store)) + 130 * owed


def _search(
    board: Board, left: int, width: int, round_end: bool, first: Move | None
) -> tuple[int, tuple[TurnMove, ...]]:
    beam: list[tuple[int, Board, tuple[TurnMove, ...]]] = [(0, board, ())]
    ends = []
    while beam:
        reached: dict[Board, tuple[TurnMove, ...]] = {}
        for _, position, line in beam:
            for move in turn.turn_moves(position, round_end=round_end):
                if first and not line and move != first:
                    continue
                if isinstance(move, End):
                    ends.append((_value(position, left), (*line, move)))
                else:
                    reached.setdefault(turn.after(position, move), (*line, move))
        valued = [(_value(position, left), position, line) for position, line in reached.items()]
        beam = sorted(valued, key=lambda entry: -entry[0])[:width]
    return max(ends, key=lambda end: end[0])


class ZooBot(Bot[Move, State]):
    def plan(
        self,
        view: State,
        seat: int,
        level: str,
        rng: Random,
        *,
        first: Move | None = None,
        effort: float = 1.0,
    ) -> Plan[Move]:
        board, left = view.boards[seat], DRAFTS - 1 - view.played
        width = max(1, round(WIDTHS[level] * effort))
        reasons = (say("This leaves your board in the best shape."),)
        if view.phase is Phase.DRAFT:
            value, place = max(
                (_search(evolve(board, hand=tile), left, width, False, None)[0], place)
                for place, tile in enumerate(view.market)
                if tile and first in (None, Take(place))
            )
            return Plan((Step(Take(place), reasons),), value / 100)
        value, line = _search(board, left, width, view.phase is Phase.ROUND_END, first)
        return Plan(tuple(Step(move, reasons) for move in line), value / 100)


BOT = ZooBot()
