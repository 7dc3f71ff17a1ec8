"""A costly turn as a puzzle. A try is weighed just as the turn of the game was."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight.app.services import Services
from gamenight.app.shell.page import Page
from gamenight.engine.bot import AnyBot, Plan
from gamenight.engine.game import CHANCE
from gamenight.engine.text import say
from gamenight.features.exercise.page import ExercisePage, Onward
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.turns import Decision, Line, awaited
from gamenight.features.review.weighing import Asking, Mistake, slips_in
from gamenight.game_api.exercise import Attempt, Exercise, Later, Verdict
from gamenight.session.planner import Think

FOUND = Verdict(True, (say("That’s the way!"), say("I see no better turn here.")))


def retry_page(services: Services, cursor: Cursor, mistake: Mistake) -> Page:
    replay = cursor.replay
    back = Onward(say("Back to the review"), services.navigator.reopen)
    return ExercisePage(
        services,
        exercise_of(mistake, cursor.seat, replay.entry.bot, services.think),
        title=replay.entry.title,
        caption=say("Turn {number}", number=replay.turn_at(cursor.start_of(mistake))),
        hints=False,
        onward=back,
        back=back,
    )


def exercise_of(mistake: Mistake, seat: int, bot: AnyBot, think: Think) -> Exercise:
    def judge(attempt: Attempt) -> Verdict | Later | None:
        if not (attempt.ended or CHANCE in attempt.match.actors):
            return None
        line = _line_of(attempt)
        if line[-1].after.state == mistake.better[-1].after.state:
            return FOUND
        return partial(_answer, think, _verdict(line, mistake, seat, bot))

    return Exercise(
        start=mistake.played[0].before,
        seat=seat,
        goal=say("Find a better turn."),
        teaching=(mistake.missed,) if mistake.missed else (),
        solution=mistake.plan.steps,
        judge=judge,
        reply=partial(awaited, seat=seat, bot=bot),
    )


def _line_of(attempt: Attempt) -> Line:
    if (before := attempt.previous) is None:
        return ()
    return (
        *_line_of(before),
        Decision.made(before.match, attempt.exercise.seat, attempt.moves[-1]),
    )


def _verdict(line: Line, mistake: Mistake, seat: int, bot: AnyBot) -> Asking[Verdict]:
    slips = yield from slips_in(line, seat, mistake.slip.better)
    loss = sum(slip.loss for slip in slips)
    if (cost := bot.shortfall(loss)) is None:
        return FOUND
    if bot.shortfall(mistake.loss - loss):
        return Verdict(False, (say("That is better, but not yet the best."), cost))
    return Verdict(False, (say("That is no better than in the game."), cost))


def _answer(
    think: Think, work: Asking[Verdict], done: Callable[[Verdict], None], plan: Any = None
) -> None:
    def answered(answer: Plan[Any]) -> None:
        _answer(think, work, done, answer)

    try:
        question = work.send(plan)
    except StopIteration as end:
        done(end.value)
    else:
        think(question, answered)
