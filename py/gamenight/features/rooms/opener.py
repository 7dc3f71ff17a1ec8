"""Creating a room, entering one, and carrying on when its host is gone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from gamenight.app import launch
from gamenight.app.pages.setup import SetupPage
from gamenight.app.router import usual_lineup
from gamenight.app.shell.link import Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record, pack_seat, unpack_record
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.features.rooms.codes import new_code
from gamenight.features.rooms.feature import Rooms
from gamenight.features.rooms.notices import OrphanPage
from gamenight.features.rooms.ticket import Ticket, read_ticket
from gamenight.features.rooms.visit import RoomVisit, new_secret
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import GAMES, Entry, entry_named, game_named
from gamenight.net import seating
from gamenight.net.host_state import HostState
from gamenight.net.roster import HOST, Member, Roster
from gamenight.session.save import COPY_OF, Save
from gamenight.session.store import PREFIX
from gamenight.session.table import STAND_IN


class RoomOpener:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._app = rooms.app

    def create(self, entry: Entry) -> None:
        roster = _roster(entry, [self._app.preferences.name])
        host = partial(self._host, roster, self._app.preferences.guided, replace=False)
        launch.with_game(self._app, entry, host)

    def create_from_setup(self, page: SetupPage) -> None:
        """Keep the options, whoever has been named, and bots other than the usual ones."""
        seats = page.lineup.seats
        first, *others = [tidy(seat.name) for seat in seats if seat.bot is None] or [""]
        bots = [seat.bot for seat in seats if seat.bot]
        chosen = [] if tuple(bots) == page.entry.usual_bots else bots
        roster = _roster(page.entry, [first, *filter(None, others)], chosen)
        roster.lineup.options |= page.lineup.options
        launch.with_game(self._app, page.entry, partial(self._host, roster, page.guided, page.seed))

    def create_from_link(self, entry: Entry, link: Link) -> None:
        """Raises BadSetup."""
        app, humans = self._app, link.count("humans", 1)
        roster = _roster(entry, [app.preferences.name, *[""] * (humans - 1)], link.bots)
        roster.members[HOST].playing = humans > 0
        roster.awaited = link.count("guests", 0)

        def ask() -> None:
            if humans + roster.awaited > (most := seating.capacity(entry.game)):
                raise BadSetup(say("The link asks for too many players. The most is {n}.", n=most))
            host = partial(self._host, roster, link.is_on("hints"), link.seed)
            if not self._rooms.own_broker:  # something must lie behind the question
                app.show(SetupPage(app, entry, usual_lineup(app, entry), guided=False))
            self._rooms.with_consent(host)

        launch.with_game(app, entry, ask)

    def join(self, code: str, link: Link) -> None:
        """Raises Refusal."""
        app = self._app
        ticket = read_ticket(app.device.storage, code) or Ticket(
            code=code, secret=new_secret(app.device), guided=app.preferences.guided
        )
        if link.get("hints"):
            ticket.guided = link.is_on("hints")
        # The ticket is taken first, so that another tab stops writing while the game loads.
        session = RoomVisit(self._rooms, ticket, self)
        enter = partial(session.enter, watching=link.is_on("watch"))
        if ticket.register:
            launch.with_game(app, entry_named(ticket.register.roster.game), enter)
        elif ticket.game in GAMES:
            launch.with_game(app, GAMES[ticket.game], enter)
        else:
            enter()

    def resume(self, code: str, save: Save) -> None:
        """Continue a save, in its room if that still has it on the table."""
        app = self._app
        ticket = read_ticket(app.device.storage, code)
        if ticket and ticket.match == save.id:
            app.go(room=code, replace=True)
        else:
            launch.with_game(app, save.entry, lambda: app.show(OrphanPage(self, save)))

    def carry_on_here(self, save: Save) -> None:
        """Bots take the others' seats. In a game with secrets, all play at this device."""
        self._app.attempt(partial(self._play_here, save))

    def _play_here(self, save: Save) -> None:
        seats = [
            seat
            if seat.bot or index in save.mine or save.entry.game.secret
            else evolve(seat, bot=STAND_IN)
            for index, seat in enumerate(save.seats)
        ]
        record = {**save.record, "seats": [pack_seat(seat) for seat in seats]}
        match = unpack_record(record, game_named)
        heir = self._heir(save, match)
        heir.mine = tuple(index for index, seat in enumerate(seats) if seat.bot is None)
        launch.start(self._app, match, heir, replace=True)
        self._bury(save, heir)

    def carry_on_as_host(self, save: Save) -> None:
        """In a new room, where the others' seats are vacant until they come."""

        def host() -> None:
            match = unpack_record(save.record, game_named)
            heir = self._heir(save, match)
            names = [match.seats[seat].name for seat in save.mine] or [self._app.preferences.name]
            roster = _roster(save.entry, names, [seat.bot for seat in match.seats if seat.bot])
            roster.members[HOST] = Member(HOST, names, bool(save.mine), save.mine)
            roster.lineup.options |= match.options
            roster.match = heir.id
            self._host(roster, bool(save.guided), save=heir).show_company()
            self._bury(save, heir)

        self._rooms.with_consent(partial(self._app.attempt, host))

    def _host(
        self,
        roster: Roster,
        guided: bool,
        seed: str | None = None,
        *,
        replace: bool = True,
        save: Save | None = None,
    ) -> RoomVisit:
        device = self._app.device
        roster.seeded = seed is not None
        ticket = Ticket(
            code=new_code(device.token()),
            secret=new_secret(device),
            guided=guided,
            seed=seed,
            register=HostState(roster),
        )
        if save:
            save.extras["room"] = ticket.code
        session = RoomVisit(self._rooms, ticket, self)
        session.enter(replace=replace, save=save)
        return session

    def _heir(self, save: Save, match: AnyMatch) -> Save:
        """A new match with the same log, since the old host may yet come back to its own."""
        extras = {key: value for key, value in save.extras.items() if key != "room"}
        extras.setdefault(COPY_OF, save.id)
        token, record = self._app.device.token(), pack_record(match)
        return evolve(save, id=token, revision=0, record=record, extras=extras, seed=None)

    def _bury(self, save: Save, heir: Save) -> None:
        """Delete the old save, once the new one is safely stored."""
        if self._app.device.storage.read(PREFIX + heir.id):
            self._app.shelf.delete(save.id)


def _roster(entry: Entry, names: Sequence[str], bots: Sequence[str] = ()) -> Roster:
    host = Member(HOST, [tidy(name) for name in names], playing=True)
    return Roster(game=entry.id, members=[host], lineup=Lineup([], fixed=True), bots=list(bots))
