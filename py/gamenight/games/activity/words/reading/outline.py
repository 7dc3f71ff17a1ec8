"""Parting a table's heading, titles and sections from its rows of tasks."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from gamenight.games.activity.words.reading.headings import (
    Column,
    Label,
    column_named,
    heads_a_list,
    is_column_name,
    is_title,
    is_topic,
    label_of,
)
from gamenight.games.activity.words.reading.table import (
    MAX_COLUMNS,
    MIN_TASKS,
    SAMPLE,
    Row,
    Table,
    is_no_word,
    mostly,
)

TITLE_ROWS = 20
LONE_TITLES = 5
"""How many lines may stand above the heading of a single column."""
TASK_HEADING = re.compile("tasks?|задан(ие|ия|не|ні)", re.IGNORECASE)

_TOTAL = re.compile(r"(grand )?total\b[\W\d]*|(итого|всего|усяго|разам)[\W\d]*", re.IGNORECASE)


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
    if not narrow and wide[:1] == [1] and not rows[0].at(0) and rows[1].at(0).isdecimal():
        return 0  # a column of row numbers has no heading
    if narrow or not wide:
        return _heading_of_one(rows)
    for place in wide[:2]:
        row, below = rows[place], rows[place + 1 : SAMPLE]
        if _labels_columns(row, below):
            return place
        if place == wide[0] and below and _opens_table(row, below, by_name_only=by_name_only):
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
    plain = [not label_of(cell) and not is_no_word(cell) for cell in under]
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
    if mostly([*map(is_topic, row.filled)]):
        return True
    if len(names) * 2 >= len(row.filled) or any(column_named(n) is Column.TASK for n in names):
        return True
    capitals = []
    for column, top in enumerate(row.cells[:MAX_COLUMNS]):
        cells = [cell for other in below if (cell := other.at(column))]
        if not top or len(cells) < 3:
            continue
        typed = all(is_no_word(cell) or label_of(cell) for cell in cells)
        if typed and not is_no_word(top) and not label_of(top):
            return True
        if top not in cells and min(Counter(cells).values()) > 2:
            return True
        capitals.append(top[0].isupper() and sum(c[0].isupper() for c in cells) * 5 < len(cells))
    return bool(capitals) and all(capitals)


def _heading_of_one(rows: Sequence[Row]) -> int | None:
    """Such as “Название”, or “task” under a title. Further down, “word” is a task."""
    top = [row.filled[0] for row in rows[: LONE_TITLES + 1]]
    if _bare_sections(rows) or (top[1:] and _alike(*top[:2])):
        return None
    for place, cell in enumerate(top):
        if heads_a_list(cell) and is_column_name(cell) and not cell.endswith(":"):
            titled = all(" " in title or title.endswith(":") for title in top[:place])
            apart = _is_apart(rows, place) and not _is_apart(rows, place + 1)
            if titled or apart or (TASK_HEADING.fullmatch(cell) and place < 4):
                return place
    if len(rows) <= MIN_TASKS or (first := top[0]).endswith(":"):
        return None
    named = is_column_name(first) or is_topic(first) or bool(label_of(first))
    plural = is_topic(first) and first[0].isupper() and first.endswith(("s", "S", "ы", "ые", "ии"))
    capital, apart = _only_capital(rows), _stands_alone(rows)
    signs = named + capital + apart + (apart and " " in first)
    counts = first in ("0", str(len(rows) - 1))
    return 0 if is_title(first) or plural or counts or signs > 1 else None


def may_be_heading(rows: Sequence[Row]) -> bool:
    """Whether a list's first task shows one sign of a heading. It takes two to leave it out."""
    first = rows[0].at(0) if len(rows) > MIN_TASKS else ""
    named = is_column_name(first) or is_topic(first)
    return bool(first) and (named or _only_capital(rows) or _stands_alone(rows))


def _only_capital(rows: Sequence[Row]) -> bool:
    first, *others = (row.filled[0] for row in rows[:SAMPLE])
    styles = (str.isupper, lambda text: text[0].isupper())
    return any(style(first) and sum(map(style, others)) * 10 < len(others) for style in styles)


def _stands_alone(rows: Sequence[Row]) -> bool:
    """Whether an empty line follows the first, and that is not the list's way."""
    return _is_apart(rows, 1) and not _is_apart(rows, 2) and not _is_apart(rows, 3)


def _is_apart(rows: Sequence[Row], place: int) -> bool:
    return 0 < place < len(rows) and rows[place].line > rows[place - 1].line + 1


def parted(table: Table, headed: bool | None) -> tuple[Row | None, list[Row], list[str]]:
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


def in_sections(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Rows with what their sections give, and the titles of the sections that give nothing."""
    lone = [row.filled[0] if len(row.filled) == 1 else "" for row in rows]
    bare = _bare_sections(rows)
    if (
        rows
        and _TOTAL.fullmatch(rows[-1].filled[0])
        and (not lone[-1].isalpha() or len(rows[0].filled) > 1)
    ):
        rows, lone = rows[:-1], lone[:-1]
    result, skipped, section, empty = [], [], Label(), False
    for place, (row, cell) in enumerate(zip(rows, lone, strict=True)):
        if cell.endswith(":") or place in bare:
            label = label_of(cell)
            # A title that names nothing ends the section before it, unless it directly follows.
            section = label.over(section) if label or empty else Label()
            skipped += [] if label else [cell.removesuffix(":")]
            empty = True
        else:
            result.append(evolve(row, label=row.label.over(section)) if section else row)
            empty = False
    return result, skipped


def _bare_sections(rows: Sequence[Row]) -> set[int]:
    """The places of lines such as “Easy”. They are tasks unless the list opens with one."""
    lone = {p: row.filled[0] for p, row in enumerate(rows) if len(row.filled) == 1}
    first = next((p for p in lone if not lone[p].endswith(":") or label_of(lone[p])), None)
    if first is None or lone[first].endswith(":") or not label_of(lone[first]):
        return set()
    labels = {
        place: label
        for place, cell in lone.items()
        if cell[0].islower() == lone[first][0].islower() and (label := label_of(cell))
    }
    apart = {p for p in labels if p <= first + 1 or _is_apart(rows, p) or p - 1 in labels}
    if any(_is_apart(rows, place) for place in apart - {first}):
        labels = {place: labels[place] for place in apart}
    else:
        # “Draw” is then a task under “Easy”, and so are “act”, “mime” and “draw” among verbs.
        kind = bool(labels[first].value)
        labels = {p: label for p, label in labels.items() if bool(label.value) == kind}
        if not kind and len(labels) != len(set(labels.values())):
            return set()
    return set(labels) if len(set(labels.values())) > 1 and len(labels) * 2 < len(rows) else set()


def _alike(one: str, other: str) -> bool:
    return re.sub(r"\d", "", one) == re.sub(r"\d", "", other)
