"""The ways into a match at this device: new, saved, from a file, or as a lesson."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.local import LocalPlayPage
from gamenight.engine.data import Json, read_json
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import MAX_SIZE, game_of, pack_record, unpack_record
from gamenight.engine.refusal import BadRecord, Refusal, excerpt
from gamenight.engine.text import Text, say
from gamenight.games.registry import Entry, entry_named, game_named
from gamenight.session.save import Save
from gamenight.session.store import Damaged

if TYPE_CHECKING:
    from gamenight.app.app import App


def with_game(app: App, entry: Entry, then: Callable[[], object]) -> None:
    """Load a game's code, then the libraries that its screens need."""
    app.load(entry.code.names, then)


def new_save(
    app: App,
    match: AnyMatch,
    *,
    origin: str = "new",
    guided: bool = False,
    seed: str | None = None,
) -> Save:
    people = tuple(index for index, seat in enumerate(match.seats) if seat.bot is None)
    return Save(
        id=app.device.token(),
        started=app.device.now(),
        updated=app.device.now(),
        record=pack_record(match),
        mine=people,
        seed=seed,
        origin=origin,
        guided=people if guided else (),
        hinted=guided,
    )


def start(app: App, match: AnyMatch, save: Save, *, replace: bool = False) -> LocalPlayPage:
    """Play a new save, and put its id in the address so that a reload continues it."""
    if app.embedded:
        save.extras.setdefault("embed", str(app.link))
    app.set_link(app.link.to(game=match.game.id, match=save.id), replace=replace)
    return _play(app, match, save)


def start_lesson(app: App, entry: Entry) -> None:
    lesson = entry.screens.lesson(app.locale.code)
    save = new_save(app, lesson.match, origin="lesson", guided=True, seed=str(lesson.seed))
    start(app, lesson.match, save, replace=True).introduce(lesson.introduction)


def resume(app: App, match_id: str) -> None:
    """Raises Refusal."""
    save = app.shelf.peek(match_id)
    if save is None:
        raise Refusal(say("That game is not saved on this device."))
    if isinstance(save, Damaged):
        raise _damaged(match_id, save.reason)
    if not any(addon.resume(save) for addon in app.addons):
        with_game(app, save.entry, partial(_reopen, app, save))


def _reopen(app: App, listed: Save) -> None:
    # Another tab may have moved while the game's code was loading.
    latest = app.shelf.open(listed.id)
    save = latest if isinstance(latest, Save) else listed
    try:
        match = unpack_record(save.record, game_named)
    except BadRecord as refusal:
        raise _damaged(save.id, refusal.text) from refusal
    _play(app, match, save)


def open_file(app: App, name: str, content: bytes) -> None:
    def refused(refusal: Refusal) -> Refusal:
        return Refusal(
            say("“{name}” cannot be opened. {reason}", name=excerpt(name), reason=refusal.text)
        )

    def replay(record: Json) -> None:
        try:
            match = unpack_record(record, game_named)
        except BadRecord as refusal:
            raise refused(refusal) from refusal
        start(app, match, new_save(app, match, origin="opened"))

    try:
        record = read_json(content, limit=MAX_SIZE)
        entry = entry_named(game_of(record))
    except Refusal as refusal:
        app.tell(refused(refusal).text, lasting=True)
    else:
        with_game(app, entry, partial(replay, record))


def _play(app: App, match: AnyMatch, save: Save) -> LocalPlayPage:
    def rematch() -> None:
        seats, options = match.seats, {**match.options, "rules": match.game.defaults["rules"]}
        again = match.start(match.game, seats, options)
        fresh = new_save(app, again, guided=bool(save.guided))
        if "embed" in save.extras:
            fresh.extras["embed"] = save.extras["embed"]
        start(app, again, fresh)

    page = LocalPlayPage(app, match, save, None if save.origin == "room" else rematch)
    app.show(page)
    page.wake()
    return page


def _damaged(match_id: str, reason: Text) -> Refusal:
    return Refusal(
        say(
            "The saved game {id} cannot be opened, and is kept as it is. {reason}",
            id=excerpt(match_id),
            reason=reason,
        )
    )
