"""Treasure Hunt on the page."""

from collections.abc import Callable
from functools import partial

from gamenight.games.hunt.moves import Move
from gamenight.games.hunt.screens.form import form
from gamenight.games.hunt.screens.lesson import lesson
from gamenight.games.hunt.screens.stage import HuntStage
from gamenight.games.hunt.state import State
from gamenight.kit.device import Device
from gamenight.kit.html import Node
from gamenight.kit.screens import Lesson, Lineup, Screens


class HuntScreens(Screens[Move, State]):
    pause = 0.9

    def setup(self, lineup: Lineup, device: Device, language: str) -> Callable[[], Node]:
        return partial(form, lineup)

    def stage(self, device: Device) -> HuntStage:
        return HuntStage(device)

    def rules(self) -> Node:
        # Only the builder draws the rules, so the page need not import them.
        from gamenight.games.hunt.screens.guide import rules

        return rules()

    def lesson(self, language: str) -> Lesson:
        return lesson()


SCREENS = HuntScreens()
