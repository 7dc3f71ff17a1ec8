"""The saves in storage, a key for each match."""

from enum import Enum, auto

from attrs import frozen

from gamenight.engine.refusal import BadRecord
from gamenight.engine.text import Text
from gamenight.ports.storage import Storage, StorageError
from gamenight.session.save import Save, read_save

PREFIX = "match:"


@frozen
class Damaged:
    """A save that cannot be read. It stays in storage until the player deletes it."""

    id: str
    text: str
    reason: Text


class StorageChanged:
    """The event that storage was written from outside, by another tab or an import."""


class Outcome(Enum):
    """How a write went."""

    SAVED = auto()
    RESTORED = auto()
    """Saved, though the earlier copy had vanished from storage."""
    OVERTAKEN = auto()
    """Not saved: another tab has written since this one last read."""
    REFUSED = auto()
    """Not saved: storage is full or blocked. The save lasts until the page closes."""


class SaveStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str] = {}
        """What storage held when this tab last opened or wrote each match."""
        self._unsaved: dict[str, str] = {}
        self._listed: list[Save | Damaged] | None = None

    def all(self) -> list[Save | Damaged]:
        """Every save, the latest first and the damaged last."""
        if self._listed is None:
            stored = [key.removeprefix(PREFIX) for key in self._storage.keys(PREFIX)]
            found = filter(None, map(self.peek, sorted({*stored, *self._unsaved})))
            self._listed = sorted(found, key=lambda s: -s.updated if isinstance(s, Save) else 0)
        return self._listed

    def readable(self) -> list[Save]:
        return [save for save in self.all() if isinstance(save, Save)]

    def in_play(self, option: str, value: str) -> bool:
        """Whether an unfinished match has the option at this value, or an unreadable one may."""
        return any(
            value in save.text
            if isinstance(save, Damaged)
            else save.result is None and save.record["options"].get(option) == value
            for save in self.all()
        )

    def peek(self, match_id: str) -> Save | Damaged | None:
        text = self._unsaved.get(match_id) or self._storage.read(PREFIX + match_id)
        if text is None:
            return None
        try:
            save = read_save(text)
        except BadRecord as refusal:
            return Damaged(match_id, text, refusal.text)
        save.id = match_id
        return save

    def open(self, match_id: str) -> Save | Damaged | None:
        """Read a save in order to play on, and so to write over this very revision."""
        stored = self._storage.read(PREFIX + match_id)
        if stored is not None and stored != self._seen.get(match_id):
            self._unsaved.pop(match_id, None)
        save = self.peek(match_id)
        if stored is not None and isinstance(save, Save):
            self._seen[match_id] = stored
        return save

    def unsaved(self, match_id: str) -> bool:
        return match_id in self._unsaved

    @property
    def holds_unsaved(self) -> bool:
        """Whether a reload would lose a game."""
        return bool(self._unsaved)

    def pack_unsaved(self) -> list[tuple[str, str, str | None]]:
        """The saves that storage has refused, and what it held instead, for a page that reloads."""
        return [(id, text, self._seen.get(id)) for id, text in self._unsaved.items()]

    def restore_unsaved(self, unsaved: list[tuple[str, str, str | None]]) -> None:
        for match_id, text, seen in unsaved:
            self._unsaved[match_id] = text
            if seen is not None:
                self._seen[match_id] = seen
        self.changed()

    def overtaken(self, match_id: str) -> bool:
        return self._storage.read(PREFIX + match_id) not in (None, self._seen.get(match_id))

    def write(self, save: Save) -> Outcome:
        stored = self._storage.read(PREFIX + save.id)
        if stored not in (None, self._seen.get(save.id)):
            return Outcome.OVERTAKEN
        save.revision += 1
        text = save.write()
        self.changed()
        try:
            self._storage.write(PREFIX + save.id, text)
        except StorageError:
            self._unsaved[save.id] = text
            return Outcome.REFUSED
        vanished = stored is None and save.id in self._seen
        self._unsaved.pop(save.id, None)
        self._seen[save.id] = text
        return Outcome.RESTORED if vanished else Outcome.SAVED

    def release(self, match_id: str) -> None:
        """This tab has stopped playing the match."""
        if match_id not in self._unsaved:
            self._seen.pop(match_id, None)

    def delete(self, match_id: str) -> None:
        self._storage.remove(PREFIX + match_id)
        self._unsaved.pop(match_id, None)
        self._seen.pop(match_id, None)
        self.changed()

    def changed(self) -> None:
        """Storage was written past this object, as by another tab."""
        self._listed = None
