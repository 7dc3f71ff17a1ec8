"""The profile's section on keeping it all: the backup file, room in storage, and Google."""

from collections.abc import Callable

from gamenight.app.shell.overlays import Overlays
from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text, say, say_n
from gamenight.features.backup.erasure import NOTICES, SafariPlace
from gamenight.features.backup.feature import CROWDED
from gamenight.features.backup.file import read_backup, write_backup
from gamenight.features.backup.local_data import LocalData, MergeReport
from gamenight.features.backup.space import StorageSpace
from gamenight.features.backup.sync import Sync
from gamenight.ports.clock import local_date, local_time
from gamenight.ports.device import Device
from gamenight.session.save import Save
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, file_button, icon, picture

_LASTING = {
    True: say("This browser has promised to keep your data."),
    False: say("This browser may clear your data when it needs room, so export now and then."),
}
_UNSAVED = say("Storage is full or blocked. Export now to keep your latest results.")
_UNREADABLE = say(
    "Some results are damaged or from a newer version. They are kept, but not counted or exported."
)


class BackupPanel:
    def __init__(
        self,
        device: Device,
        overlays: Overlays,
        local: LocalData,
        sync: Sync,
        space: StorageSpace,
        catch_up: Callable[[], object],
    ) -> None:
        """`catch_up` counts the finished games that have no result yet."""
        self._device = device
        self._overlays = overlays
        self._local = local
        self._sync = sync
        self._space = space
        self._catch_up = catch_up
        self._old: list[Save] = []
        self._offset = device.utc_offset()

    def update(self) -> None:
        self._old = self._local.old_replays()

    def open(self) -> None:
        """Not part of `update`: checking the room writes to storage, which other tabs hear."""
        self._space.ask_to_persist()
        self._space.check()

    def render(self) -> Node:
        return self._file(), self.google(), self._room()

    def google(self) -> Node:
        sync = self._sync
        if not sync.offered:
            return None
        about = say(
            "Keep your devices in step through a hidden folder in your own Google Drive. "
            "Game Night sees nothing else there."
        )
        controls: Node = button("sign-in", say("Sign in with Google"), sync.sign_in)
        if sync.signed_in:
            controls = (
                button("sync", (icon("refresh-cw"), say("Sync now")), sync.now),
                button("sign-out", say("Sign out"), sync.sign_out, cls="quiet"),
            )
        status = say("Syncing…") if sync.busy else sync.remark
        if status is None and sync.synced is not None:
            status = say("Synced at {time}.", time=local_time(sync.synced, self._offset, "%H:%M"))
        return h(
            "section.panel.paper",
            _heading("door", say("Sync")),
            h("p", about),
            h("div.row", controls),
            h("p", status, id="sync-status", role="status", cls=sync.remark and "problem"),
        )

    def _file(self) -> Element:
        about = say(
            "One file holds your games, decks, progress and settings. "
            "Importing adds to what is here."
        )
        deleted = say("A game that you have deleted is left out, and no import brings it back.")
        label = (icon("folder-open"), say("Import"))
        return h(
            "section.panel.paper",
            _heading("gift", say("Backup file")),
            h("p", about, " ", deleted),
            h(
                "div.row",
                button("export", (icon("download"), say("Export")), self._export),
                file_button("import", label, ".json,application/json", self.import_file),
            ),
        )

    def _room(self) -> Element:
        space, results = self._space, self._local.results
        problems = {
            CROWDED: space.crowded,
            _UNSAVED: results.unsaved,
            _UNREADABLE: results.unreadable,
        }
        lasting = None if space.lasting is None else _LASTING[space.lasting]
        if space.place is SafariPlace.TAB:
            lasting = NOTICES[space.place]
        drop = self._ask_to_drop if self._old else None
        return h(
            "section.panel.paper",
            _heading("key", say("On this device")),
            (h("p.problem", text) for text, holds in problems.items() if holds),
            lasting and h("p", lasting, id="lasting"),
            h("div.row", button("drop", (icon("trash-2"), say("Drop old replays")), drop)),
            h("p.note", say("Results and unfinished games always stay.")),
        )

    def _export(self) -> None:
        self._catch_up()
        name = f"gamenight-{local_date(self._device.now(), self._offset)}.json"
        self._device.download(name, write_backup(self._local.gather()), "application/json")

    def import_file(self, name: str, content: bytes) -> None:
        self._catch_up()
        try:
            news = _report(self._local.take_in(read_backup(content), restoring=True))
        except Refusal as refusal:
            news = say(
                "“{name}” cannot be imported, and nothing has changed. {reason}",
                name=excerpt(name),
                reason=refusal.text,
            )
        else:
            self._space.check()
            self._sync.soon()
        self._overlays.tell(news, lasting=True)

    def _ask_to_drop(self) -> None:
        old = self._local.old_replays()

        def drop() -> None:
            self._catch_up()
            self._local.drop(old)
            self._space.check()

        self._overlays.confirm(
            say_n(
                "Drop the replay of {n} old game?", "Drop the replays of {n} old games?", len(old)
            ),
            [say("Their results stay. If you export first, importing that file brings them back.")],
            say("Drop"),
            drop,
        )


def _report(merged: MergeReport) -> Text:
    report = say(
        "The import adds {results} and {games}.",
        results=say_n("{n} result", "{n} results", merged.results),
        games=say_n("{n} new or continued game", "{n} new or continued games", merged.games),
    )
    if merged.stay_deleted:
        report = say_n(
            "{report} {n} game is left out, because you had deleted it.",
            "{report} {n} games are left out, because you had deleted them.",
            merged.stay_deleted,
            report=report,
        )
    if merged.removed:
        report = say_n(
            "{report} {n} game is removed here, because you had deleted it elsewhere.",
            "{report} {n} games are removed here, because you had deleted them elsewhere.",
            merged.removed,
            report=report,
        )
    if merged.left_out:
        report = say_n(
            "{report} There is no room for {n} old replay.",
            "{report} There is no room for {n} old replays.",
            merged.left_out,
            report=report,
        )
    return report


def _heading(art: str, title: Text) -> Element:
    return h("div.with-picture", picture(art), h("h2", title))
