"""This device's storage as a backup: gathering one, and taking one in."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from attrs import evolve, frozen

from gamenight.app.services import Services
from gamenight.app.shell.language import LANGUAGE_KEY
from gamenight.app.shell.preferences import DEFAULTS
from gamenight.engine.data import Json, write_json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.features.backup.deletion_conflicts import (
    with_continued_games_kept,
    without_undue_losses,
)
from gamenight.features.backup.file import MAX_SIZE, Backup
from gamenight.features.backup.items import (
    SETTING,
    SETTINGS,
    SYNCED_KEYS,
    Item,
    Items,
    is_sound,
    synced_key_of,
)
from gamenight.features.backup.space import headroom_kept
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.progress.keys import checksum
from gamenight.progress.result_store import ResultStore
from gamenight.session.save import Save
from gamenight.session.store import PREFIX as SAVES
from gamenight.session.store import StorageChanged

FORMAT = 1
NOTES_KEY = "locker"
"""Holds when each item last changed, and up to when replays were dropped."""


@frozen
class MergeReport:
    games: int
    results: int
    left_out: int
    """Finished games for which there was no room."""
    stay_deleted: int
    """Games of the backup that had been deleted here."""
    removed: int
    """Games of this device that had been deleted where the backup comes from."""


class LocalData:
    def __init__(self, services: Services, results: ResultStore) -> None:
        self.results = results
        self._device, self._storage = services.device, services.device.storage
        self._store = services.saves
        self._preferences = services.preferences
        self._language = services.language
        self._events = services.events

    def gather(self) -> Backup:
        self.results.reload()
        return Backup(self.results.ledger, self._saves(), self._items())

    def take_in(self, theirs: Backup, *, restoring: bool) -> MergeReport:
        """Merge a backup in, or raise Refusal and change nothing.

        `restoring` also brings back what was cleared out here: old replays, and decks.
        """
        ours = self.gather()
        merged = without_undue_losses(
            with_continued_games_kept(ours, theirs.ledger)
            | with_continued_games_kept(theirs, ours.ledger)
        )
        items = {**merged.items, **(self._restored(merged, theirs) if restoring else {})}
        changed = {
            name: save for name, save in merged.saves.items() if ours.saves.get(name) != save
        }
        begun = {save.match_id for save in ours.saves.values()}
        replays = [s for s in merged.replays() if s.id in changed and s.match_id not in begun]
        needed = changed.keys() - {save.id for save in replays}
        news = {key: item for key, item in items.items() if ours.items.get(key) != item}
        writes = {
            **dict.fromkeys(SAVES + name for name in ours.saves.keys() - merged.saves.keys()),
            **{SAVES + name: changed[name].write() for name in needed if self._may_write(name)},
            **self._synced_writes(news, ours.items),
        }
        try:
            _all_or_none(self._storage, writes, lambda: self.results.add_or_fail(merged.ledger))
        except StorageError:
            reason = say("There is no room for it in storage. Drop old replays, and try again.")
            raise Refusal(reason) from None
        self._adopt(news)
        if not restoring:
            dropped = self._notes()["dropped"]
            replays = [save for save in replays if save.updated > dropped]
        stored = self._store_replays([save for save in replays if self._may_write(save.id)])
        self._events.emit(StorageChanged())
        counted = {result.key for result in merged.ledger.in_order()}
        return MergeReport(
            games=len(needed) + stored,
            results=len(counted - ours.ledger.results.keys()),
            left_out=len(replays) - stored,
            stay_deleted=len(theirs.missing_from(merged)),
            removed=len(ours.missing_from(merged)),
        )

    def old_replays(self) -> list[Save]:
        """The older half of the finished games."""
        replays = Backup(saves=self._saves()).replays()
        return replays[len(replays) // 2 :]

    def drop(self, replays: Sequence[Save]) -> None:
        """From this device alone: a backup keeps them, and a sync does not bring them back."""
        for save in replays:
            self._store.delete(save.id)
        self._note(dropped=max([self._notes()["dropped"], *(save.updated for save in replays)]))
        self._events.emit(StorageChanged())

    def _saves(self) -> dict[str, Save]:
        return {save.id: save for save in self._store.readable()}

    def _may_write(self, name: str) -> bool:
        """Not over a save that is damaged or from a newer version."""
        there = self._store.peek(name)
        return there is None or isinstance(there, Save)

    def _store_replays(self, replays: Sequence[Save]) -> int:
        stored = 0
        if replays:
            with suppress(StorageError), headroom_kept(self._storage):
                for save in replays:
                    self._storage.write(SAVES + save.id, save.write())
                    stored += 1
        return stored

    def _items(self) -> dict[str, Item]:
        """Nothing else notes when an item changes, so it is dated when it is first seen here."""
        stamps = self._notes()["stamps"]
        items = {}
        for key, value in self._values(stamps).items():
            synced = synced_key_of(key)
            if synced and synced.blend:
                items[key] = Item(0, value)
                continue
            match stamps.get(key):
                case [int(changed), seen] if seen == checksum(value):
                    items[key] = Item(changed, value)
                case [int(changed), _]:
                    items[key] = Item(self._after(changed), value)
                case _ if value != DEFAULTS.get(key.removeprefix(SETTING)):
                    items[key] = Item(self._after(0), value)
        self._stamp(items)
        return items

    def _values(self, stamps: Mapping[str, Json]) -> dict[str, Json]:
        preferences = self._preferences
        values = {SETTING + name: getattr(preferences, name) for name in SETTINGS.keys() & DEFAULTS}
        values[SETTING + "language"] = self._storage.read(LANGUAGE_KEY)
        values |= {key: None for key in stamps if synced_key_of(key)}
        for key in (key for kind in SYNCED_KEYS for key in self._storage.keys(kind.prefix)):
            values[key] = read_stored(self._storage, key, limit=MAX_SIZE) or "unreadable"
        return {key: value for key, value in sorted(values.items()) if is_sound(key, value)}

    def _restored(self, merged: Backup, theirs: Backup) -> dict[str, Item]:
        return {
            key: evolve(item, changed=self._after(merged.items[key].changed))
            for key, item in theirs.items.items()
            if item.value is not None and merged.items[key].value is None
        }

    def _synced_writes(self, news: Items, ours: Items) -> dict[str, str | None]:
        """Not over one that is in storage and yet could not be gathered."""
        return {
            key: None if item.value is None else write_json(item.value)
            for key, item in news.items()
            if synced_key_of(key) and (key in ours or self._storage.read(key) is None)
        }

    def _adopt(self, news: Items) -> None:
        chosen = {k.removeprefix(SETTING): i.value for k, i in news.items() if not synced_key_of(k)}
        if (language := chosen.pop("language", None)) in self._device.spoken:
            self._language.choose(language)
        if chosen:
            self._preferences.change(**chosen)
        self._stamp(news)

    def _after(self, time: int) -> int:
        """Now, unless the clock has been set back."""
        return max(int(self._device.now()), time + 1)

    def _stamp(self, items: Items) -> None:
        stamps = {key: [i.changed, checksum(i.value)] for key, i in items.items() if i.changed}
        self._note(stamps=self._notes()["stamps"] | stamps)

    def _notes(self) -> dict[str, Json]:
        match read_stored(self._storage, NOTES_KEY, limit=MAX_SIZE):
            case {"format": 1, "stamps": dict(), "dropped": int() | float()} as notes:
                return dict(notes)
        return {"format": FORMAT, "stamps": {}, "dropped": 0}

    def _note(self, **changes: Json) -> None:
        notes = self._notes()
        if notes != notes | changes:
            with suppress(StorageError):
                self._storage.write(NOTES_KEY, write_json(notes | changes))


def _all_or_none(
    storage: Storage, writes: Mapping[str, str | None], last: Callable[[], object]
) -> None:
    """None removes a key. Undoing in reverse passes only through states that fitted before."""

    def put(key: str, text: str | None) -> None:
        if text is None:
            storage.remove(key)
        else:
            storage.write(key, text)

    done = []
    try:
        for key, text in writes.items():
            before = storage.read(key)
            put(key, text)
            done.append((key, before))
        last()
    except StorageError:
        for key, before in reversed(done):
            put(key, before)
        raise
