"""What a player has learned: lessons done, puzzles solved and deals played. Each counts once."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from gamenight.engine.data import LAST_TIME, Json, write_json
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.session.bus import EventBus

FORMAT = 1
PREFIX = "learned:"
MAX_ENTRIES = 10_000
"""Of one kind in one game. Beyond it the earliest stay."""
MAX_SIZE = 1_000_000
MAX_SCORE = 9999

Kind: TypeAlias = Literal["lesson", "puzzle", "deal", "offer"]
"""An offer is only noted, so that it is not made again."""
XP = {"lesson": (10, 10), "puzzle": (10, 5), "deal": (15, 15)}
"""Without help, and with it."""

_NAME = re.compile(r"[0-9a-z-]{1,40}")


class Done(NamedTuple):
    time: int
    helped: bool = False
    score: int | None = None


class Learned:
    """The event that something which earns experience has been done for the first time."""


class Learning:
    def __init__(self, device: Device, events: EventBus) -> None:
        self._device = device
        self._events = events
        self._unsaved: dict[str, dict[str, Done]] = {}
        """What storage has refused, which then lasts until the page closes."""

    def done(self, kind: Kind, game: str) -> dict[str, Done]:
        key = _key(kind, game)
        return self._unsaved.get(key, {}) | (_read(self._device.storage, key) or {})

    def record(
        self, kind: Kind, game: str, name: str, *, helped: bool = False, score: int | None = None
    ) -> int:
        """The first record stands. Returns the experience that this one has earned."""
        key, storage, done = _key(kind, game), self._device.storage, self.done(kind, game)
        if name in done:
            return 0
        done[name] = first = Done(max(int(self._device.now()), 0), helped, score)
        self._unsaved[key] = done
        with suppress(StorageError):
            # What is damaged, or from a newer version, is left as it is.
            if storage.read(key) is None or _read(storage, key) is not None:
                storage.write(key, write_json(_pack(done)))
                del self._unsaved[key]
        if kind in XP:
            self._events.emit(Learned())
        return 0 if key in self._unsaved else _xp(kind, first)


def earnings(storage: Storage) -> list[tuple[int, int]]:
    """When each thing was learned, and the experience that it brought, the earliest first."""

    def of(key: str) -> Iterator[tuple[int, int]]:
        kind = key.removeprefix(PREFIX).partition("-")[0]
        return ((done.time, _xp(kind, done)) for done in (_read(storage, key) or {}).values())

    return sorted(earned for key in storage.keys(PREFIX) for earned in of(key))


def is_sound(data: Json) -> bool:
    return _unpack(data) is not None


def blend(ours: Json, theirs: Json) -> Json:
    """All that either device has learned. Where both have, the earlier record stands."""
    both = [*(_unpack(ours) or {}).items(), *(_unpack(theirs) or {}).items()]
    return _pack(dict(sorted(both, key=_age, reverse=True)))


def _key(kind: Kind, game: str) -> str:
    return f"{PREFIX}{kind}-{game}"


def _xp(kind: str, done: Done) -> int:
    given_up = kind == "deal" and done.score is None
    return XP[kind][done.helped] if kind in XP and not given_up else 0


def _age(entry: tuple[str, Done]) -> tuple[int, bool, int, str]:
    """An order that every device agrees on."""
    name, (time, helped, score) = entry
    return time, helped, -1 if score is None else score, name


def _read(storage: Storage, key: str) -> dict[str, Done] | None:
    return _unpack(read_stored(storage, key, limit=MAX_SIZE))


def _pack(done: Mapping[str, Done]) -> Json:
    earliest = sorted(done.items(), key=_age)[:MAX_ENTRIES]
    return {"format": FORMAT, "done": {name: list(entry) for name, entry in earliest}}


def _unpack(data: Json) -> dict[str, Done] | None:
    match data:
        case {"format": 1, "done": dict(done)} if len(done) <= MAX_ENTRIES and all(
            map(_is_entry, done.items())
        ):
            return {name: Done(*entry) for name, entry in done.items()}
    return None


def _is_entry(entry: tuple[str, Json]) -> bool:
    match entry:
        case str(name), [int(time), bool(), int() | None as score]:
            in_range = 0 <= time < LAST_TIME and 0 <= (score or 0) <= MAX_SCORE
            return in_range and _NAME.fullmatch(name) is not None
    return False
