"""The levels: how much of the evaluation and of the searches each one uses."""

from functools import cache

from attrs import evolve, frozen

from gamenight.engine.bot import HINT
from gamenight.games.zoo.bot.context import TurnContext
from gamenight.games.zoo.bot.features import Features
from gamenight.games.zoo.bot.fine_features import FineFeatures
from gamenight.games.zoo.bot.network import (
    FINE_WEIGHTS_FILE,
    POINT,
    WEIGHTS_FILE,
    Forecast,
    Network,
    fitted,
)
from gamenight.games.zoo.bot.position import Evaluator
from gamenight.games.zoo.bot.search import Search, Turn, opening
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import Discard, Store, TurnMove
from gamenight.games.zoo.rules.pieces import DRAFTS
from gamenight.games.zoo.rules.state import Board


@frozen(kw_only=True)
class Style:
    budget: int
    """Positions for a turn, or for a pick. Even 0 buys one dive for each tile on offer."""
    exact_budget: int = 0
    """The same for the exact search, which takes over in the last draft."""
    watches_table: bool = False
    """Whether it minds the rivals and the leftovers."""
    overlooks: tuple[type, ...] = ()
    """The kinds of move that it makes only if there is no other."""
    foresight: int = 100
    """What a later point is worth to it, in percent of one scored now."""
    fine: bool = False
    """Whether it has the fine features and their larger network."""

    def evaluator(self, context: TurnContext) -> Evaluator:
        if not self.watches_table:
            context = context.blind_to_leftovers()
        return Evaluator(_features(context.edition, self.fine), context, self._forecast)

    def best_turn(
        self,
        evaluator: Evaluator,
        board: Board,
        effort: float,
        *,
        round_end: bool = False,
        first: TurnMove | None = None,
    ) -> Turn:
        context = evaluator.context
        exact = self.exact_budget and context.played == DRAFTS
        budget = round((self.budget // _FIRST_GUESS if exact else self.budget) * effort)
        start = opening(evaluator, board, round_end=round_end, first=first)
        line = Search(start, budget, overlooks=self.overlooks).best
        if not exact:
            return Turn(line.turn, line.position.value)

        from gamenight.games.zoo.bot.exact.search import solve, solve_round_end

        given = (first,) if first else ()
        if round_end:
            best = solve_round_end(board, given)
        else:
            budget = round(self.exact_budget * effort)
            best = solve(board, budget, closing=context.closing, given=given, known=line.turn)
        return Turn(best.moves, best.value * POINT)

    def _forecast(self, stage: str) -> Forecast:
        forecast, foresight = _network(self.fine).forecast(stage), self.foresight
        return forecast if foresight == 100 else lambda rows: forecast(rows) * foresight // 100


_FIRST_GUESS = 3
"""Before an exact search, so small a part of the usual budget finds the line for it to beat."""

_HARD = Style(budget=2500, watches_table=True)
STYLES = {
    "easy": Style(budget=0, overlooks=(Store, Discard), foresight=10),
    "casual": Style(budget=0, overlooks=(Store,), foresight=45),
    "normal": Style(budget=0),
    "hard": _HARD,
    "master": evolve(_HARD, exact_budget=100_000, fine=True),
    HINT: evolve(_HARD, exact_budget=30_000, fine=True),
}


def _network(fine: bool) -> Network:
    return fitted(FINE_WEIGHTS_FILE if fine else WEIGHTS_FILE)


@cache
def _features(edition: Edition, fine: bool) -> Features:
    return (FineFeatures if fine else Features)(edition, _network(fine).row)
