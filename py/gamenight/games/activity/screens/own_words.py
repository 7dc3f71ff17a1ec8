"""The part of the set-up that keeps, edits, sends and chooses lists of own words."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.screens import InPlay, Lineup
from gamenight.games.activity.words import link, stored
from gamenight.games.activity.words.deck import lasting, turns_without_repeat
from gamenight.games.activity.words.stored import UNNAMED, OwnList
from gamenight.ports.device import Device, file_stem
from gamenight.ports.storage import StorageError
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, icon, icon_button, labelled, player_name, switch

if TYPE_CHECKING:
    from gamenight.games.activity.screens.word_import import ImportDialog


class OwnWordsForm:
    def __init__(self, lineup: Lineup, device: Device, in_play: InPlay) -> None:
        self._options = lineup.options
        self._device = device
        self._in_use = partial(in_play, "words")
        self._dialog: ImportDialog | None = None
        self._title = say("Own words")
        self._edited: OwnList | None = None
        self._deleting: str | None = None
        self._notice: Text | None = None
        self._link = ""
        stored.forget_unused(device.storage, self._in_use)
        self._reload()
        self.from_link = lineup.fragment.startswith(link.PREFIX)
        """Whether a friend's link brought a list, so that the form should be in sight."""
        if self.from_link:
            try:
                self._open(say("Words from a friend"), link.read_fragment(lineup.fragment))
            except Refusal as refusal:
                self._open(say("Words from a friend")).problem = refusal.text

    def render(self) -> Node:
        chosen, mixed = self._options.get("words", ""), self._options.get("mixed", False)
        turns = self._turns.get(chosen)
        mix = partial(self._options.__setitem__, "mixed")
        add = partial(self._open, say("Own words"))
        return labelled(
            say("Own words"),
            bool(self._lists) and h("ul.list.own-lists", map(self._row, self._lists)),
            h("p.note", self._notice, id="words-notice", role="status"),
            bool(self._link)
            and h(
                "input.text",
                id="words-link",
                value=self._link,
                readonly=True,
                aria_label=say("Link"),
            ),
            turns is not None
            and (
                h("p.note", lasting(turns * 2 if mixed else turns), id="words-turns"),
                switch("mixed", say("Mix into the built-in deck"), mixed, mix),
            ),
            h("div.row", button("add-words", (icon("plus"), say("Add a list")), add)),
        )

    def dialog(self) -> Node:
        """Apart from the form, since a link opens it wherever the set-up stands."""
        return self._dialog.render(self._title, self._keep, self._close) if self._dialog else None

    def _row(self, kept: OwnList) -> Element:
        name = kept.name or UNNAMED
        if self._deleting == kept.id:
            return h(
                "li",
                h("span.grow", say("Delete “{name}” for good?", name=name)),
                button("delete-words", say("Delete"), partial(self._delete, kept), cls="danger"),
                button("spare-words", say("Cancel"), partial(setattr, self, "_deleting", None)),
            )
        size = say_n("{n} task", "{n} tasks", len(kept.entries))
        label = (player_name(name), " ", h("span.note", size))
        used = self._options.get("words") == kept.id
        actions = (
            ("edit", "pencil", say("Edit “{name}”", name=name), partial(self._edit, kept)),
            (
                "send",
                "share-2",
                say("Copy a link to “{name}”", name=name),
                partial(self._send, kept),
            ),
            ("export", "download", say("Export “{name}”", name=name), partial(self._export, kept)),
            (
                "delete",
                "trash-2",
                say("Delete “{name}”", name=name),
                partial(setattr, self, "_deleting", kept.id),
            ),
        )
        return h(
            "li",
            h("span.grow", switch(f"use-{kept.id}", label, used, partial(self._use, kept))),
            h(
                "span.row",
                (
                    icon_button(f"{id}-{kept.id}", symbol, text, act)
                    for id, symbol, text, act in actions
                ),
            ),
        )

    def _reload(self) -> None:
        self._lists = stored.own_lists(self._device.storage)
        self._turns = {kept.id: turns_without_repeat(kept.entries) for kept in self._lists}

    def _use(self, kept: OwnList, on: bool) -> None:
        self._options["words"] = kept.id if on else ""

    def _send(self, kept: OwnList) -> None:
        def copied(done: bool) -> None:
            self._notice = (
                say("The link is copied. Whoever opens it can keep these words.")
                if done
                else say("Copy this link. Whoever opens it can keep these words.")
            )

        try:
            self._link = link.write_link(self._device.home, kept)
        except Refusal as refusal:
            self._link, self._notice = "", refusal.text
        else:
            self._device.copy(self._link, copied)

    def _export(self, kept: OwnList) -> None:
        from gamenight.games.activity.words.wordlist import write_wordlist

        stem = file_stem(kept.name) or "words"
        self._device.download(f"{stem}.csv", write_wordlist(kept.entries), "text/csv")

    def _delete(self, kept: OwnList) -> None:
        stored.retire_list(self._device.storage, kept, self._in_use)
        self._deleting, self._notice, self._link = None, None, ""
        self._reload()
        if self._options.get("words") == kept.id:
            self._use(kept, False)

    def _open(self, title: Text, start: OwnList | None = None) -> ImportDialog:
        # The reader takes long to import, and most set-ups never need it.
        from gamenight.games.activity.screens.word_import import ImportDialog

        self._title, self._edited, self._notice, self._link = title, None, None, ""
        self._dialog = ImportDialog(self._device, start)
        return self._dialog

    def _edit(self, kept: OwnList) -> None:
        self._open(say("Edit the list"), kept)
        self._edited = kept

    def _close(self) -> None:
        self._dialog = None

    def _keep(self) -> None:
        draft, edited, storage = self._dialog, self._edited, self._device.storage
        if draft is None or draft.words is None:
            return
        kept = stored.find_list(storage, draft.words.entries, but=edited)
        if kept:
            self._notice = say(
                "You already have these words, as “{name}”.", name=kept.name or UNNAMED
            )
        else:
            try:
                kept = stored.keep_list(storage, draft.name, draft.words.entries)
            except StorageError:
                draft.problem = say("The list cannot be kept: storage is full or blocked.")
                return
            if edited and edited.id != kept.id:
                stored.retire_list(storage, edited, self._in_use)
        if edited is None or self._options.get("words") == edited.id:
            self._use(kept, True)
        self._reload()
        self._close()
        self._device.focus(f"use-{kept.id}")
