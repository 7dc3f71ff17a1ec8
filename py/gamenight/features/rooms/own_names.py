"""The fields in which the people at this device give their names."""

from contextlib import suppress
from functools import partial

from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import NAME_LIMIT, tidy
from gamenight.engine.text import say
from gamenight.features.rooms.visit import RoomVisit
from gamenight.ui.html import Element
from gamenight.ui.widgets import text_input


class OwnNames:
    def __init__(self, visit: RoomVisit) -> None:
        self._visit = visit
        self.typed: list[str] = []
        """As typed, which the host's tidied copy would disturb."""

    def update(self) -> None:
        me = self._visit.room.member
        if me and len(self.typed) != len(me.names):
            self.typed = list(me.names)

    def reset(self) -> None:
        """Take the names that the room knows."""
        self.typed = []
        self.update()

    def field(self, place: int = 0) -> Element:
        label = say("Your name") if place == 0 else say("Name of player {number}", number=place + 1)
        typed, rename = "".join(self.typed[place : place + 1]), partial(self._rename, place)
        return text_input(
            f"name-{place}",
            label,
            typed,
            rename,
            NAME_LIMIT,
            placeholder=label,
            autocapitalize="words",
            enterkeyhint="done",
        )

    def _rename(self, place: int, text: str) -> None:
        room = self._visit.room
        self.typed[place] = text[:NAME_LIMIT]
        if place == 0:
            self._visit.services.preferences.change(name=tidy(text))
        with suppress(Refusal):  # the page already says that there is no connection
            room.introduce(self.typed, room.member is not None and room.member.playing)
