"""Input and highlights for one decision. The base class only watches."""

from functools import cached_property, partial
from typing import Any

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.game_api.stage_parts import waiting_for
from gamenight.games.hunt.rules.figures import RADIUS
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import EndTurn, PlaceHero, PlaceObstacle, PlaceTreasure
from gamenight.games.hunt.rules.state import (
    Acting,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Won,
)
from gamenight.games.hunt.rules.turn import POWERS, uses
from gamenight.games.hunt.screens import art, panel
from gamenight.games.hunt.screens.arrows import Leg, arrows, legs
from gamenight.games.hunt.screens.board import DiscStyle
from gamenight.games.hunt.screens.camera import WHOLE_TABLE, Camera, following
from gamenight.games.hunt.screens.choices import Power, power_id
from gamenight.games.hunt.screens.panel import HuntScene
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, Pointer, h
from gamenight.ui.widgets import button, icon


class Controller:
    dropped: int | None = None
    """The disc that was dragged into place, and so need not glide there."""
    moved: tuple[Point, ...] = ()
    """Where the last move took a disc, and from where."""

    def __init__(self, scene: HuntScene, device: Device) -> None:
        self.scene = scene
        self.state = scene.view
        self.device = device
        self.pressed: Point | None = None
        """Where the table was last touched."""

    def prompt(self) -> Text:
        names = self.scene.names
        match self.state.phase:
            case _ if self.scene.result:
                pass
            case PlacingTreasure(seat):
                return say("{name} wins the roll and places the treasure.", name=names[seat])
            case PlacingObstacle(seat):
                return say("{name} places an obstacle.", name=names[seat])
            case PlacingHero(seat):
                return say("{name} picks a hero.", name=names[seat])
        return waiting_for(self.scene)

    def explanation(self) -> tuple[Text | None, str | None]:
        """How this step works, and by which rule."""
        return None, None

    def camera(self) -> Camera:
        state = self.state
        if not isinstance(state.phase, Acting | Won):
            return WHOLE_TABLE
        hero = state.table.centre(state.disc_of(state.phase.seat))
        return following(state.table, (*self.planned(), *self.moved[:1], hero, *self.moved[1:]))

    def disc_style(self, disc: int) -> DiscStyle:
        return DiscStyle()

    def under(self) -> Node:
        """Marks on the wood."""
        return None

    def over(self) -> Node:
        """What lies over the pieces."""
        advised = self.scene.advised
        gold = advised not in (None, EndTurn())
        return h("g.marks", arrows(self.plan()), self.advised_outline(), id="plan", data_hint=gold)

    def tray(self) -> Node:
        """The row of dice, or whatever takes its place in the set-up."""
        phase = self.state.phase
        if isinstance(phase, Won):
            return panel.finder(self.scene, phase.seat)
        if not isinstance(phase, Acting):
            return None
        dice = (
            panel.die(
                face,
                self.uses[index],
                spent=index in phase.dice.spent,
                roll=f"roll-{self.state.turns}-{index}",
                **{"id": f"die-{index}", **self.die(index, face)},
            )
            for index, face in enumerate(phase.dice.faces)
        )
        end = button("end-turn", (icon("check"), say("End turn")), **self.end_turn())
        return h("div.dice", dice, role="group", aria_label=say("Dice")), end

    def tools(self) -> Node:
        """The row of superpowers, or whatever takes its place in the set-up."""
        if not (isinstance(self.state.phase, Acting) and self.state.settings.powers):
            return None
        lit = frozenset().union(*self.uses)
        draw = partial(panel.power, costs=self.state.settings.costs)
        return (draw(k, lit=k in lit, id=power_id(k), **self.power(k)) for k in POWERS)

    def die(self, index: int, face: int) -> dict[str, Any]:
        return {"disabled": True}

    def power(self, kind: Power) -> dict[str, Any]:
        return {"disabled": True}

    def end_turn(self) -> dict[str, Any]:
        return {"action": None, "data_hint": self.scene.advised == EndTurn()}

    def point(self, pointer: Pointer) -> None:
        """A finger or the mouse on the table."""

    def tap(self) -> None:
        """A click on the table that no control took."""
        if self.scene.mine and not self.scene.result:
            self.scene.refuse(Refusal(say("It is not your turn.")))

    def key(self, key: str) -> bool:
        return False

    @cached_property
    def uses(self) -> tuple[frozenset[Power], ...]:
        phase = self.state.phase
        return uses(self.state, phase) if isinstance(phase, Acting) else ()

    def plan(self) -> tuple[Leg, ...]:
        hint = self.scene.hint
        return legs(self.state, tuple(step.move for step in hint.steps)) if hint else ()

    def planned(self) -> list[Point]:
        return [end for leg in self.plan() for end in (leg.end, leg.start)]

    def advised_outline(self) -> Element | None:
        """Where the hint would put a piece in the set-up."""
        gold = partial(h, "g.advised")
        match self.scene.advised:
            case PlaceTreasure(centre):
                return gold(h("circle", r=RADIUS), style=art.at(centre))
            case PlaceHero(disc=disc):
                return gold(h("circle", r=RADIUS), style=art.at(self.state.table.centre(disc)))
            case PlaceObstacle(obstacle):
                turned = h("g", art.outline(obstacle.kind), transform=art.turned(obstacle))
                return gold(turned, style=art.at(obstacle.centre))
        return None


def where(pointer: Pointer) -> Point:
    return round(pointer.x), round(pointer.y)
