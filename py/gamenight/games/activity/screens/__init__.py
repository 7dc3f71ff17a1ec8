"""Activity's screens: the set-up form, the stage, the rules page and the lessons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gamenight.game_api.contribution import ContributionForm
from gamenight.game_api.party import PartyLobby
from gamenight.game_api.scene import Scene
from gamenight.game_api.screens import InPlay, Lineup, Screens
from gamenight.games.activity.referee.referee import ActivityReferee
from gamenight.games.activity.rules.moves import Move
from gamenight.games.activity.rules.view import View
from gamenight.games.activity.screens.stage import ActivityStage
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.game_api.diagram import Diagram
    from gamenight.game_api.lessons import Course


class ActivityScreens(Screens[Move, View]):
    referee = ActivityReferee
    pause = 1.8
    latecomers = True
    is_party = True

    def setup(
        self, lineup: Lineup, device: Device, language: str, in_play: InPlay
    ) -> Callable[[], Node]:
        from gamenight.games.activity.screens.last_party import restore_party
        from gamenight.games.activity.screens.setup import SetupForm

        if not lineup.fixed:
            restore_party(device.storage, lineup)
        return SetupForm(lineup, device, language, in_play).render

    def contribution_form(self) -> ContributionForm:
        from gamenight.games.activity.screens.secret_words import SecretWordsForm

        return SecretWordsForm()

    def party_lobby(self) -> PartyLobby:
        from gamenight.games.activity.screens.lobby import ActivityLobby

        return ActivityLobby()

    def remember(self, lineup: Lineup, storage: Storage) -> None:
        from gamenight.games.activity.screens.last_party import keep_party

        keep_party(storage, lineup)

    def stage(self, device: Device) -> ActivityStage:
        return ActivityStage(device)

    def diagram(self, scene: Scene[Move, View]) -> "Diagram":
        from gamenight.games.activity.screens.picture import diagram

        return diagram(scene)

    def rules(self) -> Node:
        from gamenight.games.activity.screens.guide import rulebook

        return rulebook()

    def course(self) -> "Course":
        from gamenight.games.activity.lessons import COURSE

        return COURSE


SCREENS = ActivityScreens()
