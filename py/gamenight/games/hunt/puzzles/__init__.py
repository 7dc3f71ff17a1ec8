"""A roll of the Hunt as a puzzle: a win if there is one, else as good a turn as the bot's."""

from collections.abc import Sequence
from functools import partial, reduce
from random import Random

from attrs import evolve

from gamenight.engine.bot import HINT
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say
from gamenight.game_api.exercise import Attempt, Exercise, Verdict, steps
from gamenight.game_api.puzzles import Best, Puzzle, Puzzles
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import DIAMETER, MM
from gamenight.games.hunt.rules.geometry import distance
from gamenight.games.hunt.rules.state import State, Won
from gamenight.games.hunt.rules.words import length

BUDGET = 100_000
AS_GOOD = 2
"""Chances to win that differ by less, in percent, are within the evaluation's own error."""
AS_FAR = 20 * MM
"""The same for Together, where the heroes' ways are compared."""


class HuntPuzzles(Puzzles):
    game = GAME

    def best(self, match: AnyMatch, seat: int, effort: float = 1.0) -> Best:
        from gamenight.games.hunt.bot import BOT  # a numbered puzzle needs no bot
        from gamenight.games.hunt.bot.exact import solve

        state = _grown_up(match).state
        racing = not state.settings.together
        win = solve(state, round(BUDGET * effort)).moves if racing else ()
        if win:
            return Best(tuple(map(str, win)))
        plan = BOT.plan(state, seat, HINT, Random(0), effort=effort)
        moves = tuple(str(step.move) for step in plan.steps)
        return Best(moves, proven=_wins(_after(match, seat, moves), seat))

    def puzzle(self, puzzle: Puzzle) -> Exercise:
        def judge(attempt: Attempt) -> Verdict | None:
            if _wins(attempt.state, puzzle.seat):
                return Verdict(True, (say("Solved!"), say("You reach the treasure.")))
            return Verdict(False, (say("Not yet."), _shortfall(attempt))) if attempt.ended else None

        return Exercise(
            start=puzzle.start,
            seat=puzzle.seat,
            goal=say("Reach the treasure with this roll."),
            solution=steps(GAME, *puzzle.solution),
            judge=judge,
        )

    def quiz(self, match: AnyMatch, seat: int, best: Best) -> Exercise:
        compare = partial(_compared, _after(match, seat, best.moves))
        return Exercise(
            start=_grown_up(match),
            seat=seat,
            goal=say("Make the most of this roll."),
            solution=steps(GAME, *best.moves),
            judge=lambda attempt: compare(attempt) if attempt.ended else None,
        )


def _grown_up(match: AnyMatch) -> AnyMatch:
    """The reader is not the child who sat there, whose hints are gentler than the best."""
    settings = evolve(match.state.settings, children=frozenset())
    return evolve(match, state=evolve(match.state, settings=settings))


def _after(match: AnyMatch, seat: int, moves: Sequence[str]) -> State:
    state: State = reduce(lambda match, move: match.play(seat, move), moves, match).state
    return state


def _wins(state: State, seat: int) -> bool:
    return isinstance(state.phase, Won) and seat in GAME.winners(state, range(state.seats))


def _way_left(state: State, seat: int) -> int:
    assert state.table.treasure
    return max(distance(state.place_of(seat), state.table.treasure) - DIAMETER, 0)


def _shortfall(attempt: Attempt) -> Text:
    if isinstance(attempt.state.phase, Won):
        return say("That brings a rival to the treasure.")
    state = attempt.state
    racers = state.walkers if state.settings.together else (attempt.exercise.seat,)
    far = max(10 * MM, *(_way_left(state, seat) for seat in racers))
    return say("You stop {length} short of the treasure.", length=length(far))


def _compared(best: State, attempt: Attempt) -> Verdict:
    own, seat = attempt.state, attempt.exercise.seat
    if _wins(own, seat):
        return Verdict(True, (say("The best turn!"), say("You reach the treasure.")))
    if _wins(best, seat):
        return Verdict(False, (say("This roll can win the game."), _shortfall(attempt)))
    solved, figures = _by_ways(own, best) if own.settings.together else _by_chances(own, best, seat)
    headline = say("As good as the bot’s best!") if solved else say("The bot finds a better turn.")
    return Verdict(solved, (headline, figures))


def _by_chances(own: State, best: State, seat: int) -> tuple[bool, Text]:
    from gamenight.games.hunt.bot import BOT

    yours, bots = (round(chances[seat]) for chances in map(BOT.standing, (own, best)) if chances)
    figures = say(
        "Your chance to win is about {yours}%, and {bots}% after the bot’s best.",
        yours=yours,
        bots=bots,
    )
    return yours > bots - AS_GOOD, figures


def _by_ways(own: State, best: State) -> tuple[bool, Text]:
    yours, bots = (sum(_way_left(state, seat) for seat in state.walkers) for state in (own, best))
    figures = say(
        "The heroes have {yours} to go between them, and {bots} after the bot’s best.",
        yours=length(yours),
        bots=length(bots),
    )
    return yours < bots + AS_FAR, figures


PUZZLES = HuntPuzzles()
