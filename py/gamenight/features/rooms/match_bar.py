"""What a room adds to a match's page: the clock, the button for its people, and an alert."""

from math import ceil

from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say, say_n
from gamenight.features.rooms import notices
from gamenight.features.rooms.chat import Chat
from gamenight.features.rooms.latecomers import Latecomers
from gamenight.features.rooms.names import route_of, seats_of
from gamenight.features.rooms.visit import RoomVisit
from gamenight.ports.clock import Timer
from gamenight.session.session import MatchSession
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, banner, button, icon

URGENT_SECONDS = 15
EARLY_SECONDS = 0.05
"""The clock shows a second this much early, so that a timer that is on time finds it passed."""


class MatchBar:
    def __init__(self, visit: RoomVisit, chat: Chat, show_people: Action) -> None:
        self._visit = visit
        self._chat = chat
        self._show_people = show_people
        self._latecomers = Latecomers(visit, show_people)
        self._clock: Element | None = None
        self._timer = Timer(visit.services.device)

    def update(self, *, shown: bool) -> None:
        self._latecomers.update()
        self._timer.cancel()
        if shown:
            self._set_clock()

    def buttons(self) -> Node:
        return self._clock, self._people_button()

    def alert(self) -> Node:
        """Lies over the board's edge instead of moving it."""
        if (session := self._visit.session) is None:
            return None
        alert = not session.snapshot().result and self._alert(session)
        return h("div.room-alert", alert, self._latecomers.code())

    def _set_clock(self) -> None:
        """This device's own time while it has a decision, or else that of whoever is slowest."""
        session, device = self._visit.session, self._visit.services.device
        self._timer.cancel()
        self._clock = None
        deadlines = self._visit.room.deadlines
        names = names_of(session.snapshot().seats) if session else ()
        if not session or not (waiting := [seat for seat in deadlines if seat < len(names)]):
            return
        own = [seat for seat in waiting if seat in session.source.mine]
        seat = min(own or waiting, key=deadlines.__getitem__)
        exact = deadlines[seat] - device.now()
        left = max(0, ceil(exact - EARLY_SECONDS))
        label = say("Time left for {name}", name=names[seat])
        self._clock = h(
            "span.room-clock",
            icon("timer"),
            f"{left // 60}:{left % 60:02}",
            id="clock",
            role="timer",
            aria_label=label,
            data_tip=label,
            cls=classes(own=own, urgent=left <= URGENT_SECONDS),
        )
        self._timer.set(exact - left + 1 if left else 1, self._tick)

    def _tick(self) -> None:
        self._set_clock()
        if self._clock:
            self._visit.services.device.patch(self._clock)

    def _people_button(self) -> Element:
        room, overlays = self._visit.room, self._visit.services.overlays
        unread = 0 if overlays.dialog else self._chat.unread
        members = room.roster.members if room.roster else []
        away = room.trouble or any(m.seats and not m.online for m in members)
        label: Text = say("People and chat")
        if unread:
            label = say_n("{n} new message in the chat", "{n} new messages in the chat", unread)
        elif away:
            label = say("People and chat: someone is not connected")

        def show() -> None:
            overlays.dismiss_toast()  # a line of the chat would lie over the dialog's head
            self._show_people()

        badge = unread > 0 and h("span.room-badge", min(unread, 9))
        return button(
            "company",
            (icon("wifi-off" if away else "message-circle"), badge),
            show,
            cls=classes(round=True, away=away),
            aria_label=label,
            title=label,
            data_link=route_of(room),
        )

    def _alert(self, session: MatchSession) -> Node:
        visit, room, guest = self._visit, self._visit.room, self._visit.guest
        if guest and not guest.joined:
            problem = notices.cause(visit)
            waiting = say("Waiting for the host…") if problem else say("Connecting…")
            text = problem if guest.ended else (h("strong", waiting), " ", problem)
            if problem and (outlook := notices.outlook(guest)):
                text = outlook if guest.succeeding else (h("strong", waiting), " ", outlook)
            more = button("room-options", say("What now?"), self._show_people)
            return banner(text, more, id="room-problem")
        if visit.host and visit.host.cut_off:
            return banner(notices.cause(visit), id="room-problem")
        if any(seat in room.stand_ins for seat in session.source.mine):
            back = button(
                "take-over", say("Take over"), visit.do(room.take_seats_back), cls="primary"
            )
            return banner(say("A bot is playing for you."), back, id="stand-in")
        if guest and room.roster and not session.source.mine and room.roster.vacant(seats_of(room)):
            look = button("room-options", say("Choose"), self._show_people, cls="primary")
            return banner(say("A seat is free."), look, id="vacancy")
        if visit.host and visit.host.connections.unreached:
            more = button("room-options", say("What now?"), self._show_people)
            return banner(say("Someone cannot connect."), more, id="room-problem")
        return self._latecomers.offer()
