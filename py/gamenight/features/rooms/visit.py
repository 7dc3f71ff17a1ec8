"""This tab's time in one room: its host or guest, its ticket, and the session on its table."""

from collections.abc import Callable
from contextlib import suppress

from attrs import asdict

from gamenight.app.shell.link import Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadRecord, Refusal, StaleMove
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
from gamenight.net.hosted import HostedMatch
from gamenight.net.participant import Observer
from gamenight.net.replica import Replica
from gamenight.net.roster import HOST
from gamenight.progress.summary import own_rating
from gamenight.session.save import Extras, Save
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
        guests = self.host.roster.members[1:] if self.host and not self.closed else ()
        if any(guest.online for guest in guests):
            return say("You host this room. The others must wait until you come back to it.")
        return None

    def enter(self, *, watching: bool = False, save: Save | None = None) -> None:
        """The game's code must be loaded, if the ticket names it."""
        services, ticket, device = self.services, self.ticket, self.services.device
        self.save = save or self._stored_save(ticket.match)
        self._copy_if_deleted()
        match = None
        with suppress(BadRecord):
            match = self.save.replay() if self.save else None
        network = services.connect(services.server)
        if state := ticket.register:
            game = game_named(state.roster.game)
            state.roster.members[HOST].rating = own_rating(device.storage, game.id)
            self.room = Host(
                ticket.code, ticket.secret, state, game, self._host_match, device, network, self
            )
            self.room.open(match)
            return
        ratings = {game: own_rating(device.storage, game) for game in GAMES}
        identity = GuestIdentity(ticket.secret, [services.preferences.name], not watching, ratings)
        self.room = Guest(ticket.code, identity, device, network, self)
        if self.save and match:
            self.room.recall(match_id_of(self.save.id), match, self.save.mine)
        self.changed()

    def changed(self) -> None:
        if self.closed:
            return
        if self.lock.overtaken:
            self.close()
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
            try:
                with suppress(StaleMove):
                    action(*arguments)
            except Refusal as refusal:
                self.refused(refusal)

        return handler

    def check_storage(self) -> None:
        """Another tab may have opened the room, or deleted its game."""
        if self.lock.overtaken or self._copy_if_deleted():
            self.changed()

    def leave(self) -> None:
        """For good: a guest gives up its seat, and a host sends everyone home."""
        room, self.closed = self.room, True
        if isinstance(room, Host):
            room.close(DisconnectReason.CLOSED)
        else:
            with suppress(Refusal):
                room.request({"type": "leave"})
            self.services.device.later(PARTING_SECONDS, room.close)
        self.lock.discard()
        self.services.navigator.go(replace=True)

    def close(self) -> None:
        """Go away without a word. The ticket stays, so the link leads back to the same seat."""
        self._close_session()
        if not self.closed:
            self.closed = True
            self.room.close()
        self.services.device.keep_awake(False, "room")

    def _follow_table(self) -> None:
        """Keep one session open for the match on the table."""
        playing, guest = self.room.playing, self.guest
        if guest and guest.ended in (DisconnectReason.REPLACED, DisconnectReason.VERSION):
            playing = None
        if self.session and (playing is None or self.session.source is not playing[1]):
            self._close_session()
        if playing is None:
            return
        match_id, source = playing
        if isinstance(source, Replica):
            source.connected = guest is not None and guest.joined
        if self.session is None:
            start = source.known if isinstance(source, Replica) else source.match
            save = self._save_for(match_id, start, source.mine)
            self.session = self.services.launcher.session(source, save)
            self.session.guides_new_seats = self.ticket.guided
            if isinstance(source, HostedMatch):
                source.table.on_announce.append(self.session.notify)
            self._observer.changed()  # so that its page is there for its first events
        self.session.refresh()  # a host saves before it tells its guests

    def _close_session(self) -> None:
        if self.session:
            self.ticket.guided = self.session.guides_new_seats
            self.session.close()
            # A guest that comes back reads its save again, which another tab may have written.
            self.session, self.save = None, self.save if self.host else None

    def _host_match(self, match_id: str, match: AnyMatch) -> HostedMatch:
        save = self._save_for(match_id, match, self.room.member.seats if self.room.member else ())
        table = self.services.launcher.table(match, save)
        return HostedMatch(match_id, table, clocked=save.entry.screens.clocked)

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
        save = self.services.launcher.new_save(match, origin="room", guided=guided, seed=seed)
        save.id, save.mine, save.guided = match_id, mine, mine if guided else ()
        owners = [roster and roster.owner(seat) for seat in range(len(match.seats))]
        ratings = [owner.rating if owner else None for owner in owners]
        save.extras = Extras(room=self.ticket.code, ratings=ratings, seeded=seeded)
        return save

    def _write_ticket(self) -> None:
        room, ticket = self.room, self.ticket
        if self.session:
            ticket.guided = self.session.guides_new_seats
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
