"""A file's bytes as text, or as the sheets of a workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

from attrs import evolve

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.games.activity.words.reading.headings import is_topic, label_of
from gamenight.games.activity.words.reading.table import (
    MAX_CELLS,
    MAX_ROWS,
    Row,
    Table,
    row_of,
    too_many_cells,
    too_many_tasks,
)
from gamenight.ports.code import Lazy

MAX_BYTES = 2_000_000
MAX_UNPACKED = 10_000_000
DETECT: Lazy[Callable[..., Any]] = Lazy("chardet:detect")
LOAD_WORKBOOK: Lazy[Callable[..., Any]] = Lazy("openpyxl:load_workbook")

DETECTED = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1251", "cp1252", "koi8-r", "cp866"),
)
"""With more code pages to choose from, chardet misreads English that has a few accents."""
TWINS = {"cp1251": "KOI8-R", "koi8-r": "Windows-1251"}
"""Each has small letters on the bytes of its twin's capitals, and chardet prefers small ones."""
LEAST_CONFIDENCE = 0.1
FULL_CONFIDENCE = 0.15
"""Misread capitals stay below this, but so does some text that is mostly Latin."""
ENCODINGS = {
    "utf-8": say("Unicode (UTF-8)"),
    "utf-16": say("Unicode (UTF-16)"),
    "cp1251": say("Cyrillic (Windows-1251)"),
    "koi8-r": say("Cyrillic (KOI8-R)"),
    "cp866": say("Cyrillic (DOS)"),
    "mac-cyrillic": say("Cyrillic (Mac)"),
    "cp1252": say("Western (Windows-1252)"),
    "mac-roman": say("Western (Mac)"),
    "cp1250": say("Central European (Windows-1250)"),
    "cp1257": say("Baltic (Windows-1257)"),
    "cp1254": say("Turkish (Windows-1254)"),
}
"""What the preview offers. The builder ships these codecs."""

_ZIP = b"PK\x03\x04"
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_UNREADABLE = say("This kind of file cannot be read. Save it as .xlsx, CSV or plain text.")


class UnknownEncoding(Refusal):
    """The player must name one."""


def library_for(content: bytes) -> Lazy[Callable[..., Any]]:
    """What the page must load before it reads this file. Raises Refusal, to spare that."""
    if len(content) > MAX_BYTES:
        raise Refusal(say("The list is too large: the limit is 2 MB."))
    if content.startswith(_DOCUMENTS):
        raise Refusal(_UNREADABLE)
    if not content.startswith(_ZIP):
        return DETECT
    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Refusal(say("The spreadsheet is damaged.")) from None
    # zipfile unpacks no more than a member declares.
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise Refusal(say("The spreadsheet is too large: the limit is 10 MB, unpacked."))
    if not any(member.filename.startswith("xl/") for member in members):
        raise Refusal(_UNREADABLE)
    return LOAD_WORKBOOK


def detect_encoding(content: bytes) -> tuple[str, str | None]:
    """Its name, and its twin if the text may be in that instead. Raises Refusal."""
    found = DETECT.get()(
        content, include_encodings=DETECTED, max_bytes=MAX_BYTES, compat_names=False
    )
    if found["encoding"] is None:
        raise Refusal(say("This is not a text file. Save the list as CSV or plain text."))
    encoding, confidence = found["encoding"], found["confidence"]
    if encoding == "koi8-r" and confidence < LEAST_CONFIDENCE:
        reason = say("The encoding cannot be told. Cyrillic in capitals is often Windows-1251.")
        raise UnknownEncoding(reason)
    return encoding, TWINS.get(encoding) if confidence < FULL_CONFIDENCE else None


def decode(content: bytes, encoding: str) -> str:
    """Raises Refusal."""
    try:
        text = content.decode(encoding).rstrip("\x1a")
    except LookupError:
        raise Refusal(say("There is no encoding “{name}”.", name=excerpt(encoding))) from None
    except ValueError:
        reason = say("The text is damaged, or its encoding is not {name}.", name=excerpt(encoding))
        raise Refusal(reason) from None
    if _CONTROL.search(text):
        raise Refusal(say("This is not a text file. Save the list as CSV or plain text."))
    return text


def read_workbook(content: bytes) -> Table:
    """The longest sheet, with those that are headed like it, or also named for levels or topics."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            sheets = {title: rows for title, rows in _sheets(content) if rows}
    except Refusal:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise Refusal(say("The spreadsheet is damaged.")) from None
    if not sheets:
        return Table(())
    longest = max(sheets, key=lambda title: len(sheets[title]))
    # A lone “Sheet3” or “4” is only a sheet's number.
    named = [title for title in sheets if label_of(title) and not title.isdigit()]
    topics = [title for title in sheets if is_topic(title)]
    alike = [title for title in sheets if sheets[title][0].cells == sheets[longest][0].cells]
    taken = named if longest in named else topics if longest in topics and len(alike) < 2 else alike
    rows = [
        evolve(row, label=label_of(title)) if title in named else row
        for title in taken
        for place, row in enumerate(sheets[title])
        if place or row.filled != [title]
    ]
    return Table(rows, unread=tuple(title for title in sheets if title not in taken))


def _sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    book = LOAD_WORKBOOK.get()(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    )
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs write them wrong
        rows = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) + 1
            if cells > MAX_CELLS:
                raise too_many_cells()
            if (row := row_of(line, [_shown(value) for value in values])).cells:
                rows.append(row)
            if len(rows) > MAX_ROWS:
                raise too_many_tasks()
        yield sheet.title, rows


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
