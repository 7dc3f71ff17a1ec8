"""A save: a record, and this device's own facts about it."""

from __future__ import annotations

import re
from enum import StrEnum

from attrs import define, evolve, field, frozen

from gamenight.engine.data import LAST_TIME, Json, read_json, write_json
from gamenight.engine.match import AnyMatch, Result
from gamenight.engine.record import MAX_SEATS, game_of, pack_record, unpack_record, unpack_seat
from gamenight.engine.refusal import BadRecord, BadSetup
from gamenight.engine.seats import Seat
from gamenight.engine.text import say
from gamenight.games.registry import Entry, entry_named, game_named

FORMAT = 1
MAX_SIZE = 5_000_000
_ID = re.compile(r"[0-9a-z-]{1,40}")


class Origin(StrEnum):
    """How a match came to this device. The values are stored."""

    NEW = "new"
    ROOM = "room"
    OPENED = "opened"
    """From a file or a replay."""
    DAILY = "daily"
    """The first try at a deal of the day."""
    DAILY_AGAIN = "daily again"
    LESSON = "lesson"
    """The guided first game of an earlier release."""


_EXTRAS = {
    "embed": ("embed", str),
    "replay": ("replay", str),
    "room": ("room", str),
    "ratings": ("ratings", list),
    "seeded": ("seeded", bool),
    "practice": ("practice", bool),
    "weakened": ("weakened", bool),
    "weakened at": ("weakened_at", int),
    "given up": ("given_up", bool),
    "stand-in moves": ("stand_in_moves", list),
    "copy of": ("copy_of", str),
    "progress": ("has_rating", bool),
}
"""For each stored key, the field of `Extras` and its type."""


@frozen(kw_only=True)
class Extras:
    """What features keep with a match. A field that is None is not stored."""

    embed: str | None = None
    """The link of the frame in which the match was started."""
    replay: str | None = None
    """The link of the replay from which the match was played on."""
    room: str | None = None
    """The code of its room."""
    ratings: list[Json] | None = None
    """In a room, each seat's `[mu, sigma]` as its player gave it, or None."""
    seeded: bool | None = None
    """Whether a room's host has fixed its chance."""
    practice: bool | None = None
    """Whether it is the game that the basic lessons lead into."""
    weakened: bool | None = None
    """Whether the easy bot had to stand in for a stronger one."""
    weakened_at: int | None = None
    """The length of the log when it first had to."""
    given_up: bool | None = None
    """Whether it was rated until the player took a hint or its record, after the first moves."""
    stand_in_moves: list[Json] | None = None
    """In a room, the seat of each move that a bot has made for a person."""
    copy_of: str | None = None
    """In a copy, the id that the match began with."""
    has_rating: bool | None = None
    """Whether its game has a rating. None unless the match was played here, outside an embed."""
    unknown: dict[str, Json] = field(factory=dict)
    """What this version cannot read, kept as it is."""

    def pack(self) -> dict[str, Json]:
        known = {key: getattr(self, name) for key, (name, _) in _EXTRAS.items()}
        return self.unknown | {key: value for key, value in known.items() if value is not None}


def unpack_extras(data: dict[str, Json]) -> Extras:
    known = {key: name for key, (name, kind) in _EXTRAS.items() if type(data.get(key)) is kind}
    unknown = {key: value for key, value in data.items() if key not in known}
    return Extras(**{name: data[key] for key, name in known.items()}, unknown=unknown)


@define(kw_only=True)
class Save:
    id: str
    started: float
    updated: float
    record: Json
    mine: tuple[int, ...]
    """The seats that are played at this device."""
    revision: int = 0
    result: Result | None = None
    """Repeats the record's, so that a list of saves needs no game's code."""
    seed: str | None = None
    origin: str = Origin.NEW
    """An `Origin`, or one that this version does not know, kept as it is."""
    guided: tuple[int, ...] = ()
    """The seats in first-time mode."""
    hinted: bool = False
    """Whether any hint has been shown."""
    notes: dict[str, Json] = field(factory=dict)
    """The referee's, such as deadlines and drawings."""
    extras: Extras = Extras()

    @property
    def entry(self) -> Entry:
        return entry_named(self.record["game"])

    @property
    def seats(self) -> list[Seat]:
        return [unpack_seat(seat) for seat in self.record["seats"]]

    @property
    def match_id(self) -> str:
        """The same in all copies of a match."""
        return self.extras.copy_of or self.id

    @property
    def stand_in_moves(self) -> list[int]:
        seats = range(len(self.record["seats"]))
        return [s for s in self.extras.stand_in_moves or () if type(s) is int and s in seats]

    def copy(self, new_id: str) -> Save:
        """The same match under another id. It is the one way to copy a match."""
        first = None if new_id == self.match_id else self.match_id
        return evolve(self, id=new_id, extras=evolve(self.extras, copy_of=first))

    def annotate(self, **extras: Json) -> None:
        self.extras = evolve(self.extras, **extras)

    def replay(self) -> AnyMatch:
        """Raises BadRecord."""
        return unpack_record(self.record, game_named)

    def follow(self, match: AnyMatch) -> None:
        self.record, self.result = pack_record(match), match.result

    def pack(self) -> Json:
        result = self.result and {"winners": self.result.winners, "scores": self.result.scores}
        return {
            "format": FORMAT,
            "id": self.id,
            "revision": self.revision,
            "started": self.started,
            "updated": self.updated,
            "seed": self.seed,
            "origin": self.origin,
            "mine": self.mine,
            "guided": self.guided,
            "hinted": self.hinted,
            "result": result,
            "notes": self.notes,
            "extras": self.extras.pack(),
            "record": self.record,
        }

    def write(self) -> str:
        return write_json(self.pack())


def read_save(text: str) -> Save:
    """Raises BadRecord. The log is checked only when the match is opened."""
    return unpack_save(read_json(text, limit=MAX_SIZE, refusal=BadRecord))


def unpack_save(data: Json) -> Save:
    match data:
        case {"format": int(number)} if number > FORMAT:
            raise BadRecord(say("This game needs a newer version of Game Night."))
        case {
            "format": 1,
            "id": str(name),
            "revision": int(revision),
            "started": int() | float() as started,
            "updated": int() | float() as updated,
            "seed": str() | None as seed,
            "origin": str(origin),
            "mine": mine,
            "guided": guided,
            "hinted": bool(hinted),
            "result": result,
            "notes": dict(notes),
            "extras": dict(extras),
            "record": record,
        } if _ID.fullmatch(name) and all(0 <= time < LAST_TIME for time in (started, updated)):
            count = _count_seats(record)
            return Save(
                id=name,
                revision=revision,
                started=started,
                updated=updated,
                seed=seed,
                origin=origin,
                mine=_seat_list(mine, count),
                guided=_seat_list(guided, count),
                hinted=hinted,
                result=_result(result, count),
                notes=notes,
                extras=unpack_extras(extras),
                record=record,
            )
    raise _incomplete()


def _count_seats(record: Json) -> int:
    try:
        entry_named(game_of(record))
    except BadSetup as refusal:
        raise BadRecord(refusal.text) from refusal
    if len(record["seats"]) > MAX_SEATS:
        raise _incomplete()
    return len([unpack_seat(seat) for seat in record["seats"]])


def _seat_list(data: Json, count: int) -> tuple[int, ...]:
    seats = _numbers(data)
    if len(seats) > count or not all(0 <= seat < count for seat in seats):
        raise _incomplete()
    return seats


def _result(data: Json, count: int) -> Result | None:
    match data:
        case None:
            return None
        case {"winners": winners, "scores": None}:
            return Result(_seat_list(winners, count), None)
        case {"winners": winners, "scores": [*scores]} if len(scores) == count:
            return Result(_seat_list(winners, count), _numbers(scores))
    raise _incomplete()


def _numbers(data: Json) -> tuple[int, ...]:
    if not isinstance(data, (list, tuple)) or not all(type(item) is int for item in data):
        raise _incomplete()
    return tuple(data)


def _incomplete() -> BadRecord:
    return BadRecord(say("A part of the save is missing or has the wrong form."))
