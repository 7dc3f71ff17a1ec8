"""A match of Treasure Hunt on the screen."""

from functools import partial

from attrs import evolve

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import coach
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.geometry import Point
from gamenight.games.hunt.rules.moves import EndTurn, Move
from gamenight.games.hunt.rules.state import (
    Acting,
    BurntOut,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    Rolling,
    State,
    Won,
)
from gamenight.games.hunt.screens import art, effects
from gamenight.games.hunt.screens.auto_end import AutoEnd
from gamenight.games.hunt.screens.board import DiscStyle, board, pin, table_view
from gamenight.games.hunt.screens.camera import WHOLE_TABLE
from gamenight.games.hunt.screens.candle import candle
from gamenight.games.hunt.screens.controller import Controller
from gamenight.games.hunt.screens.dragging import DragController
from gamenight.games.hunt.screens.hero_picker import HeroPicker
from gamenight.games.hunt.screens.mat import mat
from gamenight.games.hunt.screens.placing import ObstaclePlacer, TreasurePlacer
from gamenight.games.hunt.screens.players import HuntScene, cared_for, faces, in_turn, still_to_go
from gamenight.games.hunt.screens.rolling import RollController
from gamenight.games.hunt.screens.summary import round_the_chest, summary
from gamenight.games.hunt.screens.wall import wall
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button


class HuntStage(Stage[Move, State]):
    _controller: Controller
    _dropped: int | None = None
    _whole = False
    _rolled = 0
    """The latest turn whose dice have been shown to its player at this device."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._auto_end = AutoEnd(device)

    def update(self, before: HuntScene | None, after: HuntScene) -> None:
        """A new controller for each decision, so that nothing stays picked from the last one."""
        scene, old = self._shown(after), self._controller if before else None
        if scene.me in scene.view.settings.children:  # a small finger would follow a rule's link
            scene = evolve(scene, refuse=lambda refusal: after.refuse(Refusal(refusal.text)))
        if scene.moves:
            self._rolled = scene.view.turns
        if old and _decision(old.scene) == _decision(scene):
            old.scene = scene
        else:
            self._controller = _controller_for(scene, self.device)
            if old:
                self._go_on(old, self._controller)
                if after.held and not old.ending:  # only a player's own tap may move the focus
                    self.device.focus("roll")
        remark = None if self._controller.for_child else after.remark
        self._auto_end.update(before, evolve(after, moves=scene.moves, remark=remark))
        self._controller.ending = self._auto_end.running
        scene.announce(self.headline(scene) or self._controller.spoken())

    def close(self) -> None:
        self._auto_end.close()

    def render(self, scene: HuntScene) -> Node:
        controller, scene = self._controller, self._shown(scene)
        return h(
            "div.hunt.hunt-stage",
            wall(scene),
            self._board(scene),
            self._coach(scene),
            mat(scene, controller.dish(), controller.keys(), controller.layout),
            id="hunt",
            cls=classes(looking_on=not scene.mine or scene.result, first_time=scene.guided),
            on_key=controller.key,
        )

    def summary(self, scene: HuntScene) -> Node:
        return summary(scene)

    def tableau(self, scene: HuntScene) -> Node:
        return round_the_chest(scene)

    def headline(self, scene: HuntScene) -> Text | None:
        phase = scene.view.phase
        if isinstance(phase, BurntOut):
            return say("The candle has gone out.")
        if isinstance(phase, Won) and scene.view.settings.together:
            return say("Everyone found the treasure!")
        if not (isinstance(phase, Won) and scene.result and scene.result.winners == (phase.seat,)):
            return None
        if scene.mine == (phase.seat,):
            return say("You found the treasure!")
        return say("{name} found the treasure!", name=scene.names[phase.seat])

    def _go_on(self, old: Controller, new: Controller) -> None:
        self._dropped, new.last = old.dropped, effects.last_leg(old.state, new.state)
        new.just_rolled = bool(old.scene.held) and new.state.turns > old.state.turns
        effects.play(self.device, old.state, new.state)

    def _shown(self, scene: HuntScene) -> HuntScene:
        """Until a player taps to roll, the screen shows the moment before the roll.

        Either the last turn's end is held back, or chance has rolled and the dice are kept unseen.
        An exercise starts with its dice on the table.
        """
        state, phase = scene.view, scene.view.phase
        if scene.goal or not isinstance(phase, Acting):
            return scene
        if scene.held:
            state = GAME.apply(state, phase.seat, EndTurn())
        elif scene.moves and state.turns > self._rolled and not (phase.dice.spent or scene.instant):
            state = evolve(state, phase=Rolling(phase.seat), turns=state.turns - 1)
        else:
            return scene
        roll = partial(self._roll, scene, state.turns + 1)
        return evolve(scene, view=state, held=roll, moves=(), latest=None, hint=None, ask_hint=None)

    def _roll(self, scene: HuntScene, turn: int) -> None:
        self._rolled = turn
        if scene.held:
            scene.held()
        else:
            self.update(scene, scene)

    def _coach(self, scene: HuntScene) -> Element:
        controller, asking = self._controller, scene.held is not None
        prompt = controller.prompt()
        if controller.for_child:  # only the hint, which a parent can read out
            bare = evolve(scene, hint=None, remark=None, latest=None)
            return coach(bare, prompt, asking=asking, mood="pleased", cls="for-child")
        return coach(
            scene,
            prompt,
            *controller.explanation(),
            asking=asking,
            insisting=controller.insisting,
            named=bool(scene.moves) and len(scene.mine) > 1,
        )

    def _board(self, scene: HuntScene) -> Element:
        controller, state = self._controller, scene.view
        close = controller.camera()
        camera = WHOLE_TABLE if self._whole else close

        def style(disc: int, centre: Point) -> DiscStyle:
            given = controller.disc_style(disc)
            more = classes(dropped=disc == self._dropped, distant=centre not in close.core)
            attributes = {"id": f"disc-{disc}", **given.attributes}
            if controller.guards_disc(centre):
                attributes["data_final"] = True
            return evolve(given, cls=f"{given.cls} {more}", attributes=attributes)

        world = table_view(
            state,
            scene.names,
            styles={disc: style(disc, at) for disc, at in enumerate(state.table.discs, 1)},
            faces=faces(scene),
            under=controller.under(),
            hand=controller.hand(),
            over=controller.over(),
            id="table",
            on_pointer=controller.point,
            on_click=controller.tap,
        )
        treasure, seat = state.table.treasure, in_turn(state)
        if treasure is None or seat is None:
            return board(camera, world)
        far = still_to_go(state, cared_for(state, seat))
        far = state.table.distance_to(treasure) if far is None else far
        return board(
            camera,
            world,
            pin(camera, treasure, far),
            state.candle > 0 and candle(state),
            self._zoom(),
        )

    def _zoom(self) -> Element:
        toggle = partial(setattr, self, "_whole", not self._whole)
        label = say("Follow the discs") if self._whole else say("Show the whole table")
        sign = art.inline("sign-near" if self._whole else "sign-whole")
        return button("zoom", sign, toggle, aria_label=label, title=label)


def _decision(scene: HuntScene) -> object:
    return scene.me, scene.ply, scene.decision, bool(scene.moves), bool(scene.held)


def _controller_for(scene: HuntScene, device: Device) -> Controller:
    if scene.held:
        return RollController(scene, device)
    match scene.view.phase if scene.moves else None:
        case Acting() as acting:
            return DragController(scene, device, acting)
        case PlacingTreasure():
            return TreasurePlacer(scene, device)
        case PlacingObstacle():
            return ObstaclePlacer(scene, device)
        case PlacingHero():
            return HeroPicker(scene, device)
    return Controller(scene, device)
