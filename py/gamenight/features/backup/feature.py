"""What is needed of backups before their code loads: knowing one, and a warning of full storage."""

import re
from functools import partial

from gamenight.app.shell.feature import Feature
from gamenight.app.shell.frame import BANNERS
from gamenight.app.shell.navigator import Navigator
from gamenight.engine.text import say
from gamenight.features.backup.space import StorageSpace
from gamenight.ports.clock import Clock
from gamenight.ui.html import Node
from gamenight.ui.widgets import banner, button, icon_button

SETTLING_SECONDS = 2
"""How long after the start the room in storage is checked."""
CROWDED = say("Storage is nearly full. Export your games, or drop old replays.")
KIND = "gamenight backup"


def is_backup(file: bytes) -> bool:
    """Without parsing it, so that a damaged one is known too. In a text, quotes are escaped."""
    return re.search(rf'"kind"\s*:\s*"{KIND}"'.encode(), file) is not None


def declare(space: StorageSpace, clock: Clock, navigator: Navigator) -> Feature:
    def warning() -> Node:
        if not space.crowded or navigator.embedded or not navigator.page.is_home:
            return None
        dismiss = partial(setattr, space, "crowded", False)
        return banner(
            CROWDED,
            button("make-room", say("Make room"), partial(navigator.go, profile="backup")),
            icon_button("crowded-close", "x", say("Close"), dismiss),
            id="crowded",
        )

    clock.later(SETTLING_SECONDS, lambda: None if navigator.embedded else space.check())
    return Feature(slots=[BANNERS.fill(warning)])
