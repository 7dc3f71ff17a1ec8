"""A match of Treasure Hunt on the screen."""

from functools import partial

from attrs import evolve

from gamenight.engine.text import say, say_n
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
from gamenight.games.hunt.rules.words import length
from gamenight.games.hunt.screens import panel
from gamenight.games.hunt.screens.board import DiscStyle, board, compass, still_to_go, table_view
from gamenight.games.hunt.screens.camera import MARGIN, WHOLE_TABLE, Box, Camera
from gamenight.games.hunt.screens.controller import Controller
from gamenight.games.hunt.screens.hero_picker import HeroPicker
from gamenight.games.hunt.screens.panel import HuntScene
from gamenight.games.hunt.screens.placing import ObstaclePlacer, TreasurePlacer
from gamenight.games.hunt.screens.turn import TurnController
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import icon_button, player_name


class HuntStage(Stage[Move, State]):
    _controller: Controller
    _dropped: int | None = None
    _whole = False

    def update(self, before: HuntScene | None, after: HuntScene) -> None:
        """A new controller for each decision, so that nothing stays picked from the last one."""
        if before and _decision(before) == _decision(after):
            self._controller.scene = after
            return
        controller = _controller_for(after, self.device)
        self._dropped = self._controller.dropped if before else None
        self._controller = controller
        if before is None:
            return
        old, new = before.view, after.view
        if new.turns != old.turns:
            self.device.sound("dice")
        elif (new.table, new.heroes) != (old.table, old.heroes):
            self.device.sound("step")
            places = zip(new.table.discs, old.table.discs, strict=False)
            controller.moved = next(((now, was) for now, was in places if now != was), ())

    def render(self, scene: HuntScene) -> Node:
        controller, playing = self._controller, bool(scene.mine) and not scene.result
        prompt = controller.prompt()
        if scene.moves and scene.me is not None and len(scene.mine) > 1:
            prompt = say("{name} · {task}", name=scene.names[scene.me], task=prompt)
        standings = scene.view, scene.names, scene.actors, scene.result, panel.faces(scene)
        tools = h("div.kit", controller.tools()), playing and stage_parts.controls(scene)
        return h(
            "div.hunt.hunt-stage",
            Region("players", standings, lambda: panel.players(scene)),
            stage_parts.prompt(scene, prompt),
            self._board(scene),
            h("div.tray", controller.tray()),
            h("div.tools", tools),
            stage_parts.advice(scene, *controller.explanation()),
            id="hunt",
            on_key=controller.key,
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

    def _board(self, scene: HuntScene) -> Element:
        controller, state = self._controller, scene.view
        close = controller.camera()
        camera = WHOLE_TABLE if self._whole else close

        def style(disc: int, centre: Point) -> DiscStyle:
            given = controller.disc_style(disc)
            more = classes(dropped=disc == self._dropped, distant=centre not in close.core)
            attributes = {"id": f"disc-{disc}", **given.attributes}
            return evolve(given, cls=f"{given.cls} {more}", attributes=attributes)

        world = table_view(
            state,
            scene.names,
            styles={disc: style(disc, at) for disc, at in enumerate(state.table.discs, 1)},
            faces=panel.faces(scene),
            under=controller.under(),
            over=controller.over(),
            id="table",
            on_pointer=controller.point,
            on_click=controller.tap,
        )
        if close is WHOLE_TABLE or state.table.treasure is None:
            return board(camera, world)
        far = still_to_go(state, scene.actors[0]) if scene.actors else None
        if far is None:
            far = state.table.distance_to(state.table.treasure)
        return board(camera, world, compass(camera, state.table.treasure, far), self._zoom())

    def _zoom(self) -> Element:
        toggle = partial(setattr, self, "_whole", not self._whole)
        if self._whole:
            return icon_button("zoom", "zoom-in", say("Follow the discs"), toggle)
        return icon_button("zoom", "zoom-out", say("Show the whole table"), toggle)


def _decision(scene: HuntScene) -> object:
    return scene.me, scene.ply, scene.decision, bool(scene.moves)


def _controller_for(scene: HuntScene, device: Device) -> Controller:
    match scene.view.phase if scene.moves else None:
        case Acting() as acting:
            return TurnController(scene, device, acting)
        case PlacingTreasure():
            return TreasurePlacer(scene, device)
        case PlacingObstacle():
            return ObstaclePlacer(scene, device)
        case PlacingHero():
            return HeroPicker(scene, device)
    return Controller(scene, device)
