"""An author's notes on a replay, as they travel in a link's record and lie in storage."""

from collections.abc import Mapping
from typing import TypeAlias

from gamenight.engine.data import Json
from gamenight.engine.match import MAX_EVENTS
from gamenight.engine.refusal import BadRecord
from gamenight.engine.seats import tidy
from gamenight.engine.text import say

FORMAT = 1
PREFIX = "notes:"
"""With a save's id, the key in storage of the notes on its replay."""
MAX_NOTES = 100
MAX_LENGTH = 280

Notes: TypeAlias = Mapping[int, str]
"""A line for each moment that has one, by the number of events up to it."""


def with_notes(record: Json, notes: Notes) -> Json:
    return record | {"notes": pack_notes(notes)} if notes else record


def notes_of(record: Json, last_ply: int) -> dict[int, str]:
    """Raises BadRecord."""
    return unpack_notes(record["notes"], last_ply) if "notes" in record else {}


def pack_notes(notes: Notes) -> Json:
    return {"format": FORMAT, "lines": [[ply, notes[ply]] for ply in sorted(notes)]}


def unpack_notes(data: Json, last_ply: int = MAX_EVENTS) -> dict[int, str]:
    """Raises BadRecord."""
    match data:
        case {"format": int(number)} if number > FORMAT:
            raise BadRecord(say("They need a newer version of Game Night."))
        case {"format": 1, "lines": list(lines)} if len(lines) > MAX_NOTES:
            raise BadRecord(say("There are more than {limit} of them.", limit=MAX_NOTES))
        case {"format": 1, "lines": list(lines)}:
            notes = dict(_note(line, last_ply) for line in lines)
            if len(notes) == len(lines):
                return {ply: text for ply, text in notes.items() if text}
    raise _damaged()


def is_sound(data: Json) -> bool:
    try:
        unpack_notes(data)
    except BadRecord:
        return False
    return True


def _note(line: Json, last_ply: int) -> tuple[int, str]:
    match line:
        case [ply, str(text)] if type(ply) is int:
            if not 0 <= ply <= last_ply:
                raise BadRecord(say("One of them is on a moment that the game does not have."))
            if len(text) > MAX_LENGTH:
                reason = say("One of them is over {limit} characters long.", limit=MAX_LENGTH)
                raise BadRecord(reason)
            return ply, tidy(text, MAX_LENGTH)
    raise _damaged()


def _damaged() -> BadRecord:
    return BadRecord(say("They are damaged."))
