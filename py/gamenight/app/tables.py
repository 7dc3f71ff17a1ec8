"""A table for a saved match, whether it is played at this device alone or hosted in a room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.engine.match import AnyMatch
from gamenight.session.save import Save
from gamenight.session.table import Table

if TYPE_CHECKING:
    from gamenight.app.app import App


def make_table(app: App, match: AnyMatch, save: Save) -> Table:
    return Table(
        match,
        save.entry.screens,
        app.device,
        app.think,
        language=app.locale.code,
        notes=save.notes,
        seed=save.seed,
        instant=app.instant,
    )
