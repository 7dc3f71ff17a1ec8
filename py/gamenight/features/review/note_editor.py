"""The note on the moment shown: reading it, writing it, and going to the next."""

from collections.abc import Callable

from gamenight.app.services import Services
from gamenight.engine.refusal import reporting
from gamenight.engine.text import say
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.notebook import Notebook
from gamenight.features.share.notes import MAX_LENGTH, MAX_NOTES, Notes
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, flag, icon, icon_button


class NoteEditor:
    """What is typed is a note at once, so there is no draft to lose."""

    def __init__(
        self,
        notebook: Notebook,
        cursor: Cursor,
        services: Services,
        written: Callable[[], object],
    ) -> None:
        self.typed: str | None = None
        """The field's text while it is open."""
        self._notebook = notebook
        self._cursor = cursor
        self._services = services
        self._written = written

    @property
    def notes(self) -> Notes:
        return self._notebook.notes

    @property
    def _ply(self) -> int:
        return self._cursor.moment.ply

    def strip(self, otherwise: Node) -> Node:
        """`otherwise` shows at a moment without a note."""
        notes = self.notes
        if self.typed is not None:
            return self._field(self.typed)
        if not notes:
            return None
        text = notes.get(self._ply)
        line = h("p", text, dir="auto") if text else h("p.note", otherwise)
        return h(
            "div.review-note.paper",
            line,
            id="review-note",
            # Sets the height, so that the board does not jump from note to note.
            data_longest=max(notes.values(), key=len),
            role="status",
            aria_label=say("Note"),
            tabindex=0,
        )

    def steps(self) -> Node:
        notes, earlier = self.notes, self._notebook.before(self._ply)
        if not notes:
            return None
        ahead = self._notebook.after(self._ply) is not None
        passed = sum(at <= self._ply for at in notes)
        label = h("span", say("Next note") if ahead else say("First note"))
        return h(
            "div.review-note-steps",
            icon_button(
                "note-previous",
                "step-back",
                say("Previous note"),
                self.go_back,
                aria_disabled=flag(earlier is None),
            ),
            button(
                "note-next", (label, h("small", f"{passed}/{len(notes)}")), self.go_on, cls="warm"
            ),
        )

    def pencil(self) -> Node:
        """An article's reader has nobody to write for."""
        label = say("Edit the note") if self._ply in self.notes else say("Write a note")
        return not self._services.navigator.embedded and button(
            "note-write", (icon("pencil"), h("span", label)), self._open, title=label
        )

    def go_back(self) -> None:
        self._go(self._notebook.before(self._ply))

    def go_on(self) -> None:
        """From the last note round to the first."""
        later = self._notebook.after(self._ply)
        self._go(self._notebook.after(-1) if later is None else later)

    def _go(self, ply: int | None) -> None:
        if ply is not None:
            self._cursor.go_to(self._cursor.replay.index_of(ply))

    def _field(self, typed: str) -> Node:
        return h(
            "div.review-writing",
            h(
                "textarea.text",
                typed,
                id="note-text",
                maxlength=MAX_LENGTH,
                rows=2,
                dir="auto",
                enterkeyhint="done",
                aria_label=say("Note"),
                placeholder=say("Write a line on this moment. Share puts your notes in the link."),
                on_input=self._type,
                on_key=self._key,
            ),
            icon_button("note-remove", "trash-2", say("Remove the note"), self._remove),
            h("p.note", f"{len(typed)}/{MAX_LENGTH}"),
            button("note-done", (icon("check"), say("Done")), self._close, cls="primary"),
        )

    def _open(self) -> None:
        self._cursor.go_to(self._cursor.index)  # off the better line, which has no moments to note
        if self._notebook.has_room(self._ply):
            self.typed = self.notes.get(self._ply, "")
            self._services.device.focus("note-text")
        else:
            self._services.overlays.tell(
                say("A replay has room for {limit} notes. Remove one first.", limit=MAX_NOTES)
            )

    def _type(self, text: str) -> None:
        with reporting(lambda refusal: self._services.overlays.tell(refusal.text)):
            self._notebook.write(self._ply, text)
            self.typed = text
            self._written()

    def _remove(self) -> None:
        self._type("")
        self._close()

    def _close(self) -> None:
        self.typed = None
        self._services.device.focus("note-write")

    def _key(self, key: str) -> bool:
        if done := key in ("Enter", "Escape"):
            self._close()
        return done
