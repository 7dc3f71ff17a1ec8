"""A first game: a near treasure, one obstacle, and a roll that shows both uses of a die."""

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.game_api.screens import Lesson
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import Move
from gamenight.games.hunt.rules.state import State

_OPENING = (
    "discs 1 2 3 4 5 6",
    "roll 2 5",
    "treasure 3000,5300",
    "obstacle car 3950,6500 at 330",
    "hero blue 3",
    "hero red 1",
    "roll 4 6 1 3",
)


def first_roll() -> Match[State, Move, State]:
    match = Match.start(GAME, (Seat(), Seat(bot="easy")), {"length": "short", "obstacles": 1})
    for move in _OPENING:
        match = match.play(CHANCE, move)
    return match


def lesson() -> Lesson:
    return Lesson(
        first_roll(),
        (
            say(
                "You are the red matryoshka. Be the first to stand on a disc that touches the "
                "chest."
            ),
            say(
                "Each turn you roll four dice. A die lets you step onto a touching disc with its "
                "number, or move that disc, if it is free, to build the road ahead."
            ),
            say("Tap whatever shines gold. The arrows show the plan for the whole roll."),
        ),
    )
