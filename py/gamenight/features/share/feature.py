"""The button that opens the Share dialog."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.play.slots import ENDING_TOOLS, MATCH_MENU
from gamenight.app.services import Services
from gamenight.app.shell.feature import Feature
from gamenight.engine.text import say
from gamenight.ports.code import Lazy
from gamenight.progress import rated
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node
from gamenight.ui.widgets import button, icon

if TYPE_CHECKING:
    from gamenight.features.share.dialog import ShareDialog

DIALOG: Lazy[type[ShareDialog]] = Lazy("gamenight.features.share.dialog:ShareDialog")


def declare(services: Services) -> Feature:
    def share_button(id: str, session: MatchSession, seat: int | None) -> Node:
        def share(dialog: type[ShareDialog]) -> None:
            seats, match = session.snapshot().seats, session.source.match
            dialog(services).open(
                session.entry, seats, match, seat, rated=rated.at_stake(session.save)
            )

        load = partial(services.navigator.load, DIALOG, share, stay=True)
        return button(id, (icon("share-2"), say("Share")), load)

    return Feature(
        slots=[
            MATCH_MENU.fill(partial(share_button, "share")),
            ENDING_TOOLS.fill(partial(share_button, "ending-share")),
        ]
    )
