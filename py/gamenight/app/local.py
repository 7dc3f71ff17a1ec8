"""A match that is played at this device alone, though perhaps open in two tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.app.pages.play import PlayPage
from gamenight.app.tables import make_table
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import unpack_record
from gamenight.engine.refusal import BadRecord
from gamenight.engine.text import say
from gamenight.games.registry import game_named
from gamenight.session.save import COPY_OF, Save
from gamenight.session.source import TableSource
from gamenight.ui.html import Node
from gamenight.ui.widgets import Action, banner, button

if TYPE_CHECKING:
    from gamenight.app.app import App


class LocalPlayPage(PlayPage):
    """A tab that is overtaken follows the other, and runs no bots until it is played in again."""

    def __init__(self, app: App, match: AnyMatch, save: Save, rematch: Action | None) -> None:
        self.table = make_table(app, match, save)
        self._following = False
        super().__init__(app, TableSource(self.table, save.mine), save, rematch)

    def wake(self) -> None:
        self.table.refresh()

    def changed(self) -> None:
        self._following = False
        super().changed()

    def keep(self) -> None:
        save, revision = self.save, self.save.revision
        super().keep()
        if self._following and self.save is save and save.revision > revision:
            self.wake()  # the other tab now follows this one

    def restored(self) -> None:
        """It may have been deleted on purpose, and a deleted id stays so. Go on as a copy."""
        app, save = self.app, self.save
        app.shelf.delete(save.id)
        save.extras.setdefault(COPY_OF, save.id)
        save.id = app.device.token()
        app.set_link(app.link.to(game=self.entry.id, match=save.id), replace=True)
        self.keep()
        super().restored()

    def storage_changed(self) -> None:
        if self.app.shelf.overtaken(self.save.id):
            self.overtaken()

    def overtaken(self) -> None:
        # What a newer version or a fault has written is left alone, and play goes on unsaved.
        self.unsaved = True
        save = self.app.shelf.peek(self.save.id)
        if not isinstance(save, Save) or save.entry is not self.entry:
            return
        try:
            match = unpack_record(save.record, game_named)
        except BadRecord:
            return
        self.app.shelf.open(save.id)
        self.table.close()
        self.table = make_table(self.app, match, save)
        self._following = save.result is None
        self.sit(TableSource(self.table, save.mine), save)
        if save.result is not None:
            self.tell_addons()

    def banners(self) -> Node:
        if not self._following:
            return super().banners()
        return banner(
            say("This game is being played in another tab."),
            button("play-here", say("Play here"), self.wake),
            id="following",
        )
