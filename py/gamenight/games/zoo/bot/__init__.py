"""The Zoo's bot: a pick or a turn at each level, and its coach."""

from random import Random

from attrs import evolve

from gamenight.engine.bot import HINT, Bot, Plan, Step
from gamenight.engine.text import Text, say_n
from gamenight.games.zoo.bot import reasons
from gamenight.games.zoo.bot.context import context_of
from gamenight.games.zoo.bot.drafting import DraftSearch, Pick
from gamenight.games.zoo.bot.network import POINT
from gamenight.games.zoo.bot.search import opening
from gamenight.games.zoo.bot.styles import STYLES, Style
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.draft import holding, on_offer
from gamenight.games.zoo.rules.moves import Move, Take, TurnMove
from gamenight.games.zoo.rules.state import Phase, State

NOTICEABLE_LOSS = 1
"""In points. Smaller differences are within the evaluation's own error."""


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
        round_end = view.phase is Phase.ROUND_END
        moves, value = style.best_turn(evaluator, board, effort, round_end=round_end, first=first)
        steps = reasons.for_turn(view, seat, moves) if level == HINT else map(Step[Move], moves)
        return Plan(tuple(steps), value / POINT)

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
    share = effort / len(places)
    if isinstance(first, Take):
        places = [first.place]
    if style.watches_table:
        search = DraftSearch(state, seat, style)
        picks = [search.weigh(place, share) for place in places]
    else:
        evaluator, picks = style.evaluator(context_of(state, seat)), []
        for place in places:
            moves, value = style.best_turn(evaluator, holding(state, seat, place), share)
            picks.append(Pick(place, value, moves))
    return max(picks, key=lambda pick: pick.value)


def _standing(state: State, seat: int) -> int:
    board = state.boards[seat]
    if state.phase is Phase.DRAFT and not board.hand:
        state = evolve(state, phase=Phase.MARKET)
    evaluator = STYLES["hard"].evaluator(context_of(state, seat))
    return opening(evaluator, board, round_end=state.phase is Phase.ROUND_END).position.value


BOT = ZooBot()
