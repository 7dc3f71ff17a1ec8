"""The id under which this device saves a room's match: the match's own, unless that was deleted.

An old deletion removes its id in every merge, so a game that goes on all the same takes another.
"""

from itertools import count

from gamenight.ports.device import Device
from gamenight.progress.deletions import DISCARDED
from gamenight.progress.result_store import ResultStore


class SaveIds:
    def __init__(self, device: Device) -> None:
        self._storage = device.storage
        self._results = ResultStore(device.storage, device.token)

    def of(self, match_id: str) -> str:
        """Numbered, not random, so that a reload or a synced device comes to the same one."""
        self._results.reload()
        names = (f"{match_id}-{number}" if number else match_id for number in count())
        return next(name for name in names if not self._deleted(name))

    def _deleted(self, name: str) -> bool:
        noted = self._storage.read(DISCARDED + name) is not None
        ledger = self._results.ledger
        return noted or name in ledger.deleted or any(d.save == name for d in ledger.deletions)


def match_id_of(save_id: str) -> str:
    return save_id.partition("-")[0]
