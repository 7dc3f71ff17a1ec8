"""The pages that stand in for a room that cannot be played in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamenight.app.shell.page import Page
from gamenight.engine.text import say
from gamenight.features.rooms.notices import GUESTS_WORDS, cause, remedy
from gamenight.features.rooms.visit import RoomVisit
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Guest
from gamenight.progress.rated import has_resigned
from gamenight.session.save import Save
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, picture


class CarryOn(NamedTuple):
    """The two ways to go on with a match whose host is gone."""

    here: Callable[[Save], object]
    as_host: Callable[[Save], object]

    def buttons(self, save: Save) -> Node:
        secret = save.entry.game.secret
        here = say("Carry on at this device") if secret else say("Carry on against bots")
        in_play = not all(has_resigned(save, seat) for seat in save.mine)
        return (
            (secret or in_play) and button("carry-on", here, partial(self.here, save)),
            button("rehost", say("Host it in a new room"), partial(self.as_host, save)),
        )


class ConnectingPage(Page):
    """A guest that has nothing to show yet, or any more."""

    def __init__(self, visit: RoomVisit, guest: Guest) -> None:
        self.title = say("Room {code}", code=visit.ticket.code)
        self._visit = visit
        self._guest = guest

    def render(self) -> Node:
        visit, guest = self._visit, self._guest
        problem = cause(visit)
        doing = say("Still trying…") if problem else say("Joining the room…")
        return h(
            "div.notice.doorstep",
            picture("door") if guest.ended else h("div.spinner"),
            h("p", problem, id="room-problem", role="alert"),
            not guest.ended and h("p.note", doing, role="status"),
            h(
                "div.row",
                remedy(visit, guest),
                problem and button("leave", say("All games"), visit.services.navigator.go),
            ),
            id="doorstep",
        )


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

    def __init__(self, carry_on: CarryOn, save: Save) -> None:
        self.title = save.entry.title
        self._carry_on = carry_on
        self._save = save

    def render(self) -> Node:
        return h(
            "div.notice",
            picture(self._save.entry.emblem),
            h("p", say("This game is no longer being played in its room.")),
            self._carry_on.buttons(self._save),
        )
