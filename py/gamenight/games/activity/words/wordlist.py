"""Reading a list of own words as people save it, and writing one for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import product

from attrs import frozen

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say, say_n
from gamenight.games.activity.rules.figures import COLOURS, PILES, TASK_LIMIT, Method
from gamenight.games.activity.words.deck import Entry
from gamenight.games.activity.words.encoding import decode
from gamenight.games.activity.words.headings import method_named, value_named
from gamenight.games.activity.words.layout import Row, rows_of

MAX_BYTES = 2_000_000
_FORMULA = re.compile(r"'*[=+@-]")
"""A spreadsheet would calculate such a cell, unless an apostrophe comes first."""


@frozen
class WordList:
    entries: tuple[Entry, ...]
    repeats: int = 0
    """How many tasks were left out because they came twice."""


@frozen
class _Wish:
    """A task, and its method and value where the list gives them."""

    text: str
    method: Method | None
    value: int | None


def read_wordlist(content: bytes | str) -> WordList:
    """A file or pasted text. Raises Refusal with the cause."""
    size = len(content.encode(errors="replace") if isinstance(content, str) else content)
    if size > MAX_BYTES:
        raise Refusal(say("The list is too large: the limit is 2 MB."))
    text = decode(content) if isinstance(content, bytes) else content
    rows = rows_of(text.replace("\ufeff", ""))
    wishes: dict[str, _Wish] = {}
    for wish in map(_read_row, rows):
        wishes.setdefault(wish.text.casefold().replace("ё", "е"), wish)
    if len(wishes) < len(COLOURS):
        reason = say_n(
            "The list is too short to play: it has {n} different task, and a card needs six.",
            "The list is too short to play: it has {n} different tasks, and a card needs six.",
            len(wishes),
        )
        raise Refusal(reason)
    return WordList(_dealt_evenly(list(wishes.values())), len(rows) - len(wishes))


def write_wordlist(entries: Sequence[Entry]) -> bytes:
    """CSV with the byte-order mark by which Excel knows UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["task", "method", "value"])
    for entry in entries:
        guard = "'" if _FORMULA.match(entry.text) else ""
        writer.writerow([guard + entry.text, entry.method.value, entry.value])
    return file.getvalue().encode("utf-8-sig")


def _read_row(row: Row) -> _Wish:
    text = row.task.removeprefix("'") if _FORMULA.match(row.task) else row.task
    method, value = method_named(row.method), value_named(row.value)
    if len(text) > TASK_LIMIT:
        reason = say(
            "Line {line}: “{text}” is too long. A task has at most {limit} characters.",
            line=row.line,
            text=excerpt(text),
            limit=TASK_LIMIT,
        )
    elif method is None and row.method.strip("-–—"):
        reason = say(
            "Line {line}: “{text}” is not a method. Write draw, explain or mime, or nothing.",
            line=row.line,
            text=excerpt(row.method),
        )
    elif value is None and row.value.strip("-–—"):
        reason = say(
            "Line {line}: “{text}” is not a value. Write 3, 4 or 5, or nothing.",
            line=row.line,
            text=excerpt(row.value),
        )
    else:
        return _Wish(text, method, value)
    raise Refusal(reason)


def _dealt_evenly(wishes: list[_Wish]) -> tuple[Entry, ...]:
    """Each task goes to the emptiest pool that it may. Those with the least choice go first."""
    counts: Counter[object] = Counter()
    entries = {}
    for wish in sorted(wishes, key=lambda wish: (wish.method is None) + (wish.value is None)):
        methods = [wish.method] if wish.method else list(Method)
        pools = product(methods, [wish.value] if wish.value else PILES)
        method, value = min(pools, key=lambda p: (counts[p], counts[p[0]] + counts[p[1]]))
        counts.update([method, value, (method, value)])
        entries[wish.text] = Entry(wish.text, method, value)
    return tuple(entries[wish.text] for wish in wishes)
