"""What the referee keeps beside the log. Notes come from saves and peers, so reading checks them.

| Key | Value |
|---|---|
| `language` | The built-in deck's |
| `trouble` | `fetch` while the deck cannot be loaded, `words` if the own list is gone |
| `sand` | The turn's number, and when the sand ends or, while paused, the seconds left |
| `waiting` | True while the sand is paused for a player who has lost the connection |
| `away` | True while the presenter's device is not connected |
| `said:<n>` | A typed guess or clue |
| `foul` | The seat that calls one |
| `ink:<n>` | A stroke of the current drawing |
| `drawing:<turn>` | A finished drawing's strokes |
"""

import re
from collections.abc import Mapping
from typing import TypeAlias

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.games.activity.referee.ink import MAX_STROKES, is_stroke
from gamenight.games.activity.rules.editions import CLUE_LIMIT, SAND_SECONDS

Notes: TypeAlias = Mapping[str, Json]

SAID, INK, DRAWING = "said:", "ink:", "drawing:"
GUESS, NEAR, TIP, STOPPED = "guess", "near", "clue", "stopped"
"""The kinds of remark: a wrong guess, a near miss, a presenter’s typed clue, and one that
was found to give the task away only once the word forms had loaded."""

_NUMBER = re.compile("0|[1-9][0-9]{0,8}")
"""One spelling for each, so that a note's key can be made again from its number."""


@frozen
class Sand:
    turn: int
    time: float
    """The deadline, or while paused, the seconds left."""
    paused: bool = False

    def left(self, now: float) -> float:
        return min(max(self.time if self.paused else self.time - now, 0.0), SAND_SECONDS[-1])

    def turned(self, now: float) -> "Sand":
        """Paused if it ran, and running if it was paused."""
        return Sand(self.turn, self.left(now) + (now if self.paused else 0), not self.paused)

    def packed(self) -> Json:
        return [self.turn, self.time, self.paused]


@frozen
class Remark:
    number: int
    seat: int
    kind: str
    text: str


def sand_in(notes: Notes) -> Sand | None:
    match notes.get("sand"):
        case [int(turn), int(time) | float(time), bool(paused)] if 0 <= time < 1e12:
            return Sand(turn, time, paused)
    return None


def numbered(notes: Notes, prefix: str) -> list[tuple[int, Json]]:
    """The notes under a prefix, in order."""
    tails = ((key[len(prefix) :], value) for key, value in notes.items() if key.startswith(prefix))
    found = [(int(tail), value) for tail, value in tails if _NUMBER.fullmatch(tail)]
    return sorted(found, key=lambda pair: pair[0])


def remarks_in(notes: Notes, seats: int) -> list[Remark]:
    remarks = []
    for number, value in numbered(notes, SAID):
        match value:
            case [int(seat), str(kind), str(text)] if 0 <= seat < seats:
                remarks.append(Remark(number, seat, kind, text[:CLUE_LIMIT]))
    return remarks


def foul_caller(notes: Notes, seats: int) -> int | None:
    seat = notes.get("foul")
    return seat if isinstance(seat, int) and 0 <= seat < seats else None


def strokes_in(notes: Notes) -> list[str]:
    return [stroke for _, stroke in numbered(notes, INK)[:MAX_STROKES] if is_stroke(stroke)]


def drawing_in(notes: Notes, turn: int) -> tuple[str, ...]:
    strokes = notes.get(f"{DRAWING}{turn}")
    return tuple(filter(is_stroke, strokes[:MAX_STROKES])) if isinstance(strokes, list) else ()
