"""A match that is played at this device alone, though perhaps open in two tabs."""

from collections.abc import Callable
from contextlib import suppress

from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.session import MatchSession, Moved, SessionServices
from gamenight.session.source import TableSource
from gamenight.session.store import Outcome, StorageChanged
from gamenight.session.table import Table


class LocalSession(MatchSession):
    """A tab that is overtaken follows the other, and runs no bots until it is played in again."""

    def __init__(
        self,
        match: AnyMatch,
        save: Save,
        services: SessionServices,
        make_table: Callable[[AnyMatch, Save], Table],
        new_id: Callable[[], str],
    ) -> None:
        self.table = make_table(match, save)
        self._make_table, self._new_id = make_table, new_id
        super().__init__(TableSource(self.table, save.mine), save, services)
        self.table.on_change.append(self.refresh)
        self._stop_watching = self._events.subscribe(on(StorageChanged, self._check_storage))

    def run(self) -> None:
        """Let chance and the bots act."""
        self.table.refresh()

    def refresh(self) -> None:
        was_following, self.following = self.following, False
        super().refresh()
        if was_following and not self.following:
            self.run()

    def close(self) -> None:
        self._stop_watching()
        super().close()

    def _after_write(self, outcome: Outcome) -> None:
        if outcome is Outcome.RESTORED:
            # It may have been deleted on purpose, and a deleted id stays so.
            self._saves.delete(self.save.id)
            self.save, self._written = self.save.copy(self._new_id()), None
            self._write_save()
        elif outcome is Outcome.OVERTAKEN:
            self._follow_other_tab()
        super()._after_write(outcome)

    def _check_storage(self, _: StorageChanged) -> None:
        if self._saves.overtaken(self.save.id):
            self._follow_other_tab()

    def _follow_other_tab(self) -> None:
        # What a newer version or a fault has written is left alone, and play goes on unsaved.
        self.unsaved = True
        save, ply = self._saves.peek(self.save.id), self.snapshot().ply
        if isinstance(save, Save) and save.entry is self.entry:
            with suppress(BadRecord):
                match = save.replay()
                self._saves.open(save.id)
                self.table.close()
                self.table = self._make_table(match, save)
                self.table.on_change.append(self.refresh)
                self._attach(TableSource(self.table, save.mine), save)
                self.following = save.result is None
        if self.snapshot().ply != ply:
            self._events.emit(Moved(self))
        self.notify()
