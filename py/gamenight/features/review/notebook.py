"""The notes on one replay: those of its link, or those kept with its saved match."""

from zlib import crc32

from gamenight.engine.data import Json, write_json
from gamenight.engine.record import pack_record
from gamenight.engine.refusal import BadRecord, Refusal
from gamenight.engine.seats import tidy
from gamenight.engine.text import Text, say
from gamenight.features.review.replay import Replay
from gamenight.features.share import notes
from gamenight.features.share.fragment import fits, write_fragment
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.session.save import Save
from gamenight.session.store import Damaged

MAX_STORED = 200_000
REPLACES = "replaces"
"""In a link's record, the checksum of the stored notes that storage refused to replace."""


class Notebook:
    def __init__(
        self, replay: Replay, record: Json, source: Save | Damaged | None, storage: Storage
    ) -> None:
        """`record` is the link's, and `source` the save that the link leads back to."""
        self.replay = replay
        self.notes: dict[int, str] = {}
        """By the ply of a stop."""
        self.problem: Text | None = None
        self.fragment: str | None = None
        """The link's new fragment, once the notes differ from those that it came with."""
        self._record = pack_record(replay.match)
        self._storage = storage
        self._key = (
            notes.PREFIX + source.id if source and _continues(source, self._record) else None
        )
        stored = self._key and read_stored(storage, self._key, limit=MAX_STORED)
        outdated = stored and record.get(REPLACES) == self._stored_checksum()
        if outdated:
            stored = None
        try:
            given = notes.notes_of({"notes": stored} if stored else record, replay.match.ply)
        except BadRecord as refusal:
            self.problem = say("The notes cannot be shown. {reason}", reason=refusal.text)
            self._key = None if stored or outdated else self._key  # what is stored stays as it is
            return
        for ply, text in sorted(given.items()):
            stop = replay.stops[replay.index_of(ply)].ply
            self.notes[stop] = tidy(f"{self.notes.get(stop, '')} {text}", notes.MAX_LENGTH)
        if stored:
            self.fragment = self._fragment(self.notes)
        elif outdated and self.notes:
            self._store()

    def has_room(self, ply: int) -> bool:
        return ply in self.notes or len(self.notes) < notes.MAX_NOTES

    def write(self, ply: int, typed: str) -> None:
        """An empty text removes the note. Raises Refusal."""
        changed = self.notes | {ply: tidy(typed, notes.MAX_LENGTH)}
        changed = {at: text for at, text in changed.items() if text}
        if not fits(self._fragment(changed)) and fits(self._fragment(self.notes)):
            raise Refusal(say("The link has no room for more text."))
        self.notes = changed
        self._store()

    def before(self, ply: int) -> int | None:
        return max((at for at in self.notes if at < ply), default=None)

    def after(self, ply: int) -> int | None:
        return min((at for at in self.notes if at > ply), default=None)

    def _store(self) -> None:
        self.fragment, self.problem = self._fragment(self.notes), None
        if self._key and self.notes:
            try:
                self._storage.write(self._key, write_json(notes.pack_notes(self.notes)))
            except StorageError:
                self.problem = say(
                    "Storage is full or blocked, so this lasts only until the page closes."
                )
                marked = self._fragment(self.notes, **{REPLACES: self._stored_checksum()})
                self.fragment = marked if fits(marked) else self.fragment
        elif self._key:
            self._storage.remove(self._key)

    def _stored_checksum(self) -> int:
        text = self._key and self._storage.read(self._key)
        return crc32((text or "").encode(errors="replace"))

    def _fragment(self, lines: notes.Notes, **more: Json) -> str:
        return write_fragment(notes.with_notes(self._record, lines) | more)


def _continues(save: Save | Damaged, record: Json) -> bool:
    """Whether the save is the very game of the record, be it further on."""
    log = record["log"]
    return isinstance(save, Save) and save.record["log"][: len(log)] == log
