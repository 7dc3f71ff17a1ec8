"""A match of the Zoo on the screen."""

from functools import partial

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.scene import Scene
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import coach
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.scoring import leo_band
from gamenight.games.zoo.rules.state import Phase, State
from gamenight.games.zoo.rules.words import VERDICTS
from gamenight.games.zoo.screens import market
from gamenight.games.zoo.screens.board import district
from gamenight.games.zoo.screens.choices import Choices, Selection
from gamenight.games.zoo.screens.docked_log import docked_log
from gamenight.games.zoo.screens.effects import effects
from gamenight.games.zoo.screens.hint import promise
from gamenight.games.zoo.screens.homecoming import homecoming
from gamenight.games.zoo.screens.inspection import Inspection
from gamenight.games.zoo.screens.players import players
from gamenight.games.zoo.screens.prompts import guidance
from gamenight.games.zoo.screens.summary import counting_up, score_sheet
from gamenight.games.zoo.screens.tally import tally
from gamenight.games.zoo.screens.tray import tray
from gamenight.ports.device import Device
from gamenight.ports.motion import Pop
from gamenight.ui.html import Node, Region, classes, h
from gamenight.ui.widgets import picture

MOST_PLIES_SHOWN = 6
"""A longer leap, as in a review, is shown at once and in silence."""
_LEOS_FACES = ("leo-worried", "leo-calm", "leo-calm", "leo-pleased", "leo-pleased")


class ZooStage(Stage[Move, State]):
    look = "no-home docks-log"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._picked = Selection()
        self._inspection = Inspection(device)
        self._sales: market.Sales = {}

    def update(self, before: Scene[Move, State] | None, after: Scene[Move, State]) -> None:
        if not before or (before.me, before.decision) != (after.me, after.decision):
            self._picked = Selection()
        self._sales = market.sales_after(self._sales, (before or after).view, after.view)
        if not before or after.ply == before.ply:
            return
        if not 0 < after.ply - before.ply <= MOST_PLIES_SHOWN:
            self._inspection.forget()
            return
        self._inspection.follow(before.view, after.view)
        if after.me != before.me:
            self.device.animate(Pop(f"player-{after.me}"))
        for effect in effects(before.view, after.view, after.me or 0):
            if not isinstance(effect, tuple):
                self.device.animate(effect)
            elif after.mine:
                self.device.sound(*effect)
        if after.result and not before.result:
            self._inspection.close()
            self.device.animate(*counting_up(after.view))

    def render(self, scene: Scene[Move, State]) -> Node:
        reviewed = None if scene.moves else scene.advised
        choices = Choices(scene, Selection.of(reviewed) if reviewed else self._picked)
        state, words = scene.view, guidance(choices)
        drafting, over = state.phase is Phase.DRAFT, state.phase is Phase.OVER
        named = bool(choices.moves) and len(scene.mine) > 1
        return (
            h(
                "div.zoo.zoo-stage",
                h(
                    "div.flank.scores",
                    h("p.stage-title", say("Night at the Zoo")),
                    players(scene, choices.seat, self._inspection.open),
                    tally(state, choices.board),
                    docked_log(scene),
                ),
                Region("district", choices.key, partial(district, choices.board, choices)),
                h(
                    "div.flank.doings",
                    market.clock(state),
                    market.stall(choices, self._sales),
                    market.leftovers(state.leftovers),
                    coach(scene, *words, insisting=choices.astray, named=named),
                    promise(choices),
                    Region("tray", choices.key, partial(tray, choices, self.device)),
                    over and _own_sheet(scene, choices.seat),
                ),
                id="zoo",
                cls=classes(
                    drafting=drafting,
                    night_over=over,
                    tutored=scene.guided,
                    onlooking=not scene.mine,
                ),
                on_key=self._key,
            ),
            self._inspection.render(scene),
        )

    def summary(self, scene: Scene[Move, State]) -> Node:
        state = scene.view
        verdict: Node = None
        if state.leo and state.phase is Phase.OVER:
            band = leo_band(state.edition, GAME.scores(state)[0])
            verdict = h("div.zoo.leos-verdict", picture(_LEOS_FACES[band]), h("p", VERDICTS[band]))
        winners = scene.result.winners if scene.result and not state.leo else ()
        return verdict, score_sheet(state, scene.names, range(len(state.boards)), winners)

    def tableau(self, scene: Scene[Move, State]) -> Node:
        """The winner's animals, or in the solo the player's."""
        winners = scene.result.winners if scene.result else ()
        board = scene.view.boards[winners[0] if winners else 0]
        return homecoming(board, "leo-pleased" if winners else "leo-calm")

    def headline(self, scene: Scene[Move, State]) -> Text | None:
        if scene.view.leo and scene.view.phase is Phase.OVER:
            return say_n("You score {n} point", "You score {n} points", GAME.scores(scene.view)[0])
        return None

    def close(self) -> None:
        self._inspection.close()

    def _key(self, key: str) -> bool:
        if key == "Escape":
            self._picked = Selection()
        return key == "Escape"


def _own_sheet(scene: Scene[Move, State], seat: int) -> Node:
    """Takes the place of the market and the tray, where there is room."""
    return h("div.own-sheet.paper", score_sheet(scene.view, scene.names, [seat], prefix="own-"))
