"""The dialog in which a list of own words is pasted, opened or edited, with its preview."""

from collections.abc import Callable, Sequence
from functools import partial

from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import NAME_LIMIT, tidy
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.rules_page import table
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.words.deck import Entry, lasting, turns_without_repeat
from gamenight.games.activity.words.reading import files
from gamenight.games.activity.words.reading.columns import ALL, Layout, lay_out
from gamenight.games.activity.words.reading.table import Table
from gamenight.games.activity.words.stored import UNNAMED, OwnList
from gamenight.games.activity.words.wordlist import (
    WordList,
    as_text,
    guesses_made,
    read_table,
    words_in,
)
from gamenight.ports.device import Device
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, dialog, file_button, flag, icon, switch, text_input

SHOWN_TASKS, SHOWN_ROWS, SHOWN_COLUMNS = 50, 4, 20
FILE_TYPES = ".txt,.csv,.tsv,.md,.json,.jsonl,.xlsx,text/*"


class ImportDialog:
    """`start` is a list to edit, or one that came in a link."""

    def __init__(self, device: Device, start: OwnList | None = None) -> None:
        self._device = device
        self.name = start.name if start else ""
        self.words = WordList(start.entries) if start else None
        self.problem: Text | None = None
        self._text = as_text(start.entries) if start else ""
        self._file: bytes | None = None
        self._file_name = ""
        self._loading = False
        self._recodable = False
        self._encoding: str | None = None
        self._column: int | None = None
        self._headed: bool | None = None
        self._whole = False
        self._table: Table | None = None
        self._layout: Layout | None = None
        self._turns = turns_without_repeat(start.entries) if start else 0

    def render(self, title: Text, keep: Action, close: Action) -> Element:
        label = say("Paste your words")
        chooser = file_button(
            "words-file", (icon("folder-open"), say("Open a file")), FILE_TYPES, self._open
        )
        name = text_input(
            "words-name",
            say("The list’s name"),
            self.name,
            partial(setattr, self, "name"),
            NAME_LIMIT,
            placeholder=UNNAMED,
        )
        return dialog(
            "import",
            title,
            self._file is None
            and h(
                "p.note", say("One task a line, or a table. Files may be text, CSV, Excel or JSON.")
            ),
            # A browser drops a line end that directly follows the tag.
            h(
                "textarea.text",
                "\n" + self._text,
                id="pasted",
                rows=4 if self._file is None else 1,
                aria_label=label,
                placeholder=label,
                on_input=self._paste,
            ),
            h("div.row", chooser, self._recodable and self._encodings()),
            self._table is not None
            and self._layout is not None
            and self._source(self._table, self._layout),
            h("p.problem", self.problem, id="words-problem", role="status"),
            self._loading and h("p.note", say("Reading the file…"), role="status"),
            self.words is not None and self._preview(self.words),
            close=close,
            foot=h(
                "div.words-keep",
                name,
                button("keep-words", say("Keep"), keep if self.words else None, cls="primary"),
            ),
            cls="wide words-import",
        )

    def _encodings(self) -> Element:
        label = say("Encoding")
        read_as = (self._table.encoding if self._table else self._encoding) or ""
        chosen = next((name for name in files.ENCODINGS if read_as.startswith(name)), read_as)
        names: dict[str, Node] = {chosen: chosen.upper() or label, **files.ENCODINGS}
        options = (
            h("option", names[name], value=name, selected=name == chosen)
            for name in (files.ENCODINGS if chosen in files.ENCODINGS else names)
        )
        return h(
            "select.text",
            options,
            id="words-encoding",
            aria_label=label,
            title=label,
            on_input=self._recode,
        )

    def _source(self, source: Table, layout: Layout) -> Node:
        """The top of the table as it was read, with the choices that can change the reading."""
        heading = switch(
            "words-heading", say("The first row is a heading"), bool(layout.heading), self._head
        )
        whole = (source.split or self._whole) and switch(
            "words-whole", say("Keep each line whole"), self._whole, self._keep_whole
        )
        if source.width == 1:
            return heading, whole
        columns = range(min(source.width, SHOWN_COLUMNS))
        picks = (
            h(
                "th",
                _pick(n + 1, say("Column {number}", number=n + 1), n in layout.tasks, self._choose),
            )
            for n in columns
        )
        rows = (
            h(
                "tr",
                (
                    h("td", h("bdi", row.at(n)), cls=classes(picked=n in layout.tasks))
                    for n in columns
                ),
                cls=classes(heading=row is layout.heading),
            )
            for row in (layout.heading, *layout.rows[:SHOWN_ROWS])
            if row
        )
        question = say("Which column holds the tasks?")
        return h(
            "div.words-source",
            h(
                "div.row",
                h("p.grow", question, cls=classes(problem=not layout.sure)),
                _pick(ALL, say("All of them"), self._column == ALL, self._choose),
            ),
            h(
                "div.scroller",
                h("table", h("thead", h("tr", picks)), h("tbody", rows)),
                tabindex=0,
                role="group",
                aria_label=question,
            ),
            heading,
            whole,
            id="words-source",
        )

    def _preview(self, words: WordList) -> Element:
        notes = [
            say_n("{n} task is read.", "{n} tasks are read.", len(words.entries)),
            lasting(self._turns),
        ]
        if words.repeats:
            notes.append(
                say_n("{n} repeat is left out.", "{n} repeats are left out.", words.repeats)
            )
        if len(words.entries) > SHOWN_TASKS:
            notes.append(say("The preview shows the first {count}.", count=SHOWN_TASKS))
        return h(
            "div.words-preview",
            h("p", ((note, " ") for note in notes), role="status"),
            (h("p.guess", guess) for guess in self._guesses()),
            _tasks(words.entries[:SHOWN_TASKS]),
            id="preview",
        )

    def _guesses(self) -> list[Text]:
        return [*guesses_made(self._table, self._layout)] if self._table and self._layout else []

    def _paste(self, text: str) -> None:
        if self._file is not None or not self._text:
            self._column = self._headed = None
            self._whole = False
        self._text, self._file = text, None
        self._loading = self._recodable = False
        self._read()

    def _open(self, file_name: str, content: bytes) -> None:
        def loaded(_: object) -> None:
            if self._file is content:
                self._loading = False
                self._recodable = library is files.DETECT and not content.isascii()
                self._read()

        def failed() -> None:
            if self._file is content:
                self._loading = False
                self.problem = say(
                    "The file reader could not be downloaded. Check your connection."
                )

        self._text, self._file, self._recodable = "", content, False
        if self.name == self._file_name:  # the player has typed none
            self.name = self._file_name = tidy(file_name.rpartition(".")[0] or file_name)
        self._encoding = self._column = self._headed = None
        self._whole = False
        self._table = self._layout = self.words = self.problem = None
        try:
            library = files.library_for(content)
        except Refusal as refusal:
            self._loading, self.problem = False, refusal.text
        else:
            self._loading = True
            library.load(self._device, loaded, failed)

    def _recode(self, encoding: str) -> None:
        if encoding in files.ENCODINGS:
            self._encoding = encoding
            self._read()

    def _choose(self, column: int) -> None:
        self._column = column
        self._read(again=False)

    def _head(self, headed: bool) -> None:
        self._headed = headed
        self._read(again=False)

    def _keep_whole(self, whole: bool) -> None:
        self._whole, self._column = whole, None
        self._read()

    def _read(self, *, again: bool = True) -> None:
        self._layout = self.words = self.problem = None
        try:
            if again or self._table is None:
                self._table = None
                content = self._text if self._file is None else self._file
                self._table = read_table(content, self._encoding, whole=self._whole)
            column = self._column if (self._column or 0) <= self._table.width else None
            self._layout = lay_out(self._table, column, self._headed)
            self.words = words_in(self._table, self._layout)
        except Refusal as refusal:
            self.problem = refusal.text
        else:
            self._turns = turns_without_repeat(self.words.entries)


def _tasks(entries: Sequence[Entry]) -> Node:
    """With only the methods and values that the list gives."""
    if not any(entry.method_given or entry.value_given for entry in entries):
        return h("ul", (h("li", h("bdi", entry.text)) for entry in entries))
    rows = (
        (
            h("bdi", entry.text),
            MANNERS[entry.method].name if entry.method_given else "–",
            entry.value if entry.value_given else "–",
        )
        for entry in entries
    )
    return table((say("Task"), say("Method"), say("Pile")), rows)


def _pick(column: int, label: Text, on: bool, choose: Callable[[int], object]) -> Element:
    return button(f"words-column-{column}", label, partial(choose, column), aria_pressed=flag(on))
