"""Tells the player what happens to the people in the room, which no screen would show."""

from collections.abc import Iterator

from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, all_of, say
from gamenight.features.rooms.names import name_of
from gamenight.features.rooms.visit import RoomVisit
from gamenight.net.roster import Roster
from gamenight.session.session import MatchSession


class News:
    def __init__(self, visit: RoomVisit) -> None:
        self._visit = visit
        self._host = visit.ticket.roster.host if visit.ticket.roster else None
        self._session: MatchSession | None = None
        self._stand_ins: set[int] = set()
        self._present: set[int] = set()
        self._missed: set[int] = set()
        """Seats whose absence has been told."""
        only_watches = visit.services.navigator.link.is_on("watch")
        self._arriving = visit.ticket.game is None and not only_watches

    def update(self) -> None:
        visit, roster = self._visit, self._visit.room.roster
        if roster is None or (visit.guest and not visit.guest.joined):
            self._session = None  # what has happened meanwhile is no news
            return
        for text in (*self._of_arrival(roster), *self._of_seats(roster), *self._of_host(roster)):
            visit.services.overlays.tell(text)
        if visit.set_aside:
            visit.set_aside = False
            kept = say(
                "The room has gone on under a new host, without your last moves. They are kept "
                "in a copy, under “Continue”."
            )
            visit.services.overlays.tell(kept, lasting=True)

    def _of_arrival(self, roster: Roster) -> Iterator[Text]:
        """Where latecomers can join in, a banner asks for the name instead."""
        me, session = self._visit.room.member, self._visit.session
        if self._arriving and (session or roster.match is None):
            self._arriving = False
            watches = session and not session.entry.screens.latecomers
            if watches and me and not (me.seats or any(me.names)):
                yield say("The game has begun. Open the chat to give your name.")

    def _of_host(self, roster: Roster) -> Iterator[Text]:
        room, before, self._host = self._visit.room, self._host, roster.host
        if before not in (None, roster.host):
            if roster.host == room.me:
                yield say("The host is gone, so you host the room now.")
            else:
                yield say("{name} hosts the room now.", name=name_of(room, roster.hosting))

    def _of_seats(self, roster: Roster) -> Iterator[Text]:
        """Where a bot can stand in, only that is worth a word."""
        session, before = self._visit.session, self._session
        stand_ins, self._stand_ins = self._stand_ins, set(self._visit.room.stand_ins)
        present, self._present, self._session = self._present, roster.present, session
        if session is None or session is not before or session.snapshot().result:
            self._missed.clear()
            return
        names = dict(enumerate(names_of(session.snapshot().seats)))

        def named(seats: set[int]) -> tuple[Text | str, ...]:
            return tuple(name for seat, name in names.items() if seat in seats)

        if fresh := named(self._stand_ins - stand_ins - set(session.source.mine)):
            yield say("A bot now plays for {names}.", names=all_of(fresh))
        if not session.entry.screens.is_party:
            return
        gone, back = present - self._present, self._missed & self._present
        left = {seat for seat in gone | self._missed if roster.owner(seat) is None}
        self._missed = (self._missed | gone) - back - left
        if who := named(back):
            yield _of(
                who, say("{names} is back.", names=who), say("{names} are back.", names=all_of(who))
            )
        if who := named(gone - left):
            yield _of(
                who,
                say("{names} has lost the connection.", names=who),
                say("{names} have lost the connection.", names=all_of(who)),
            )
        if who := named(left):
            yield _of(
                who,
                say("{names} has left the game.", names=who),
                say("{names} have left the game.", names=all_of(who)),
            )


def _of(names: tuple[Text | str, ...], one: Text, several: Text) -> Text:
    return one if len(names) == 1 else several
