"""The way into a game that has begun: the code on a shared screen, a name, and then a seat."""

from functools import partial

from gamenight.engine.text import say
from gamenight.features.rooms.names import name_of
from gamenight.features.rooms.visit import RoomVisit
from gamenight.net.roster import Member
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, banner, button, icon_button


class Latecomers:
    def __init__(self, visit: RoomVisit, ask_name: Action) -> None:
        self._visit = visit
        self._ask_name = ask_name
        self._only_watches = visit.services.navigator.link.is_on("watch")
        self._session: MatchSession | None = None
        self._settled: set[int] = set()
        """The members who need no offer: they were here at the start, or it was turned down."""

    def update(self) -> None:
        visit, roster = self._visit, self._visit.room.roster
        begins, self._session = visit.session is not self._session, visit.session
        if roster and (roster.match is None or self._only_watches or (begins and visit.host)):
            self._settled = {member.id for member in roster.members}

    def code(self) -> Node:
        host, me = self._visit.host, self._visit.room.member
        if not (self._welcome and host and me) or me.seats or host.roster.locked:
            return None
        code = h("strong", self._visit.ticket.code, translate="no")
        return h("p.room-plaque", say("The room’s code"), " ", code, id="late-code")

    def offer(self) -> Node:
        """A guest is asked for a name, and then the host for a seat."""
        visit, roster, me = self._visit, self._visit.room.roster, self._visit.room.member
        if not (self._welcome and roster and me):
            return None
        late = [m for m in roster.members if m.online and not m.seats and m.id not in self._settled]
        if visit.host and (hosted := visit.host.hosted):
            if (guest := next((member for member in late if any(member.names)), None)) is None:
                return None
            seat = visit.do(hosted.add_seats, guest)
            return banner(
                say("{name} has just come in.", name=name_of(visit.room, guest)),
                button("seat-latecomer", say("Give a seat"), seat, cls="primary"),
                self._dismissal(guest),
                id="latecomer",
            )
        if me not in late:
            return None
        if any(me.names):
            waiting = say("The host can give you a seat now.")
            return banner(waiting, self._dismissal(me), id="latecomer")
        ask = button("give-name", say("Join in"), self._ask_name, cls="primary")
        return banner(say("The game has begun."), ask, self._dismissal(me), id="latecomer")

    @property
    def _welcome(self) -> bool:
        session = self._visit.session
        return bool(session and session.entry.screens.latecomers and not session.snapshot().result)

    def _dismissal(self, member: Member) -> Node:
        settle = partial(self._settled.add, member.id)
        return icon_button("dismiss-latecomer", "x", say("Close"), settle)
