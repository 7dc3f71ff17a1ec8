"""Telling a table from a list, and finding the tasks in either."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice

from attrs import frozen

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.games.activity.rules.figures import MAX_TASKS, TASK_LIMIT
from gamenight.games.activity.words.headings import (
    SURE_HEADINGS,
    Column,
    column_named,
    method_named,
    value_named,
)

SEPARATORS = "\t;,|"
TITLE_LINES = 20
"""How far down a header is looked for."""
TOLD_COLUMNS = 20
"""How many columns of a table with no header are told by what they hold."""
WRAPPED_LINES = 4
MAX_CELLS = 400_000

_MARKER = re.compile(r"(?:\(?[0-9]{1,5}[.)](?![0-9])\)?|[0-9]{1,5} ?[-–—:] |[-–—*] |[•·◦▪]) ?")
_BARE_NUMBER = re.compile(r"([0-9]{1,5}) ")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_RULE = re.compile(r"[-=_:| ]{3,}")


@frozen
class Row:
    """A task as it was written, and the line where it stands."""

    line: int
    task: str
    method: str = ""
    value: str = ""


@frozen
class _Cells:
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def rows_of(text: str) -> list[Row]:
    """Raises Refusal where the text could be read in two ways, or holds too much."""
    lines = ["" if _is_remark(line) else line for line in text.splitlines()]
    if len(lines) + sum(map(text.count, SEPARATORS)) > MAX_CELLS:
        raise Refusal(say("The list has too many rows or columns."))
    # Twice the limit leaves room for titles and wrapped cells, and spares reading a dictionary.
    if sum(bool(line.strip(SEPARATORS + " ")) for line in lines) <= 2 * MAX_TASKS:
        rows = [row for row in _laid_out(lines) if row.task]
        if len(rows) <= MAX_TASKS:
            return rows
    raise Refusal(say("The list has too many tasks: the limit is {limit}.", limit=MAX_TASKS))


def _laid_out(lines: list[str]) -> list[Row]:
    separators = [mark for mark in SEPARATORS if any(mark in _unquoted(line) for line in lines)]
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    for separator in separators:
        for number in range(first, min(first + TITLE_LINES, len(lines))):
            header = next(_split([lines[number]], separator), None)
            if header and _is_header(header, separator, lines, number):
                return _headed(header, list(_split(lines, separator, start=number + 1)), separator)
    for number in range(first, min(first + TITLE_LINES, len(lines))):
        if _heads_one_column(lines, number):
            return _one_a_line(lines, start=number + 1)
    for separator in separators:
        if rows := _unheaded(list(_split(lines, separator))):
            return rows
    return _listed(lines, separators)


def _is_remark(line: str) -> bool:
    bare = line.strip()
    return bare.startswith(("# ", "sep=", "```")) or _RULE.fullmatch(bare) is not None


def _unquoted(line: str) -> str:
    return _QUOTED.sub("", line) if '"' in line else line


def _clean(cell: str) -> str:
    """Cut before accents are composed, which takes quadratic time on a long run of them.

    One letter is composed of four at most, so a cell that is cut is still too long for a task.
    """
    return unicodedata.normalize("NFC", tidy(cell, 5 * TASK_LIMIT)) if cell else cell


def _split(lines: Sequence[str], separator: str, start: int = 0) -> Iterator[_Cells]:
    """The rows that are not empty."""
    ended = (line + "\n" for line in islice(lines, start, None))
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    line = start + 1
    try:
        for cells in reader:
            last = start + reader.line_num
            if last > line and sum(text.count('"') for text in lines[line - 1 : last]) % 2:
                raise Refusal(say("Line {line} opens a quote that is never closed.", line=line))
            row = _Cells(line, [_clean(cell) for cell in cells])
            if row.filled:
                yield row
            line = last + 1
    except csv.Error:
        raise Refusal(say("Line {line} is too long, or has a stray quote.", line=line)) from None


def _is_header(row: _Cells, separator: str, lines: Sequence[str], number: int) -> bool:
    named = [column_named(cell) for cell in row.filled]
    below = next((line for line in islice(lines, number + 1, None) if line.strip()), "")
    if len(row.cells) < 2 or not (below or all(named)):
        return False
    if _names_columns(row.filled):
        return True
    # A line of comma-separated words may happen to hold the word “task”.
    leading = row.filled if len(named) <= 3 else row.filled[:1]
    sure = any(cell.casefold() in SURE_HEADINGS for cell in leading)
    sure &= all(line.count(separator) < len(row.cells) - 1 for line in _titles(lines, number))
    likely = len(named) == 2 and any(named) and not _titles(lines, number)
    # A spreadsheet may group its columns in a row above their own headings.
    likely &= not _names_columns([_clean(cell).strip('"') for cell in below.split(separator)])
    return len(named) > 1 and (sure or likely)


def _names_columns(cells: Sequence[str]) -> bool:
    return len({column_named(cell) for cell in cells} - {None}) > 1


def _titles(lines: Sequence[str], number: int) -> list[str]:
    """What stands above a line."""
    return [title for line in lines[:number] if (title := line.strip(SEPARATORS + " "))]


def _heads_one_column(lines: Sequence[str], number: int) -> bool:
    heading = _clean(lines[number].strip(SEPARATORS + ' "'))
    if column_named(heading) is not Column.TASK:
        return False
    titles = _titles(lines, number)
    apart = not lines[number - 1].strip(SEPARATORS + " ")
    sure = heading.casefold() in SURE_HEADINGS or all(" " in title for title in titles)
    return len(titles) <= 3 and (apart or sure)


def _headed(header: _Cells, rows: list[_Cells], separator: str) -> list[Row]:
    columns: dict[Column, int] = {}
    for index, cell in enumerate(header.cells):
        if column := column_named(cell):
            if column in columns:
                other = header.cells[columns[column]]
                reason = say(
                    "The columns “{one}” and “{other}” mean the same. Rename or remove one.",
                    one=other,
                    other=cell,
                )
                raise Refusal(reason)
            columns[column] = index
    rows = [row for row in rows if row.filled != header.filled]
    if Column.TASK not in columns:
        columns[Column.TASK] = _only_text_column(rows, set(columns.values()))
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            reason = say(
                "Line {line} has more cells than the header. Put a task with “{mark}” in quotes.",
                line=row.line,
                mark=separator.replace("\t", "⇥"),
            )
            raise Refusal(reason)
    return _picked(rows, columns)


def _unheaded(rows: list[_Cells]) -> list[Row]:
    """A table whose columns are told by what they hold. Empty if the rows are no such table."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2 or len(wide) * 4 < len(rows):
        return []
    columns: dict[Column, int] = {}
    for index in range(min(max(len(row.cells) for row in wide), TOLD_COLUMNS)):
        cells = [row.at(index) for row in wide if row.at(index)]
        if _mostly([method_named(cell) is not None for cell in cells]) and len(cells) > 1:
            columns.setdefault(Column.METHOD, index)
        elif _mostly([value_named(cell) is not None for cell in cells]) and len(cells) > 1:
            columns.setdefault(Column.VALUE, index)
    if not columns and not _mostly([row.cells[0].rstrip(".)").isdigit() for row in wide]):
        return []
    if _MARKER.match(wide[0].cells[0]) and wide[0].cells[0][-1] not in ".)":
        rows = [_Cells(row.line, [_unmarked(row.cells[0]), *row.cells[1:]]) for row in rows]
    columns[Column.TASK] = _only_text_column(wide, set(columns.values()))
    return _picked(_untitled(rows), columns)


def _untitled(rows: list[_Cells]) -> list[_Cells]:
    """A few words alone on the first line are a title, if every other line has several cells."""
    first, *rest = rows
    title = len(first.filled) == 1 and " " in first.filled[0]
    return rest if title and all(len(row.filled) > 1 for row in rest) else rows


def _only_text_column(rows: list[_Cells], known: set[int]) -> int:
    wordy = {
        index
        for row in rows
        for index, cell in enumerate(row.cells)
        if cell and index not in known and not cell.rstrip(".)").isdigit()
    }
    if len(wordy) != 1:
        raise Refusal(say("It is not clear which column holds the tasks. Head it “task”."))
    return wordy.pop()


def _picked(rows: list[_Cells], columns: dict[Column, int]) -> list[Row]:
    return [Row(row.line, *(row.at(columns.get(column)) for column in Column)) for row in rows]


def _one_a_line(lines: Sequence[str], start: int = 0) -> list[Row]:
    rows = []
    for number, line in _unwrapped(lines, start):
        bare = line.strip().strip(SEPARATORS).strip()
        if _QUOTED.fullmatch(bare):
            bare = bare[1:-1].replace('""', '"')
        if task := _clean(bare):
            rows.append(Row(number, task))
    return _without_numbers(rows)


def _unwrapped(lines: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
    """The lines with their numbers. A spreadsheet quotes a cell that it saves on several."""
    while start < len(lines):
        end = start + 1
        if lines[start].startswith('"') and lines[start].count('"') % 2:
            ends = range(end + 1, start + WRAPPED_LINES + 1)
            end = next((n for n in ends if _QUOTED.fullmatch(" ".join(lines[start:n]))), end)
        yield start + 1, " ".join(lines[start:end])
        start = end


def _without_numbers(rows: list[Row]) -> list[Row]:
    """A bare number is kept, as in “101 dalmatians”, unless the lines count up."""
    counted = [int(found[1]) for row in rows if (found := _BARE_NUMBER.match(row.task))]
    counting = len(counted) * 2 > len(rows) and counted == sorted(set(counted))
    marker = _BARE_NUMBER if counting and not _MARKER.match(rows[-1].task) else _MARKER
    marked = [marker.match(row.task) for row in rows]
    first = next((index for index, found in enumerate(marked) if found), 0)
    title = first if first <= 2 and all(marked[first:]) else 0
    return [
        Row(row.line, row.task[found.end() :] if found else row.task)
        for row, found in zip(rows[title:], marked[title:], strict=True)
    ]


def _unmarked(task: str) -> str:
    found = _MARKER.match(task)
    return task[found.end() :] if found else task


def _listed(lines: list[str], separators: list[str]) -> list[Row]:
    """No table: a task on each line, or several. A line that ends with a colon is a title."""
    lines = ["" if line.rstrip().endswith(":") else line for line in lines]
    whole = _one_a_line(lines)
    for separator in separators:
        rows = list(_split(lines, separator))
        several = [row for row in rows if len(row.filled) > 1]
        numbered = _mostly([bool(_MARKER.match(row.filled[0])) for row in rows]) and len(rows) > 2
        phrases = len(several) * 3 <= len(rows) and all(len(row.filled) < 4 for row in several)
        if not several or (separator == "," and (numbered or phrases)):
            continue
        stray = [len(row.filled) for row in several] == [2]
        if stray or len(rows) - len(several) > 1 or all(len(row.filled) == 2 for row in rows):
            raise _ambiguous(several[0].line, lines)
        return [Row(row.line, _unmarked(cell)) for row in _untitled(rows) for cell in row.filled]
    return whole


def _ambiguous(line: int, lines: Sequence[str]) -> Refusal:
    reason = say(
        "Line {line}, “{text}”, may be one task or several. "
        "Give each task a line of its own, under a first line that says “task”.",
        line=line,
        text=excerpt(lines[line - 1].strip()),
    )
    return Refusal(reason)


def _mostly(flags: Sequence[bool]) -> bool:
    return sum(flags) * 3 > len(flags) * 2
