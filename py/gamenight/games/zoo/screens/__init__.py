"""Night at the Zoo on the page."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.game_api.scene import Scene
from gamenight.game_api.screens import InPlay, Lineup, Screens
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.state import State
from gamenight.games.zoo.screens.stage import ZooStage
from gamenight.ports.device import Device
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.game_api.diagram import Diagram
    from gamenight.game_api.lessons import Course


class ZooScreens(Screens[Move, State]):
    """What a first move does not need is imported on use, to keep the start short."""

    def setup(
        self, lineup: Lineup, device: Device, language: str, in_play: InPlay
    ) -> Callable[[], Node]:
        from gamenight.games.zoo.screens.setup import form

        return partial(form, lineup)

    def stage(self, device: Device) -> ZooStage:
        return ZooStage(device)

    def diagram(self, scene: Scene[Move, State]) -> "Diagram":
        from gamenight.games.zoo.screens.picture import diagram

        return diagram(scene)

    def rules(self) -> Node:
        from gamenight.games.zoo.screens.guide import guide

        return guide()

    def course(self) -> "Course":
        from gamenight.games.zoo.lessons import COURSE

        return COURSE

    def subjects(self, view: State) -> dict[str, str]:
        return {str(species): f"zoo/{species}" for species in view.species}


SCREENS = ZooScreens()
