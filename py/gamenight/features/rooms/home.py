"""Rooms on the home screen: create one, type a code, or pick one from the list."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.text import say, say_n
from gamenight.features.rooms.listings import Listing
from gamenight.games.registry import GAMES, Entry
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, dialog, labelled, picture, player_name, text_input

if TYPE_CHECKING:
    from gamenight.features.rooms.feature import Rooms

TITLE = say("Play with friends")
ROWS = 20


def section(rooms: Rooms) -> Element:
    return h("section.panel", h("h2", TITLE), _ways_in(rooms, "rooms"), id="rooms")


def sheet(rooms: Rooms) -> Element:
    return dialog("rooms-dialog", TITLE, _ways_in(rooms, "friends"), close=rooms.app.close_dialog)


def _ways_in(rooms: Rooms, prefix: str) -> Node:
    def creator(entry: Entry) -> Element:
        label = (picture(entry.art[0]), entry.title)
        return button(f"{prefix}-create-{entry.id}", label, partial(rooms.create, entry))

    def keep(text: str) -> None:
        rooms.typed_code = text

    def submit(_: object) -> None:
        rooms.app.dismiss_toast()  # or the refusal of a mistyped code would follow into the room
        rooms.app.attempt(partial(rooms.join, rooms.typed_code))

    code = text_input(
        f"{prefix}-code",
        say("The room’s code"),
        rooms.typed_code,
        keep,
        12,
        placeholder="K7QM2X",
        autocapitalize="characters",
        spellcheck="false",
        required=True,
    )
    form = h(
        "form.room-line",
        code,
        h("button.button", say("Join"), id=f"{prefix}-join", type="submit"),
        id=f"{prefix}-form",
        on_submit=submit,
    )
    own = {code for code, _ in rooms.recent}
    rows = [_recent(rooms, prefix, code, entry) for code, entry in rooms.recent]
    rows += [_listed(rooms, prefix, room) for room in rooms.listed[:ROWS] if room.code not in own]
    return (
        h(
            "div.room-ways",
            labelled(say("Create room"), h("div.room-games", map(creator, GAMES.values()))),
            labelled(say("Have a code?"), form),
        ),
        bool(rows) and labelled(say("Rooms"), h("ul.room-list", rows)),
    )


def _recent(rooms: Rooms, prefix: str, code: str, entry: Entry) -> Element:
    back = button(f"{prefix}-back-{code}", say("Go back in"), partial(rooms.app.go, room=code))
    return _row(entry, say("Room {code}", code=code), entry.title, back)


def _listed(rooms: Rooms, prefix: str, room: Listing) -> Element:
    entry, join = GAMES[room.game], partial(rooms.join, room.code)
    return _row(
        entry,
        player_name(room.title or say("Room {code}", code=room.code)),
        say_n("{game} · {n} player", "{game} · {n} players", room.players, game=entry.title),
        room.free > 0 and button(f"{prefix}-join-{room.code}", say("Join"), join, cls="primary"),
        button(f"{prefix}-watch-{room.code}", say("Watch"), partial(join, watch="1")),
    )


def _row(entry: Entry, title: Node, about: Node, *buttons: Node) -> Element:
    words = h("div.grow", h("strong", title), h("p.note", about))
    return h("li", h("div.room-about", picture(entry.art[0]), words), h("div.room-line", buttons))
