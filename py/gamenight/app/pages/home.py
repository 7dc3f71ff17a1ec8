"""The home screen: the games, and the matches saved on this device."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamenight.app.pages.cover import cover
from gamenight.app.pages.launcher import Launcher
from gamenight.app.pages.play.download import download_record
from gamenight.app.pages.play.slots import QUIT_WARNINGS, RECORD_WARNINGS
from gamenight.app.shell.feature import Slot
from gamenight.app.shell.page import Page
from gamenight.app.shell.shell import Shell
from gamenight.engine.refusal import excerpt
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address, victory
from gamenight.games.registry import GAMES, Entry
from gamenight.ports.clock import local_time
from gamenight.session.save import Save
from gamenight.session.session import HelpGiven
from gamenight.session.store import Damaged
from gamenight.ui.html import Asset, Element, Node, h
from gamenight.ui.widgets import Action, button, file_button, icon, icon_button, picture, switch

HOME_BAR: Slot[[], Node] = Slot()
HOME_TODAY: Slot[[], Node] = Slot()
"""Beside Leo’s note: a `teaser` for each thing that is new every day."""
HOME_SECTIONS: Slot[[], Node] = Slot()
"""Under the games."""
HOME_FOOTER: Slot[[], Node] = Slot()
SAVE_TITLES: Slot[[Save], Node] = Slot()
"""What a list calls a feature's own match, instead of its game."""
ROWS_AT_ONCE = 5


class Deleting(NamedTuple):
    """The event that the player is deleting a match."""

    save: Save


def home(
    go: Callable[..., object],
    guided: bool,
    set_guided: Callable[[bool], object],
    *,
    resume: Node = None,
    sections: Node = None,
    footer: Node = None,
) -> Element:
    """Shared with the builder, which draws it before Python is up."""
    note = h(
        "div.home-note.paper",
        picture("leo-calm"),
        # In the same place, so that nothing moves under a finger when Python comes up.
        resume or h("p", say("Pick a box. I’ll teach you as we play.")),
        switch("guided", FIRST_TIME, guided, set_guided),
    )
    credit = h(
        "p",
        say("An unofficial fan work, not endorsed by the games’ publishers."),
        " ",
        h("a", say("Licences"), href=Asset("licences.txt"), target="_blank"),
    )
    return h(
        "div.home-page",
        h("div.game-shelf", (_game_card(entry, go, guided) for entry in GAMES.values())),
        h("div.home-table", note, sections, h("footer", footer, credit)),
        id="home-page",
    )


def teaser(id: str, art: str, title: Text, line: Node, *buttons: Node) -> Element:
    words = h("div.grow", h("h2", title), h("p.note", line))
    return h("section.panel.paper.teaser", picture(art), words, buttons, id=id)


def _game_card(entry: Entry, go: Callable[..., object], guided: bool) -> Element:
    open_setup = partial(go, game=entry.id)
    play = open_setup
    if entry.usual_bots:
        play = partial(open_setup, bots=",".join(entry.usual_bots), hints=str(int(guided)))
    about = {"aria_describedby": f"title-{entry.id}"}

    def offer(name: str, label: Node, action: Action, cls: str) -> Element:
        return button(f"{name}-{entry.id}", label, action, cls=cls, **about)

    on_tv = partial(open_setup, tv="1")
    pair = partial(open_setup, pair="1")
    return h(
        "article.game-card",
        h("div.game-box", cover(entry), id=f"box-{entry.id}", on_click=play),
        h("div.game-about", h("strong", entry.party), h("p", entry.pitch)),
        offer("play", (icon("play"), say("Play")), play, "primary game-play"),
        entry.for_two and offer("pair", (icon("users"), entry.for_two), pair, "game-pair"),
        entry.on_tv and offer("tv", (icon("tv"), say("Play on the TV")), on_tv, "game-pair"),
        h(
            "div.game-more",
            offer("customise", say("Customise"), open_setup, "link"),
            offer("learn", say("Learn in 3 minutes"), partial(open_setup, lesson="next"), "link"),
            h("a.button.link", say("Rules"), href=rules_address(entry.id), **about),
        ),
        data_game=entry.id,
    )


class HomePage(Page):
    is_home = True

    def __init__(self, shell: Shell, launcher: Launcher) -> None:
        self._shell = shell
        self._launcher = launcher
        self._rows = {"unfinished": ROWS_AT_ONCE, "finished": ROWS_AT_ONCE, "damaged": ROWS_AT_ONCE}

    def update(self) -> None:
        self._saves = self._shell.saves.all()
        self._offset = self._shell.device.utc_offset()

    def bar(self) -> Node:
        return self._shell.slots(HOME_BAR)

    def render(self) -> Node:
        shell = self._shell
        saves = [save for save in self._saves if isinstance(save, Save)]
        unfinished = [save for save in saves if save.result is None]
        return home(
            shell.navigator.go,
            shell.preferences.guided,
            lambda on: shell.preferences.change(guided=on),
            resume=self._continue_button(unfinished[0]) if unfinished else None,
            sections=(
                shell.slots(HOME_TODAY),
                shell.slots(HOME_SECTIONS),
                self._list("unfinished", say("Unfinished games"), unfinished),
                self._list("finished", say("Finished games"), [s for s in saves if s.result]),
                self._list(
                    "damaged",
                    say("Saves that cannot be opened"),
                    [save for save in self._saves if isinstance(save, Damaged)],
                ),
            ),
            footer=(
                file_button(
                    "open-record",
                    (icon("folder-open"), say("Open a record")),
                    ".json,application/json",
                    self._launcher.open_file,
                ),
                shell.slots(HOME_FOOTER),
            ),
        )

    def _opener(self, save: Save) -> Action:
        return partial(self._shell.navigator.go, game=save.entry.id, match=save.id)

    def _continue_button(self, save: Save) -> Element:
        label = say("Continue {game}", game=save.entry.title)
        return button("continue", (icon("play"), label), self._opener(save), cls="warm")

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
