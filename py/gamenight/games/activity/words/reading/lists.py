"""Text that is no table: a task on each line or between commas, perhaps in sections."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from attrs import evolve, frozen

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import say
from gamenight.games.activity.words.reading.headings import Label, is_title, is_topic, label_of
from gamenight.games.activity.words.reading.table import (
    FORBIDDEN_WORDS,
    MIN_TASKS,
    SAMPLE,
    SEPARATORS,
    Row,
    Table,
    clean,
    mostly,
    row_of,
)

MARKER = re.compile(
    r"^\s*(?:\(?[0-9]{1,5}[.)](?![0-9])\)?|[0-9]{1,5} ?[-–—:] |[-–—*+] |[-•·◦▪☐✓]) ?(?:\[[ xX]\] )?"
)
WRAPPED_LINES = 4

_BARE_NUMBER = re.compile(r"([0-9]{1,5}) ")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_RULE = re.compile(r"[-=_*]{3,}")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__|`)(?=\S)([^*`]{1,200}?)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]*\)")
_DECORATED = re.compile(r"#+ .+|[-=]{2,}.*[^-=].*[-=]{2,}|\*\*+ .+ \*\*+|.+:(\*\*)?")
_TAGGED = re.compile(r"#.+|\[.+\]|<.+>")
"""A title, or the task “#MeToo” or “[REC]”."""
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


def is_decorated(text: str) -> bool:
    return bool(_DECORATED.fullmatch(text) or _TAGGED.fullmatch(text))


def unmarked(text: str) -> str:
    return plain(MARKER.sub("", text))


def read_list(texts: Sequence[str], *, whole: bool = False) -> Table:
    """Raises Refusal where a line could be one task or several, unless lines stay `whole`."""
    lines = _without_counting(list(_lines(texts)))
    if not whole and (cards := _cards(lines)):
        return cards
    titles = _titles(lines)
    tasks = [line for line in lines if line.number not in titles]
    separator = "" if whole else _separator(tasks)
    rows = []
    for line in lines:
        if line.number in titles:
            # From here on a title is known by its colon, as in any other table.
            rows.append(row_of(line.number, [plain(line.text).strip("#[]<>-=*: ") + ":"]))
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
        indent = len(text[: len(text) - len(text.lstrip())].expandtabs())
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
    """Many short blocks, indented or of one length: perhaps words with their forbidden ones."""
    parents = _parents(lines)
    starts = [p for p, ln in enumerate(lines) if (ln.number in parents if parents else ln.apart)]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    lengths = {len(block) - 1 for block in blocks}
    if len(blocks) < MIN_TASKS or not lengths <= set(range(1, FORBIDDEN_WORDS + 1)):
        return None
    rows = [row_of(b[0].number, [plain(line.text).strip("#: ") for line in b]) for b in blocks]
    if (len(lengths) > 1 and not parents) or are_titles([row.at(0) for row in rows]):
        return None
    return Table([row for row in rows if row.cells], headed=False, doubtful=True)


def _parents(lines: list[_Line]) -> set[int]:
    """The numbers of the lines that others are indented under, if most lines are indented."""
    margin = min((line.indent for line in lines), default=0)
    if sum(line.indent > margin + 1 for line in lines) * 2 <= len(lines):
        return set()
    parents = [line for line, below in pairwise(lines) if below.indent > line.indent + 1]
    # Copying often loses the first line's indent.
    if len(parents) == 1 and not (parents[0].marked or _reads_as_title(parents[0].text)):
        return set()
    return {line.number for line in parents}


def _reads_as_title(text: str) -> bool:
    return is_topic(text) or is_title(text) or bool(label_of(text))


def are_titles(texts: Sequence[str]) -> bool:
    known = [*map(_reads_as_title, texts[:SAMPLE])]
    return sum(known) > 1 and sum(known) * 2 >= len(known)


def _titles(lines: list[_Line]) -> set[int]:
    """The numbers of the lines that head the list or a section, or are prose around bullets."""
    titled = (line for line, below in pairwise([*lines, *lines[-1:]]) if _looks_titled(line, below))
    titles = _parents(lines) | {line.number for line in titled}
    tagged = [line for line in lines if _TAGGED.fullmatch(line.text) and not line.marked]
    if len(tagged) * 3 < len(lines):
        titles |= {ln.number for ln in tagged if ln.apart or _reads_as_title(ln.text)}
    rest = [line for line in lines if line.number not in titles]
    if sum(line.marked for line in rest) * 2 > len(rest):
        first = next(line.number for line in rest if line.marked)
        prose = (ln for ln in rest if ln.apart or ln.number < first or label_of(ln.text))
        return titles | {line.number for line in prose if not line.marked}
    return titles | _plain_titles(rest)


def _looks_titled(line: _Line, below: _Line) -> bool:
    if line.underlined:
        return True
    if line.marked:
        return False
    bold = line.apart and _BOLD.fullmatch(line.text) and not _BOLD.fullmatch(below.text)
    return bool(bold or _DECORATED.fullmatch(line.text))


def _plain_titles(lines: list[_Line]) -> set[int]:
    """Titles that only their place, their case or their wording gives away."""
    groups = (group for group in _lines_like_titles(lines) if 0 < len(group) * 2 <= len(lines))
    # Sections start at the top, or under the list's own title.
    return {line.number for group in groups if group[0] in lines[:3] for line in group}


def _lines_like_titles(lines: list[_Line]) -> Iterator[list[_Line]]:
    pairs = [(line, below) for line, below in pairwise(lines) if "," not in line.text]
    opening = [line for line, below in pairs if line.apart and not below.apart]
    alone = [line for line, below in pairs if line.apart and below.apart]
    styles = (str.isupper, lambda text: text[0].isupper())
    styled = ([line for line, _ in pairs if style(line.text)] for style in (*styles, is_title))
    for group in (opening, alone, *styled):
        if are_titles([line.text for line in group]):
            yield group
            break
    below = {line.number: under.text for line, under in pairs}
    for style, group in product(styles, (opening, alone)):
        contrast = all(style(line.text) and not style(below[line.number]) for line in group)
        rare = sum(style(line.text) for line in lines if not line.apart) * 5 < len(lines)
        if len(group) > 1 and contrast and rare:
            yield group
    letters = [line for line, under in pairs if line.text.casefold() == under.text[0].casefold()]
    if len(letters) > 2:
        yield letters
    above_commas = [line for line in opening + alone if below[line.number].count(",") > 1]
    if above_commas and mostly(["," in line.text for line in lines if not line.apart]):
        yield above_commas if len(above_commas) > 1 or " " in above_commas[0].text else []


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
