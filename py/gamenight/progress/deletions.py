"""What a deletion knew of its game, so that it removes no copy that went further elsewhere."""

import re
from collections.abc import Iterator
from zlib import crc32

from attrs import astuple, frozen

from gamenight.engine.data import LAST_TIME, Json, read_json, write_json
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.session.save import MAX_SIZE, Save

DISCARDED = "discarded:"
"""The prefix of the notes of deletions that are not yet among the results."""

_ID = re.compile(r"[0-9a-z-]{1,40}")
_TRAIL = re.compile(r"[0-9a-f]+")


@frozen(order=True)
class Deletion:
    save: str
    match: str
    updated: float
    """When the deleted copy was last written."""
    trail: str
    """Three digits of a running checksum for each step of its history."""

    def covers(self, save: Save) -> bool:
        """Whether this is the deleted copy, or an earlier state of it."""
        if save.match_id != self.match:
            return False
        trail = _trail_of(save)
        return save.updated <= self.updated if trail == self.trail else self.trail.startswith(trail)

    def pack(self) -> Json:
        return list(astuple(self))


def deletion_of(save: Save) -> Deletion:
    return Deletion(save.id, save.match_id, float(save.updated), _trail_of(save))


def unpack_deletion(data: Json) -> Deletion:
    """Raises Refusal."""
    match data:
        case [str(save), str(match), int() | float() as updated, str(trail)] if (
            _ID.fullmatch(save)
            and _ID.fullmatch(match)
            and 0 <= updated < LAST_TIME
            and _TRAIL.fullmatch(trail)
        ):
            return Deletion(save, match, float(updated), trail)
    raise Refusal(say("Its list of deleted games is damaged."))


def write_note(deletion: Deletion, uncounted: Save | None) -> str:
    """With a game that has yet to be counted, the note also reads as that game's save."""
    return write_json({**(uncounted.pack() if uncounted else {}), "deletion": deletion.pack()})


def read_note(note: str) -> Deletion:
    """Raises Refusal, as for an old note, which names its game by the key alone."""
    data = read_json(note, limit=MAX_SIZE)
    return unpack_deletion(data.get("deletion") if isinstance(data, dict) else None)


def history_of(save: Save) -> list[str]:
    """Two seats of one room are two players' games, though they share a log."""
    return [f"{save.record['game']} {save.mine}", *map(str, save.record["log"])]


def _trail_of(save: Save) -> str:
    return "".join(f"{checksum % 0x1000:03x}" for checksum in _running_checksums(save))


def _running_checksums(save: Save) -> Iterator[int]:
    checksum = 0
    for step in history_of(save):
        yield (checksum := crc32(f"{step}\n".encode(errors="backslashreplace"), checksum))
