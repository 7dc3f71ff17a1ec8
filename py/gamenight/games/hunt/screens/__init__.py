"""Treasure Hunt on the page."""

from collections.abc import Callable
from functools import partial

from gamenight.game_api.screens import Lesson, Lineup, Screens
from gamenight.games.hunt.rules.moves import EndTurn, Move
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens.lesson import lesson
from gamenight.games.hunt.screens.setup import form
from gamenight.games.hunt.screens.stage import HuntStage
from gamenight.ports.device import Device
from gamenight.ui.html import Node


class HuntScreens(Screens[Move, State]):
    pause = 0.9
    finale = 1.2

    def setup(self, lineup: Lineup, device: Device, language: str) -> Callable[[], Node]:
        return partial(form, lineup)

    def stage(self, device: Device) -> HuntStage:
        return HuntStage(device)

    def holds(self, move: str) -> bool:
        return move == str(EndTurn())

    def rules(self) -> Node:
        # Only the builder draws the rules, so the page need not import them.
        from gamenight.games.hunt.screens.guide import rules

        return rules()

    def lesson(self, language: str) -> Lesson:
        return lesson()


SCREENS = HuntScreens()
