"""Moves as dotted arrows on the table: a plan's next move in gold, and the others pale."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees, hypot

from attrs import frozen

from gamenight.engine.bot import Highlight
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import RADIUS
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Acting, State, Table
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, Kept, h

_ASIDE = RADIUS + 90
"""An arrow runs beside the discs, and leaves their pips clear."""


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
def arrows(table: Table, plan: tuple[Leg, ...], gold: bool = True) -> Kept:
    drawn = [
        h(
            "g.leg",
            leg.disc and _landing(leg.disc, leg.end),
            arrow(table, leg),
            cls="next" if gold and order == 0 else None,
        )
        for order, leg in enumerate(plan)
    ]
    return Kept(drawn[::-1])


def arrow(table: Table, leg: Leg) -> Element:
    """Drawn along the x axis, then turned into place. It bows to the side with fewer discs."""
    (x, y), (to_x, to_y) = leg.start, leg.end
    far = round(hypot(dx := to_x - x, dy := to_y - y))
    side = -1 if sum(dx * (at_y - y) - dy * (at_x - x) for at_x, at_y in table.discs) > 0 else 1
    aside, bow = side * _ASIDE, side * min(700, max(200, far // 3))
    start, end = 30, far - min(170, far // 6)
    curve = f"M{start} {aside}Q{(start + end) // 2} {aside + bow} {end} {aside}"
    dots = {"d": curve, "pathLength": max(3, (far + abs(bow)) // 150) - 0.2}
    slope = degrees(atan2(-2 * bow, end - start))
    turn = f"translate({end} {aside}) rotate({slope:.0f})"
    return h(
        "g",
        h("path.edge", **dots),
        h("path.shaft", **dots),
        h("path.head", d="M-50-80L115 0-50 80-15 0z", transform=turn),
        transform=f"translate({x} {y}) rotate({degrees(atan2(dy, dx)):.0f})",
    )


def crossed_out(table: Table, leg: Leg) -> Element:
    """A move that a review finds fault with: a red arrow, and a cross where it ends."""
    cross = "M-70-70l140 140m0-140l-140 140"
    mark = h("g", h("path.rim", d=cross), h("path.stroke", d=cross), style=art.at(leg.end))
    landing = leg.disc and _landing(leg.disc, leg.end)
    return h("g.leg.played", landing, arrow(table, leg), mark, data_played=True)


def highlight(table: Table, shown: Highlight) -> Element:
    """What a hint's reason speaks of: dashes round discs, and a cross on a step that it spoils."""
    centres = [table.centre(disc) for disc in shown.places]
    rings = (h("circle", cx=x, cy=y, r=RADIUS + 25, pathLength=24) for x, y in centres)
    if shown.kind != "wanted":
        return h("g.meant", rings)
    (x, y), (to_x, to_y) = centres
    cross = f"M{(x + to_x) // 2 - 55} {(y + to_y) // 2 - 55}l110 110m0-110l-110 110"
    return h("g.meant", next(rings), h("path.edge", d=cross), h("path.cross", d=cross))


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
    ghost = art.upright(art.disc(disc))
    ring, band = h("circle", r=RADIUS - 10), h("circle.band", r=RADIUS - 10)
    return h("g.landing", ring, ghost, band, style=art.at(centre))
