"""A match of the Zoo on the screen."""

from functools import partial

from gamenight.engine.text import Text, say_n
from gamenight.game_api.scene import Scene
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import advice, controls, prompt
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.pieces import Cell
from gamenight.games.zoo.rules.scoring import leo_band
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.rules.words import VERDICTS
from gamenight.games.zoo.screens import art, overview
from gamenight.games.zoo.screens.board import district
from gamenight.games.zoo.screens.choices import Choices, Selection
from gamenight.games.zoo.screens.prompts import guidance
from gamenight.games.zoo.screens.summary import score_sheet
from gamenight.games.zoo.screens.tray import holdings, tray
from gamenight.ports.device import Device
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import dialog, picture, player_name


class ZooStage(Stage[Move, State]):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._picked = Selection()
        self._hovered: Cell | None = None
        self._inspected: int | None = None
        self._gains: dict[int, tuple[int, int]] = {}

    def update(self, before: Scene[Move, State] | None, after: Scene[Move, State]) -> None:
        if not before or (before.me, before.decision) != (after.me, after.decision):
            self._picked, self._hovered = Selection(), None
        if not before or before.view is after.view:
            return
        gains = [b - a for a, b in zip(*map(GAME.scores, (before.view, after.view)), strict=True)]
        self._gains |= {seat: (after.ply, gain) for seat, gain in enumerate(gains) if gain}
        if (me := after.me) is not None and me in after.mine:
            self._sound(before.view.boards[me], after.view.boards[me], gains[me])

    def render(self, scene: Scene[Move, State]) -> Node:
        reviewed = None if scene.moves else scene.advised
        choices = Choices(
            scene, Selection.of(reviewed) if reviewed else self._picked, self._hovered
        )
        words = guidance(choices)
        return (
            h(
                "div.zoo.zoo-stage",
                overview.players(scene, self._gains, self._inspect),
                overview.standing(scene.view, choices.board),
                prompt(scene, words.prompt),
                district(choices.board, choices, self._hover),
                tray(choices),
                h("div.counsel", advice(scene, words.explanation, words.rule), controls(scene)),
                id="zoo",
                cls=classes(aiming=choices.aim is not None),
                on_key=self._key,
            ),
            self._inspected is not None and self._board_dialog(scene, self._inspected),
        )

    def summary(self, scene: Scene[Move, State]) -> Node:
        state = scene.view
        verdict: Node = None
        if state.leo and state.phase is Phase.OVER:
            words = VERDICTS[leo_band(state.edition, GAME.scores(state)[0])]
            verdict = h("div.lead.leos-verdict", picture(art.LEO_PICTURE), h("p", words))
        winners = scene.result.winners if scene.result and not state.leo else ()
        return verdict, score_sheet(state, scene.names, range(len(state.boards)), winners)

    def headline(self, scene: Scene[Move, State]) -> Text | None:
        if scene.view.leo and scene.view.phase is Phase.OVER:
            return say_n("You score {n} point", "You score {n} points", GAME.scores(scene.view)[0])
        return None

    def _sound(self, before: Board, after: Board, gain: int) -> None:
        if gain > 1:
            self.device.sound("score")
        elif before.animals != after.animals:
            self.device.sound("step")
        elif (before.tiles, before.hand) != (after.tiles, after.hand):
            self.device.sound("tap")

    def _hover(self, cell: Cell, inside: bool) -> None:
        self._hovered = cell if inside else None

    def _inspect(self, seat: int | None) -> None:
        self._inspected = seat

    def _key(self, key: str) -> bool:
        if key == "Escape":
            self._picked = Selection()
        return key == "Escape"

    def _board_dialog(self, scene: Scene[Move, State], seat: int) -> Node:
        board = scene.view.boards[seat]
        return dialog(
            "inspection",
            player_name(scene.names[seat]),
            h(
                "div.zoo.inspection",
                district(board),
                holdings(board),
                score_sheet(scene.view, scene.names, [seat]),
            ),
            close=partial(self._inspect, None),
        )
