"""Night at the Zoo on the page."""

from collections.abc import Callable
from functools import partial

from gamenight.game_api.screens import Lesson, Lineup, Screens
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.state import State
from gamenight.games.zoo.screens.lesson import lesson
from gamenight.games.zoo.screens.setup import form
from gamenight.games.zoo.screens.stage import ZooStage
from gamenight.ports.device import Device
from gamenight.ui.html import Node


class ZooScreens(Screens[Move, State]):
    def setup(self, lineup: Lineup, device: Device, language: str) -> Callable[[], Node]:
        return partial(form, lineup)

    def stage(self, device: Device) -> ZooStage:
        return ZooStage(device)

    def rules(self) -> Node:
        from gamenight.games.zoo.screens.guide import guide  # the page never needs it

        return guide()

    def lesson(self, language: str) -> Lesson:
        return lesson()


SCREENS = ZooScreens()
