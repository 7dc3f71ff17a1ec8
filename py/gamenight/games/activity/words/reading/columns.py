"""Finding a table's heading, its sections, and the columns that hold tasks, methods and values."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.reading.headings import (
    Column,
    Label,
    column_named,
    is_column_name,
    label_of,
)
from gamenight.games.activity.words.reading.table import MAX_COLUMNS, MIN_TASKS, Row, Table, mostly

ALL = 0
"""In place of a column's number: every column of words."""
TITLE_ROWS = 20
LONE_TITLES = 5
"""How many lines may stand above the heading of a single column."""
SAMPLE = 300
"""The rows that a column is told by."""

_NO_WORD = re.compile(
    r"[-+#№($]?\d[\W\dte]*(?:[ap]m ?)?(?:z|(?:gmt|utc|[a-z]{1,2}[sd]?t)[\d:+-]*)?"
    r"|[^\s@]+@\S+|https?://\S+|true|false|yes|no|да|нет|[-–—]|(?=.*\d)[0-9a-f-]{16,}"
    r"|(?:\w+,? )?(?:\d+ [^\W\d]+|[^\W\d]+ \d+)\.?,? \d{4}\b.*",
    re.IGNORECASE,
)
_LIST_TITLE = re.compile(r"\b(words|list|слова|слов|словы|список|спіс)\b")
_TOTAL = re.compile(r"(grand )?total\b[\W\d]*|(итого|всего|усяго|разам)[\W\d]*", re.IGNORECASE)


@frozen
class Layout:
    """How a table is read. Columns count from 0."""

    heading: Row | None
    rows: Sequence[Row]
    tasks: dict[int, Label]
    """The columns of tasks, each with what its heading gives."""
    method: int | None
    value: int | None
    sure: bool
    skipped: tuple[str, ...]


def lay_out(table: Table, column: int | None = None, headed: bool | None = None) -> Layout:
    """`column` counts from 1. What is None is guessed. Raises Refusal."""
    if not 0 <= (column or 0) <= table.width:
        reason = say(
            "There is no column {column}: the last is {last}.", column=column or 0, last=table.width
        )
        raise Refusal(reason)
    heading, rows, titles = _parted(table, table.headed if headed is None else headed)
    rows, sections = _in_sections(rows)
    names = {n: heading.at(n) if heading else "" for n in range(min(table.width, MAX_COLUMNS))}
    cells = {n: [cell for row in rows[:SAMPLE] if (cell := row.at(n))] for n in names}
    free = [n for n in names if cells[n] and n + 1 != column]
    method, value = _label_columns(names, cells, free if len(cells) > 1 else [])
    wordy = [
        n for n in free if n not in (method, value) and not mostly([*map(_is_no_word, cells[n])])
    ]
    if column:
        chosen, sure = [column - 1], True
    elif column == ALL:
        chosen, sure = [n for n in wordy if column_named(names[n]) is not Column.OTHER], True
    else:
        chosen, sure = _guess(table, names, cells, wordy or free[:1], by_rows=0 in (method, value))
    tasks = {n: label_of(names.get(n, "")) for n in chosen}
    return Layout(heading, rows, tasks, method, value, sure, (*table.skipped, *titles, *sections))


def heading_at(rows: Sequence[Row], *, by_name_only: bool = False) -> int | None:
    """The place of the row that heads the columns, under any titles."""
    wide = [place for place, row in enumerate(rows[:TITLE_ROWS]) if len(row.filled) > 1]
    narrow = len(wide) * 3 < len(rows[:TITLE_ROWS])
    named = [p for p in wide[:3] if _names_columns(rows[p]) and not (narrow and p > 3)]
    if named:
        # A spreadsheet may group its columns in a row above their own headings.
        return max(named, key=lambda place: sum(map(is_column_name, rows[place].filled)))
    if wide and wide[0] < 3 and _labels_columns(rows[wide[0]], rows[wide[0] + 1 : SAMPLE]):
        return wide[0]
    if narrow or not wide:
        return _heading_of_one(rows)
    for place in wide[:2]:
        row, below = rows[place], rows[place + 1 : SAMPLE]
        if _labels_columns(row, below):
            return place
        if place == wide[0] and _opens_table(row, below, by_name_only=by_name_only):
            return place
    return None


def _names_columns(row: Row) -> bool:
    kinds = {column_named(cell) for cell in row.filled[:MAX_COLUMNS] if is_column_name(cell)}
    return len(kinds) > 1 and sum(map(is_column_name, row.filled[:MAX_COLUMNS])) * 2 >= min(
        len(row.filled), 6
    )


def _labels_columns(row: Row, below: Sequence[Row]) -> bool:
    """As “Draw, Explain, Mime” does, and the task “echo, explain, 4” does not."""
    labelled = [n for n, cell in enumerate(row.cells[:MAX_COLUMNS]) if label_of(cell)]
    under = [cell for other in below[:20] for n in labelled if (cell := other.at(n))]
    plain = [not label_of(cell) and not _is_no_word(cell) for cell in under]
    return len({label_of(row.at(n)) for n in labelled}) > 1 and mostly(plain)


def _opens_table(row: Row, below: Sequence[Row], *, by_name_only: bool) -> bool:
    """Whether a first row is named like a heading, or differs in kind from those below."""
    # “Guest 1” above “Guest 2” names no column.
    names = [
        cell
        for column, cell in enumerate(row.cells[:MAX_COLUMNS])
        if is_column_name(cell) and not any(_alike(cell, other.at(column)) for other in below[:1])
    ]
    if by_name_only:
        return len(names) == len(row.filled) or (
            row.filled[0] in names and column_named(names[0]) is Column.TASK
        )
    if len(names) * 2 >= len(row.filled) or any(column_named(n) is Column.TASK for n in names):
        return True
    capitals = []
    for column, top in enumerate(row.cells[:MAX_COLUMNS]):
        cells = [cell for other in below if (cell := other.at(column))]
        if not top or len(cells) < 3:
            continue
        typed = all(_is_no_word(cell) or label_of(cell) for cell in cells)
        if typed and not _is_no_word(top) and not label_of(top):
            return True
        if top not in cells and min(Counter(cells).values()) > 2:
            return True
        capitals.append(top[0].isupper() and sum(c[0].isupper() for c in cells) * 5 < len(cells))
    return bool(capitals) and all(capitals)


def _heading_of_one(rows: Sequence[Row]) -> int | None:
    """Such as “Название”, or “task” under a title. Further down, “word” is a task."""
    for place, row in enumerate(rows[: LONE_TITLES + 1]):
        cell = row.filled[0]
        kind = column_named(cell) if is_column_name(cell) and not cell.endswith(":") else None
        if kind in (Column.TASK, Column.NAME) and not label_of(cell):
            titled = all(" " in r.filled[0] or r.filled[0].endswith(":") for r in rows[:place])
            apart = (
                place > 0
                and row.line > rows[place - 1].line + 1
                and rows[place + 1 :]
                and rows[place + 1].line == row.line + 1
            )
            sure = re.fullmatch("tasks?|задан(ие|ия|не|ні)", cell.casefold())
            proper = kind is Column.TASK or cell[0].isupper() or cell in ("name", "название")
            if proper and ((sure and place < 4) or titled or apart):
                return place
    if len(rows) <= MIN_TASKS:
        return None
    title, *others = (row.filled[0] for row in rows[:SAMPLE])
    if title.endswith(":") or label_of(title) or not title[0].isupper():
        return None
    only_capital = sum(not other[0].islower() for other in others) * 10 < len(others)
    return 0 if only_capital or _LIST_TITLE.search(title.casefold()) else None


def _parted(table: Table, headed: bool | None) -> tuple[Row | None, list[Row], list[str]]:
    """The heading, the rows of tasks, and the titles above either."""
    rows = list(table.rows)
    place = None if headed is False or not rows else heading_at(rows)
    if table.headed and rows and len(rows[0].filled) > 1:
        place = 0 if headed else None
    top = 0
    if mostly([len(row.filled) > 1 for row in rows[:SAMPLE]]):
        while (
            len(rows[top].filled) == 1
            and " " in rows[top].filled[0]
            and not label_of(rows[top].filled[0])
        ):
            top += 1
    if place is None and headed and rows:
        place = top
    if place is None:
        return None, rows[top:], [row.filled[0] for row in rows[:top]]
    heading, above = rows[place], rows[:place]
    kept = [row for row in above if len(row.filled) == 1 and label_of(row.filled[0])]
    body = [row for row in rows[place + 1 :] if row.filled != heading.filled]
    return heading, kept + body, [" ".join(row.filled) for row in above if row not in kept]


def _in_sections(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Rows with what their sections give, and the titles of the sections that give nothing."""
    lone = [row.filled[0] if len(row.filled) == 1 else "" for row in rows]
    # A bare “Easy” or “Drawing” may be a task, unless the list opens with one and has another.
    first = next((cell for cell in lone if not cell.endswith(":") or label_of(cell)), "")
    bare = bool(label_of(first)) and not first.endswith(":")
    if bare:
        labels = [label for cell in lone if cell and (label := label_of(cell))]
        bare = len(set(labels)) > 1 and len(labels) * 2 < len(rows)
    if (
        rows
        and _TOTAL.fullmatch(rows[-1].filled[0])
        and (not lone[-1].isalpha() or len(rows[0].filled) > 1)
    ):
        rows, lone = rows[:-1], lone[:-1]
    result, skipped, section, empty = [], [], Label(), False
    for row, cell in zip(rows, lone, strict=True):
        if cell.endswith(":") or (bare and cell and label_of(cell)):
            label = label_of(cell)
            # A title that names nothing ends the section before it, unless it directly follows.
            section = label.over(section) if label or empty else Label()
            skipped += [] if label else [cell.removesuffix(":")]
            empty = True
        else:
            result.append(evolve(row, label=row.label.over(section)) if section else row)
            empty = False
    return result, skipped


def _label_columns(
    names: dict[int, str], cells: dict[int, list[str]], free: list[int]
) -> tuple[int | None, int | None]:
    """The columns of methods and of values. One headed “type” may hold nouns and verbs instead."""
    method = value = None
    for n in sorted(
        free, key=lambda n: column_named(names[n]) not in (Column.METHOD, Column.VALUE)
    ):
        kind, labels = column_named(names[n]), [label_of(cell) for cell in cells[n][:50]]
        enough = any if kind in (Column.METHOD, Column.VALUE) else mostly
        if kind is Column.TASK or (len(labels) < 2 and enough is mostly):
            continue
        counted = kind is Column.OTHER and cells[n][0][0].isdigit()
        if method is None and enough([label.method for label in labels]):
            method = n
        elif (value is None and not counted and enough([label.value for label in labels])) or (
            value is None and kind is Column.VALUE and all(map(str.isdecimal, cells[n]))
        ):
            value = n
    return method, value


def _guess(
    table: Table,
    names: dict[int, str],
    cells: dict[int, list[str]],
    wordy: list[int],
    *,
    by_rows: bool,
) -> tuple[list[int], bool]:
    """The columns of tasks, and whether nothing else could be meant."""
    kinds = {n: column_named(names[n]) for n in wordy}
    if len(wordy) < 2:
        return wordy, True
    open_columns = [n for n in wordy if kinds[n] is not Column.OTHER] or wordy
    if len(labelled := [n for n in wordy if label_of(names[n])]) > 1:
        return open_columns, labelled == open_columns
    if named := [n for n in wordy if kinds[n] is Column.TASK]:
        if len({re.sub(r"[\W\d]", "", names[n]) for n in named}) == 1:  # “Word 1”, “Word 2”
            return named, True
        exact = [n for n in named if is_column_name(names[n])]
        return (exact or named)[:1], len(exact) == 1
    if by_rows and len(cells[0]) < 2 * MIN_TASKS and len(set(cells[0])) == len(cells[0]):
        return wordy, True
    if table.front is not None and table.front in wordy and not table.doubtful:
        front = cells[table.front]
        if len(set(front)) * 3 > len(front) * 2 and kinds[table.front] is not Column.OTHER:
            return [table.front], True
    longest = max(len(cells[n]) for n in open_columns)
    varied = [n for n in open_columns if len(set(cells[n])) * 3 > len(cells[n]) * 2]
    full = [n for n in varied if len(cells[n]) * 2 > longest]
    likely = [n for n in full if kinds[n] is not Column.NAME or len(full) == 1 or n == 0]
    return (likely or open_columns)[:1], len(varied) == len(full) == 1 and not table.doubtful


def _alike(one: str, other: str) -> bool:
    return re.sub(r"\d", "", one) == re.sub(r"\d", "", other)


def _is_no_word(cell: str) -> bool:
    """A number, a time, an address or a tick."""
    return _NO_WORD.fullmatch(cell) is not None
