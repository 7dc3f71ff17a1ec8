"""The table that every kind of file is read into. A plain list has one column."""

import re
import unicodedata
from collections.abc import Sequence

from attrs import frozen

from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import COLOURS, MAX_TASKS, TASK_LIMIT
from gamenight.games.activity.words.reading.headings import Label

MIN_TASKS = len(COLOURS)
MAX_ROWS = 2 * MAX_TASKS
"""Room for titles and wrapped cells, which still spares reading a whole dictionary."""
MAX_CELLS = 400_000
MAX_COLUMNS = 200
SAMPLE = 300
"""The rows that a table's shape is told by."""
FORBIDDEN_WORDS = 7
"""A card forbids no more, so a longer list under a word is a category of tasks."""
SEPARATORS = "\t;|,"
NO_LABEL = Label()

_NO_WORD = re.compile(
    r"[-+#№($]?\d[\W\dte]*(?:[ap]m ?)?(?:z|(?:gmt|utc|[a-z]{1,2}[sd]?t)[\d:+-]*)?"
    r"|[^\s@]+@\S+|https?://\S+|true|false|yes|no|да|нет|[-–—]|(?=.*\d)[0-9a-f-]{16,}"
    r"|(?:\w+,? )?(?:\d+ [^\W\d]+|[^\W\d]+ \d+)\.?,? \d{4}\b.*",
    re.IGNORECASE,
)


@frozen
class Row:
    line: int
    cells: tuple[str, ...]
    label: Label = NO_LABEL
    """From the section that it stands in."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@frozen
class Table:
    """Rows that are not empty, and what the file's format tells of them."""

    rows: Sequence[Row]
    headed: bool | None = None
    """Whether the first row is a heading, where the format says so."""
    front: int | None = None
    """The column that a flashcard export has its fronts in."""
    doubtful: bool = False
    """Whether only the player can tell which column is meant."""
    separator: str = ""
    unread: tuple[str, ...] = ()
    """The sheets that were passed over."""
    encoding: str | None = None
    other_encoding: str | None = None
    """The one that the file may as well be in."""
    split: bool = False
    """Whether typed lines were split in two, which could as well be whole tasks."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=1)


def clean(cell: str) -> str:
    """Cut before accents are composed, which takes quadratic time on a long run of them.

    One letter is composed of four at most, so a cell that is cut is still too long for a task.
    """
    return unicodedata.normalize("NFC", tidy(cell, 5 * TASK_LIMIT)) if cell else cell


def row_of(line: int, cells: Sequence[str], label: Label = NO_LABEL) -> Row:
    """Without the empty cells at its end."""
    cleaned = [clean(cell) for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return Row(line, tuple(cleaned), label)


def is_no_word(cell: str) -> bool:
    """A number, a time, an address or a tick."""
    return _NO_WORD.fullmatch(cell) is not None


def mostly(flags: Sequence[object]) -> bool:
    return sum(map(bool, flags)) * 3 > len(flags) * 2


def too_many_tasks() -> Refusal:
    return Refusal(say("The list has too many tasks: the limit is {limit}.", limit=MAX_TASKS))


def too_many_cells() -> Refusal:
    return Refusal(say("The list has too many rows or columns."))
