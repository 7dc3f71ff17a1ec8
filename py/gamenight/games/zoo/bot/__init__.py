"""The Zoo's bot: a pick or a turn at each level, and its coach."""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from gamenight.engine.bot import HINT, Bot, Plan, Step
from gamenight.engine.text import Text, say_n
from gamenight.games.zoo.bot import advice
from gamenight.games.zoo.bot.context import context_of
from gamenight.games.zoo.bot.drafting import DraftSearch, Pick
from gamenight.games.zoo.bot.network import POINT
from gamenight.games.zoo.bot.outcome import Outcome
from gamenight.games.zoo.bot.search import opening
from gamenight.games.zoo.bot.styles import STYLES, Style
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.draft import holding, on_offer
from gamenight.games.zoo.rules.moves import Bonus, Discover, End, Go, Move, Pass, Take, TurnMove
from gamenight.games.zoo.rules.state import Phase, State

NOTICEABLE_LOSS = 1
"""In points. Smaller differences are within the evaluation's own error."""
_SHORTLIST = 5
"""How many first moves are searched for the next best, of those that look best at a glance."""
_BRIEF = evolve(STYLES[HINT], budget=750, exact_budget=0)
"""The search for each of them."""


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
                step = advice.for_pick(view, seat, pick)
            return Plan((step,), pick.value / POINT)
        assert first is None or isinstance(first, TurnMove)
        evaluator = style.evaluator(context_of(view, seat))
        round_end = view.phase is Phase.ROUND_END
        moves, value = style.best_turn(evaluator, board, effort, round_end=round_end, first=first)
        steps = advice.for_turn(view, board, moves) if level == HINT else map(Step[Move], moves)
        return Plan(tuple(steps), value / POINT)

    def standing(self, view: State) -> tuple[float, ...]:
        """Each seat's expected final score."""
        return tuple(_standing(view, seat) / POINT for seat in range(len(view.boards)))

    def shortfall(self, loss: float) -> Text | None:
        if loss < NOTICEABLE_LOSS:
            return None
        return say_n(
            "In the long run that costs about {n} point.",
            "In the long run that costs about {n} points.",
            round(loss),
        )

    def explained(self, view: State, seat: int, moves: Sequence[Move]) -> tuple[Step[Move], ...]:
        outcome = Outcome.of(view, seat, moves)
        picks = (Pick(m.place, 0, tuple(outcome.moves)) for m in moves if isinstance(m, Take))
        taken = (advice.for_pick(view, seat, pick) for pick in picks)
        return (*taken, *advice.for_turn(view, outcome.start, outcome.moves))

    def gist(self, view: State, seat: int, moves: Sequence[Move]) -> Text:
        return advice.gist(Outcome.of(view, seat, moves))

    def missed(self, view: State, seat: int, played: Sequence[Move], best: Sequence[Move]) -> Text:
        return advice.missed(Outcome.of(view, seat, played), Outcome.of(view, seat, best))

    def alternative(self, view: State, seat: int, advised: Sequence[Move]) -> Move | None:
        if view.phase is Phase.DRAFT:
            picks = [move for move in GAME.moves(view, seat) if move != advised[0]]
            return max(picks, key=lambda m: _pick(view, seat, _BRIEF, m, 1).value, default=None)
        board, round_end = view.boards[seat], view.phase is Phase.ROUND_END
        evaluator = _BRIEF.evaluator(context_of(view, seat))

        def value(move: TurnMove) -> int:
            return _BRIEF.best_turn(evaluator, board, 1, round_end=round_end, first=move).value

        others = _shortlist(view, seat, [m for m in advised if isinstance(m, TurnMove)])
        return max(others, key=value, default=None)


def _shortlist(state: State, seat: int, advised: Sequence[TurnMove]) -> list[TurnMove]:
    """The first moves that look best at a glance, but for the advised ones in another order."""
    board, round_end = state.boards[seat], state.phase is Phase.ROUND_END
    moves, first = turn.turn_moves(board, round_end=round_end), advised[0]
    planned = [
        advice.action(board, m) for m in advised if m in moves and (m == first or m != End())
    ]
    if isinstance(first, Go | Discover | Bonus):  # the other actions only come later
        moves = [move for move in moves if isinstance(move, type(first) | Pass)]
    others = [move for move in moves if advice.action(board, move) not in planned]
    evaluator = STYLES[HINT].evaluator(context_of(state, seat))

    def glance(move: TurnMove) -> int:
        return opening(evaluator, board, round_end=round_end, first=move).position.value

    return sorted(others, key=glance)[-_SHORTLIST:]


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
    evaluator = STYLES[HINT].evaluator(context_of(state, seat))
    return opening(evaluator, board, round_end=state.phase is Phase.ROUND_END).position.value


BOT = ZooBot()
