"""The Hunt's bot at each level, and its coach. Values are percent chances to win."""

from collections.abc import Sequence
from functools import reduce
from random import Random

from attrs import evolve

from gamenight.engine.bot import HINT, Bot, Plan, Step
from gamenight.engine.text import Text, say_n
from gamenight.games.hunt.bot import friendly, friendly_advice, outcome
from gamenight.games.hunt.bot.advice import explained, states_along
from gamenight.games.hunt.bot.evaluation import CERTAIN, Evaluator, rule_of_thumb
from gamenight.games.hunt.bot.lines import AHEAD, Line
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.bot.search import Searcher, beginners_line, childs_line, fresh_approach
from gamenight.games.hunt.bot.weights import FITTED
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules import layout
from gamenight.games.hunt.rules.moves import Action, EndTurn, Move, PlaceHero
from gamenight.games.hunt.rules.setup import starting_discs
from gamenight.games.hunt.rules.state import Acting, PlacingHero, Rolling, State, Won

EVALUATOR = Evaluator(FITTED)
_HARD = Searcher(
    EVALUATOR.worth, width=12, variety=3, bearings=(0, -3, 3, -6, 6, -9, 9), stretch=True
)
SEARCHERS = {
    "normal": Searcher(rule_of_thumb, width=2, variety=1, bearings=(AHEAD,)),
    "hard": _HARD,
    HINT: evolve(_HARD, width=36, every_bridge=True),
}
NOVICES = {"gentle": childs_line, "easy": beginners_line}
EXACT_BUDGETS = {"master": 30_000, HINT: 30_000}
"""Positions for the exact search, for the levels that ask it first whether the roll can win."""
_NARROW = evolve(_HARD, width=2, variety=1)
_PERCENT = CERTAIN // 100
_WORTH_A_WORD = 2


class HuntBot(Bot[Move, State]):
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
        if level == HINT:
            # The review must find the same plan as the hint did.
            rng = Random(f"{view.table} {view.turns}")
        moves = [] if first is None else [first]
        if first is None and not isinstance(view.phase, Acting):
            moves.append(_set_up(view, seat, level, rng))
        state = GAME.apply(view, seat, moves[0]) if moves else view
        if isinstance(view.phase, Acting) and (style := _friendly_style(view, seat, level)):
            return _friendly_plan(view, seat, moves, style, rng)
        if isinstance(view.phase, Acting) and isinstance(state.phase, Acting):
            line = _line(state, state.phase, level, rng, effort)
            moves += line.actions if line.position.is_over() else (*line.actions, EndTurn())
            value = EVALUATOR.worth(line.position, seat, state.settings.costs) / _PERCENT
        else:
            value = chances[seat] if (chances := self.standing(state)) else 0.0
        steps = explained(view, seat, moves) if level == HINT else map(Step, moves)
        return Plan(tuple(steps), value)

    def standing(self, view: State) -> tuple[float, ...] | None:
        """The evaluation knows only races, so Together has no coach."""
        if view.settings.together:
            return None
        match view.phase:
            case Rolling(mover) | Won(mover):
                position = Position.of(view)
            case Acting(seat) as turn:
                win = _winning_line(view, turn, EXACT_BUDGETS[HINT])
                position, mover = (win or _NARROW.best_line(view, turn)).position, view.after(seat)
            case _:
                return (100 / view.seats,) * view.seats
        chances = EVALUATOR.chances(position, mover, view.settings.costs)
        return tuple(chance / _PERCENT for chance in chances)

    def shortfall(self, loss: float) -> Text | None:
        if loss < _WORTH_A_WORD:
            return None
        return say_n(
            "That costs about {n} win in 100.", "That costs about {n} wins in 100.", round(loss)
        )

    def explained(self, view: State, seat: int, moves: Sequence[Move]) -> tuple[Step[Move], ...]:
        simple = isinstance(view.phase, Acting) and _friendly_style(view, seat, HINT)
        return tuple((friendly_advice.explained if simple else explained)(view, seat, moves))

    def gist(self, view: State, seat: int, moves: Sequence[Move]) -> Text | None:
        return outcome.gist(view, seat, moves)

    def missed(
        self, view: State, seat: int, played: Sequence[Move], best: Sequence[Move]
    ) -> Text | None:
        return outcome.missed(view, seat, played, best)

    def alternative(self, view: State, seat: int, advised: Sequence[Move]) -> Move | None:
        """Another use of the dice, not just another angle. A winning roll needs none."""
        if not isinstance(view.phase, Acting) or _friendly_style(view, seat, HINT):
            return None
        if isinstance(states_along(view, seat, advised)[-1].phase, Won):
            return None
        planned = {(type(move), move.disc) for move in advised if isinstance(move, Action)}
        openings = (line.actions[0] for line in _HARD.ranked(view, view.phase) if line.actions)
        others = (move for move in openings if (type(move), move.disc) not in planned)
        return next(others, EndTurn() if planned else None)


def _friendly_style(state: State, seat: int, level: str) -> friendly.Style | None:
    if level == HINT and seat in state.settings.children:
        return friendly.CHILDS_HINT
    if state.settings.together:
        return friendly.STYLES["hard" if level == "master" else level]
    return friendly.CHILDS_RIVAL if level == "gentle" and state.settings.children else None


def _friendly_plan(
    view: State, seat: int, first: list[Move], style: friendly.Style, rng: Random
) -> Plan[Move]:
    def after(moves: list[Move]) -> State:
        return reduce(lambda state, move: GAME.apply(state, seat, move), moves, view)

    moves, state = list(first), after(first)
    if isinstance(state.phase, Acting):
        moves += friendly.best_actions(state, state.phase, style, rng)
    if isinstance(after(moves).phase, Acting):
        moves.append(EndTurn())
    chances = BOT.standing(after(moves))
    steps = friendly_advice.explained(view, seat, moves)
    return Plan(tuple(steps), chances[seat] if chances else 0.0)


def _line(state: State, turn: Acting, level: str, rng: Random, effort: float) -> Line:
    if level in EXACT_BUDGETS and (win := _winning_line(state, turn, EXACT_BUDGETS[level])):
        return win
    if level in NOVICES:
        line = NOVICES[level](state, turn, rng)
    elif level == "master":
        from gamenight.games.hunt.bot.master.search import master

        line = master().scaled(effort).best_line(state, turn)
    else:
        line = SEARCHERS[level].scaled(effort).best_line(state, turn)
    return fresh_approach(state, turn, line, rng) or line


def _winning_line(state: State, turn: Acting, budget: int) -> Line | None:
    from gamenight.games.hunt.bot.exact import solve

    actions = solve(state, budget).moves
    for action in actions:
        state = GAME.apply(state, turn.seat, action)
    return Line(Position.of(state), turn.dice, actions) if actions else None


def _set_up(state: State, seat: int, level: str, rng: Random) -> Move:
    """Nobody's hero stands yet, so no spot for the treasure or an obstacle favours a seat."""
    if not isinstance(state.phase, PlacingHero):
        move = GAME.draw(state, rng)
        assert move is not None
        return move
    hero, table = layout.some_hero(state, seat, rng), state.table
    if level in NOVICES:
        return hero
    return PlaceHero(
        hero.colour, max(starting_discs(state), key=lambda d: len(table.neighbours(d)))
    )


BOT = HuntBot()
