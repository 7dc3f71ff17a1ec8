"""What Activity keeps on the device: own lists, and the tasks that it has shown."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import adler32, crc32

from gamenight.engine.data import Json, write_json
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import COLOURS, MAX_TASKS, PILES, TASK_LIMIT, Method
from gamenight.games.activity.words.deck import Entry, task_key
from gamenight.ports.storage import Storage, StorageError, read_stored

FORMAT = 1
MAX_SIZE = 4_000_000
LIST_PREFIX = "deck:"
UNNAMED = say("My words")


class OwnList(NamedTuple):
    id: str
    name: str
    entries: tuple[Entry, ...]
    retired: bool = False
    """Whether it was edited or deleted, and stays only for an unfinished game."""


def pack_list(kept: OwnList) -> Json:
    """`given` has a digit for each task: 1 if its method was given, plus 2 if its value was."""
    given = "".join(str(entry.method_given + 2 * entry.value_given) for entry in kept.entries)
    data = {"format": FORMAT, "name": kept.name, "tasks": _packed(kept.entries), "given": given}
    return data | ({"retired": True} if kept.retired else {})


def unpack_list(data: Json, list_id: str) -> OwnList | None:
    """None if it is damaged, or from a newer version."""
    match data:
        case {"format": 1, "name": str(name), "tasks": list(tasks)}:
            given = data.get("given")
            if not isinstance(given, str) or len(given) != len(tasks):
                given = "3" * len(tasks)
            found = filter(None, map(_entry, tasks[:MAX_TASKS], given))
            entries = tuple({entry.text: entry for entry in found}.values())
            if len(entries) >= len(COLOURS):
                return OwnList(list_id, tidy(name), entries, data.get("retired") is True)
    return None


def keep_list(storage: Storage, name: str, entries: Sequence[Entry]) -> OwnList:
    """The id comes from the tasks, so other tasks make another list. Raises StorageError."""
    content = write_json(_packed(entries)).encode()
    kept = OwnList(f"{crc32(content):08x}{adler32(content):08x}", tidy(name), tuple(entries))
    storage.write(LIST_PREFIX + kept.id, write_json(pack_list(kept)))
    return kept


def find_list(storage: Storage, entries: Sequence[Entry], but: OwnList | None) -> OwnList | None:
    """Another kept list of the same words, in any order."""
    same = (_essence(entries), {*entries})
    others = (kept for kept in own_lists(storage) if but is None or kept.id != but.id)
    return next((k for k in others if _essence(k.entries) in same or {*k.entries} in same), None)


def retire_list(storage: Storage, kept: OwnList, in_use: Callable[[str], bool]) -> None:
    """Take it off the set-up. It is deleted once no unfinished game uses it."""
    if not in_use(kept.id):
        storage.remove(LIST_PREFIX + kept.id)
        return
    with suppress(StorageError):  # it then stays in sight
        storage.write(LIST_PREFIX + kept.id, write_json(pack_list(kept._replace(retired=True))))


def forget_unused(storage: Storage, in_use: Callable[[str], bool]) -> None:
    for kept in _all_lists(storage):
        if kept.retired and not in_use(kept.id):
            storage.remove(LIST_PREFIX + kept.id)


def own_list(storage: Storage, list_id: str) -> OwnList | None:
    """None if it is absent, damaged, or from a newer version."""
    return unpack_list(read_stored(storage, LIST_PREFIX + list_id, limit=MAX_SIZE), list_id)


def own_lists(storage: Storage) -> list[OwnList]:
    return sorted((k for k in _all_lists(storage) if not k.retired), key=lambda kept: kept.name)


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
        self._write(self.ages())

    def forget(self, tasks: Collection[str]) -> None:
        self._tasks = [task for task in self._tasks if task not in tasks]
        self._write({task: age for task, age in self.ages().items() if task not in tasks})

    def _write(self, ages: dict[str, int]) -> None:
        match read_stored(self._storage, self._key, limit=MAX_SIZE):
            case {"format": int(number)} if number > FORMAT:
                return
        data = {"format": FORMAT, "tasks": sorted(ages, key=ages.__getitem__)[-MAX_TASKS:]}
        # The player hears of full storage when the match itself cannot be saved.
        with suppress(StorageError):
            self._storage.write(self._key, write_json(data))


def _all_lists(storage: Storage) -> list[OwnList]:
    ids = (key.removeprefix(LIST_PREFIX) for key in storage.keys(LIST_PREFIX))
    return [kept for list_id in ids if (kept := own_list(storage, list_id))]


def _essence(entries: Sequence[Entry]) -> set[object]:
    """The tasks, without the methods and values that were dealt to them."""
    return {
        (task_key(e.text), e.method_given and e.method, e.value_given and e.value) for e in entries
    }


def _packed(entries: Sequence[Entry]) -> Json:
    return [[entry.text, entry.method.value, entry.value] for entry in entries]


def _entry(data: Json, given: str) -> Entry | None:
    match data:
        case [str(text), str(method), int(value)] if method in tuple(Method) and value in PILES:
            if task := tidy(text, TASK_LIMIT):
                return Entry(
                    task,
                    Method(method),
                    value,
                    method_given=given in "13",
                    value_given=given in "23",
                )
    return None
