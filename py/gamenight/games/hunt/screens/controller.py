"""Input and highlights for one decision. The base class only watches."""

from functools import cached_property
from typing import Any

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.game_api.stage_parts import undo_button, waiting_for
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import EndTurn
from gamenight.games.hunt.rules.setup import spare_colours, spare_obstacles
from gamenight.games.hunt.rules.state import (
    Acting,
    BurntOut,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Rolling,
    Won,
)
from gamenight.games.hunt.rules.turn import POWERS, uses
from gamenight.games.hunt.screens import art, mat
from gamenight.games.hunt.screens.arrows import Leg, arrow, arrows, crossed_out, highlight, legs
from gamenight.games.hunt.screens.board import DiscStyle, advised_outline, advised_place
from gamenight.games.hunt.screens.camera import Camera, following, laying_out
from gamenight.games.hunt.screens.choices import Power, power_id
from gamenight.games.hunt.screens.players import HuntScene, cared_for
from gamenight.ports.device import Device
from gamenight.ui.html import Node, Pointer, h
from gamenight.ui.widgets import button, icon


class Controller:
    layout = "playing"
    """How the mat is laid out."""
    dropped: int | None = None
    """The disc that was dragged into place, and so need not glide there."""
    last: Leg | None = None
    """The move that led here."""
    just_rolled = False
    """Whether a tap on the dice led here, so that a repeat of it would land on one of them."""
    ending = False
    """Whether the turn is about to end by itself."""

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

    @property
    def insisting(self) -> bool:
        """Whether the prompt must show even beside a hint."""
        return False

    def spoken(self) -> Text | None:
        """What is read aloud: the prompt of a player who is to act."""
        return self.prompt() if self.scene.moves or self.scene.held else None

    @property
    def for_child(self) -> bool:
        """Whether a child's hint is showing, or is about to."""
        scene = self.scene
        return bool(scene.hint or scene.guided) and scene.me in self.state.settings.children

    def key_label(self, label: Text, gold: bool) -> Node:
        return icon("check"), h("span", label), self.hand_on(gold)

    def hand_on(self, gold: bool) -> Node:
        """Shows a child the button to tap."""
        return gold and self.for_child and art.inline("hand", cls="tapping")

    def explanation(self) -> tuple[Text | None, str | None]:
        """How this step works, and by which rule."""
        return None, None

    def camera(self) -> Camera:
        state = self.state
        if not isinstance(state.phase, Rolling | Acting | Won | BurntOut):
            return laying_out(state.table, state.settings.band, *self.advised_place())
        hero = state.place_of(cared_for(state, state.phase.seat))
        moved = (self.last.end, hero, self.last.start) if self.last else (hero,)
        return following(state.table, (*self.planned(), *moved))

    def disc_style(self, disc: int) -> DiscStyle:
        return DiscStyle()

    @property
    def guards_dice(self) -> bool:
        """Whether a repeated tap on a die is a slip. A child's would put the disc down again."""
        return self.just_rolled or self.for_child

    def guards_disc(self, centre: Point) -> bool:
        """Whether a repeated tap on this disc is a slip: a child's, or one that follows a step."""
        if not (self.scene.moves and isinstance(self.state.phase, Acting)):
            return False
        return self.for_child or bool(self.last and not self.last.disc and self.last.end == centre)

    def under(self) -> Node:
        """Marks on the wood: here the trail of the move that was just watched."""
        watched = None if self.scene.moves or self.scene.hint else self.last
        return watched is not None and h("g.leg.trail", arrow(self.state.table, watched))

    def over(self) -> Node:
        """What lies over the pieces."""
        gold = self.scene.advised not in (None, EndTurn())
        plan = arrows(self.state.table, self.plan())
        marks = self.shown_reason(), self.advised_outline()
        played = [crossed_out(self.state.table, leg) for leg in self.played()]
        return h("g.marks", played, plan, marks, id="plan", data_hint=gold)

    def hand(self) -> Node:
        """What points at the gold control."""
        return None

    def shown_reason(self) -> Node:
        shows = self.scene.hint.steps[0].shows if self.scene.hint else ()
        return [highlight(self.state.table, each) for each in shows]

    def dish(self) -> Node:
        """The dice, or whatever is being placed in the set-up."""
        shown: Node = art.inline("chest")
        match self.state.phase:
            case Acting(dice=dice):
                row = (
                    mat.die(i, face, self.uses[i], spent=i in dice.spent, **self.die(i, face))
                    for i, face in enumerate(dice.faces)
                )
                return h("div.dish", row, role="group", aria_label=say("Dice"))
            case Won():
                shown = art.inline("chest-open"), h("b", say("Reaches the treasure"))
            case PlacingObstacle():
                shown = map(art.sample, spare_obstacles(self.state))
            case PlacingHero():
                shown = (art.portrait(art.hero(colour)) for colour in spare_colours(self.state))
            case PlacingTreasure() | BurntOut():
                pass
            case _:
                shown = mat.tumbling_dice()
        return h("div.dish.still", shown)

    def keys(self) -> Node:
        """The mat's buttons. Somebody who only looks on gets none that the advice does not need."""
        scene, phase = self.scene, self.state.phase
        playing = bool(scene.mine) and not scene.result
        if not isinstance(phase, Acting):
            return playing and scene.undo is not None and undo_button(scene)
        end = button(
            "end-turn",
            self.key_label(say("End turn"), self.scene.advised == EndTurn()),
            **self.end_turn(),
        )
        if not playing:
            return EndTurn() in (scene.advised, scene.played) and end
        lit, costs = frozenset().union(*self.uses), self.state.settings.costs
        powers = (
            mat.power(
                kind, costs, phase.dice, lit=kind in lit, id=power_id(kind), **self.power(kind)
            )
            for kind in POWERS
        )
        return self.state.settings.powers and powers, undo_button(scene), end

    def die(self, index: int, face: int) -> dict[str, Any]:
        return {"disabled": True}

    def power(self, kind: Power) -> dict[str, Any]:
        return {"disabled": True}

    def end_turn(self) -> dict[str, Any]:
        gold, crossed = self.scene.advised == EndTurn(), self.scene.played == EndTurn()
        return {"action": None, "data_hint": gold, "data_played": crossed}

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
        steps = hint.steps[: 1 if self.for_child else None] if hint else ()
        return legs(self.state, tuple(step.move for step in steps)) if steps else ()

    def played(self) -> tuple[Leg, ...]:
        """In a review, the move that was made in the plan's place."""
        return legs(self.state, (self.scene.played,)) if self.scene.played else ()

    def planned(self) -> list[Point]:
        shown = (*self.plan()[:1], *self.played(), *self.plan()[1:])
        return [end for leg in shown for end in (leg.end, leg.start)]

    def advised_place(self) -> tuple[Point, ...]:
        return advised_place(self.state, self.scene.advised)

    def advised_outline(self) -> Node:
        return advised_outline(self.state, self.scene.advised)


def where(pointer: Pointer) -> Point:
    return round(pointer.x), round(pointer.y)
