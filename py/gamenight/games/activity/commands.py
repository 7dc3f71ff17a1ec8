"""`gamenight deck`: print the tasks that the page would take from a file."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text
from gamenight.games.activity.words.reading.columns import ALL, Layout, lay_out
from gamenight.games.activity.words.reading.files import MAX_BYTES, UnknownEncoding
from gamenight.games.activity.words.reading.table import Table
from gamenight.games.activity.words.wordlist import guesses_made, read_table, words_in

SHOWN_COLUMNS = 6


def _column(text: str) -> int:
    if text == "all":
        return ALL
    if not (text.isdecimal() and int(text)):
        raise ArgumentTypeError("a column's number, counted from 1, or “all”")
    return int(text)


def _declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="text, CSV, Markdown, JSON or .xlsx")
    add("--column", type=_column, metavar="N", help="the column of tasks, from 1, or “all”")
    add("--heading", action=BooleanOptionalAction, help="whether the first row is a heading")
    add("--whole-lines", action="store_true", help="take each line as one task")
    add("--encoding", metavar="NAME", help="such as cp1250; by default it is detected")
    add("--json", action="store_true", help="print the tasks as JSON")


def _run(arguments: Namespace) -> None:
    with arguments.file.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    try:
        table = read_table(content, arguments.encoding, whole=arguments.whole_lines)
    except UnknownEncoding as refusal:
        raise Refusal(Text(f"{refusal} Add --encoding cp1251, or another.")) from None
    layout = lay_out(table, arguments.column, arguments.heading)
    if not layout.sure:
        raise Refusal(Text(_which_column(layout)))
    words = words_in(table, layout)
    for note in _notes(table, layout, arguments, plain=content.isascii()):
        print(note, file=sys.stderr)
    if arguments.json:
        tasks = [{"text": e.text, "method": e.method, "value": e.value} for e in words.entries]
        print(json.dumps({"tasks": tasks}))
        return
    for entry in words.entries:
        print(f"{entry.value}  {entry.method:7}  {entry.text}")
    print(f"{len(words.entries)} tasks; repeats left out: {words.repeats}")


def _notes(table: Table, layout: Layout, given: Namespace, *, plain: bool) -> Iterator[str]:
    """What the preview would show of the reader's guesses. A `plain` file is ASCII."""
    yield from map(str, guesses_made(table, layout))
    if table.split:
        yield "--whole-lines takes each line as one task."
    if layout.doubt:
        yield "--heading leaves it out."
    unused = table.width - len({*layout.tasks, layout.method, layout.value} - {None})
    if given.column is None and unused and len(layout.tasks) == 1:
        yield f"Column {min(layout.tasks) + 1} of {table.width} is read. --column picks another."
    if not (plain or given.encoding or (table.encoding or "utf").startswith("utf")):
        yield f"Read as {table.encoding}. If letters look wrong, name another with --encoding."


def _which_column(layout: Layout) -> str:
    row = layout.heading or max(layout.rows[:20], key=lambda row: len(row.filled))
    cells = enumerate(row.cells[:SHOWN_COLUMNS], 1)
    shown = ", ".join(f"{number} “{excerpt(cell[:24])}”" for number, cell in cells if cell)
    return f"It is not clear which column holds the tasks: {shown}. Add --column N or --column all."


COMMANDS = (Command("deck", "list the tasks in a word list for Activity", _declare, _run),)
