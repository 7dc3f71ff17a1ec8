"""Activity's course: one real turn of each method, with a card that is never red."""

from collections.abc import Callable

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.exercise import Attempt
from gamenight.game_api.lessons import Course, Lesson, Mistake, Wording, played
from gamenight.games.activity.game import GAME
from gamenight.games.activity.rules.editions import PILES, Method
from gamenight.games.activity.rules.moves import SKIP, Card, Task, Verdict
from gamenight.games.activity.rules.state import Dealing
from gamenight.games.activity.rules.wording import MANNERS

_GUESSED = "ready; go; guessed by team 0"
_NO_ANSWER = say(
    "With no answer, the pawn stays. If you’re on your own, just pretend and tap “Guessed!”"
)


def _track(own: int, rival: int, cells: int) -> Callable[[], AnyMatch]:
    """Two teams of two on these cells, with the learner presenting for the first."""

    def build() -> AnyMatch:
        match = Match.start(GAME, GAME.seating([""] * 4, ()), {"cells": cells})
        board = evolve(match.state.board, pawns=(own, rival))
        return evolve(match, state=evolve(match.state, board=board))

    return build


def _dealing(*tasks: Text) -> Callable[[AnyMatch, Wording], AnyMatch]:
    """A task for each pile."""

    def deal(match: AnyMatch, wording: Wording) -> AnyMatch:
        board, phase = match.state.board, match.state.phase
        if not isinstance(phase, Dealing):
            return match
        task = Task(wording(tasks[PILES.index(phase.pile)]), board.colour)
        return match.play(CHANCE, str(Card((task,))))

    return deal


def _unguessed(pile: int) -> tuple[Mistake, ...]:
    foul = say("After a foul the pawn stays, even if the answer was right.")
    return (
        Mistake(foul, f"pile {pile}; go; foul", played("foul")),
        Mistake(_NO_ANSWER, f"pile {pile}; go; missed"),
    )


def _guessed(attempt: Attempt) -> bool:
    return any(turn.verdict == Verdict(0) for turn in attempt.state.board.turns)


COURSE = Course(
    basics=(
        Lesson(
            name="drawing",
            title=MANNERS[Method.DRAW].name,
            picture="activity/draw",
            teaches=("turn", Method.DRAW),
            rules=("A3", "A6", "A8", "A9", "A10", "A11"),
            idea=say(
                "Your pawn’s cell says draw, so draw a secret task for your team to guess. "
                "No talking, letters or digits!"
            ),
            goal=say("Move Team Fox forward."),
            position=_track(own=1, rival=0, cells=11),
            reply=_dealing(
                say_in("task", "house"), say_in("task", "lighthouse"), say_in("task", "traffic jam")
            ),
            reached=_guessed,
            solution=f"pile 3; {_GUESSED}",
            praise=say("Guessed in time! Your pawn moves as many cells as the pile’s number."),
            mistakes=_unguessed(3),
        ),
        Lesson(
            name="explaining",
            title=MANNERS[Method.EXPLAIN].name,
            picture="activity/explain",
            teaches=(Method.EXPLAIN, "push"),
            rules=("A9", "A12"),
            idea=say(
                "Now explain the task without saying any part of it. "
                "If you land on a rival, you push them back."
            ),
            goal=say("Land on Team Whale."),
            position=_track(own=2, rival=6, cells=11),
            reply=_dealing(
                say_in("task", "umbrella"), say_in("task", "alarm clock"), say_in("task", "echo")
            ),
            reached=_guessed,
            solution=f"pile 4; {_GUESSED}",
            praise=say("Right on top of them! Team Whale goes back one cell."),
            mistakes=(
                Mistake(
                    say("Team Whale is exactly four cells ahead. Pick the pile that lands there."),
                    "pile 5",
                    played("pile [35]"),
                    at_once=True,
                ),
                *_unguessed(4),
            ),
        ),
        Lesson(
            name="miming",
            title=MANNERS[Method.MIME].name,
            picture="activity/mime",
            teaches=(Method.MIME, "finish"),
            rules=("A9", "A16"),
            idea=say(
                "Now act the task out, with no sounds and no props. "
                "The first team to reach the finish wins."
            ),
            goal=say("Win in this turn."),
            position=_track(own=6, rival=8, cells=10),
            reply=_dealing(
                say_in("task", "elephant"), say_in("task", "fishing"), say_in("task", "astronaut")
            ),
            reached=_guessed,
            solution=f"pile 5; {_GUESSED}",
            praise=say("You win! The hardest pile was worth the risk."),
            mistakes=(
                Mistake(
                    say("That pile falls short. The finish is five cells away."),
                    "pile 3",
                    played("pile [34]"),
                    at_once=True,
                ),
                *_unguessed(5),
            ),
        ),
    ),
    send_off=say("Teams take turns, and everyone gets to present. Gather your friends!"),
    previews=(
        ("activity/start", say("On the start, you pick any task of the card.")),
        ("activity/open-round", say("When a task is red, every team may guess.")),
    ),
    needs=lambda move: {"skip"} if move == SKIP else set(),
    over=lambda attempt: bool(attempt.state.board.turns),
)
