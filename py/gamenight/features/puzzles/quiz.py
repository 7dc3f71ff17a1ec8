"""“What would you play?”: the moment in a link as a puzzle, with its author's question."""

from functools import partial

from attrs import evolve

from gamenight.app.services import Services
from gamenight.app.shell.link import MAX_QUESTION, RECORD, Link
from gamenight.engine.data import Json
from gamenight.engine.game import CHANCE
from gamenight.engine.match import MAX_EVENTS, AnyMatch
from gamenight.engine.record import game_of, unpack_record
from gamenight.engine.refusal import BadSetup, blaming
from gamenight.engine.seats import tidy
from gamenight.engine.text import Text, say
from gamenight.features.exercise.page import ExercisePage, Outcome
from gamenight.features.puzzles.collection import puzzles_of
from gamenight.features.puzzles.pages import answered
from gamenight.features.share.fragment import bad_link, read_fragment
from gamenight.game_api.exercise import Exercise
from gamenight.game_api.puzzles import Best, Puzzles
from gamenight.games.registry import entry_named, game_named
from gamenight.session.best_turn import ask_for_best

QUESTION = say("What would you play?")
NO_TURN = say("There is no turn to play at this moment of the game.")
LONGEST_TURN = 200


def open_quiz(services: Services, link: Link) -> None:
    """Raises Refusal."""
    if not link.fragment.startswith(RECORD):
        raise BadSetup(say("This link has lost its game. Check that all of it was copied."))
    question = read_question(link)
    with blaming(bad_link):
        record = read_fragment(link.fragment)
        entry = entry_named(game_of(record))
    services.navigator.load(puzzles_of(entry), partial(_search, services, link, question, record))


def read_question(link: Link) -> Text | str:
    """Raises BadSetup."""
    question = link.get("question") or ""
    if len(question) > MAX_QUESTION:
        raise BadSetup(
            say("The question is too long. The limit is {limit} characters.", limit=MAX_QUESTION)
        )
    return tidy(question, MAX_QUESTION) or QUESTION


def turn_in(link: Link, match: AnyMatch) -> tuple[AnyMatch, int]:
    """The moment that a link asks for, and its player. Raises BadSetup.

    A moment just before a roll or a new market stands for the one after it.
    """
    ply = link.count("at", match.ply, MAX_EVENTS)
    later = [m for m in match.backwards() if m.ply >= ply and CHANCE not in m.actors]
    moment = later[-1] if later else match
    if moment.result:
        raise BadSetup(say("The game is over at this moment, so there is no turn to play."))
    if CHANCE in moment.actors or not match.game.has_turn(moment.state):
        raise BadSetup(NO_TURN)
    if moment.ply > MAX_EVENTS - LONGEST_TURN:
        raise BadSetup(NO_TURN)  # the match would end by its length in the middle of the turn
    people = (seat for seat in moment.actors if moment.seats[seat].bot is None)
    seat = link.count("seat", next(people, moment.actors[0]), len(moment.seats) - 1)
    if seat not in moment.actors:
        raise BadSetup(say("That player has no turn to play at this moment of the game."))
    return moment, seat


def _search(
    services: Services, link: Link, question: Text | str, record: Json, puzzles: Puzzles
) -> None:
    navigator = services.navigator
    with blaming(bad_link):
        match = unpack_record(record, game_named)
    moment, seat = turn_in(link, match)
    best = Best((), proven=False)

    def exercise() -> Exercise:
        quiz = puzzles.quiz(moment, seat, best)
        assert isinstance(quiz.goal, Text)
        return evolve(quiz, goal=question, teaching=(quiz.goal,))

    def report(outcome: Outcome) -> None:
        services.events.emit(answered(match.game.id, outcome, number=None, proven=best.proven))

    def solve(found: Best) -> None:
        nonlocal best
        best = found
        if navigator.page is page:
            page.solve(exercise())

    # The search may take many seconds, which the reader spends on the position too.
    page = ExercisePage(
        services,
        exercise(),
        title=QUESTION,
        hints=link.is_on("hints"),
        unsolved=True,
        judged=report,
    )
    navigator.show(page)
    ask_for_best(services.device, moment, seat, solve)
