"""A match of Treasure Hunt on the screen."""

from functools import partial

from attrs import evolve

from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import coach
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import EndTurn, Move
from gamenight.games.hunt.rules.state import (
    Acting,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    State,
    Won,
)
from gamenight.games.hunt.screens import art, effects
from gamenight.games.hunt.screens.board import DiscStyle, board, pin, table_view
from gamenight.games.hunt.screens.camera import WHOLE_TABLE
from gamenight.games.hunt.screens.controller import Controller
from gamenight.games.hunt.screens.hero_picker import HeroPicker
from gamenight.games.hunt.screens.mat import mat
from gamenight.games.hunt.screens.placing import ObstaclePlacer, TreasurePlacer
from gamenight.games.hunt.screens.players import HuntScene, faces, in_turn, still_to_go
from gamenight.games.hunt.screens.rolling import RollController
from gamenight.games.hunt.screens.summary import summary
from gamenight.games.hunt.screens.turn import TurnController
from gamenight.games.hunt.screens.wall import wall
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button


class HuntStage(Stage[Move, State]):
    _controller: Controller
    _dropped: int | None = None
    _whole = False

    def update(self, before: HuntScene | None, after: HuntScene) -> None:
        """A new controller for each decision, so that nothing stays picked from the last one."""
        scene = _shown(after)
        if before and _decision(before) == _decision(after):
            self._controller.scene = scene
            return
        controller = _controller_for(scene, self.device)
        if before:
            old = self._controller
            self._dropped, controller.last = old.dropped, effects.last_leg(old.state, scene.view)
            effects.play(self.device, old.state, scene.view)
            if after.held:
                self.device.focus("roll")
        self._controller = controller

    def render(self, scene: HuntScene) -> Node:
        controller, scene = self._controller, _shown(scene)
        prompt = controller.prompt()
        if scene.moves and scene.me is not None and len(scene.mine) > 1:
            prompt = say("{name} · {task}", name=scene.names[scene.me], task=prompt)
        return h(
            "div.hunt.hunt-stage",
            wall(scene),
            self._board(scene),
            coach(scene, prompt, *controller.explanation(), asking=scene.held is not None),
            mat(scene, controller.dish(), controller.keys(), controller.layout),
            id="hunt",
            cls=classes(looking_on=not scene.mine or scene.result, first_time=scene.guided),
            on_key=controller.key,
        )

    def summary(self, scene: HuntScene) -> Node:
        return summary(scene)

    def headline(self, scene: HuntScene) -> Text | None:
        phase = scene.view.phase
        if not (isinstance(phase, Won) and scene.result and scene.result.winners == (phase.seat,)):
            return None
        if scene.mine == (phase.seat,):
            return say("You found the treasure!")
        return say("{name} found the treasure!", name=scene.names[phase.seat])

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
            faces=faces(scene),
            under=controller.under(),
            over=controller.over(),
            id="table",
            on_pointer=controller.point,
            on_click=controller.tap,
        )
        treasure, seat = state.table.treasure, in_turn(state)
        if treasure is None or seat is None:
            return board(camera, world)
        far = still_to_go(state, seat)
        far = state.table.distance_to(treasure) if far is None else far
        return board(camera, world, pin(camera, treasure, far), self._zoom())

    def _zoom(self) -> Element:
        toggle = partial(setattr, self, "_whole", not self._whole)
        label = say("Follow the discs") if self._whole else say("Show the whole table")
        sign = art.inline("sign-near" if self._whole else "sign-whole")
        return button("zoom", sign, toggle, aria_label=label, title=label)


def _shown(scene: HuntScene) -> HuntScene:
    """While the end of a turn is held back, the screen already shows the next player's."""
    if scene.held and isinstance(phase := scene.view.phase, Acting):
        return evolve(scene, view=GAME.apply(scene.view, phase.seat, EndTurn()), latest=None)
    return scene


def _decision(scene: HuntScene) -> object:
    return scene.me, scene.ply, scene.decision, bool(scene.moves), bool(scene.held)


def _controller_for(scene: HuntScene, device: Device) -> Controller:
    if scene.held:
        return RollController(scene, device)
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
