"""A disc on its way to another spot: where it may go, and where it would land."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight.engine.text import Text, all_of, say
from gamenight.games.hunt.rules.editions import DEGREES, RADIUS
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import Relocate, Ride
from gamenight.games.hunt.rules.placing import Fault, Spot, spots
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.board import between, bridge
from gamenight.games.hunt.screens.outlook import ends_the_game
from gamenight.games.hunt.screens.snapping import landing
from gamenight.ports.display import Display
from gamenight.ui.html import Element, Node, h

_ROUND = {"ArrowLeft": -1, "ArrowRight": 1}
_ACROSS = {"ArrowUp": -1, "ArrowDown": 1}


def alike(one: object, other: Spot) -> bool:
    """Whether a disc touches the same things at both."""
    touched = other.touches, other.at_treasure
    return isinstance(one, Spot) and (one.touches, one.at_treasure) == touched


class LiftedDisc:
    def __init__(self, state: State, disc: int) -> None:
        self._state, self.table = state, state.table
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

    def usual_spot(self, own: int) -> Spot:
        """Beside the own hero and toward the treasure, where most discs are wanted."""
        treasure = self.table.treasure
        assert treasure is not None
        beside = [spot for spot in self.clear_spots if own in spot.touches]
        spots = beside or self.clear_spots or self.spots
        return min(spots, key=lambda spot: distance(spot.centre, treasure))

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
            "Lay disc {disc} against disc {anchor} at {angle}°. It will touch {discs}.",
            disc=self.disc,
            anchor=spot.anchor,
            angle=spot.direction * DEGREES,
            discs=all_of((*spot.touches, *([say("the treasure")] if spot.at_treasure else []))),
        )

    def contacts(self, spot: Spot | Fault) -> Node:
        """The bridges to all that the disc would touch there."""
        if isinstance(spot, Fault):
            return None
        bridges = (bridge(spot.centre, end, id=id) for id, end in self._touched(spot).items())
        return h("g.marks.contacts", bridges)

    def shift(self, display: Display, spot: Spot) -> None:
        """Move the ghost and its bridges here from a spot that is `alike`, and redraw nothing."""
        display.adjust("at-spot", "style", art.at(spot.centre))
        for id, end in self._touched(spot).items():
            display.adjust(id, "transform", between(spot.centre, end))

    def _touched(self, spot: Spot) -> dict[str, Point]:
        """By the id of the bridge that leads there."""
        touched = [self.table.centre(disc) for disc in spot.touches]
        touched += [self.table.treasure] if spot.at_treasure and self.table.treasure else []
        return {f"contact-{n}": centre for n, centre in enumerate(touched)}

    def dots(self, drop: Callable[[LiftedDisc, Spot], object]) -> Node:
        def hover(spot: Spot, inside: bool) -> None:
            if inside:
                self.chosen = spot

        return [
            h(
                "circle",
                cx=spot.centre[0],
                cy=spot.centre[1],
                r=30,
                id=f"spot-{spot.anchor}-{spot.direction}",
                on_click=partial(drop, self, spot),
                on_hover=partial(hover, spot),
                **self._hooks(spot),
            )
            for spot in self.clear_spots
        ]

    def ghost(self, spot: Spot, id: str, **attributes: Any) -> Element:
        """The control is upright, so that its arrow keys do the same however the table lies."""
        control = art.upright(
            h("circle.pad", r=RADIUS - 10),
            art.disc(self.disc),
            h("circle.ring", r=RADIUS - 10),
            h("circle.band", r=RADIUS - 10),
            h("circle.focus", r=RADIUS + 60),
            h("circle.grip", r=70),
            id=id,
            cls="ghost",
            role="button",
            tabindex=0,
            aria_label=self.label(spot),
            **self._hooks(spot),
            **attributes,
        )
        return h("g", control, style=art.at(spot.centre), id=f"at-{id}")

    def _hooks(self, spot: Spot) -> dict[str, Any]:
        final = spot.at_treasure and ends_the_game(self._state, self.move(spot))
        return {"data_move": True, "data_final": final}
