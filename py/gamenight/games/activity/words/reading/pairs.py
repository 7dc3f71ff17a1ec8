"""Two columns as people type them, with no separator that a spreadsheet would know."""

import re
from collections.abc import Sequence

from gamenight.games.activity.words.reading import lists
from gamenight.games.activity.words.reading.headings import column_named
from gamenight.games.activity.words.reading.table import (
    MAX_COLUMNS,
    MIN_TASKS,
    Table,
    mostly,
    row_of,
)

MARK = re.compile(r" [-/] |(?<!\d)(?: ?(?:[-=]>|[–—→=]|::) ?|:(?!//) ?)|(?<=\d)(?: [–—=] |: )")

_SHAPES = tuple(map(re.compile, (r"(.+?)  +(.+)", r"([^,(]+) \((.+)\)", r"(\D+) (\d+(?:\.\d+)?)")))
"""Columns lined up with spaces, a remark in brackets, and a count."""
_TRANSCRIPTION = re.compile(r" (\[[^\[\]]+\]|/[^/]+/)$")


def aligned(lines: Sequence[str]) -> Table | None:
    """Only where every line has the same shape, and each a word of its own before the rest."""
    texts = {n: text[:1000] for n, text in _texts(lines).items()}
    for shape in _SHAPES if len(texts) >= MIN_TASKS else ():
        if all(map(shape.fullmatch, texts.values())):
            cells = {n: shape.split(text)[1:3] for n, text in texts.items()}
            fronts = {front for front, _ in cells.values()}
            split = mostly([*map(MARK.search, fronts)]) or re.search(r"[\t;,|]", "".join(fronts))
            if len(fronts) == len(cells) and not split:
                return _table(cells)
    return None


def marked(lines: Sequence[str]) -> Table | None:
    """Flashcards such as “anchor – якорь”."""
    cells = {n: MARK.split(text, maxsplit=1) for n, text in _texts(lines).items()}
    pairs = [pair for pair in cells.values() if len(pair) > 1 and all(pair)]
    if len(pairs) < MIN_TASKS or len(pairs) * 3 < len(cells) * 2:
        return None
    if table := _fields({n: pair for n, pair in cells.items() if len(pair) > 1 and all(pair)}):
        return table
    listing = mostly(["," in back for _, back in pairs])
    if listing and lists.are_titles([front for front, _ in pairs]):
        return None
    for number, (front, *back) in cells.items():
        if back == [""] or (not back and lists.is_decorated(front)):
            cells[number] = [front.strip("#[] ") + ":"]
        elif back:
            cells[number] = [_TRANSCRIPTION.sub("", front), *back]
    return _table(cells, doubtful=listing)


def _fields(pairs: dict[int, list[str]]) -> Table | None:
    """Cards with a line for each field: “Word: anchor”, “Hint: ship”."""
    keys = list(dict.fromkeys(key for key, _ in pairs.values()))
    if not 1 < len(keys) <= min(len(pairs) // MIN_TASKS, MAX_COLUMNS):
        return None
    if keys[0] != "Q" and column_named(keys[0]) is None:
        return None
    cards: list[tuple[int, dict[str, str]]] = []
    for number, (key, text) in pairs.items():
        if not cards or key in cards[-1][1]:
            cards.append((number, {}))
        cards[-1][1][key] = text.strip('"')
    rows = (row_of(number, [card.get(key, "") for key in keys]) for number, card in cards)
    return Table([row for row in (row_of(0, keys), *rows) if row.cells], headed=True)


def _texts(lines: Sequence[str]) -> dict[int, str]:
    filled = ((n, line.strip()) for n, line in enumerate(lines, 1) if line.strip("-=_:| \t"))
    return {number: lists.unmarked(line) for number, line in filled}


def _table(cells: dict[int, list[str]], *, doubtful: bool = False) -> Table:
    rows = (row_of(number, pair) for number, pair in cells.items())
    return Table([row for row in rows if row.cells], front=0, doubtful=doubtful, split=True)
