"""Rooms on the home screen: create one, type a code, or pick one from the list."""

from collections.abc import Callable
from functools import partial

from gamenight.engine.text import say, say_n
from gamenight.features.rooms.listings import Listing, read_listings
from gamenight.features.rooms.recent import recent_rooms
from gamenight.features.rooms.services import RoomServices
from gamenight.games.registry import GAMES, Entry
from gamenight.ports.clock import Cancel
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import (
    button,
    dialog,
    icon,
    labelled,
    picture,
    player_name,
    text_input,
)

TITLE = say("Play with friends")
ROWS = 20
LIST_SECONDS = 10
RETRY_SECONDS = (3, 10, 20, 30)
"""The pauses after failures in a row. The last one repeats."""


class RoomsPanel:
    def __init__(
        self, services: RoomServices, create: Callable[[Entry], object], join: Callable[..., object]
    ) -> None:
        self._services = services
        self._create = create
        self._join = join
        self._listed: list[Listing] = []
        self._recent: dict[str, Entry] = {}
        self._typed = ""
        self._polling = False
        self._failures = 0
        self._cancel_pause: Cancel | None = None

    def update(self) -> None:
        """On the home screen, read this device's rooms, and poll the server's list."""
        services = self._services
        if services.navigator.page.is_home:
            self._recent = dict(recent_rooms(services.device)[:2])
            if services.list_address and not self._polling:
                self._polling = True
                services.fetch(services.list_address, self._show_list)

    def refresh(self) -> None:
        """End the pause between two polls."""
        if self._cancel_pause:
            self._cancel_pause()
            self._polling, self._cancel_pause = False, None
        self.update()

    def section(self) -> Element:
        return h("section.panel.paper", h("h2", TITLE), self._ways_in("rooms"), id="rooms")

    def button(self) -> Element:
        overlays = self._services.overlays

        def sheet() -> Element:
            return dialog(
                "rooms-dialog", TITLE, self._ways_in("friends"), close=overlays.close_dialog
            )

        label = (icon("users"), h("span", TITLE))
        return button("friends", label, partial(overlays.open_dialog, sheet), title=TITLE)

    def _show_list(self, answer: str | None) -> None:
        self._failures = 0 if answer is not None else self._failures + 1
        if self._failures != 1:  # one lost answer takes no row from under a finger
            self._listed = read_listings(answer or "")
        pause = (LIST_SECONDS, *RETRY_SECONDS)[min(self._failures, len(RETRY_SECONDS))]
        self._cancel_pause = self._services.device.later(pause, self.refresh)
        self._services.device.redraw()

    def _ways_in(self, prefix: str) -> Node:
        def creator(entry: Entry) -> Element:
            label = (picture(entry.emblem), entry.title)
            return button(f"{prefix}-create-{entry.id}", label, partial(self._create, entry))

        code = text_input(
            f"{prefix}-code",
            say("The room’s code"),
            self._typed,
            partial(setattr, self, "_typed"),
            12,
            placeholder="K7QM2X",
            autocapitalize="characters",
            spellcheck="false",
            required=True,
        )
        join = h("button.button", say("Join"), id=f"{prefix}-join", type="submit")
        form = h("form.room-line", code, join, id=f"{prefix}-form", on_submit=self._submit)
        others = (room for room in self._listed[:ROWS] if room.code not in self._recent)
        rows = [self._recent_row(prefix, code, entry) for code, entry in self._recent.items()]
        rows += [self._listed_row(prefix, room) for room in others]
        return (
            h(
                "div.room-ways",
                labelled(say("Create room"), h("div.room-games", map(creator, GAMES.values()))),
                labelled(say("Have a code?"), form),
            ),
            bool(rows) and labelled(say("Rooms"), h("ul.room-list", rows)),
        )

    def _submit(self, _: object) -> None:
        # Or the refusal of a mistyped code would follow into the room.
        self._services.overlays.dismiss_toast()
        self._services.navigator.attempt(partial(self._join, self._typed))

    def _recent_row(self, prefix: str, code: str, entry: Entry) -> Element:
        go = partial(self._services.navigator.go, room=code)
        back = button(f"{prefix}-back-{code}", say("Go back in"), go)
        return _row(entry, say("Room {code}", code=code), entry.title, back)

    def _listed_row(self, prefix: str, room: Listing) -> Element:
        entry, join = GAMES[room.game], partial(self._join, room.code)
        return _row(
            entry,
            player_name(room.title or say("Room {code}", code=room.code)),
            say_n("{game} · {n} player", "{game} · {n} players", room.players, game=entry.title),
            room.free > 0
            and button(f"{prefix}-join-{room.code}", say("Join"), join, cls="primary"),
            button(f"{prefix}-watch-{room.code}", say("Watch"), partial(join, watch="1")),
        )


def _row(entry: Entry, title: Node, about: Node, *buttons: Node) -> Element:
    words = h("div.grow", h("strong", title), h("p.note", about))
    return h("li", h("div.room-about", picture(entry.emblem), words), h("div.room-line", buttons))
