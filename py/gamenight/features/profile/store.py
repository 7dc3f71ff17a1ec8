"""Keeps a player's progress up to date: counts games, and holds the career that they add up to."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord
from gamenight.features.backup.items import CATALOGUE
from gamenight.features.backup.local_data import LocalData
from gamenight.features.backup.sync import Sync
from gamenight.features.backup.sync_round import SyncRound
from gamenight.features.profile import ending
from gamenight.features.profile.counting import key_of, result_of
from gamenight.features.profile.page import ProfilePage
from gamenight.progress import rated, summary
from gamenight.progress.career import Career
from gamenight.progress.days import DAY
from gamenight.progress.rating import unpack_rating
from gamenight.progress.result_store import ResultStore
from gamenight.progress.results import Key, Ledger, Result, is_name
from gamenight.session.save import Save, read_save
from gamenight.ui.html import Node

if TYPE_CHECKING:
    from gamenight.features.profile.feature import Progress


class ProgressStore:
    def __init__(self, addon: Progress) -> None:
        self.addon = addon
        self.app = addon.app
        self._device = device = addon.app.device
        self.results = ResultStore(device.storage, device.token)
        self.locker = LocalData(self.app, self.results)
        self.sync = Sync(device, addon.outside.google(), SyncRound(self.locker, device.token))
        self.lasting: bool | None = None
        """Whether the browser has promised to keep storage, once it has answered."""
        self._asked_to_last = False
        self._derived: tuple[Ledger, Career] | None = None

    @property
    def career(self) -> Career:
        return self.refresh()

    @property
    def today(self) -> int:
        return self.career.today(self._device.now(), self._device.utc_offset())

    def refresh(self) -> Career:
        """Derive the career again if the ledger has changed, and leave its gist in storage."""
        ledger, storage = self.results.ledger, self._device.storage
        if self._derived is None or self._derived[0] is not ledger:
            known = {game: unpack_rating(r) for game, r in summary.read_ratings(storage).items()}
            career = Career(ledger, CATALOGUE, known)
            self._derived = ledger, career
            done = len(career.day(self.today).done)
            summary.write_standing(
                storage,
                summary.Standing(career.level.number, done, (self.today + 1) * DAY),
                {game: rating.pack() for game, rating in career.ratings.items()},
            )
        return self._derived[1]

    def show(self, section: str) -> None:
        self.catch_up()
        self.app.show(ProfilePage(self, section))

    def ending(self, save: Save) -> Node:
        earnings = self.career.earnings.get(key_of(save))
        return ending.earned(self, save, earnings) if earnings else None

    def count(self, save: Save, match: AnyMatch | None) -> None:
        """Counts a game once, however often it is asked to."""
        self.results.reload()
        self._enter([save], match)
        self.refresh()
        self.ask_to_last()

    def catch_up(self) -> None:
        """Count what ended, and note what was deleted, before this code had loaded."""
        self.results.reload()
        shelved = (save for save in reversed(self.app.shelf.all()) if isinstance(save, Save))
        saves = list(filter(rated.is_over_for_player, shelved))
        storage = self._device.storage
        keys = storage.keys(rated.DISCARDED)
        notes = {key.removeprefix(rated.DISCARDED): storage.read(key) for key in keys}
        notes |= self.addon.discarded
        self.addon.discarded = {}
        for note in filter(None, notes.values()):
            with suppress(BadRecord):
                if (save := read_save(note)).mine:
                    saves.append(save)
        self._enter(saves)
        self.results.add(Ledger.of(deleted=filter(is_name, notes)))
        if not self.results.unsaved:
            for key in keys:
                storage.remove(key)
        if notes:
            self.sync.soon()
        self.refresh()

    def ask_to_last(self) -> None:
        if not self._asked_to_last:
            self._asked_to_last = True
            self.addon.outside.persist(lambda granted: setattr(self, "lasting", granted))

    def _enter(self, saves: Iterable[Save], match: AnyMatch | None = None) -> None:
        """In the order given. `match` spares replaying a lone save."""
        known = self.results.ledger.results
        new = [(key, save) for save in saves if (key := key_of(save)) not in known]
        if not new:
            return
        days = {result.date.day for result in known.values() if result.played_out}
        name, offset = self.app.preferences.name, self._device.utc_offset()
        fresh: dict[Key, Result] = {}
        for key, save in new:
            if key in fresh or not is_name(key[0]):
                continue
            with suppress(BadRecord):
                fresh[key] = result = result_of(save, match, name, offset, days)
                if result.played_out:
                    days.add(result.date.day)
        if fresh:
            self.results.add(Ledger.of(fresh.values()))
            self.addon.check_storage()
            self.sync.soon()
