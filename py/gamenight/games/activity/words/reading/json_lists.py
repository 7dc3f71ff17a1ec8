"""JSON as a table: strings, objects, or lists of either under the names of levels."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import TypeAlias

from gamenight.engine.data import Json, read_json
from gamenight.games.activity.words.reading.files import MAX_BYTES
from gamenight.games.activity.words.reading.headings import (
    Column,
    Label,
    column_named,
    is_topic,
    label_of,
)
from gamenight.games.activity.words.reading.lists import are_titles
from gamenight.games.activity.words.reading.table import (
    FORBIDDEN_WORDS,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MIN_TASKS,
    Table,
    mostly,
    row_of,
    too_many_cells,
    too_many_tasks,
)

Record: TypeAlias = tuple[Label, dict[str, Json]]

_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*(["'{\[\]]|[0-9]+\s*,))""")
_LANGUAGE = re.compile(
    "(?i)[a-z]{2}([-_][a-z]{2})?|english|russian|belarusian|german|french|spanish|polish|ukrainian"
)
_DETAILS = re.compile("meta(data)?|info|settings|config|tags|authors?|languages?|locales?|rules")
_UNNAMED = "text"


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def read_json_table(text: str) -> Table:
    """Raises Refusal."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and all(line[0] + line[-1] == "{}" for line in lines):  # JSON Lines
        text = f"[{','.join(lines)}]"
    data = read_json(text, limit=2 * MAX_BYTES)
    while isinstance(data, dict) and len(inner := _collections(data)) == 1:
        if _label(data) or label_of(key := next(iter(inner))):
            break
        data = inner[key]
    if table := _languages(data) or _grid(data):
        return table
    cards = _may_be_cards(data)
    records = _limited(((Label(), card) for card in data) if cards else _records(data, Label()))
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    if len(keys) > MAX_COLUMNS or len(keys) * len(records) > MAX_CELLS:
        raise too_many_cells()
    rows = [
        row_of(number, [_cell(record.get(key)) for key in keys], label)
        for number, (label, record) in enumerate(records, 1)
    ]
    if keys in ([], [_UNNAMED]):
        return Table([row for row in rows if row.cells], headed=False)
    return Table([row_of(0, keys), *(row for row in rows if row.cells)], True, doubtful=cards)


def _limited(records: Iterator[Record]) -> list[Record]:
    if len(found := list(islice(records, MAX_ROWS + 1))) > MAX_ROWS:
        raise too_many_tasks()
    return found


def _may_be_cards(data: Json) -> bool:
    """Many objects with a title and a few “words”, which may be the forbidden ones."""
    if not isinstance(data, list) or len(data) < MIN_TASKS:
        return False
    if not all(isinstance(item, dict) and _holds_tasks(item) for item in data):
        return False
    inner = [value for item in data for value in item.values() if isinstance(value, list)]
    titles = [next((v for v in item.values() if isinstance(v, str)), "") for item in data]
    return all(map(_is_short, inner)) and all(titles) and not are_titles(titles)


def _languages(data: Json) -> Table | None:
    """A column for each language."""
    if not isinstance(data, dict) or not 1 < len(data) <= MAX_COLUMNS:
        return None
    if not all(_LANGUAGE.fullmatch(key) and isinstance(data[key], (dict, list)) for key in data):
        return None
    columns: dict[Label, list[list[str]]] = defaultdict(lambda: [[] for _ in data])
    for column, tasks in enumerate(data.values()):
        for label, record in _limited(_records(tasks, Label())):
            key = max(record, key=lambda key: column_named(key) is Column.TASK, default="")
            columns[label][column].append(_cell(record.get(key)))
    lines = (
        (cells, label) for label in columns for cells in zip_longest(*columns[label], fillvalue="")
    )
    rows = (row_of(number, *line) for number, line in enumerate(lines, 1))
    return Table([row_of(0, list(data)), *(row for row in rows if row.cells)], headed=True)


def _grid(data: Json) -> Table | None:
    """Data whose keys or places are cells themselves."""
    rows: list[list[Json]] = []
    headed, front = None, None
    if isinstance(data, list) and len(data) >= MIN_TASKS and all(map(_is_flat, data)):
        rows = data
    elif isinstance(data, dict) and data and not _by_level(data):
        values = list(data.values())
        if len(data) >= MIN_TASKS and not any(isinstance(v, (dict, list)) for v in values):
            rows, headed, front = [list(item) for item in data.items()], False, 0
        elif (
            len(data) >= MIN_TASKS
            and all(map(_is_flat, values))
            and mostly([*map(_is_short, values)])
            and not are_titles(list(data))
        ):
            rows, headed = [[key, *value] for key, value in data.items()], False
    if len(rows) > MAX_ROWS or sum(map(len, rows)) > MAX_CELLS:
        raise too_many_cells()
    cleaned = (row_of(number, [*map(_cell, row)]) for number, row in enumerate(rows, 1))
    return Table([row for row in cleaned if row.cells], headed, front) if rows else None


def _by_level(data: dict[str, Json]) -> bool:
    keys = list(islice(data, MAX_COLUMNS))
    levels = [key for key in keys if label_of(key) and isinstance(data[key], (dict, list))]
    return len(levels) * 5 > len(keys)


def _flattened(record: dict[str, Json]) -> dict[str, Json]:
    """`{"word": {"en": …, "ru": …}}` has two columns."""
    flat: dict[str, Json] = {}
    for key, value in record.items():
        flat |= (
            {f"{key} {k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        )
    return flat


def _records(data: Json, label: Label) -> Iterator[Record]:
    if isinstance(data, list):
        levels = len(data) == 3 and all(map(_is_flat, data))
        for place, item in enumerate(data):
            if isinstance(item, dict) and not _holds_tasks(item):
                yield label, _flattened(item)
            else:
                yield from _records(item, Label(value=3 + place).over(label) if levels else label)
    elif isinstance(data, dict):
        label = _label(data).over(label)
        counted = data.keys() == {"1", "2", "3"}
        for key, item in _collections(data).items():
            named = label_of(f"level {key}" if counted else key)
            if isinstance(item, dict) and not named and not _holds_tasks(item):
                flat = not any(isinstance(value, list) for value in item.values())
                if flat or Column.TASK in map(column_named, item):
                    yield label, {"key": key, **item}
                    continue
            yield from _records(item, named.over(label))
    else:
        yield label, {_UNNAMED: data}


def _collections(data: dict[str, Json]) -> dict[str, Json]:
    """The members that may hold tasks. One that is named for them leaves out the rest."""
    found = {key: value for key, value in data.items() if isinstance(value, (dict, list))}
    if len(found) > MAX_ROWS:
        raise too_many_tasks()
    named = {
        key: found[key] for key in found if column_named(key) is Column.TASK and not label_of(key)
    }
    if named and len(found) < MIN_TASKS and not _by_level(found):
        return {key: found[key] for key in found if key in named or is_topic(key)}
    return {key: found[key] for key in found if not _DETAILS.fullmatch(key)}


def _holds_tasks(data: dict[str, Json]) -> bool:
    """Whether an object is a group of tasks, and not one task with its details."""
    kinds = {key: column_named(key) for key in islice(data, MAX_COLUMNS)}
    if any(kind is Column.TASK and isinstance(data[key], str) for key, kind in kinds.items()):
        return False
    return any(
        kind in (Column.TASK, Column.NAME)
        or label_of(key)
        or (kind is not Column.OTHER and len(data[key]) > 2 * FORBIDDEN_WORDS)
        for key, kind in kinds.items()
        if isinstance(data[key], list)
    )


def _label(data: dict[str, Json]) -> Label:
    label = Label()
    for key, value in islice(data.items(), MAX_COLUMNS):
        kind = column_named(key)
        naming = isinstance(value, str) and (
            kind in (Column.METHOD, Column.NAME) or key == "category"
        )
        if naming or (kind is Column.VALUE and isinstance(value, (str, int))):
            label = label.over(label_of(str(value)))
    return label


def _is_flat(data: Json) -> bool:
    return isinstance(data, list) and not any(isinstance(item, (dict, list)) for item in data)


def _is_short(data: Json) -> bool:
    return _is_flat(data) and len(data) <= FORBIDDEN_WORDS


def _cell(value: Json) -> str:
    if isinstance(value, (dict, list)):
        return ", ".join(map(_cell, value.values() if isinstance(value, dict) else value))
    return "" if value is None else str(value)
