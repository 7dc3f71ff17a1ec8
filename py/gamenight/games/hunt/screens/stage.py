"""A match of Treasure Hunt on the screen."""

from attrs import evolve

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api import stage_parts
from gamenight.game_api.screens import Stage
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import Move
from gamenight.games.hunt.rules.state import (
    Acting,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    State,
    Won,
)
from gamenight.games.hunt.screens import panel
from gamenight.games.hunt.screens.acting import Turn
from gamenight.games.hunt.screens.board import Look, board, compass, length, still_to_go, table_view
from gamenight.games.hunt.screens.camera import MARGIN, WHOLE_TABLE, Box, Camera
from gamenight.games.hunt.screens.hand import Hand
from gamenight.games.hunt.screens.laying import LayingObstacle, LayingTreasure
from gamenight.games.hunt.screens.panel import HuntScene
from gamenight.games.hunt.screens.picking import PickingHero
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import icon_button, player_name


class HuntStage(Stage[Move, State]):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._hand: Hand | None = None
        self._moment: object = None
        self._changed: list[Point] = []
        self._dropped: int | None = None
        self._whole = False

    def render(self, scene: HuntScene) -> Node:
        hand = self._hand_for(scene)
        playing = bool(scene.mine) and not scene.result
        return h(
            "div.hunt.hunt-stage",
            panel.players(scene),
            stage_parts.prompt(scene, self._prompt(hand)),
            self._board(hand),
            h("div.tray", hand.tray()),
            h("div.tools", h("div.kit", hand.tools()), playing and stage_parts.controls(scene)),
            stage_parts.advice(scene, hand.explanation(), hand.rule),
            id="hunt",
            on_key=hand.key,
        )

    def summary(self, scene: HuntScene) -> Node:
        state, table = scene.view, scene.view.table
        winners = scene.result.winners if scene.result else ()

        def standing(seat: int) -> Element:
            far = still_to_go(state, seat)
            if state.phase == Won(seat):
                outcome = say("Reaches the treasure")
            elif far is None:
                outcome = say("Not on the table yet")
            else:
                outcome = say("Still to go: {length}", length=length(far))
            name = player_name(scene.names[seat])
            return h(
                "li", panel.portrait(scene, seat), h("div.grow", h("b", name), h("p.note", outcome))
            )

        order = sorted(
            range(state.seats), key=lambda s: (s not in winners, still_to_go(state, s) or 0)
        )
        ends = [table.centre(hero.disc) for hero in state.heroes if hero]
        ends += [table.treasure] if table.treasure else []
        camera = Camera.on(Box.around(ends, 2 * MARGIN)) if ends else WHOLE_TABLE
        drawing = board(camera, table_view(state, scene.names, faces=panel.faces(scene)))
        turns = say_n("The hunt took {n} turn.", "The hunt took {n} turns.", state.turns)
        return h(
            "div.hunt.hunt-summary",
            h("div", drawing, aria_hidden="true"),
            h("div", h("ol.list", map(standing, order)), h("p.note", turns)),
        )

    def _hand_for(self, scene: HuntScene) -> Hand:
        """A new hand for each decision, so that nothing stays picked from the last one."""
        moment, hand = (scene.me, scene.ply, scene.decision, bool(scene.moves)), self._hand
        if hand is None or moment != self._moment:
            if hand:
                self._notice(hand.state, scene.view)
                self._dropped = hand.dropped
            hand = self._hand = _new_hand(scene, self.device)
            self._moment = moment
        hand.scene = scene
        return hand

    def _notice(self, before: State, after: State) -> None:
        """Sound what has happened, and note where, for the view to follow."""
        old, new = before.table.discs, after.table.discs
        moved = [(now, was) for was, now in zip(old, new, strict=False) if was != now]
        self._changed = list(moved[0]) if moved and after.turns == before.turns else []
        if after.turns != before.turns:
            self.device.sound("dice")
        elif (after.table, after.heroes) != (before.table, before.heroes):
            self.device.sound("step")

    def _prompt(self, hand: Hand) -> Text:
        scene = hand.scene
        if scene.moves and scene.me is not None and len(scene.mine) > 1:
            return say("{name} · {task}", name=scene.names[scene.me], task=hand.prompt())
        return hand.prompt()

    def _board(self, hand: Hand) -> Element:
        scene, state = hand.scene, hand.state
        close = hand.camera(self._changed)
        camera = WHOLE_TABLE if self._whole else close

        def look(disc: int) -> Look:
            given = hand.look(disc)
            cls = f"{given.cls} dropped" if disc == self._dropped else given.cls
            return evolve(given, cls=cls, attributes={"id": f"disc-{disc}", **given.attributes})

        world = table_view(
            state,
            scene.names,
            look=look,
            faces=panel.faces(scene),
            under=hand.under(),
            over=hand.over(),
            id="table",
            on_pointer=hand.point,
            on_click=hand.tap,
        )
        if close is WHOLE_TABLE or state.table.treasure is None:
            return board(camera, world)
        far = still_to_go(state, scene.actors[0]) if scene.actors else None
        if far is None:
            far = state.table.distance_to(state.table.treasure)
        return board(camera, world, compass(camera, state.table.treasure, far), self._zoom())

    def _zoom(self) -> Element:
        def toggle() -> None:
            self._whole = not self._whole

        if self._whole:
            return icon_button("zoom", "zoom-in", say("Follow the discs"), toggle)
        return icon_button("zoom", "zoom-out", say("Show the whole table"), toggle)


def _new_hand(scene: HuntScene, device: Device) -> Hand:
    match scene.view.phase if scene.moves else None:
        case Acting() as acting:
            return Turn(scene, device, acting)
        case PlacingTreasure():
            return LayingTreasure(scene, device)
        case PlacingObstacle():
            return LayingObstacle(scene, device)
        case PlacingHero():
            return PickingHero(scene, device)
    return Hand(scene, device)
