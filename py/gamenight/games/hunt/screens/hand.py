"""The hand that points at the gold control, or shows a child how to drag a disc."""

from collections.abc import Sequence
from math import cos, radians, sin

from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, h

_DRAWN_AT = 28
"""In degrees clockwise from the right: the side from which the hand comes, unless it is turned."""
_SIDES = (28, 152, 90, 0, 180, 60, 120, -28, -152, -90)
_LENGTH = (300, 420, 540)
"""How far the hand's finger, palm and cuff are from what it points at."""
_BODY = (0j, -150j, -290j)
"""A hero's foot, middle and head, from the centre of its disc."""
_CLEAR = 270


def pointer_at(point: Point, state: State) -> Element:
    """It comes from a side without a hero, and is apart, so that the control keeps still."""
    heroes = [complex(*state.place_of(seat)) - complex(*point) for seat in state.walkers]
    upright, sideways = (
        free_side([hero * turn for hero in heroes]) - _DRAWN_AT for turn in (1, 1j)
    )
    turns = f"--upright:{upright}deg;--sideways:{sideways}deg"
    hand = h("g.pointing", h("g.beckon", _hand()), style=turns)
    return h("g.marks", art.upright(hand), style=art.at(point))


def free_side(heroes: Sequence[complex]) -> int:
    """The first side that is clear of heroes at these places on the screen, or the clearest."""
    bodies = [hero + part for hero in heroes for part in _BODY]

    def room(side: int) -> float:
        hand = (far * complex(cos(radians(side)), sin(radians(side))) for far in _LENGTH)
        return min([_CLEAR, *(abs(part - body) for part in hand for body in bodies)])

    for side in _SIDES:
        if room(side) == _CLEAR:
            return side
    return max(_SIDES, key=room)


def dragging_hand(disc: int, start: Point, end: Point) -> Element:
    """The same hand, as it takes a disc to its place over and over."""
    carried = art.upright(h("g.carried", art.disc(disc)), _hand())
    way = f"--to-x:{end[0] - start[0]}px;--to-y:{end[1] - start[1]}px"
    return h("g.marks", h("g.showing", carried, style=way), style=art.at(start), id=f"show-{disc}")


def _hand() -> Element:
    return art.centred("hand", 400, 320, 170, transform="rotate(-58 320 170)")
