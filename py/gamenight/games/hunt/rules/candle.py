"""The candle that everyone plays against in Together (H15)."""

from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say
from gamenight.games.hunt.rules.state import Rolling, State

LONGEST = 99
MARKS = {
    (2, True): {"short": 9, "medium": 12, "long": 14},
    (2, False): {"short": 13, "medium": 17, "long": 21},
    (3, True): {"short": 10, "medium": 13, "long": 16},
    (3, False): {"short": 16, "medium": 22, "long": 26},
}
"""By the number of players and whether they have superpowers, as `gamenight tune-candle` prints it.
A record holds its own candle, so these may change."""


def fitting(state: State) -> int:
    """A treasure that was laid nearer or farther than usual takes a shorter or longer candle."""
    settings, table = state.settings, state.table
    assert table.treasure is not None
    powers = settings.powers and not settings.children  # a child's hints use none
    marks, bands = MARKS[state.seats, powers], settings.edition.bands
    more, farther = marks["long"] - marks["short"], bands["long"].usual - bands["short"].usual
    beyond = table.distance_to(table.treasure) - settings.band.usual
    return marks[settings.length] + (beyond * more + farther // 2) // farther


def light(state: State, seat: int, marks: int) -> State:
    if not 1 <= marks <= LONGEST:
        raise IllegalMove(say("A candle has 1 to {most} marks.", most=LONGEST), "H15")
    return evolve(state, candle=marks, phase=Rolling(seat))
