"""Text that is no table: a task on each line or between commas, perhaps in sections."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.games.activity.words.reading.headings import Label, is_column_name, label_of
from gamenight.games.activity.words.reading.table import (
    MIN_TASKS,
    Row,
    Table,
    clean,
    mostly,
    row_of,
)

MARKER = re.compile(
    r"^\s*(?:\(?[0-9]{1,5}[.)](?![0-9])\)?|[0-9]{1,5} ?[-–—:] |[-–—*+] |[-•·◦▪☐✓]) ?(?:\[[ xX]\] )?"
)
SEPARATORS = "\t;,|"
WRAPPED_LINES = 4

_BARE_NUMBER = re.compile(r"([0-9]{1,5}) ")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_RULE = re.compile(r"[-=_*]{3,}")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__|`)(?=\S)([^*`]{1,200}?)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]*\)")
_DECORATED = re.compile(r"#+ .+|\[.+\]|[-=]{2,}.*[^-=].*[-=]{2,}|\*\*+ .+ \*\*+|.+:(\*\*)?")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_REMARK = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_MARKUP = re.compile(r"</?(?:b|i|u|br|div|span|p|font|img|em|strong)\b[^<>]*>|\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*\}\}")


@frozen
class _Line:
    number: int
    text: str
    marked: bool
    indent: int
    apart: bool
    """Whether it is the first, or follows an empty line."""
    underlined: bool


def plain(text: str) -> str:
    """Without Markdown's emphasis and links."""
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def without_html(cell: str) -> str:
    """Anki keeps a field as HTML."""
    if not re.search(r"[<&\[{]", cell):
        return cell
    bare = _MARKUP.sub(
        lambda tag: " " * tag[0].startswith(("<br", "<div", "<p")), _CLOZE.sub(r"\1", cell)
    )
    return re.sub(r"&(#[0-9]{2,6}|[a-z]{2,8});", lambda entity: html.unescape(entity[0]), bare)


def unmarked(text: str) -> str:
    return plain(MARKER.sub("", text))


def read_list(texts: Sequence[str]) -> Table:
    """Raises Refusal where a line could be one task or several."""
    lines = _without_counting(list(_lines(texts)))
    if cards := _cards(lines):
        return cards
    titles = _titles(lines)
    tasks = [line for line in lines if line.number not in titles]
    separator = _separator(tasks)
    rows = []
    for line in lines:
        if line.number in titles:
            # From here on a title is known by its colon, as in any other table.
            rows.append(row_of(line.number, [plain(line.text).strip("#[]-=*: ") + ":"]))
            continue
        text = line.text
        if separator and (named := re.match(r"([^,;:]+): (.+)", text)):
            rows.append(row_of(line.number, [named[1] + ":"]))
            text = named[2]
        rows += (_task(line.number, cell) for cell in _cells(text, separator))
    single = not separator and not any(line.marked for line in lines[:1])
    return Table([row for row in rows if row.cells], headed=None if single else False)


def _lines(texts: Sequence[str]) -> Iterator[_Line]:
    apart = True
    for number, text in _unwrapped(texts):
        bare = without_html(text).strip(SEPARATORS + " \u00a0")
        if not clean(bare) or _RULE.fullmatch(bare):
            apart = True
            continue
        marker = (
            None
            if _DECORATED.fullmatch(bare) and bare[-1] in "-=*" and bare[1] != " "
            else MARKER.match(bare)
        )
        underlined = apart and _RULE.fullmatch("".join(texts[number : number + 1])) is not None
        indent = len(text) - len(text.lstrip())
        yield _Line(
            number, bare[marker.end() if marker else 0 :], bool(marker), indent, apart, underlined
        )
        apart = False


def _unwrapped(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The lines with their numbers. A spreadsheet quotes a cell that it saves on several."""
    start = 0
    while start < len(lines):
        end = start + 1
        if lines[start].startswith('"') and lines[start].count('"') % 2:
            ends = range(end + 1, start + WRAPPED_LINES + 1)
            end = next((n for n in ends if _QUOTED.fullmatch(" ".join(lines[start:n]))), end)
        yield start + 1, " ".join(lines[start:end])
        start = end


def _without_counting(lines: list[_Line]) -> list[_Line]:
    """A bare number is kept, as in “101 dalmatians”, unless the lines count up."""
    found = [None if line.marked else _BARE_NUMBER.match(line.text) for line in lines]
    counted = [int(number[1]) for number in found if number]
    if len(counted) * 2 <= len(lines) or counted != sorted(set(counted)):
        return lines
    return [
        evolve(line, text=line.text[number.end() :], marked=True) if number else line
        for line, number in zip(lines, found, strict=True)
    ]


def _cards(lines: list[_Line]) -> Table | None:
    """Many short blocks of one length: perhaps each a word with its forbidden words."""
    starts = [place for place, line in enumerate(lines) if line.apart]
    lengths = {end - start for start, end in pairwise([*starts, len(lines)])}
    if len(starts) < MIN_TASKS or len(lengths) > 1 or (length := lengths.pop()) not in range(2, 8):
        return None
    blocks = (lines[start : start + length] for start in starts)
    rows = [row_of(b[0].number, [plain(line.text).strip("#: ") for line in b]) for b in blocks]
    if any(label_of(row.at(0)) for row in rows):
        return None
    return Table([row for row in rows if row.cells], headed=False, doubtful=True)


def _titles(lines: list[_Line]) -> set[int]:
    """The numbers of the lines that head the list or a section, or are prose around bullets."""
    titles = {
        line.number
        for line in lines
        if line.underlined or (_DECORATED.fullmatch(line.text) and not line.marked)
    }
    pairs = list(pairwise(lines))
    titles |= {
        line.number
        for line, below in pairs
        if _BOLD.fullmatch(line.text)
        and line.apart
        and not line.marked
        and not _BOLD.fullmatch(below.text)
    }
    remarks = {line.number for line in lines if line.text.startswith("#")}
    titles |= remarks if len(remarks) * 3 < len(lines) else set()
    rest = [line for line in lines if line.number not in titles]
    if sum(line.marked for line in rest) * 2 > len(rest):
        first = next(line.number for line in rest if line.marked)
        titles |= {ln.number for ln in rest if not ln.marked and (ln.apart or ln.number < first)}
        titles |= {ln.number for ln in rest if not ln.marked and label_of(ln.text)}
        parents = [
            ln for ln, below in pairs if ln.marked and below.marked and below.indent > ln.indent + 1
        ]
        if len(parents) >= MIN_TASKS and not mostly([label_of(line.text) for line in parents]):
            raise _ambiguous(parents[0])
        return titles | {line.number for line in parents}
    # Blocks whose first lines are written otherwise than the rest: “ANIMALS”, “cat”, “dog”.
    firsts = [line for line, below in pairs if line.apart and not below.apart]
    others = [line.text for line in rest if not line.apart]
    for style in (str.isupper, lambda text: text[:1].isupper()):
        if (
            len(firsts) > 1
            and all(style(ln.text) for ln in firsts)
            and sum(map(style, others)) * 5 < len(others)
        ):
            titles |= {line.number for line in firsts if "," not in line.text}
    for line, below in pairs[:1]:
        several = "," in below.text and below.text.count(",") > 2 and "," not in line.text
        alone = (
            below.apart and not mostly([ln.apart for ln in lines]) and not is_column_name(line.text)
        )
        if (" " in line.text and several) or (
            alone and "," not in line.text and line.text[0].isupper()
        ):
            titles.add(line.number)
    return titles


def _separator(lines: list[_Line]) -> str:
    """What parts the tasks within a line, if anything does. A few commas belong to their tasks."""
    if mostly([line.marked for line in lines]) and len(lines) >= MIN_TASKS:
        return ""
    bare = [(line, _QUOTED.sub("", line.text)) for line in lines]
    used = [mark for mark in SEPARATORS if any(mark in text for _, text in bare)]
    for mark in used:
        several = [(line, text.count(mark) + 1) for line, text in bare if mark in text]
        if mark == "," and len(several) * 3 <= len(lines) and all(n < 4 for _, n in several):
            continue
        if (
            len(used) > 1
            and min(sum(t.count(m) for _, t in bare) for m in used) * 3 > len(lines) - 1
        ):
            raise _ambiguous(next(line for line, text in bare if used[0] in text))
        if len(lines) - len(several) > len(several) or (
            len(lines) > 2 and all(n == 2 for _, n in several)
        ):
            raise _ambiguous(several[0][0])
        return mark
    return ""


def _cells(text: str, separator: str) -> list[str]:
    if not separator:
        return [text[1:-1].replace('""', '"') if _QUOTED.fullmatch(text) else text]
    try:
        cells = next(
            csv.reader([text.removesuffix(".")], delimiter=separator, skipinitialspace=True)
        )
    except csv.Error:
        cells = [text]
    return [MARKER.sub("", cell) for cell in cells]


def _task(number: int, text: str) -> Row:
    """A remark such as “(draw, 4)” gives the method and the value."""
    text = plain(clean(text))
    if len(text) > 2 and text[0] == text[-1] == "'":
        text = text[1:-1]
    remark = _REMARK.fullmatch(text) if text.endswith((")", "]")) else None
    label = label_of(remark[2]) if remark else Label()
    return row_of(number, [remark[1] if remark and label else text], label)


def _ambiguous(line: _Line) -> Refusal:
    reason = say(
        "Line {line}, “{text}”, may be one task or several. "
        "Give each task a line of its own, or put it in quotes.",
        line=line.number,
        text=excerpt(line.text),
    )
    return Refusal(reason)
