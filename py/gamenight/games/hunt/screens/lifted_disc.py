"""A disc on its way to another spot: where it may go, and where it would land."""

from typing import Any

from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.figures import DEGREES, RADIUS
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import Relocate, Ride
from gamenight.games.hunt.rules.placing import Fault, Spot, spots
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.board import bridge
from gamenight.games.hunt.screens.snapping import landing
from gamenight.ui.html import Element, Node, h

_ROUND = {"ArrowLeft": -1, "ArrowRight": 1}
_ACROSS = {"ArrowUp": -1, "ArrowDown": 1}


class LiftedDisc:
    def __init__(self, state: State, disc: int) -> None:
        self.table = state.table
        self.disc = disc
        self.spots = spots(self.table, disc)
        here = self.table.centre(disc)
        self.clear_spots = [spot for spot in self.spots if distance(spot.centre, here) > RADIUS]
        """Those that can be marked without taking the taps that are meant for the disc."""
        self.chosen: Spot | None = None
        """The spot that the player is pointing at."""
        self._kind = Relocate if state.seat_on(disc) is None else Ride

    def move(self, spot: Spot) -> Relocate | Ride:
        return self._kind(self.disc, spot.anchor, spot.direction)

    def spot_of(self, move: object) -> Spot | None:
        return next((spot for spot in self.spots if self.move(spot) == move), None)

    def landing(self, point: Point) -> Spot | Fault:
        return landing(self.table, self.disc, point)

    def steered(self, spot: Spot, key: str) -> Spot | None:
        """Left and right go round a disc, and up and down to another. None for other keys."""
        if key in _ROUND:
            return self.spots[(self.spots.index(spot) + _ROUND[key]) % len(self.spots)]
        if key not in _ACROSS:
            return None
        anchors = list(dict.fromkeys(each.anchor for each in self.spots))
        anchor = anchors[(anchors.index(spot.anchor) + _ACROSS[key]) % len(anchors)]
        beside = (each for each in self.spots if each.anchor == anchor)
        return min(beside, key=lambda each: abs(each.direction - spot.direction))

    def label(self, spot: Spot) -> Text:
        return say(
            "Lay disc {disc} against disc {anchor} at {angle}°. It will touch: {discs}",
            disc=self.disc,
            anchor=spot.anchor,
            angle=spot.direction * DEGREES,
            discs=(*spot.touches, *([say("the treasure")] if spot.at_treasure else [])),
        )

    def contacts(self, spot: Spot) -> Node:
        """Rings round all that the disc would touch there, and the bridges to them."""
        touched = [self.table.centre(disc) for disc in spot.touches]
        touched += [self.table.treasure] if spot.at_treasure and self.table.treasure else []
        return h(
            "g.marks.contacts",
            (h("circle", cx=x, cy=y, r=RADIUS) for x, y in touched),
            (bridge(spot.centre, centre) for centre in touched),
        )

    def ghost(self, spot: Spot, **attributes: Any) -> Element:
        return h(
            "g.ghost",
            art.disc(self.disc),
            h("circle.ring", r=RADIUS + 6),
            h("circle.focus", r=RADIUS + 60),
            h("circle.grip", r=70),
            style=art.at(spot.centre),
            **attributes,
        )
