"""The controller of a turn: taps and keys become moves."""

from functools import partial
from typing import Any

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.editions import MM, NUMBERS
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.placing import Fault, Spot
from gamenight.games.hunt.rules.state import Acting
from gamenight.games.hunt.screens import prompts
from gamenight.games.hunt.screens.arrows import arrows
from gamenight.games.hunt.screens.board import DiscStyle
from gamenight.games.hunt.screens.camera import Camera, following, in_reach
from gamenight.games.hunt.screens.choices import NOTHING, Choices, Power, Selection, power_id
from gamenight.games.hunt.screens.controller import Controller
from gamenight.games.hunt.screens.hand import dragging_hand, pointer_at
from gamenight.games.hunt.screens.lifted_disc import LiftedDisc
from gamenight.games.hunt.screens.mat import SIGNS
from gamenight.games.hunt.screens.outlook import can_advance, ends_the_game
from gamenight.games.hunt.screens.players import HuntScene
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button, flag, icon

CHILDS_AIM = 35 * MM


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
        self._steered: Point | None = None
        """Where the keyboard has taken the carried disc. The view follows it, but not a mouse."""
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
        """It keeps the gold control in view."""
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
        self.pressed = None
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
        ghosts = self._ghosts(self._carried) if self._carried else None
        return h("g", ghosts, self._in_hand(), id="dragged")

    def _in_hand(self) -> Node:
        """The piece under the finger."""
        return None

    def _aimed_at(self, carried: LiftedDisc) -> Spot | Fault:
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
