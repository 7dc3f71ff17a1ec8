"""A list of own words: read from a file or pasted text, and written for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product

from attrs import evolve, frozen

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text, say, say_n
from gamenight.games.activity.rules.editions import MAX_TASKS, PILES, TASK_LIMIT, Method
from gamenight.games.activity.words.deck import Entry, task_key
from gamenight.games.activity.words.reading import files
from gamenight.games.activity.words.reading.columns import Layout, lay_out
from gamenight.games.activity.words.reading.delimited import read_text
from gamenight.games.activity.words.reading.headings import Label, is_column_name, label_of
from gamenight.games.activity.words.reading.table import MIN_TASKS, Row, Table, too_many_tasks

_FORMULA = re.compile(r"'*[=+@-]")
"""A spreadsheet would calculate such a cell, unless an apostrophe comes first."""
_SCALE = re.compile("(?i)difficulty|level|complexity|сложность|уровень|складанасць|узровень")
_SEVERAL = re.compile(r"(?i)\b(words|слова|словы)\b")
_NOTHING = re.compile(r"(?i)[-–—?]*|n/?a|null|none|any|любой|любы")
SHOWN_TITLES = 5


@frozen
class WordList:
    entries: tuple[Entry, ...]
    repeats: int = 0
    """How many tasks were left out because they came twice."""


def read_table(content: bytes | str, encoding: str | None = None, *, whole: bool = False) -> Table:
    """A file or pasted text. With `whole`, no line is split. Raises Refusal with the cause."""
    if isinstance(content, str):
        if len(content.encode(errors="replace")) > files.MAX_BYTES:
            raise Refusal(say("The list is too large: the limit is 2 MB."))
        return read_text(content, whole=whole)
    if files.library_for(content) is files.LOAD_WORKBOOK:
        return files.read_workbook(content)
    encoding, other = (encoding, None) if encoding else files.detect_encoding(content)
    table = read_text(files.decode(content, encoding), whole=whole)
    return evolve(table, encoding=encoding, other_encoding=other)


def read_wordlist(content: bytes | str) -> WordList:
    """With every choice guessed. Raises Refusal."""
    table = read_table(content)
    return words_in(table, lay_out(table))


def words_in(table: Table, layout: Layout) -> WordList:
    """Raises Refusal."""
    if table.separator and layout.heading:
        _check_widths(layout.rows, layout.heading, table.separator)
    found = list(_labelled_tasks(layout))
    if len(found) > MAX_TASKS:
        raise too_many_tasks()
    entries = spread(found)
    if len(entries) < MIN_TASKS:
        reason = say_n(
            "The list is too short to play: it has {n} different task, and a card needs six.",
            "The list is too short to play: it has {n} different tasks, and a card needs six.",
            len(entries),
        )
        raise Refusal(reason)
    return WordList(entries, len(found) - len(entries))


def guesses_made(table: Table, layout: Layout) -> Iterator[Text]:
    """What the reader left out or could not tell, so that no mistake of its is silent."""
    if name := table.other_encoding:
        yield say("The encoding is a guess. If the letters look wrong, choose {name}.", name=name)
    if table.split:
        yield say("Each line is split in two, like a flashcard.")
    heading = layout.heading.filled if layout.heading else []
    plain = len(heading) > 1 and any(is_column_name(cell) or label_of(cell) for cell in heading)
    if titles := (*(() if plain else heading), *layout.titles):
        yield say("Headings ({titles}) are left out.", titles=_some(titles))
    if table.unread:
        yield say("The other sheets ({titles}) are not read.", titles=_some(table.unread))
    if layout.doubt:
        yield say("“{text}” is read as a task, but may be a heading.", text=excerpt(layout.doubt))


def _some(titles: Sequence[str]) -> tuple[str, ...]:
    return (*map(excerpt, titles[:SHOWN_TITLES]), *["…"] * (len(titles) > SHOWN_TITLES))


def write_wordlist(entries: Sequence[Entry]) -> bytes:
    """CSV with the byte-order mark by which Excel knows UTF-8. What was not given stays empty."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(_cells(entries))
    return file.getvalue().encode("utf-8-sig")


def as_text(entries: Sequence[Entry]) -> str:
    """For editing: a task on each line if that reads back the same, and else a table."""
    lines = "\n".join(entry.text for entry in entries)
    if not any(entry.method_given or entry.value_given for entry in entries):
        with suppress(Refusal):
            if read_wordlist(lines).entries == tuple(entries):
                return lines
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(_cells(entries))
    return file.getvalue()


def _cells(entries: Sequence[Entry]) -> Iterator[tuple[object, ...]]:
    yield "task", "method", "value"
    for entry in entries:
        guard = "'" if _FORMULA.match(entry.text) else ""
        method = entry.method.value if entry.method_given else ""
        yield guard + entry.text, method, entry.value if entry.value_given else ""


def spread(found: Iterable[tuple[str, Label]]) -> tuple[Entry, ...]:
    """Each task, once, in the emptiest pool that its label allows. The least free go first."""
    tasks: dict[str, tuple[str, Label]] = {}
    for text, label in found:
        tasks.setdefault(task_key(text), (text, label))
    counts: Counter[object] = Counter()
    entries = {}
    for text, label in sorted(tasks.values(), key=lambda t: (not t[1].method) + (not t[1].value)):
        methods = [label.method] if label.method else list(Method)
        pools = product(methods, [label.value] if label.value else PILES)
        method, value = min(pools, key=lambda p: (counts[p], counts[p[0]] + counts[p[1]]))
        counts.update([method, value, (method, value)])
        entries[text] = Entry(
            text, method, value, method_given=bool(label.method), value_given=bool(label.value)
        )
    return tuple(entries[text] for text, _ in tasks.values())


def _check_widths(rows: Sequence[Row], heading: Row, separator: str) -> None:
    """A few rows that are wider than the rest have lost their quotes. Many are only unheaded."""
    wider = [row for row in rows if len(row.cells) > len(heading.cells)]
    if wider and len(wider) * 2 < len(rows) and separator != "\t":
        reason = say(
            "Line {line} has more cells than the header. Put a task with “{mark}” in quotes.",
            line=wider[0].line,
            mark=separator,
        )
        raise Refusal(reason)


def _labelled_tasks(layout: Layout) -> Iterator[tuple[str, Label]]:
    scale = _scale(layout)
    places = [(row, column) for row in layout.rows for column in layout.tasks]
    if any(layout.tasks.values()):
        places.sort(key=lambda place: place[1])
    listing = {column for column in layout.tasks if _holds_lists(layout, column)}
    cells = (
        (row, column, text.strip())
        for row, column in places
        for text in (re.split("[,;]", row.at(column)) if column in listing else [row.at(column)])
    )
    for row, column, text in cells:
        if not text:
            continue
        text = text.removeprefix("'") if _FORMULA.match(text) else text
        method, value = row.at(layout.method), row.at(layout.value)
        label = Label(label_of(method).method, scale.get(value) or label_of(value).value)
        unread = ("" if label.method else method), ("" if label.value else value)
        if problem := _problem(row.line, text, *unread):
            raise Refusal(problem)
        yield text, label.over(layout.tasks[column]).over(row.label)


def _holds_lists(layout: Layout, column: int) -> bool:
    """As the answers to a form's “Your words” do, with commas between them."""
    if not layout.heading or not _SEVERAL.search(layout.heading.at(column)):
        return False
    cells = [cell for row in layout.rows if (cell := row.at(column))]
    return sum(bool(re.search("[,;]", cell)) for cell in cells) * 2 > len(cells)


def _scale(layout: Layout) -> dict[str, int]:
    """Difficulties that are numbers, such as 1 to 3 or 1 to 10, spread over the piles."""
    cells = {row.at(layout.value) for row in layout.rows} - {""}
    if not cells or not all(cell.isdecimal() and len(cell) < 4 for cell in cells):
        return {}
    numbers = {cell: int(cell) for cell in cells}
    low = min(*numbers.values(), 1)
    high = max(*numbers.values(), low + 2)
    graded = layout.heading and _SCALE.search(layout.heading.at(layout.value))
    if set(numbers.values()) <= set(PILES) or not (graded or high == low + 2):
        return {}
    return {cell: PILES[round((n - low) * 2 / (high - low))] for cell, n in numbers.items()}


def _problem(line: int, text: str, bad_method: str, bad_value: str) -> Text | None:
    if len(text) > TASK_LIMIT:
        return say(
            "Line {line} has “{text}”, which is too long. A task has at most {limit} characters.",
            line=line,
            text=excerpt(text),
            limit=TASK_LIMIT,
        )
    if not _NOTHING.fullmatch(bad_method):
        return say(
            "Line {line} has “{text}”, which is no method. Write draw, explain, mime or nothing.",
            line=line,
            text=excerpt(bad_method),
        )
    if not _NOTHING.fullmatch(bad_value):
        return say(
            "Line {line} has “{text}”, which is no value. Write 3, 4 or 5, or nothing.",
            line=line,
            text=excerpt(bad_value),
        )
    return None
