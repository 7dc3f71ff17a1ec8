"""Finding the columns that hold tasks, methods and values."""

import re
from collections.abc import Sequence

from attrs import frozen

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.reading.headings import (
    Column,
    Label,
    column_named,
    is_column_name,
    label_of,
)
from gamenight.games.activity.words.reading.outline import in_sections, may_be_heading, parted
from gamenight.games.activity.words.reading.table import (
    MAX_COLUMNS,
    MIN_TASKS,
    SAMPLE,
    Row,
    Table,
    is_no_word,
    mostly,
)

ALL = 0
"""In place of a column's number: every column of words."""
_PLACE = re.compile(r"(?i)\d+|first|second|third|fourth|fifth|первое|второе|третье")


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
    titles: tuple[str, ...]
    """The lines that were left out as titles, and that give no method or value."""
    doubt: str
    """The first task, if it may as well be a heading."""


def lay_out(table: Table, column: int | None = None, headed: bool | None = None) -> Layout:
    """`column` counts from 1. What is None is guessed. Raises Refusal."""
    if not 0 <= (column or 0) <= table.width:
        reason = say(
            "There is no column {column}: the last is {last}.", column=column or 0, last=table.width
        )
        raise Refusal(reason)
    heading, rows, titles = parted(table, table.headed if headed is None else headed)
    rows, sections = in_sections(rows)
    names = {n: heading.at(n) if heading else "" for n in range(min(table.width, MAX_COLUMNS))}
    cells = {n: [cell for row in rows[:SAMPLE] if (cell := row.at(n))] for n in names}
    free = [n for n in names if cells[n] and n + 1 != column]
    method, value = _label_columns(names, cells, free if len(cells) > 1 else [])
    wordy = [
        n for n in free if n not in (method, value) and not mostly([*map(is_no_word, cells[n])])
    ]
    if column:
        chosen, sure = [column - 1], True
    elif column == ALL:
        chosen, sure = [n for n in wordy if column_named(names[n]) is not Column.OTHER], True
    else:
        chosen, sure = _guess(table, names, cells, wordy or free[:1])
        # A row for each level, or too few rows for any one column to be a list.
        by_rows = 0 in (method, value) and len(set(cells[0])) == len(rows) < 2 * MIN_TASKS
        if heading is None and (by_rows or len(rows) < MIN_TASKS):
            chosen, sure = wordy, True
    tasks = {n: label_of(names.get(n, "")) for n in chosen}
    unsettled = headed is None and table.headed is None and heading is None and table.width == 1
    doubt = rows[0].at(0) if unsettled and may_be_heading(rows) else ""
    return Layout(heading, rows, tasks, method, value, sure, (*titles, *sections), doubt)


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
) -> tuple[list[int], bool]:
    """The columns of tasks, and whether nothing else could be meant."""
    kinds = {n: column_named(names[n]) for n in wordy}
    if len(wordy) < 2:
        return wordy, True
    open_columns = [n for n in wordy if kinds[n] is not Column.OTHER] or wordy
    if len(labelled := [n for n in wordy if label_of(names[n])]) > 1:
        return open_columns, labelled == open_columns
    if named := [n for n in wordy if kinds[n] is Column.TASK]:
        numbered = [n for n in named if _PLACE.search(names[n])]
        if len({_PLACE.sub("", names[n]).strip() for n in named}) == 1 and numbered in ([], named):
            return named, not table.doubtful  # “Word 1”, “Word 2”
        exact = [n for n in named if is_column_name(names[n]) and n not in numbered]
        return (exact or named)[:1], len(exact) == 1 and not table.doubtful
    if table.front is not None and table.front in wordy and not table.doubtful:
        front = cells[table.front]
        if len(set(front)) * 3 > len(front) * 2 and kinds[table.front] is not Column.OTHER:
            return [table.front], True
    longest = max(len(cells[n]) for n in open_columns)
    varied = [n for n in open_columns if len(set(cells[n])) * 3 > len(cells[n]) * 2]
    full = [n for n in varied if len(cells[n]) * 2 > longest]
    likely = [n for n in full if names[n].casefold() != "name" or len(full) == 1 or n == 0]
    return (likely or open_columns)[:1], len(varied) == len(full) == 1 and not table.doubtful
