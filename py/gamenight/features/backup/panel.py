"""The profile's section on keeping it all: the backup file, room in storage, and Google."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.refusal import Refusal, excerpt
from gamenight.engine.text import Text, say, say_n
from gamenight.features.backup.file import read_backup, write_backup
from gamenight.features.backup.local_data import MergeReport
from gamenight.features.profile.parts import moment
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, file_button, icon

if TYPE_CHECKING:
    from gamenight.features.profile.store import ProgressStore

_LASTING = {
    True: say("This browser has promised to keep your data."),
    False: say("This browser may clear your data when it needs room, so export now and then."),
}


def section(keeper: ProgressStore) -> Node:
    return _file(keeper), google(keeper), _room(keeper)


def _file(keeper: ProgressStore) -> Element:
    about = say(
        "One file holds your games, decks, progress and settings. Importing adds to what is here."
    )
    return h(
        "section.panel",
        h("h2", say("Backup file")),
        h("p", about),
        h(
            "div.row",
            button("export", (icon("download"), say("Export")), partial(_export, keeper)),
            file_button(
                "import",
                (icon("folder-open"), say("Import")),
                ".json,application/json",
                partial(_import, keeper),
            ),
        ),
    )


def _export(keeper: ProgressStore) -> None:
    device = keeper.app.device
    keeper.catch_up()
    name = f"gamenight-{moment(device.now(), device.utc_offset(), '%Y-%m-%d')}.json"
    device.download(name, write_backup(keeper.locker.gather()), "application/json")


def _import(keeper: ProgressStore, name: str, content: bytes) -> None:
    keeper.catch_up()
    try:
        news = _report(keeper.locker.take_in(read_backup(content), restoring=True))
    except Refusal as refusal:
        news = say(
            "“{name}” cannot be imported, and nothing has changed. {reason}",
            name=excerpt(name),
            reason=refusal.text,
        )
    else:
        keeper.addon.check_storage()
        keeper.sync.soon()
    keeper.app.tell(news, lasting=True)


def _report(intake: MergeReport) -> Text:
    report = say(
        "Imported. New results: {results}. New or continued games: {games}.",
        results=intake.results,
        games=intake.games,
    )
    if not intake.left_out:
        return report
    return say_n(
        "{report} There is no room for {n} old replay.",
        "{report} There is no room for {n} old replays.",
        intake.left_out,
        report=report,
    )


def _room(keeper: ProgressStore) -> Element:
    problems = (
        (
            keeper.addon.crowded,
            say("Storage is nearly full. Export your games, or drop old replays."),
        ),
        (
            keeper.results.unsaved,
            say("Storage is full or blocked. Export now to keep your latest results."),
        ),
        (
            keeper.results.unreadable,
            say(
                "Some results are damaged or from a newer version. "
                "They are kept, but not counted or exported."
            ),
        ),
    )
    drop = partial(_ask_to_drop, keeper) if keeper.locker.old_replays() else None
    return h(
        "section.panel",
        h("h2", say("On this device")),
        (h("p.problem", text) for holds, text in problems if holds),
        keeper.lasting is not None and h("p", _LASTING[keeper.lasting], id="lasting"),
        h("div.row", button("drop", (icon("trash-2"), say("Drop old replays")), drop)),
        h("p.note", say("Results and unfinished games always stay.")),
    )


def _ask_to_drop(keeper: ProgressStore) -> None:
    old = keeper.locker.old_replays()

    def drop() -> None:
        keeper.catch_up()
        keeper.locker.drop(old)
        keeper.addon.check_storage()

    keeper.app.confirm(
        say_n("Drop the replay of {n} old game?", "Drop the replays of {n} old games?", len(old)),
        [say("Their results stay. If you export first, importing that file brings them back.")],
        say("Drop"),
        drop,
    )


def google(keeper: ProgressStore) -> Node:
    sync = keeper.sync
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
    return h(
        "section.panel",
        h("h2", say("Sync")),
        h("p", about),
        h("div.row", controls),
        h(
            "p",
            _sync_status(keeper),
            id="sync-status",
            role="status",
            cls=sync.remark and "problem",
        ),
    )


def _sync_status(keeper: ProgressStore) -> Text | None:
    sync = keeper.sync
    if sync.busy:
        return say("Syncing…")
    if sync.remark or sync.synced is None:
        return sync.remark
    return say(
        "Synced at {time}.", time=moment(sync.synced, keeper.app.device.utc_offset(), "%H:%M")
    )
