"""The most that a turn can score from any moment of it, a pick included."""

from random import Random

from gamenight.engine.exact import Solution
from gamenight.engine.match import AnyMatch
from gamenight.game_api.puzzles import Best
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.bot.exact.search import solve, solve_round_end
from gamenight.games.zoo.puzzles.turns import rest_of_draft
from gamenight.games.zoo.rules.moves import TurnMove
from gamenight.games.zoo.rules.state import Phase, State

BUDGET = 100_000
"""Positions, for all the tiles on offer together."""


def best_turn(match: AnyMatch, seat: int, effort: float) -> Best:
    starts: dict[tuple[str, ...], AnyMatch] = {(): match}
    if match.state.phase is Phase.DRAFT:
        picks = map(str, match.moves(seat))
        starts = {(pick,): rest_of_draft(match.play(seat, pick)) for pick in picks}
    share = effort / len(starts)
    found = {pick: _solved(start.state, seat, share) for pick, start in starts.items()}
    pick = max(found, key=lambda pick: found[pick].value)
    proven = all(solution.finished for solution in found.values())
    return Best((*pick, *map(str, found[pick].moves)), proven)


def _solved(state: State, seat: int, effort: float) -> Solution[TurnMove]:
    """An unfinished search is no worse than the bot's own turn, which it starts from."""
    if state.phase is Phase.ROUND_END:
        return solve_round_end(state.boards[seat])
    plan = BOT.plan(state, seat, "hard", Random(0), effort=effort)
    known = tuple(step.move for step in plan.steps if isinstance(step.move, TurnMove))
    return solve(state.boards[seat], round(BUDGET * effort), known=known)
