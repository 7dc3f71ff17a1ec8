"""The controller of a turn: taps, drags and keys become moves."""

from functools import partial
from typing import Any, NamedTuple

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.editions import MM, NUMBERS, RADIUS
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.placing import Fault, Spot
from gamenight.games.hunt.rules.state import Acting
from gamenight.games.hunt.screens import art, prompts
from gamenight.games.hunt.screens.arrows import arrows
from gamenight.games.hunt.screens.board import DiscStyle
from gamenight.games.hunt.screens.camera import Camera, following, in_reach
from gamenight.games.hunt.screens.choices import NOTHING, Choices, Power, Selection, power_id
from gamenight.games.hunt.screens.controller import Controller, where
from gamenight.games.hunt.screens.hand import dragging_hand, pointer_at
from gamenight.games.hunt.screens.lifted_disc import LiftedDisc, alike
from gamenight.games.hunt.screens.mat import SIGNS
from gamenight.games.hunt.screens.outlook import can_advance, ends_the_game
from gamenight.games.hunt.screens.players import HuntScene, doll
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, Pointer, classes, h
from gamenight.ui.widgets import button, flag, icon

DRAG = 15 * MM
"""How far a piece must be pulled before it follows the finger."""
CHILDS_AIM = 35 * MM


class _Drag(NamedTuple):
    disc: int
    point: Point
    landing: Spot | Fault | None


class TurnController(Controller):
    def __init__(self, scene: HuntScene, device: Device, acting: Acting) -> None:
        super().__init__(scene, device)
        self._acting, self._dice = acting, acting.dice
        self._choices = Choices(self.state, acting.seat, scene.moves)
        self._stuck = list(scene.moves) == [EndTurn()]
        self._asking = False
        """Whether the player is being asked if the turn should really end."""
        self._held = NOTHING
        self._carried: LiftedDisc | None = None
        self._drag: _Drag | None = None
        self._steered: Point | None = None
        """Where the keyboard has taken the carried disc. The view follows it, but not a mouse."""
        self._camera_at_press: Camera | None = None
        self._next_tap: tuple[object, object, str | None] = (None, None, None)
        """The gold control for that scene and selection. A render asks for it some thirty times."""

    def prompt(self) -> Text:
        if self._asking:
            return say("A die can still take your hero forward. End the turn anyway?")
        if self.ending:
            return prompts.ending(self._dice)
        if self.for_child and (hint := self.scene.hint):
            if self.scene.advised == EndTurn():
                return say("That is all for this roll. Tap the gold button.")
            action, reason = hint.steps[0].words
            return say("{action} {reason}", action=action, reason=reason)
        if self._stuck:
            return prompts.stuck(self._dice)
        return prompts.task(self._choices, self._held, named=len(self.scene.mine) > 1)

    @property
    def insisting(self) -> bool:
        """A question, or a disc in the hand that the hint does not want there."""
        advised, held = self.scene.advised, self._held.disc
        astray = self._carried and not (
            isinstance(advised, Relocate | Ride) and advised.disc == held
        )
        return bool(self._asking or self.ending or astray)

    def spoken(self) -> Text | None:
        """While a child's hint is being sought, nothing is said."""
        awaited = self.for_child and not (self.scene.hint or self.ending)
        return None if awaited else self.prompt()

    def explanation(self) -> tuple[Text, str]:
        return prompts.explanation(self._choices, self._held, self._stuck)

    def camera(self) -> Camera:
        """It keeps the gold control in view, and stands still during a drag."""
        if self._drag and self._camera_at_press:
            return self._camera_at_press
        camera, point = self._following(), self._steered or self._gold_point()
        if point is None:
            return camera
        return camera.minding(point) if point in camera.core else self._following(point)

    def _following(self, *first: Point) -> Camera:
        planned, table = self.planned(), self.state.table
        hero = table.centre(self._choices.cared_for)
        aim = in_reach(table, hero) if self.scene.goal else ()
        return following(table, (*(first or planned[:1]), hero, *aim, *planned))

    @property
    def _gold(self) -> str | None:
        """The id of the next control toward the advised move."""
        if (advised := self.scene.advised) is None:
            return None
        if self._asking and advised != EndTurn():
            return "keep-playing"
        scene, held, tap = self._next_tap
        if scene is not self.scene or held is not self._held:
            core = self._following().core
            in_view = [disc for disc in NUMBERS if self.state.table.centre(disc) in core]
            tap = self._choices.next_tap(self._held, advised, in_view)
            self._next_tap = self.scene, self._held, tap
        return tap

    def disc_style(self, disc: int) -> DiscStyle:
        held, tap = self._held, self._choices.tap_disc(self._held, disc)
        badge, picked = None, held.disc == disc
        if isinstance(tap, StepTo | Hop | Swap):
            badge = SIGNS[type(tap)]
        elif isinstance(tap, Selection) and tap.disc and (tap.power or disc != self._choices.own):
            badge = SIGNS[tap.power or Relocate]
        return DiscStyle(
            classes(able=badge, held=picked, lifted=picked and self._carried),
            badge if self._gold in (None, f"disc-{disc}") else None,  # a hint's arrows need room
            prompts.tap_label(tap),
            {
                "role": "button",
                "tabindex": 0,
                "on_click": partial(self._tap_disc, disc),
                "aria_pressed": flag(picked),
                "data_final": isinstance(tap, StepTo | Hop | Swap) and self._wins(tap),
                **self._hooks(f"disc-{disc}", tap is not None),
            },
        )

    def under(self) -> Element:
        """The bridges that the lifted disc would get."""
        carried = self._carried
        bridges = carried.contacts(self._aimed_at(carried)) if carried else None
        return h("g", bridges, id="contacts")

    def over(self) -> Node:
        dots = self._carried.dots(self._drop) if self._carried else None
        plan = arrows(self.state.table, self.plan())
        advising = classes(advising=self._carried and self._advised_spot())
        return (
            h("g.dots", dots, id="dots", cls=advising, aria_hidden="true"),
            self._dragged(),
            h("g.marks", plan, self.shown_reason(), id="plan", cls=advising),
        )

    def hand(self) -> Node:
        if self.for_child and not self._carried:
            for leg in self.plan():
                if leg.disc:
                    return dragging_hand(leg.disc, leg.start, leg.end)
        gold = self._gold_point()
        return gold and pointer_at(gold, self.state)

    def die(self, index: int, face: int) -> dict[str, Any]:
        # Of equal dice, the first that is still of use stands for them all.
        twins = (i for i, shown in enumerate(self._dice.faces) if shown == face and self.uses[i])
        first = index == next(twins, None)
        tap = self._choices.tap_die(self._held, face) if self.uses[index] else None
        return {
            "on_click": partial(self._tap_die, index, face),
            "aria_pressed": flag(first and self._held == Selection(disc=face) and self._carried),
            "data_move": bool(self.uses[index]),
            "data_final": self.guards_dice or (isinstance(tap, StepTo) and self._wins(tap)),
            "data_hint": first and self._gold == f"die-{face}",
        }

    def power(self, kind: Power) -> dict[str, Any]:
        return {
            "on_click": partial(self._tap_power, kind),
            "aria_pressed": flag(self._held.power is kind),
            **self._hooks(power_id(kind), kind in self._choices.powers),
        }

    def end_turn(self) -> dict[str, Any]:
        hooks = {"data_final": True, **self._hooks("end-turn", True)}
        return {
            "action": self._end,
            "cls": classes(primary=self._stuck, ending=self.ending),
            **hooks,
        }

    def keys(self) -> Node:
        """When asking, "Keep playing" lies where "End turn" was: a repeated tap does no harm."""
        if not self._asking:
            return super().keys()
        hooks = {"cls": "primary", **self._hooks("keep-playing", True)}
        return (
            button("end-turn", (icon("check"), h("span", say("End turn"))), **self.end_turn()),
            button(
                "keep-playing",
                (say("Keep playing"), self.hand_on(self._gold == "keep-playing")),
                partial(self._take, NOTHING),
                **hooks,
            ),
        )

    def tap(self) -> None:
        if self._carried and self.pressed:
            self._drop(self._carried, self._landing(self._carried, self.pressed))
        elif self._held != NOTHING or self._asking:
            self._hold(NOTHING)
        else:
            self.scene.refuse(Refusal(say("Tap a disc or a die first."), "H10"))

    def key(self, key: str) -> bool:
        if key == "Escape" and (self._held != NOTHING or self._asking):
            self._take(NOTHING)
        elif key in map(str, NUMBERS):
            self._tap_disc(int(key))
        else:
            return False
        return True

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

    def _end(self) -> None:
        sure = self._asking or self.scene.instant or self.scene.advised == EndTurn()
        if sure or not can_advance(self.state, self._acting):
            self.scene.play(EndTurn())
        else:
            self._take(NOTHING)
            self._asking = True
            self.device.focus("keep-playing")
            self.scene.announce(self.spoken())

    def _wins(self, move: Move) -> bool:
        return ends_the_game(self.state, move)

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

    def _tap_disc(self, disc: int) -> None:
        outcome = self._choices.tap_disc(self._held, disc)
        self._take(outcome or prompts.why_not_disc(self._choices, self._held, self._dice, disc))

    def _tap_die(self, index: int, face: int) -> None:
        uses, choices = self.uses[index], self._choices
        outcome = choices.tap_die(self._held, face) if uses else None
        power = next((kind for kind in SIGNS if kind in uses), None)
        if outcome is None and power:
            outcome = choices.tap_power(self._held, power)
        self._take(outcome or prompts.why_not_die(choices, self._dice, index))

    def _tap_power(self, kind: Power) -> None:
        outcome = self._choices.tap_power(self._held, kind)
        self._take(outcome or prompts.why_not_power(self._choices, kind, self._dice))

    def _take(self, outcome: Move | Selection | Refusal) -> None:
        """What a key or a tap has chosen ends any drag."""
        self.pressed = self._drag = None
        if isinstance(outcome, Refusal):
            self.scene.refuse(outcome)
        elif isinstance(outcome, Selection):
            self._hold(outcome)
            if self._carried:
                self.device.focus("spot")
        else:
            self.scene.play(outcome)

    def _hold(self, held: Selection) -> None:
        self._held, self._steered, self._asking = held, None, False
        self.just_rolled = False
        carries = self._choices.carries(held)
        self._carried = LiftedDisc(self.state, held.disc) if held.disc and carries else None
        self.device.sound("tap")
        self.scene.announce(self.spoken())

    def _landing(self, carried: LiftedDisc, point: Point) -> Spot | Fault:
        """A child's disc goes into the gold ring from anywhere near it."""
        advised = self._advised_spot() if self.for_child else None
        if advised and distance(advised.centre, point) < CHILDS_AIM:
            return advised
        return carried.landing(point)

    def _drop(self, carried: LiftedDisc, landing: Spot | Fault) -> None:
        self._take(landing.refusal() if isinstance(landing, Fault) else carried.move(landing))

    def _hooks(self, control: str, usable: bool) -> dict[str, Any]:
        return {"data_move": usable, "data_hint": self._gold == control}

    def _advised_spot(self) -> Spot | None:
        carried = self._carried if self._gold == "spot" else None
        return carried.spot_of(self.scene.advised) if carried else None

    def _gold_point(self) -> Point | None:
        """Where the gold control is, if it is on the table."""
        if spot := self._advised_spot():
            return spot.centre
        kind, _, number = (self._gold or "").partition("-")
        return self.state.table.centre(int(number)) if kind == "disc" else None

    def _dragged(self) -> Element:
        """The part of the table that follows a drag, without the whole page being redrawn."""
        carried, drag, parts = self._carried, self._drag, list[Node]()
        if carried:
            parts.append(self._ghosts(carried))
        if drag and (piece := self._dragged_piece(drag.disc)):
            parts.append(h("g.marks.dragged", piece, style=art.at(drag.point), id="in-hand"))
        return h("g", parts, id="dragged")

    def _dragged_piece(self, disc: int) -> Node:
        if self._held.disc != disc:
            return None
        seat = self.state.seat_on(disc)
        lifted = self._carried is not None and art.disc(disc, taken=seat is not None)
        return art.upright(lifted, seat is not None and art.standing(doll(self.scene, seat)))

    def _aimed_at(self, carried: LiftedDisc) -> Spot | Fault:
        if self._drag and self._drag.landing:
            return self._drag.landing
        return carried.chosen or self._advised_spot() or carried.usual_spot(self._choices.cared_for)

    def _ghosts(self, carried: LiftedDisc) -> Node:
        spot, advised = self._aimed_at(carried), self._advised_spot()
        ghosts = {} if isinstance(spot, Fault) else {"spot": spot}
        if advised and advised != spot:
            ghosts["advised-spot"] = advised
        return [
            carried.ghost(
                each,
                id=name,
                on_click=partial(self._drop, carried, each),
                on_key=partial(self._steer, carried, each),
                data_hint=each == advised,
            )
            for name, each in ghosts.items()
        ]

    def _steer(self, carried: LiftedDisc, spot: Spot, key: str) -> bool:
        if steered := carried.steered(spot, key):
            carried.chosen, self._steered = steered, steered.centre
            self.device.focus("spot")
        return steered is not None
