"""The matches saved on this device, as the home screen lists them."""

from functools import partial
from typing import NamedTuple

from gamenight.app.pages.play.download import download_record
from gamenight.app.pages.play.slots import QUIT_WARNINGS, RECORD_WARNINGS
from gamenight.app.shell.feature import Slot
from gamenight.app.shell.shell import Shell
from gamenight.engine.refusal import excerpt
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.game_api.stage_parts import victory
from gamenight.ports.clock import local_time
from gamenight.session.save import Save
from gamenight.session.session import HelpGiven
from gamenight.session.store import Damaged
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import Action, button, icon, icon_button, picture

SAVE_TITLES: Slot[[Save], Node] = Slot()
"""What a list calls a feature's own match, instead of its game."""
ROWS_AT_ONCE = 5


class Deleting(NamedTuple):
    """The event that the player is deleting a match."""

    save: Save


class SaveLists:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._rows = {"unfinished": ROWS_AT_ONCE, "finished": ROWS_AT_ONCE, "damaged": ROWS_AT_ONCE}

    def update(self) -> None:
        self._saves = self._shell.saves.all()
        self._offset = self._shell.device.utc_offset()

    def render(self) -> Node:
        finished = [save for save in self._saves if isinstance(save, Save) and save.result]
        damaged = [save for save in self._saves if isinstance(save, Damaged)]
        return (
            self._list("unfinished", say("Unfinished games"), self._unfinished()),
            self._list("finished", say("Finished games"), finished),
            self._list("damaged", say("Saves that cannot be opened"), damaged),
        )

    def continue_button(self) -> Node:
        """For the latest unfinished match."""
        if not (saves := self._unfinished()):
            return None
        label = say("Continue {game}", game=saves[0].entry.title)
        return button("continue", (icon("play"), label), self._opener(saves[0]), cls="warm")

    def _unfinished(self) -> list[Save]:
        return [save for save in self._saves if isinstance(save, Save) and save.result is None]

    def _opener(self, save: Save) -> Action:
        return partial(self._shell.navigator.go, game=save.entry.id, match=save.id)

    def _list(self, kind: str, title: Text, saves: list[Save] | list[Damaged]) -> Node:
        if not saves:
            return None
        shown = saves[: self._rows[kind]]
        hidden = len(saves) - len(shown)

        def show_more() -> None:
            self._rows[kind] *= 4

        rows = (self._row(s) if isinstance(s, Save) else self._damaged_row(s) for s in shown)
        more = say_n("Show {n} more game", "Show {n} more games", hidden)
        return h(
            "section.panel.paper",
            h("h2", title),
            h("ul.list.saves", rows),
            hidden > 0 and button(f"more-{kind}", more, show_more, cls="link"),
            id=kind,
        )

    def _row(self, save: Save) -> Element:
        verb = say("View") if save.result else say("Continue")
        download = partial(download_record, self._shell, save, partial(self._note_help, save.id))
        # A room may be open in another tab, whose save must not be written from here.
        downloadable = not (save.extras.room and self._shell.slots(RECORD_WARNINGS, save))
        return h(
            "li",
            picture(save.entry.emblem),
            h(
                "div.grow",
                h("strong", self._shell.slots(SAVE_TITLES, save) or save.entry.title),
                h("p.note.clipped", _outcome(save)),
                self._shell.saves.unsaved(save.id)
                and h("p.problem", say("Not saved: it is lost when this page closes.")),
            ),
            h("time.note", local_time(save.updated, self._offset)),
            button(f"open-{save.id}", verb, self._opener(save)),
            downloadable
            and icon_button(
                f"download-{save.id}", "download", say("Download the record"), download
            ),
            icon_button(f"delete-{save.id}", "trash-2", say("Delete"), partial(self._delete, save)),
            id=f"save-{save.id}",
        )

    def _damaged_row(self, save: Damaged) -> Element:
        content = save.text.encode(errors="replace")
        download = partial(self._shell.device.download, "damaged-save.txt", content, "text/plain")
        return h(
            "li",
            icon("triangle-alert"),
            h("div.grow", h("strong", excerpt(save.id)), h("p.note", save.reason)),
            icon_button(f"download-{save.id}", "download", say("Download it as it is"), download),
            icon_button(f"delete-{save.id}", "trash-2", say("Delete"), partial(self._delete, save)),
        )

    def _note_help(self, save_id: str) -> None:
        shell = self._shell
        if isinstance(save := shell.saves.open(save_id), Save):
            shell.events.emit(HelpGiven(save))
            save.updated = shell.device.now()
            shell.saves.write(save)
            shell.saves.release(save_id)
        self.update()

    def _delete(self, save: Save | Damaged) -> None:
        shell = self._shell

        def delete() -> None:
            if isinstance(save, Save):
                shell.events.emit(Deleting(save))
            shell.saves.delete(save.id)
            self.update()

        warnings = shell.slots(QUIT_WARNINGS, save) if isinstance(save, Save) else []
        details = [say("This cannot be undone."), *warnings]
        shell.overlays.confirm(say("Delete this game?"), details, say("Delete"), delete)


def _outcome(save: Save) -> Text:
    names = names_of(save.seats)
    if save.result and save.result.scores:
        pairs = zip(names, save.result.scores, strict=True)
        scored = tuple(say("{name} {score}", name=name, score=score) for name, score in pairs)
        return say("Score · {scores}", scores=scored)
    if save.result and save.result.winners:
        return victory([names[seat] for seat in save.result.winners])
    return say("With {names} at the table", names=all_of(names))
