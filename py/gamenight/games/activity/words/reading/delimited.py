"""Text as a table: CSV and its kin, Markdown tables, and flashcard exports."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.reading import json_lists, lists, pairs
from gamenight.games.activity.words.reading.headings import label_of
from gamenight.games.activity.words.reading.outline import TASK_HEADING, heading_at
from gamenight.games.activity.words.reading.table import (
    MAX_CELLS,
    MAX_ROWS,
    MIN_TASKS,
    SAMPLE,
    SEPARATORS,
    Row,
    Table,
    mostly,
    row_of,
    too_many_cells,
    too_many_tasks,
)

_CODE = re.compile(
    r"\s*(<(\?xml|!doctype|html|[uo]l|li|table|resources|string)\b"
    r"|(insert into|create table) \S+ ?[(v]"
    r"|[\w .:\[\]<>]{1,80}(= ?[\[{(]|[\[{]\n)|\[[^\]\n\d]+,)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r'"?sep=.*|```.*|// .*|/\*.*\*/|<!--.*-->|(\w+:? )?https?://[^\s,;|]+'
    r"|[^,]+, \[.{0,20}\d:\d\d.{0,9}\]"  # the line above a message that is copied from Telegram
)
_RULE = re.compile(r"[-=_:| ]{3,}")
_ANKI = re.compile(r"#(separator|html|tags|columns|deck|notetype|(?:\w+) column):(.*)")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_TIME = re.compile(
    r"\s*\[?(?=.{0,14}\d([:]\d\d|[-./]\d\d?[-./]\d))"
    r"\d[-\d./:, ]{3,22}\d(\s[AP]M)?\]?( -)? (?=[^\t;,|]+$)"
)
"""Before a chat's message, or a log's entry."""


def read_text(text: str, *, whole: bool = False) -> Table:
    """With `whole`, each line is one task. Raises Refusal."""
    text = text.replace("\ufeff", "")
    lines = text.splitlines()[: MAX_CELLS + 1]
    lines = ["" if _REMARK.fullmatch(line.strip()) else line for line in lines]
    if json_lists.is_json(bare := "\n".join(lines)):
        return json_lists.read_json_table(bare)
    if _CODE.match(bare):
        raise Refusal(say("This looks like code or a web page. Paste only the words."))
    if len(lines) + sum(map(text.count, SEPARATORS)) > MAX_CELLS:
        raise too_many_cells()
    filled = sum(bool(line.strip(SEPARATORS + " ")) for line in lines)
    if max(filled, *map(max(lines, key=len, default="").count, SEPARATORS)) > MAX_ROWS:
        raise too_many_tasks()
    if lines and _ANKI.match(lines[0]):
        return _anki(lines)
    first = next(filter(str.strip, lines), "")
    if whole or TASK_HEADING.fullmatch(first.strip()):
        return lists.read_list(lines, whole=True)
    lines = _cards_on_lines(_without_times(lines))
    table = pairs.aligned(lines) or _table(lines) or pairs.marked(lines)
    return table or lists.read_list(lines)


def _without_times(lines: list[str]) -> list[str]:
    if not mostly([_TIME.match(line) for line in islice(filter(str.strip, lines), SAMPLE)]):
        return lines
    return [line[found.end() :] if (found := _TIME.match(line)) else line for line in lines]


def _cards_on_lines(lines: list[str]) -> list[str]:
    """Quizlet can put a semicolon between cards, and a tab or a comma within each."""
    filled = [line for line in lines if line.strip()]
    cards = filled[0].strip("; ").split(";") if len(filled) == 1 else []
    for mark in ("\t", " - ", ","):
        if len(cards) >= MIN_TASKS and all(mark in card for card in cards):
            return [card.replace(mark, "\t", 1) for card in cards]
    return lines


def _anki(lines: list[str]) -> Table:
    settings = {found[1]: found[2].strip() for found in map(_ANKI.match, lines[:20]) if found}
    named = settings.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.casefold(), named if named in (*SEPARATORS,) else "\t")
    rows = list(_split(["" if _ANKI.match(line) else line for line in lines], separator))
    taken = {value for key, value in settings.items() if key.endswith(" column")}
    front = next(column for column in range(len(taken) + 1) if str(column + 1) not in taken)
    return Table(rows, headed=False, front=front)


def _table(lines: list[str]) -> Table | None:
    """None if the separators that there are belong to a list."""
    body = ["" if _RULE.fullmatch(line) or line.startswith("# ") else line for line in lines]
    sample = list(islice(filter(str.strip, body), SAMPLE))
    tried = {mark: _sampled(sample, mark) for mark in SEPARATORS if mark in "".join(sample)}
    headed = [mark for mark, rows in tried.items() if _is_headed(rows)]
    wide = [mark for mark, rows in tried.items() if _is_table(rows, sample, mark)]
    if not (headed or wide):
        return None
    separator = max(headed or wide, key=lambda mark: _evenness(tried[mark]))
    markdown = separator == "|" and any("|" in line and _RULE.fullmatch(line) for line in lines)
    if separator == "|":
        body = [lists.plain(line.strip().removeprefix("|")) for line in body]
    for number, line in enumerate(lines):
        if line.startswith("# ") and label_of(line):
            body[number] = line
    rows = list(_split(body, separator))
    several = [row for row in rows if len(row.filled) > 1]
    cards = separator == "\t" and all(len(row.cells) == 2 for row in several)
    sparse = not headed and len(several) * 2 <= len(rows)
    return Table(rows, markdown or None, 0 if cards else None, sparse, separator)


def _sampled(sample: list[str], separator: str) -> list[Row]:
    try:
        return list(_split(sample, separator, strict=False))
    except Refusal:
        return []


def _is_headed(rows: list[Row]) -> bool:
    place = heading_at(rows, by_name_only=True)
    return place is not None and len(rows[place].filled) > 1 and _evenness(rows[place:]) > 0


def _evenness(rows: list[Row]) -> float:
    """The share of rows that have the commonest number of cells above one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values(), default=0) / max(len(rows), 1)


def _is_table(rows: list[Row], sample: list[str], separator: str) -> bool:
    rows = [row for row in rows if len(row.filled) > 1 or not row.filled[0].endswith(":")]
    several = [row for row in rows if len(row.filled) > 1]
    if len(several) < 2 and (separator == "," or len(rows) < 3 or not several):
        return False
    if separator == "\t":
        return True
    if separator == "," and any(
        mostly([*map(mark.search, sample)]) for mark in (lists.MARKER, pairs.MARK)
    ):
        return mostly([len(row.cells) > 1 and label_of(row.cells[-1]) for row in rows])
    if any(label_of(cell) for cell in several[-1].cells) and _evenness(rows) > 0.7:
        return True
    typed = mostly([f"{separator} " in line for line in sample if separator in line])
    if typed and separator != "|":
        # Too few rows, or rows of any length, are words with commas between them.
        runs_on = mostly([line.rstrip().endswith(separator) for line in sample[:-1]])
        return len(several) >= MIN_TASKS and _evenness(rows) > 0.7 and not runs_on
    return separator != "," or len(several) * 3 > len(rows)


def _split(lines: Sequence[str], separator: str, *, strict: bool = True) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            last = reader.line_num
            if strict and last > line and sum(t.count('"') for t in lines[line - 1 : last]) % 2:
                raise Refusal(say("Line {line} opens a quote that is never closed.", line=line))
            if (row := row_of(line, [lists.without_html(cell) for cell in cells])).cells:
                yield row
            line = last + 1
    except csv.Error:
        raise Refusal(say("Line {line} is too long, or has a stray quote.", line=line)) from None
