"""What a room says when it cannot be played in: what failed, and what to try."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.shell.page import Page
from gamenight.engine.match import RESIGN, Event
from gamenight.engine.text import Text, say
from gamenight.features.offline.feature import renew
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Fault, Guest
from gamenight.net.host import MISMATCH
from gamenight.ports.peers import NetworkFault
from gamenight.session.save import Save
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, banner, button, picture

if TYPE_CHECKING:
    from gamenight.features.rooms.opener import RoomOpener
    from gamenight.features.rooms.visit import RoomVisit

_NO_WEBRTC = say("This browser cannot connect to other devices: WebRTC is missing or switched off.")
GUESTS_WORDS: dict[NetworkFault | DisconnectReason | Fault, Text] = {
    NetworkFault.BROWSER: _NO_WEBRTC,
    NetworkFault.SERVER: say(
        "The server that introduces players cannot be reached, or is full. Check your connection."
    ),
    NetworkFault.ABSENT: say(
        "The room does not answer. Check the code, and ask its host to keep the page open."
    ),
    NetworkFault.ROUTE: say(
        "The host is there, but the network lets no connection through. Try the same Wi-Fi as "
        "the host, switch off any VPN, or ask the site’s owner for a TURN server."
    ),
    NetworkFault.LOST: say("The connection to the host is lost."),
    DisconnectReason.VERSION: say(
        "You and the host have different versions of Game Night. Both should reload the page."
    ),
    DisconnectReason.LOCKED: say("The host has locked this room."),
    DisconnectReason.FULL: say("This room is full."),
    DisconnectReason.REMOVED: say("The host has removed you from this room."),
    DisconnectReason.REPLACED: say("This room is now open in another tab."),
    DisconnectReason.CLOSED: say("The host has closed this room."),
    DisconnectReason.BREACH: say("The host could not make sense of this device’s messages."),
    Fault.ILLEGAL: say("The host has sent a move that breaks the rules, so it is not followed."),
    Fault.DIVERGED: say("The host’s copy of the game lacks moves that yours has, or has others."),
    Fault.GARBLED: say("The host has sent a message that makes no sense."),
}
HOSTS_WORDS = {
    NetworkFault.BROWSER: _NO_WEBRTC,
    NetworkFault.TAKEN: say("Another device holds this room’s code. Wait, or create a new room."),
    NetworkFault.SERVER: say(
        "The server that introduces players cannot be reached or is full, so nobody can join or "
        "come back just now. Check your connection. Those who are here can play on."
    ),
}


def cause(session: RoomVisit) -> Text | None:
    """What is wrong with this device's connection."""
    room = session.room
    if isinstance(room, Guest):
        reason = room.ended or room.trouble
        if reason is NetworkFault.ABSENT and session.ticket.game:  # so the code was right
            return say("The host’s page is closed, asleep or offline. Ask them to open it.")
        return GUESTS_WORDS.get(reason, GUESTS_WORDS[NetworkFault.SERVER]) if reason else None
    return HOSTS_WORDS.get(room.trouble, HOSTS_WORDS[NetworkFault.SERVER]) if room.trouble else None


def remedy(session: RoomVisit, guest: Guest) -> Node:
    """What a guest that has stopped calling can do about it."""
    if guest.ended is DisconnectReason.VERSION:
        return _reload_button(session)
    if guest.ended in (None, DisconnectReason.REMOVED, DisconnectReason.CLOSED):
        return None
    label = say("Take the host’s copy") if guest.ended is Fault.DIVERGED else say("Try again")
    return button("room-retry", label, guest.try_again)


def mismatch(session: RoomVisit) -> Node:
    """For a host, who may be the one with the older version."""
    if session.host is None or not session.host.mismatched:
        return None
    return banner(MISMATCH, _reload_button(session), id="room-mismatch")


def _reload_button(session: RoomVisit) -> Node:
    return button("room-reload", say("Reload"), partial(renew, session.app), cls="primary")


def ways_to_carry_on(entrance: RoomOpener, save: Save) -> Node:
    secret = save.entry.game.secret
    here = say("Carry on at this device") if secret else say("Carry on against bots")
    in_play = any(str(Event(seat, RESIGN)) not in save.record["log"] for seat in save.mine)
    return (
        (secret or in_play) and button("carry-on", here, lambda: entrance.carry_on_here(save)),
        button("rehost", say("Host it in a new room"), lambda: entrance.carry_on_as_host(save)),
    )


class ConnectingPage(Page):
    """A guest that has nothing to show yet, or any more."""

    def __init__(self, session: RoomVisit, guest: Guest) -> None:
        self.title = say("Room {code}", code=session.ticket.code)
        self._session = session
        self._guest = guest

    def render(self) -> Node:
        session, guest = self._session, self._guest
        problem = cause(session)
        doing = say("Still trying…") if problem else say("Joining the room…")
        return h(
            "div.notice.doorstep",
            picture("door") if guest.ended else h("div.spinner"),
            h("p", problem, id="room-problem", role="alert"),
            not guest.ended and h("p.note", doing, role="status"),
            h(
                "div.row",
                remedy(session, guest),
                problem and button("leave", say("All games"), session.app.go),
            ),
            id="doorstep",
        )

    def storage_changed(self) -> None:
        self._session.check_tab()

    def close(self) -> None:
        self._session.left(self)


class ElsewherePage(Page):
    title = say("Play with friends")

    def __init__(self, reopen: Action) -> None:
        self._reopen = reopen

    def render(self) -> Node:
        return h(
            "div.notice",
            picture("door"),
            h("p", GUESTS_WORDS[DisconnectReason.REPLACED], role="status"),
            button("play-here", say("Play here"), self._reopen, cls="primary"),
        )


class OrphanPage(Page):
    """An unfinished match whose room has closed, or gone on without it."""

    def __init__(self, entrance: RoomOpener, save: Save) -> None:
        self.title = save.entry.title
        self._entrance = entrance
        self._save = save

    def render(self) -> Node:
        return h(
            "div.notice",
            picture(self._save.entry.art[0]),
            h("p", say("This game is no longer being played in its room.")),
            ways_to_carry_on(self._entrance, self._save),
        )
