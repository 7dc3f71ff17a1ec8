"""One round of syncing with Drive.

Files are never changed. A device reads them all, writes one that holds all that they and it hold,
and only then deletes those that it has read. So a round may stop anywhere, and two devices may
write at once: that leaves two files, which the next round joins.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say
from gamenight.features.backup import drive
from gamenight.features.backup.drive import Requests
from gamenight.features.backup.file import Backup, read_gzipped, write_gzipped
from gamenight.features.backup.local_data import LocalData

REPLAYS_SIZE = 4_000_000
"""Characters of finished games that Drive keeps, which leaves the file within a backup's limit."""
LISTINGS = 3


class SyncRound:
    def __init__(self, local: LocalData, token: Callable[[], str]) -> None:
        self._local = local
        self._token = token
        self._known: dict[str, Backup | Refusal] = {}
        """Files by id, which need not be downloaded again."""

    def run(self) -> Requests[Text | None]:
        """Returns what the player should know, if anything. Raises Refusal."""
        yield from self._read_all()
        files = {name: file for name, file in self._known.items() if isinstance(file, Backup)}
        remote = reduce(or_, files.values(), Backup())
        remark = self._take_in(remote)
        merged = (remote | self._local.gather()).with_latest_replays(REPLAYS_SIZE)
        if merged != remote or len(files) > 1:
            packed = write_gzipped(merged)
            self._known[(yield from drive.upload(packed, self._token() * 2))] = merged
            for name in files:
                yield from drive.delete(name)
        for file in self._known.values():
            if isinstance(file, Refusal):
                return say("A file in your Drive is left unread. {reason}", reason=file.text)
        return remark

    def _read_all(self) -> Requests[None]:
        """A file that vanishes has been replaced by another device, so the list is read again."""
        for _ in range(LISTINGS):
            names = yield from drive.list_files()
            self._known = {name: self._known[name] for name in names if name in self._known}
            for name in names:
                if (
                    name not in self._known
                    and (file := (yield from drive.download(name))) is not None
                ):
                    self._known[name] = _read(file)
            if len(self._known) == len(names):
                return

    def _take_in(self, remote: Backup) -> Text | None:
        """A device with no room still sends what it has."""
        try:
            report = self._local.take_in(remote, restoring=False)
        except Refusal as refusal:
            return say("What is in your Drive is not here yet. {reason}", reason=refusal.text)
        return say("Some older replays are only in your Drive.") if report.left_out else None


def _read(file: bytes) -> Backup | Refusal:
    try:
        return read_gzipped(file)
    except Refusal as refusal:
        # A new one: the traceback of this one would keep the whole unpacked file alive.
        return Refusal(refusal.text)
