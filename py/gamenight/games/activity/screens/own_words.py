"""The part of the set-up that takes in, keeps and exports lists of own words."""

from collections import Counter
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import NAME_LIMIT, tidy
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.rules_page import table
from gamenight.games.activity.rules.figures import PILES, Method
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.words.stored import OwnList, forget_list, keep_list, own_lists
from gamenight.games.activity.words.wordlist import WordList, read_wordlist, write_wordlist
from gamenight.ports.device import Device
from gamenight.ports.storage import StorageError
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import (
    Action,
    button,
    dialog,
    file_button,
    icon,
    icon_button,
    labelled,
    player_name,
    switch,
    text_input,
)

PREVIEWED = 50
UNNAMED = say("My words")


class OwnWordsForm:
    def __init__(self, options: dict[str, Json], device: Device) -> None:
        self._options = options
        self._device = device
        self._lists = own_lists(device.storage)
        self._import: _Import | None = None
        self._doomed: str | None = None

    def render(self) -> Node:
        chosen = self._options.get("words", "")
        mix = partial(self._options.__setitem__, "mixed")
        return labelled(
            say("Own words"),
            bool(self._lists) and h("ul.list", map(self._row, self._lists)),
            bool(chosen)
            and switch(
                "mixed", say("Mix into the built-in deck"), self._options.get("mixed", False), mix
            ),
            h("div.row", button("add-words", (icon("plus"), say("Add a list")), self._open)),
            self._import is not None and self._import.render(self._keep, self._close),
        )

    def _row(self, kept: OwnList) -> Element:
        name = kept.name or UNNAMED
        if self._doomed == kept.id:
            return h(
                "li",
                h("span.grow", say("Delete “{name}” for good?", name=name)),
                button("delete-words", say("Delete"), partial(self._delete, kept), cls="danger"),
                button("spare-words", say("Cancel"), partial(self._doom, None)),
            )
        size = say_n("{n} task", "{n} tasks", len(kept.entries))
        return h(
            "li",
            h(
                "span.grow",
                switch(
                    f"use-{kept.id}",
                    (player_name(name), " ", h("span.note", size)),
                    self._options.get("words") == kept.id,
                    partial(self._use, kept),
                ),
            ),
            icon_button(
                f"export-{kept.id}",
                "download",
                say("Export “{name}”", name=name),
                partial(self._export, kept),
            ),
            icon_button(
                f"delete-{kept.id}",
                "trash-2",
                say("Delete “{name}”", name=name),
                partial(self._doom, kept.id),
            ),
        )

    def _use(self, kept: OwnList, on: bool) -> None:
        self._options["words"] = kept.id if on else ""

    def _export(self, kept: OwnList) -> None:
        stem = "".join(c if c.isalnum() else "-" for c in kept.name).strip("-") or "words"
        self._device.download(f"{stem}.csv", write_wordlist(kept.entries), "text/csv")

    def _doom(self, list_id: str | None) -> None:
        self._doomed = list_id

    def _delete(self, kept: OwnList) -> None:
        forget_list(self._device.storage, kept.id)
        self._lists, self._doomed = own_lists(self._device.storage), None
        if self._options.get("words") == kept.id:
            self._use(kept, False)

    def _open(self) -> None:
        self._import = _Import()

    def _close(self) -> None:
        self._import = None

    def _keep(self) -> None:
        draft = self._import
        if draft is None or draft.words is None:
            return
        try:
            self._use(keep_list(self._device.storage, draft.name, draft.words.entries), True)
        except StorageError:
            draft.problem = say("The list cannot be kept: storage is full or blocked.")
        else:
            self._lists, self._import = own_lists(self._device.storage), None


class _Import:
    """A list that is being pasted or opened."""

    def __init__(self) -> None:
        self.name = ""
        self.words: WordList | None = None
        self.problem: Text | None = None
        self._pasted = ""

    def render(self, keep: Action, close: Action) -> Element:
        how = say("One task a line, words with commas, or a table headed task, method, value.")
        label = say("Paste your words")
        return dialog(
            "import",
            say("Own words"),
            h("p.note", how),
            # A browser drops a line end that directly follows the tag.
            h(
                "textarea.text",
                "\n" + self._pasted,
                id="pasted",
                rows=4,
                aria_label=label,
                placeholder=label,
                on_input=self._paste,
            ),
            h(
                "div.row",
                file_button(
                    "words-file",
                    (icon("folder-open"), say("Open a file")),
                    ".txt,.csv,.tsv,text/*",
                    self._open,
                ),
            ),
            h("p.problem", self.problem, id="words-problem", role="status"),
            self.words is not None and _preview(self.words),
            h(
                "div.keep",
                text_input(
                    "words-name",
                    say("The list’s name"),
                    self.name,
                    self._rename,
                    NAME_LIMIT,
                    placeholder=UNNAMED,
                ),
                button("keep-words", say("Keep"), keep if self.words else None, cls="primary"),
            ),
            close=close,
            cls="wide",
        )

    def _rename(self, name: str) -> None:
        self.name = name

    def _paste(self, text: str) -> None:
        self._pasted = text
        self._read(text)

    def _open(self, file_name: str, content: bytes) -> None:
        self._pasted, self.name = "", tidy(file_name.rpartition(".")[0] or file_name)
        self._read(content)

    def _read(self, content: bytes | str) -> None:
        try:
            self.words, self.problem = read_wordlist(content), None
        except Refusal as refusal:
            self.words, self.problem = None, refusal.text


def _preview(words: WordList) -> Element:
    pools = Counter((entry.method, entry.value) for entry in words.entries)
    notes = [say_n("{n} task is read.", "{n} tasks are read.", len(words.entries))]
    if words.repeats:
        notes.append(say_n("{n} repeat is left out.", "{n} repeats are left out.", words.repeats))
    if len(pools) < len(Method) * len(PILES):
        notes.append(say("Where a method or a pile has no task, one from another stands in."))
    if len(words.entries) > PREVIEWED:
        notes.append(say("The preview shows the first {count}.", count=PREVIEWED))
    rows = (
        (h("bdi", entry.text), MANNERS[entry.method].name, entry.value)
        for entry in words.entries[:PREVIEWED]
    )
    return h(
        "div.preview",
        h("p", ((note, " ") for note in notes), role="status"),
        table((say("Task"), say("Method"), say("Pile")), rows),
        id="preview",
    )
