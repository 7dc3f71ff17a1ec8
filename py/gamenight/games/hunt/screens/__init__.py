"""Treasure Hunt on the page."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.game import Options
from gamenight.engine.text import Text
from gamenight.game_api.scene import Scene
from gamenight.game_api.screens import InPlay, Lineup, Screens
from gamenight.games.hunt.rules.moves import EndTurn, Move
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens.setup import form
from gamenight.games.hunt.screens.stage import HuntStage
from gamenight.ports.device import Device
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.game_api.diagram import Diagram
    from gamenight.game_api.lessons import Course


class HuntScreens(Screens[Move, State]):
    pause = 0.9
    finale = 1.2
    speaks = True

    def setup(
        self, lineup: Lineup, device: Device, language: str, in_play: InPlay
    ) -> Callable[[], Node]:
        return partial(form, lineup)

    def pair_setup(
        self, lineup: Lineup, earlier: Iterable[Lineup], word: Callable[[Text], str]
    ) -> Callable[[Node], Node]:
        from gamenight.games.hunt.screens.pair_setup import PairSetup

        return PairSetup(lineup, earlier, word)

    def guided_seats(self, options: Options) -> Collection[int]:
        return tuple(options["children"])

    def stage(self, device: Device) -> HuntStage:
        return HuntStage(device)

    def holds(self, move: str) -> bool:
        return move == str(EndTurn())

    def diagram(self, scene: Scene[Move, State]) -> "Diagram":
        from gamenight.games.hunt.screens.picture import diagram

        return diagram(scene)

    def rules(self) -> Node:
        # Only the builder draws the rules, so the page need not import them.
        from gamenight.games.hunt.screens.guide import rules

        return rules()

    def course(self) -> "Course":
        from gamenight.games.hunt.lessons import COURSE

        return COURSE


SCREENS = HuntScreens()
