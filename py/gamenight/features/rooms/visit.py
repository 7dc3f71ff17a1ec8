"""This tab's time in one room: its host or guest, its ticket, and the session on its table."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import asdict, evolve

from gamenight.app.shell.link import Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord, Refusal, reporting
from gamenight.engine.text import Text, say
from gamenight.features.rooms.listings import Listing
from gamenight.features.rooms.save_ids import SaveIds, match_id_of
from gamenight.features.rooms.services import RoomServices
from gamenight.features.rooms.ticket import Ticket, TicketLock
from gamenight.games.registry import GAMES, game_named
from gamenight.net import seating
from gamenight.net.connections import DisconnectReason
from gamenight.net.guest import Guest, GuestIdentity
from gamenight.net.host import Host
from gamenight.net.host_state import HostState
from gamenight.net.hosted import HostedMatch
from gamenight.net.participant import Observer
from gamenight.net.standby import loses_own_moves
from gamenight.ports.peers import Network
from gamenight.progress.summary import own_rating
from gamenight.session.save import Extras, Origin, Save
from gamenight.session.session import MatchSession

PARTING_SECONDS = 1
"""How long a guest's channel stays open for its last message to leave."""


class RoomVisit:
    """Stores what changes, and then tells its observer, which is the room's screens."""

    room: Host | Guest

    def __init__(self, services: RoomServices, ticket: Ticket, observer: Observer) -> None:
        self.services = services
        self.ticket = ticket
        ticket.public = services.own_server is None
        self.lock = TicketLock(services.device, ticket)
        self.session: MatchSession | None = None
        self.closed = False
        self.set_aside = False
        """Whether moves that a new host lacks have become a copy. Whoever tells that resets it."""
        self._observer = observer
        self._saves = services.saves
        self._save_ids = SaveIds(services.device)
        self.save: Save | None = None
        """That of the match on the table, or of the last one."""

    @property
    def host(self) -> Host | None:
        return self.room if isinstance(self.room, Host) else None

    @property
    def guest(self) -> Guest | None:
        return self.room if isinstance(self.room, Guest) else None

    @property
    def invitation(self) -> str:
        return self.services.device.home + str(Link(self.services.room_params(self.ticket.code)))

    @property
    def leave_warning(self) -> Text | None:
        roster = self.host.roster if self.host and not self.closed else None
        if roster is None or not (guests := [guest for guest in roster.guests if guest.online]):
            return None
        if roster.arbitrated and any(guest.seats for guest in guests):
            return say(
                "You host this room. The others must wait for 30 seconds, and then one of them "
                "takes over."
            )
        return say("You host this room. The others must wait until you come back to it.")

    def enter(self, *, watching: bool = False, save: Save | None = None) -> None:
        """The game's code must be loaded, if the ticket names it."""
        self.save = save or self._stored_save(self.ticket.match)
        self._copy_if_deleted()
        match = None
        with suppress(BadRecord):
            match = self.save.replay() if self.save else None
        self._network: Network = self.services.connect(self.services.server)
        if state := self.ticket.host_state:
            self._be_host(state).open(match)
        else:
            self._be_guest(match, watching=watching)

    def changed(self) -> None:
        if self.closed:
            return
        if self.lock.overtaken:
            self.close()
        elif self.guest and (inheritance := self.guest.inheritance):
            self.ticket.token, self.ticket.standby = inheritance.token, None
            self._close_session(inheritance.match)
            host = self._be_host(inheritance.state)
            host.open(inheritance.match, inheritance.time_left)
            if host.hosted:
                host.hosted.table.referee.inherit()
        elif self.host and self.host.lease.lost:
            self._step_down(self.host)
        else:
            self._follow_table()
            self._write_ticket()
            if self.host:
                self._advertise(self.host)
                self.services.device.keep_awake(True, "room")  # all wait for a host that sleeps
        self._observer.changed()

    def refused(self, refusal: Refusal) -> None:
        self._observer.refused(refusal)

    def do(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """A handler that tells the player if the room refuses it."""

        def handler() -> None:
            with reporting(self.refused):
                action(*arguments)

        return handler

    def keep_ticket(self) -> None:
        if not self.closed and not self.lock.overtaken:
            self._write_ticket()

    def check_storage(self) -> None:
        """Another tab may have opened the room, or deleted its game."""
        if self.lock.overtaken or self._copy_if_deleted():
            self.changed()

    def leave(self) -> None:
        """For good: a guest gives up its seat, and a host sends everyone home.

        A guest keeps its key, or whoever was removed could come back under a new one.
        """
        room, ticket, self.closed = self.room, self.ticket, True
        if isinstance(room, Host) or room.ended is DisconnectReason.CLOSED:
            self.lock.discard()
        else:
            ticket.game = ticket.match = ticket.standby = None
            self.lock.keep()
        if isinstance(room, Host):
            room.close(DisconnectReason.CLOSED)
        else:
            with suppress(Refusal):
                room.request({"type": "leave"})
            self.services.device.later(PARTING_SECONDS, room.close)
        self.services.navigator.go(replace=True)

    def close(self) -> None:
        """Go away without a word. The ticket stays, so the link leads back to the same seat."""
        self._close_session()
        if not self.closed:
            self.closed = True
            self.room.close()
        self.services.device.keep_awake(False, "room")

    def _be_host(self, state: HostState) -> Host:
        ticket, device, game = self.ticket, self.services.device, game_named(state.roster.game)
        ticket.host_state = state
        state.roster.hosting.rating = own_rating(device.storage, game.id)
        secrets = (ticket.code, ticket.secret, ticket.token)
        self.room = Host(*secrets, state, game, self._host_match, device, self._network, self)
        self.services.navigator.guard_back()
        return self.room

    def _be_guest(self, match: AnyMatch | None, *, watching: bool = False) -> None:
        ticket, device = self.ticket, self.services.device
        ratings = {game: own_rating(device.storage, game) for game in GAMES}
        names = [self.services.preferences.name]
        identity = GuestIdentity(ticket.secret, names, not watching, ratings)
        self.room = Guest(ticket.code, identity, device, self._network, self, ticket.standby)
        if self.save and match:
            self.room.recall(match_id_of(self.save.id), match, self.save.mine)
        elif ticket.standby and ticket.game in GAMES:
            self.room.equip(game_named(ticket.game))
        self.changed()

    def _step_down(self, host: Host) -> None:
        ticket = self.ticket
        ticket.token, ticket.host_state, ticket.standby = "", None, host.standby
        self._close_session()
        self.services.device.keep_awake(False, "room")
        self._be_guest(host.hosted.match if host.hosted else None)

    def _follow_table(self) -> None:
        """Keep one session open for the match on the table."""
        playing, guest = self.room.playing, self.guest
        if guest and guest.ended in (DisconnectReason.REPLACED, DisconnectReason.VERSION):
            playing = None
        if self.session and (playing is None or self.session.source is not playing[1]):
            same = playing is not None and playing[0] == match_id_of(self.session.save.id)
            self._close_session(playing[1].known if playing and same else None)
        if playing is None:
            return
        match_id, source = playing
        if self.session is None:
            save = self._save_for(match_id, source.known, source.mine)
            self.session = self.services.launcher.session(source, save)
            self.session.guides_new_seats = self.ticket.guided
            if isinstance(source, HostedMatch):
                source.table.on_announce.append(partial(_announce, self.session, source))
            self._observer.changed()  # so that its page is there for its first events
        self.session.refresh()  # a host saves before it tells its guests

    def _close_session(self, replacement: AnyMatch | None = None) -> None:
        """`replacement` is a new host's log of the same match, which the save will follow."""
        if self.session:
            save, source = self.session.save, self.session.source
            if replacement and loses_own_moves(source.known.disclosed, replacement, source.mine):
                copy = save.copy(self.services.device.token())
                self._saves.write(evolve(copy, revision=0, origin=Origin.OPENED))  # unrated
                self.set_aside = True
            self.ticket.guided = self.session.guides_new_seats
            self.session.close()
            # A guest that comes back reads its save again, which another tab may have written.
            self.session, self.save = None, self.save if self.host else None

    def _host_match(self, match_id: str, match: AnyMatch) -> HostedMatch:
        save = self._save_for(match_id, match, self.room.member.seats if self.room.member else ())
        table = self.services.launcher.table(match, save)
        return HostedMatch(match_id, table, is_party=save.entry.screens.is_party)

    def _copy_if_deleted(self) -> bool:
        """Whether the save had been deleted, and now goes on as a copy."""
        save = self.save
        if save is None or save.id == (name := self._save_ids.of(match_id_of(save.id))):
            return False
        written_since = self._saves.peek(save.id) is not None
        self._saves.delete(save.id)
        self.save, self.ticket.match = save.copy(name), name
        if self.session:
            self.session.save = self.save
        if written_since:
            self._saves.write(self.save)
        return True

    def _stored_save(self, name: str | None) -> Save | None:
        """Only a save of this very room, so that a host cannot name another to overwrite it."""
        save = self._saves.peek(name) if name else None
        if isinstance(save, Save) and save.extras.room == self.ticket.code:
            self._saves.open(save.id)
            return save
        return None

    def _save_for(self, match_id: str, match: AnyMatch, mine: tuple[int, ...]) -> Save:
        name = self._save_ids.of(match_id)
        if self.save is None or self.save.id != name:
            self.save = self._stored_save(name) or self._new_save(match_id, match, mine).copy(name)
        return self.save

    def _new_save(self, match_id: str, match: AnyMatch, mine: tuple[int, ...]) -> Save:
        roster, guided = self.room.roster, self.ticket.guided and bool(mine)
        seeded = roster is not None and roster.seeded
        seed = self.ticket.seed if seeded else None
        save = self.services.launcher.new_save(match, origin=Origin.ROOM, guided=guided, seed=seed)
        save.id, save.mine, save.guided = match_id, mine, mine if guided else ()
        if always := set(save.entry.screens.guided_seats(match.options)) & set(mine):
            save.guided, save.hinted = tuple(sorted({*save.guided, *always})), True
        owners = [roster and roster.owner(seat) for seat in range(len(match.seats))]
        ratings = [owner.rating if owner else None for owner in owners]
        save.extras = Extras(room=self.ticket.code, ratings=ratings, seeded=seeded)
        if roster and roster.continues and self.guest:
            self._supersede(self._save_ids.of(roster.continues), save)
        return save

    def _supersede(self, name: str, save: Save) -> None:
        """Drop the save of the room that this match was carried on from, if it holds no more."""
        old, new = self._saves.peek(name), save.record
        if isinstance(old, Save) and old.extras.room and old.result is None:
            log = old.record["log"]
            if (old.entry, log) == (save.entry, new["log"][: len(log)]):
                save.hinted |= old.hinted
                self._saves.write(save)
                if not self._saves.unsaved(save.id):
                    self._saves.delete(name)

    def _write_ticket(self) -> None:
        room, ticket = self.room, self.ticket
        if self.session:
            ticket.guided = self.session.guides_new_seats
        if self.guest:
            ticket.standby = self.guest.standby
        if room.roster:
            ticket.game = room.roster.game
            playing = self.save if room.playing else None
            ticket.match = playing.id if playing else room.roster.match and ticket.match
        if self.guest and self.guest.ended is DisconnectReason.CLOSED:
            self.lock.discard()
        else:
            self.lock.keep()

    def _advertise(self, host: Host) -> None:
        roster, listing = host.roster, None
        if roster.listed and not roster.locked and self.services.list_address:
            free = 0 if roster.match else seating.free_seats(roster, host.game)
            players = len(roster.people)
            listing = asdict(Listing(self.ticket.code, roster.game, roster.title, players, free))
        host.connections.registration.advertise(listing)


def _announce(session: MatchSession, hosted: HostedMatch) -> None:
    if hosted.table.author not in hosted.mine:
        session.notify()
