"""A match in a room: the usual page, with the clock and the company in its top bar."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from attrs import evolve

from gamenight.app.pages.play import PlayPage
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say, say_n
from gamenight.features.rooms import notices
from gamenight.game_api.scene import AnyScene
from gamenight.net.replica import Replica
from gamenight.session.save import Save
from gamenight.session.source import MatchSource
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import banner, button, icon

if TYPE_CHECKING:
    from gamenight.features.rooms.visit import RoomVisit

URGENT_SECONDS = 15


class RoomPlayPage(PlayPage):
    def __init__(self, session: RoomVisit, source: MatchSource, save: Save) -> None:
        self._session = session
        self._stand_ins = set(session.room.stand_ins)
        again = session.host.start if session.host else session.room.ask_for_rematch
        super().__init__(session.app, source, save, session.do(again))

    def keep(self) -> None:
        source, save, ticket = self.source, self.save, self._session.ticket
        if source.mine != save.mine:
            save.mine, save.guided = source.mine, source.mine if ticket.guided else ()
            save.hinted |= bool(save.guided)
        elif source.mine:
            ticket.guided = bool(save.guided)
        if not source.host and source.match:
            save.notes = dict(source.notes)
        super().keep()

    def notice_stand_ins(self) -> None:
        now = set(self._session.room.stand_ins)
        names = names_of(self._seen.seats)
        others = now - self._stand_ins - set(self.source.mine)
        if absent := tuple(name for seat, name in enumerate(names) if seat in others):
            self.app.tell(say("A bot now plays for: {names}", names=absent))
        self._stand_ins = now

    def scene(self, seat: int | None) -> AnyScene:
        scene, guest = super().scene(seat), self._session.guest
        sent = self.source.sent if isinstance(self.source, Replica) else ()
        # Nothing is gold while a click could not count.
        if guest and (not guest.joined or (seat, scene.decision) in sent):
            return evolve(scene, hint=None)
        return scene

    def bar(self) -> Node:
        return self._clock(), self._company_button(), super().bar()

    def banners(self) -> Node:
        return super().banners(), h("div.room-alert", self._alert())

    def leave_warning(self) -> Text | None:
        return self._session.leave_warning()

    def storage_changed(self) -> None:
        self._session.check_tab()

    def close(self) -> None:
        super().close()
        self._session.left(self)

    def _clock(self) -> Node:
        """This device's own time while it has a decision, or else that of whoever is slowest."""
        deadlines, names = self._session.room.deadlines, names_of(self._seen.seats)
        waiting = [seat for seat in deadlines if seat < len(names)]
        own = [seat for seat in waiting if seat in self.source.mine]
        if not waiting:
            return None
        seat = min(own or waiting, key=deadlines.__getitem__)
        left = max(0, ceil(deadlines[seat] - self.app.device.now() - 0.05))
        label = say("Time left: {name}", name=names[seat])
        return h(
            "span.room-clock",
            icon("timer"),
            f"{left // 60}:{left % 60:02}",
            id="clock",
            role="timer",
            aria_label=label,
            data_tip=label,
            cls=classes(own=own, urgent=left <= URGENT_SECONDS),
        )

    def _company_button(self) -> Element:
        session, roster = self._session, self._session.room.roster
        unread = 0 if self.app.dialog else session.chat.unread
        members = roster.members if roster else []
        away = session.room.trouble or any(m.seats and not m.online for m in members)
        label: Text = say("People and chat")
        if unread:
            label = say_n("Chat: {n} new message", "Chat: {n} new messages", unread)
        elif away:
            label = say("People and chat: someone is not connected")
        return button(
            "company",
            (
                icon("wifi-off" if away else "message-circle"),
                unread > 0 and h("span.room-badge", min(unread, 9)),
            ),
            self._show_company,
            cls=classes(round=True, away=away),
            aria_label=label,
            title=label,
        )

    def _show_company(self) -> None:
        self.app.dismiss_toast()  # a line of the chat would lie over the dialog's head
        self._session.show_company()

    def _alert(self) -> Node:
        """Lies over the board's edge instead of moving it."""
        session, room, guest = self._session, self._session.room, self._session.guest
        if self._seen.result:
            return None
        if guest and not guest.joined:
            problem = notices.cause(session)
            waiting = say("Waiting for the host…") if problem else say("Connecting…")
            text = problem if guest.ended else (h("strong", waiting), " ", problem)
            more = button("room-options", say("What now?"), session.show_company)
            return banner(text, more, id="room-problem")
        if any(seat in room.stand_ins for seat in self.source.mine):
            back = button("take-over", say("Take over"), session.do(room.take_over), cls="primary")
            return banner(say("A bot is playing for you."), back, id="stand-in")
        if room.roster and not self.source.mine and room.roster.vacant(self._seen.seats):
            look = button("room-options", say("Choose"), session.show_company, cls="primary")
            return guest is not None and banner(say("A seat is free."), look, id="vacancy")
        return None
