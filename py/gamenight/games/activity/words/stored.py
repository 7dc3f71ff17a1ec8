"""What Activity keeps on the device: own lists, and the tasks that it has shown."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from zlib import adler32, crc32

from attrs import frozen

from gamenight.engine.data import Json, write_json
from gamenight.engine.seats import tidy
from gamenight.games.activity.rules.figures import COLOURS, MAX_TASKS, PILES, TASK_LIMIT, Method
from gamenight.games.activity.words.deck import Entry
from gamenight.ports.storage import Storage, StorageError, read_stored

FORMAT = 1
MAX_SIZE = 4_000_000
LIST_PREFIX = "deck:"


@frozen
class OwnList:
    id: str
    name: str
    entries: tuple[Entry, ...]


def keep_list(storage: Storage, name: str, entries: Sequence[Entry]) -> OwnList:
    """The id comes from the tasks, so a list kept twice is there once. Raises StorageError."""
    tasks = [[entry.text, entry.method.value, entry.value] for entry in entries]
    content = write_json(tasks).encode()
    kept = OwnList(f"{crc32(content):08x}{adler32(content):08x}", tidy(name), tuple(entries))
    data = {"format": FORMAT, "name": kept.name, "tasks": tasks}
    storage.write(LIST_PREFIX + kept.id, write_json(data))
    return kept


def forget_list(storage: Storage, list_id: str) -> None:
    storage.remove(LIST_PREFIX + list_id)


def own_list(storage: Storage, list_id: str) -> OwnList | None:
    """None if it is absent, damaged, or from a newer version."""
    match read_stored(storage, LIST_PREFIX + list_id, limit=MAX_SIZE):
        case {"format": 1, "name": str(name), "tasks": list(tasks)}:
            entries = {entry.text: entry for entry in map(_entry, tasks[:MAX_TASKS]) if entry}
            if len(entries) >= len(COLOURS):
                return OwnList(list_id, tidy(name), tuple(entries.values()))
    return None


def own_lists(storage: Storage) -> list[OwnList]:
    found = (own_list(storage, key.removeprefix(LIST_PREFIX)) for key in storage.keys(LIST_PREFIX))
    return sorted(filter(None, found), key=lambda kept: kept.name)


class Seen:
    """The tasks shown in games of one language. It works on when storage does not."""

    def __init__(self, storage: Storage, language: str) -> None:
        self._storage = storage
        self._key = f"seen:{language}"
        self._tasks: list[str] = []

    def ages(self) -> dict[str, int]:
        """Each task's place in the order of showing. Another tab may have shown some."""
        match read_stored(self._storage, self._key, limit=MAX_SIZE):
            case {"format": 1, "tasks": list(tasks)}:
                stored = [task for task in tasks if isinstance(task, str)]
            case _:
                stored = []
        return {task: place for place, task in enumerate([*stored, *self._tasks])}

    def add(self, tasks: Iterable[str]) -> None:
        self._tasks += tasks
        match read_stored(self._storage, self._key, limit=MAX_SIZE):
            case {"format": int(number)} if number > FORMAT:
                return
        ages = self.ages()
        data = {"format": FORMAT, "tasks": sorted(ages, key=ages.__getitem__)[-MAX_TASKS:]}
        # The player hears of full storage when the match itself cannot be saved.
        with suppress(StorageError):
            self._storage.write(self._key, write_json(data))


def _entry(data: Json) -> Entry | None:
    match data:
        case [str(text), str(method), int(value)] if method in tuple(Method) and value in PILES:
            task = tidy(text, TASK_LIMIT)
            return Entry(task, Method(method), value) if task else None
    return None
