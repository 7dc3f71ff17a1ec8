"""A turn of the Zoo as a puzzle. What counts is the gain in the Z19 total."""

from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.exercise import Attempt, Exercise, Verdict, steps
from gamenight.game_api.puzzles import Best, Puzzle, Puzzles
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.puzzles.turns import gain, gain_of, rest_of_draft


class ZooPuzzles(Puzzles):
    game = GAME

    def best(self, match: AnyMatch, seat: int, effort: float = 1.0) -> Best:
        from gamenight.games.zoo.puzzles.search import best_turn  # only the worker needs it

        return best_turn(match, seat, effort)

    def puzzle(self, puzzle: Puzzle) -> Exercise:
        target = gain_of(puzzle.start, puzzle.seat, puzzle.solution)

        def judge(attempt: Attempt) -> Verdict | None:
            """No move lowers the total, so the turn need not be finished."""
            gained = _gained(attempt)
            if gained >= target:
                words = say("Solved!"), _you_score(gained), say("No turn scores more.")
            else:
                words = (
                    say("Not yet."),
                    _you_score(gained),
                    say("The goal is {points}.", points=target),
                )
            due = gained >= target or attempt.ended
            return Verdict(gained >= target, words, gained, target) if due else None

        return Exercise(
            start=puzzle.start,
            seat=puzzle.seat,
            goal=say_n("Score {n} point this turn.", "Score {n} points this turn.", target),
            solution=steps(GAME, *puzzle.solution),
            judge=judge,
            status=_so_far,
        )

    def quiz(self, match: AnyMatch, seat: int, best: Best) -> Exercise:
        target = gain_of(match, seat, best.moves)
        return Exercise(
            start=match,
            seat=seat,
            goal=say("Score as much as you can this turn."),
            solution=steps(GAME, *best.moves),
            judge=lambda a: _compared(_gained(a), target, best.proven) if a.ended else None,
            status=_so_far,
            reply=rest_of_draft,
        )


def _gained(attempt: Attempt) -> int:
    return gain(attempt.exercise.start, attempt.match, attempt.exercise.seat)


def _so_far(attempt: Attempt) -> Text | None:
    gained = _gained(attempt)
    return say("+{points} so far", points=gained) if gained else None


def _you_score(points: int) -> Text:
    return say_n("You gain {n} point.", "You gain {n} points.", points)


def _compared(gained: int, target: int, proven: bool) -> Verdict:
    best = (
        say("The best turn gains {points}.", points=target)
        if proven
        else say("The bot’s best gains {points}.", points=target)
    )
    if gained < target:
        headline = say("There is a better turn.")
    elif proven:
        headline, best = say("The best turn!"), say("No turn scores more.")
    elif gained == target:
        headline = say("As good as the bot’s best!")
    else:
        headline = say("Better than the bot’s best!")
    return Verdict(gained >= target, (headline, _you_score(gained), best), gained, target)


PUZZLES = ZooPuzzles()
