"""Text as a table: CSV and its kin, Markdown tables, and flashcard exports."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.reading import json_lists, lists
from gamenight.games.activity.words.reading.columns import heading_at
from gamenight.games.activity.words.reading.headings import label_of
from gamenight.games.activity.words.reading.table import (
    MAX_CELLS,
    MAX_ROWS,
    MIN_TASKS,
    Row,
    Table,
    mostly,
    row_of,
    too_many_cells,
    too_many_tasks,
)

SEPARATORS = "\t;,|"
SAMPLE = 200
"""The lines that the separator is told by."""

_CODE = re.compile(r"\s*(<\?xml|<!doctype|<html|(export |const |var |let )*\w+ ?= ?[\[{])", re.I)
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
_PAIR = re.compile(r" [-–—=] |: ")
_LOOSE_PAIRS = tuple(map(re.compile, (r"(.+?)  +(.+)", r"([^,(]+) \((.+)\)", r"(\D+) (\d+)")))
"""Columns lined up with spaces, a remark in brackets, and a count."""
_CHAT_TIME = re.compile(r"^\[[^\]]*\d:\d\d[^\]]*\] ")


def read_text(text: str) -> Table:
    """Raises Refusal."""
    text = text.replace("\ufeff", "")
    lines = [_blank_if_remark(line) for line in text.splitlines()[: MAX_CELLS + 1]]
    if json_lists.is_json(bare := "\n".join(lines)):
        return json_lists.read_json_table(bare)
    if _CODE.match(text):
        raise Refusal(say("This looks like code or a web page. Paste only the words."))
    if len(lines) + sum(map(text.count, SEPARATORS)) > MAX_CELLS:
        raise too_many_cells()
    if sum(bool(line.strip(SEPARATORS + " ")) for line in lines) > MAX_ROWS:
        raise too_many_tasks()
    if lines and _ANKI.match(lines[0]):
        return _anki(lines)
    lines = _cards_on_lines(lines)
    return _loose_pairs(lines) or _table(lines) or _pairs(lines) or lists.read_list(lines)


def _blank_if_remark(line: str) -> str:
    return "" if line.lstrip().startswith(("sep=", '"sep=', "```", "// ")) else line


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
    sparse = not headed and len(several) * 2 < len(rows)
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
        mostly([*map(mark.search, sample)]) for mark in (lists.MARKER, _PAIR)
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


def _loose_pairs(lines: list[str]) -> Table | None:
    """Only where every line has the same shape, and each a word of its own before the rest."""
    texts = {
        n: lists.unmarked(line.strip()[:1000]) for n, line in enumerate(lines, 1) if line.strip()
    }
    for shape in _LOOSE_PAIRS if len(texts) >= MIN_TASKS else ():
        if all(map(shape.fullmatch, texts.values())):
            rows = [row_of(n, shape.split(text)[1:3]) for n, text in texts.items()]
            fronts = {row.at(0) for row in rows} - {""}
            if len(fronts) == len(rows) and not re.search(r"[\t;,|]", "".join(fronts)):
                return Table(rows, front=0)
    return None


def _pairs(lines: list[str]) -> Table | None:
    """Flashcards as people type them: “anchor – якорь”."""
    numbered = [
        (n, lists.unmarked(_CHAT_TIME.sub("", line)))
        for n, line in enumerate(lines, 1)
        if line.strip()
    ]
    split = [
        (n, _PAIR.split(line, maxsplit=1)) for n, line in numbered if not _RULE.fullmatch(line)
    ]
    pairs = [cells for _, cells in split if len(cells) > 1]
    if len(pairs) < MIN_TASKS or len(pairs) * 3 < len(split) * 2:
        return None
    listing = mostly(["," in back for _, back in pairs])
    if listing and mostly([label_of(front) for front, _ in pairs]):
        return None
    rows = [row_of(number, cells) for number, cells in split]
    return Table([row for row in rows if row.cells], front=0, doubtful=listing)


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
