"""The controller of a turn with drags: a disc is carried, or a hero pulled to the next."""

from typing import NamedTuple

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.hunt.rules.editions import MM, NUMBERS, RADIUS
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import Move, Ride
from gamenight.games.hunt.rules.placing import Fault, Spot
from gamenight.games.hunt.screens import art, prompts
from gamenight.games.hunt.screens.camera import Camera
from gamenight.games.hunt.screens.choices import NOTHING, Selection
from gamenight.games.hunt.screens.controller import where
from gamenight.games.hunt.screens.lifted_disc import LiftedDisc, alike
from gamenight.games.hunt.screens.players import doll
from gamenight.games.hunt.screens.turn import TurnController
from gamenight.ui.html import Node, Pointer, h

DRAG = 15 * MM
"""How far a piece must be pulled before it follows the finger."""


class _Drag(NamedTuple):
    disc: int
    point: Point
    landing: Spot | Fault | None


class DragController(TurnController):
    _drag: _Drag | None = None
    _camera_at_press: Camera | None = None

    def camera(self) -> Camera:
        """It stands still during a drag."""
        return self._camera_at_press if self._drag and self._camera_at_press else super().camera()

    def point(self, pointer: Pointer) -> None:
        point, drag = where(pointer), self._drag
        if pointer.phase == "down":
            self.pressed, self._drag = point, None
            self._camera_at_press = self.camera()
        elif pointer.phase == "move":
            self._pull(point)
        elif drag:
            self._drag = None
            if pointer.phase == "up":
                self._let_go(drag.disc, point)

    def _pull(self, point: Point) -> None:
        if before := self._drag:
            self._drag = drag = self._dragging(before.disc, point)
            self.device.adjust("in-hand", "style", art.at(point))
            if self._carried and drag.landing != before.landing:
                self._show_landing(self._carried, before.landing, drag.landing)
        elif self.pressed and distance(self.pressed, point) > DRAG:
            disc = self._grab(self.pressed)
            self._drag = None if disc is None else self._dragging(disc, point)
            self.device.redraw()

    def _dragging(self, disc: int, point: Point) -> _Drag:
        return _Drag(disc, point, self._landing(self._carried, point) if self._carried else None)

    def _show_landing(self, carried: LiftedDisc, old: object, new: Spot | Fault | None) -> None:
        gold = self._advised_spot()
        if isinstance(new, Spot) and alike(old, new) and gold not in (old, new):
            carried.shift(self.device, new)
        elif isinstance(old, Spot) or isinstance(new, Spot):
            self.device.patch(self.under())
            self.device.patch(self._dragged())

    def _grab(self, point: Point) -> int | None:
        """A drag takes the disc under the finger, or the hero, or goes on with what is carried."""
        disc, held = self._disc_at(point), self._held
        if disc is None:
            return self._carried.disc if self._carried else None
        walks = disc == self._choices.own and held.power is not Ride
        for pick in (Selection(disc=disc), Selection(Ride, disc)):
            if self._choices.carries(pick) and not walks:
                self._hold(pick)
                return disc
        if disc == self._choices.own:
            self._hold(Selection(held.power, disc))
        return disc

    def _let_go(self, disc: int, point: Point) -> None:
        table, target = self.state.table, self._disc_at(point)
        if distance(point, table.centre(disc)) < RADIUS // 2:
            return
        if self._carried and self._carried.disc == disc:
            landing = self._landing(self._carried, point)
            self.dropped = disc if isinstance(landing, Spot) else None
            self._drop(self._carried, landing)
        elif disc != self._choices.own:
            self.scene.refuse(prompts.why_not_disc(self._choices, NOTHING, self._dice, disc))
        elif target is None:
            self.scene.refuse(Refusal(say("A hero steps only onto a touching disc."), "H11"))
        elif target != disc:
            self._tap_disc(target)

    def _disc_at(self, point: Point) -> int | None:
        centre = self.state.table.centre
        return next((disc for disc in NUMBERS if distance(centre(disc), point) <= RADIUS), None)

    def _take(self, outcome: Move | Selection | Refusal) -> None:
        """What a key or a tap has chosen ends any drag."""
        self._drag = None
        super()._take(outcome)

    def _aimed_at(self, carried: LiftedDisc) -> Spot | Fault:
        if self._drag and self._drag.landing:
            return self._drag.landing
        return super()._aimed_at(carried)

    def _in_hand(self) -> Node:
        if (drag := self._drag) and (piece := self._dragged_piece(drag.disc)):
            return h("g.marks.dragged", piece, style=art.at(drag.point), id="in-hand")
        return None

    def _dragged_piece(self, disc: int) -> Node:
        if self._held.disc != disc:
            return None
        seat = self.state.seat_on(disc)
        lifted = self._carried is not None and art.disc(disc, taken=seat is not None)
        return art.upright(lifted, seat is not None and art.standing(doll(self.scene, seat)))
