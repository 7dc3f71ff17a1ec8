"""The Zoo's bot: one fitted evaluation and one search, and how much of them each level uses."""

from functools import cache
from random import Random

from attrs import evolve, frozen

from gamenight.engine.bot import HINT, Bot, Plan, Step
from gamenight.engine.text import Text, say_n
from gamenight.games.zoo.bot import reasons
from gamenight.games.zoo.bot.context import TurnContext, context_of
from gamenight.games.zoo.bot.drafting import DraftSearch, Pick
from gamenight.games.zoo.bot.features import Features
from gamenight.games.zoo.bot.network import POINT, Forecast, fitted
from gamenight.games.zoo.bot.position import Evaluator
from gamenight.games.zoo.bot.search import Search, opening
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.draft import holding, on_offer
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.moves import Discard, Move, Store, Take, TurnMove
from gamenight.games.zoo.rules.state import Phase, State

NOTICEABLE_LOSS = 1
"""In points. Smaller differences are within the evaluation's own error."""


@frozen(kw_only=True)
class Style:
    draft_budget: int
    """Positions for a pick, shared among the tiles on offer. Even 0 buys one dive for each."""
    turn_budget: int
    watches_table: bool = False
    """Whether it minds the rivals and the leftovers."""
    overlooks: tuple[type, ...] = ()
    """The kinds of move that it makes only if there is no other."""
    foresight: int = 100
    """What a later point is worth to it, in percent of one scored now."""

    def evaluator(self, context: TurnContext) -> Evaluator:
        if not self.watches_table:
            context = context.blind_to_leftovers()
        return Evaluator(_features(context.edition), context, self._forecast)

    def _forecast(self, stage: str) -> Forecast:
        forecast, foresight = fitted().forecast(stage), self.foresight
        return forecast if foresight == 100 else lambda rows: forecast(rows) * foresight // 100


_HARD = Style(draft_budget=2500, turn_budget=2500, watches_table=True)
STYLES = {
    "easy": Style(draft_budget=0, turn_budget=0, overlooks=(Store, Discard), foresight=10),
    "normal": Style(draft_budget=0, turn_budget=0),
    "hard": _HARD,
    HINT: _HARD,
}


@cache
def _features(edition: Edition) -> Features:
    return Features(edition, fitted().row)


class ZooBot(Bot[Move, State]):
    """Values are points: the expected final score, and for a pick the lead over the rivals."""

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
        if first:
            GAME.apply(view, seat, first)  # refuses an illegal one
        style, board = STYLES[level], view.boards[seat]
        if view.phase is Phase.DRAFT:
            pick = _pick(view, seat, style, first, effort)
            step: Step[Move] = Step(Take(pick.place))
            if level == HINT:
                step = reasons.for_pick(holding(view, seat, pick.place), pick)
            return Plan((step,), pick.value / POINT)
        assert first is None or isinstance(first, TurnMove)
        evaluator = style.evaluator(context_of(view, seat))
        start = opening(evaluator, board, round_end=view.phase is Phase.ROUND_END, first=first)
        line = Search(start, round(style.turn_budget * effort), overlooks=style.overlooks).best
        if level == HINT:
            return Plan(tuple(reasons.for_turn(view, seat, line.turn)), line.position.value / POINT)
        return Plan(tuple(Step(move) for move in line.turn), line.position.value / POINT)

    def standing(self, view: State) -> tuple[float, ...]:
        """Each seat's expected final score."""
        return tuple(_standing(view, seat) / POINT for seat in range(len(view.boards)))

    def shortfall(self, loss: float) -> Text | None:
        if loss < NOTICEABLE_LOSS:
            return None
        return say_n(
            "By the end of the game that costs about {n} point.",
            "By the end of the game that costs about {n} points.",
            round(loss),
        )


def _pick(state: State, seat: int, style: Style, first: Move | None, effort: float) -> Pick:
    places = on_offer(state)
    budget = round(style.draft_budget * effort / len(places))
    if isinstance(first, Take):
        places = [first.place]
    if style.watches_table:
        search = DraftSearch(state, seat, style.evaluator)
        picks = [search.weigh(place, budget) for place in places]
    else:
        evaluator, picks = style.evaluator(context_of(state, seat)), []
        for place in places:
            start = opening(evaluator, holding(state, seat, place))
            line = Search(start, budget, overlooks=style.overlooks).best
            picks.append(Pick(place, line.position.value, line))
    return max(picks, key=lambda pick: pick.value)


def _standing(state: State, seat: int) -> int:
    board = state.boards[seat]
    if state.phase is Phase.DRAFT and not board.hand:
        state = evolve(state, phase=Phase.MARKET)
    evaluator = _HARD.evaluator(context_of(state, seat))
    return opening(evaluator, board, round_end=state.phase is Phase.ROUND_END).position.value


BOT = ZooBot()
