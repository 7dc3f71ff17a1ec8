"""The Hunt's course: its lessons, the moves that wait for one, and when a try is over."""

from gamenight.engine.text import say
from gamenight.game_api.exercise import Attempt
from gamenight.game_api.lessons import Course
from gamenight.games.hunt.lessons.basics import BASICS
from gamenight.games.hunt.lessons.further import FURTHER
from gamenight.games.hunt.rules.moves import EndTurn, Relocate


def _over(attempt: Attempt) -> bool:
    return all(move == EndTurn() for move in attempt.offered)


COURSE = Course(
    basics=BASICS,
    send_off=say(
        "Each turn you roll four dice, and use as many as you like. "
        "The chest is far off, so bring the discs along."
    ),
    further=FURTHER,
    previews=(
        ("hunt/lid", say("Build your road round the obstacles.")),
        ("hunt/power-ride", say("Three equal dice move a disc with its hero aboard.")),
        ("hunt/power-swap", say("Four equal dice swap any two heroes.")),
    ),
    needs=lambda move: {"move"} if isinstance(move, Relocate) else set(),
    over=_over,
)
