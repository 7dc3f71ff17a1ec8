"""The tasks that the solo's team-mate draws, and the file of their lines (A24)."""

import json
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias

from attrs import frozen

from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.words.deck import Entry, deck_rows

LINES_ASSET = "decks/lines.bin"
"""One file for all tasks and languages, so that loading it tells nothing of a card."""
SIDE = 240
"""Of the square that holds a drawing's lines."""

Line: TypeAlias = Sequence[tuple[int, int]]


@frozen
class Sketch:
    answers: tuple[str, ...]
    """The task, and then what else a person may well call the drawing."""
    value: int
    icon: str

    @property
    def entry(self) -> Entry:
        return Entry(self.answers[0], Method.DRAW, self.value)


def sketches_asset(language: str) -> str:
    return f"decks/sketches/{language}.tsv"


def read_sketches(content: bytes) -> list[Sketch]:
    """After a header: the answers, the value and the name of an icon. Raises ValueError."""
    rows = deck_rows(content)
    return [Sketch((*answers.split(", "),), int(value), icon) for answers, value, icon in rows]


def pack_lines(icons: Mapping[str, Sequence[Line]]) -> bytes:
    """A line is kept as its steps across and its steps down, which compress well."""

    def steps(line: Line) -> list[list[int]]:
        return [[b - a for a, b in pairwise((0, *axis))] for axis in zip(*line, strict=True)]

    data = {icon: [*map(steps, lines)] for icon, lines in icons.items()}
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)


def read_lines(content: bytes) -> dict[str, list[Line]]:
    """Each icon's lines, in drawing order. Raises ValueError."""
    try:
        data = json.loads(zlib.decompress(content))
    except zlib.error as error:
        raise ValueError("not a file of lines") from error
    return {
        icon: [[*zip(accumulate(across), accumulate(down), strict=True)] for across, down in lines]
        for icon, lines in data.items()
    }
