"""A plan as arrows on the table: the next move in gold, and the later ones pale."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees, hypot

from attrs import frozen

from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.figures import RADIUS
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Acting, State
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, Kept, h

_BOW = 0.28
"""How far an arrow bends aside, as a share of its length, so that two on one line stay apart."""
_CLEAR = 150
"""What an arrow leaves free at each end, for the disc's number."""
_HEAD = 50
"""From the end of the shaft to the point of the head."""


@frozen
class Leg:
    """What one move carries from where to where."""

    start: Point
    end: Point
    disc: int | None = None
    """None if it is a hero that moves."""


@lru_cache(maxsize=4)
def legs(state: State, moves: tuple[Move, ...]) -> tuple[Leg, ...]:
    return tuple(_legs(state, moves))


@lru_cache(maxsize=4)
def arrows(plan: tuple[Leg, ...], gold: bool = True) -> Kept:
    drawn = [
        h(
            "g.leg",
            leg.disc and _landing(leg.disc, leg.end),
            _arrow(leg),
            cls="next" if gold and order == 0 else None,
        )
        for order, leg in enumerate(plan)
    ]
    return Kept(drawn[::-1])


def _legs(state: State, moves: tuple[Move, ...]) -> Iterator[Leg]:
    for move in moves:
        if not isinstance(state.phase, Acting):
            return
        seat, centre = state.phase.seat, state.table.centre
        after = GAME.apply(state, seat, move)
        match move:
            case StepTo(disc):
                yield Leg(centre(state.disc_of(seat)), centre(disc))
            case Hop(start, disc) | Swap(start, disc):
                yield Leg(centre(start), centre(disc))
            case Relocate(disc) | Ride(disc):
                yield Leg(centre(disc), after.table.centre(disc), disc)
        state = after


def _landing(disc: int, centre: Point) -> Element:
    return h("g.landing", h("circle", r=RADIUS - 16), h("text", disc, y=80), style=art.at(centre))


def _arrow(leg: Leg) -> Element:
    """Drawn along the x axis, and then turned into place."""
    (x, y), (to_x, to_y) = leg.start, leg.end
    far = round(hypot(to_x - x, to_y - y))
    clear = min(_CLEAR, far // 4)
    start, end = clear, far - clear - _HEAD
    heading, bow = degrees(atan2(to_y - y, to_x - x)), round((end - start) * _BOW)
    curve = f"M{start} -70Q{(start + end) // 2} {-bow - 70} {end} -70"
    slope = degrees(atan2(2 * _BOW, 1))
    head = h(
        "path.head",
        d=f"M{_HEAD} 0-70-75v150z",
        transform=f"translate({end} -70) rotate({slope:.0f})",
    )
    return h(
        "g",
        h("path.edge", d=curve),
        head,
        h("path.shaft", d=curve),
        transform=f"translate({x} {y}) rotate({heading:.0f})",
    )
