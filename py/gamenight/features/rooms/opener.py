"""Creating a room, entering one, and carrying on when its host is gone."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from gamenight.app.pages.setup import SetupPage
from gamenight.app.shell.link import Link
from gamenight.app.shell.page import Page
from gamenight.engine.match import AnyMatch
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import tidy
from gamenight.engine.text import say
from gamenight.features.rooms.codes import new_code
from gamenight.features.rooms.notice_pages import CarryOn, OrphanPage
from gamenight.features.rooms.save_ids import match_id_of
from gamenight.features.rooms.screens import RoomScreens
from gamenight.features.rooms.services import RoomServices
from gamenight.features.rooms.ticket import Ticket, read_ticket
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import GAMES, Entry, entry_named
from gamenight.net import seating
from gamenight.net.host_state import HostState
from gamenight.net.roster import FOUNDER, Member, Roster
from gamenight.session.save import Save
from gamenight.session.store import PREFIX
from gamenight.session.table import STAND_IN


class RoomOpener:
    def __init__(self, services: RoomServices) -> None:
        self.screens: RoomScreens | None = None
        """Those of the room that was opened last."""
        self._services = services
        self._device, self._navigator = services.device, services.navigator
        self._preferences, self._launcher = services.preferences, services.launcher
        self._carry_on = CarryOn(
            lambda save: self._navigator.attempt(partial(self._carry_on_here, save)),
            lambda save: services.with_consent(
                partial(self._navigator.attempt, partial(self._carry_on_as_host, save))
            ),
        )

    def create(self, entry: Entry) -> None:
        roster = _roster(entry, [self._preferences.name])
        host = partial(self._host, roster, self._preferences.guided, replace=False)
        self._launcher.with_game(entry, host)

    def create_from_setup(self, page: SetupPage) -> None:
        """Keep the options, whoever has been named, and bots other than the usual ones."""
        seats = page.lineup.seats
        names = {number: tidy(seat.name) for number, seat in enumerate(seats) if seat.bot is None}
        staying = {n: name for n, name in names.items() if name or n == min(names)}
        bots = [seat.bot for seat in seats if seat.bot]
        chosen = [] if tuple(bots) == page.entry.usual_bots else bots
        roster = _roster(page.entry, [*staying.values()] or [""], chosen)
        roster.hosting.seats = tuple(staying)  # as the options know them, until the host reseats
        roster.lineup.options |= page.lineup.options
        self._launcher.with_game(page.entry, partial(self._host, roster, page.guided, page.seed))

    def create_from_link(self, entry: Entry, link: Link, backdrop: Callable[[Entry], Page]) -> None:
        """`backdrop` lies behind the question for consent. Raises BadSetup."""
        humans = 0 if link.is_on("tv") else link.count("humans", 1)
        roster = _roster(entry, self._launcher.people(humans or 1), link.bots)
        roster.hosting.playing = humans > 0
        roster.awaited = link.count("guests", 0)

        def ask() -> None:
            roster.lineup.options |= link.switches(entry.game.link_switches)
            if humans + roster.awaited > (most := seating.capacity(entry.game)):
                raise BadSetup(say("The link asks for too many players. The most is {n}.", n=most))
            if not self._services.own_server:
                self._navigator.show(backdrop(entry))
            self._services.with_consent(partial(self._host, roster, link.is_on("hints"), link.seed))

        self._launcher.with_game(entry, ask)

    def join(self, code: str, link: Link) -> None:
        """Raises Refusal."""
        if self.screens and self.screens.in_review and self.screens.visit.ticket.code == code:
            self.screens.come_back()
            return
        ticket = read_ticket(self._device.storage, code) or Ticket(
            code=code, secret=self._new_secret(), guided=self._preferences.guided
        )
        if link.get("hints"):
            ticket.guided = link.is_on("hints")
        # The ticket is taken first, so that another tab stops writing while the game loads.
        self.screens = RoomScreens(self._services, ticket, self._carry_on)
        enter = partial(self.screens.enter, watching=link.is_on("watch"))
        if ticket.host_state:
            self._launcher.with_game(entry_named(ticket.host_state.roster.game), enter)
        elif ticket.game in GAMES:
            self._launcher.with_game(GAMES[ticket.game], enter)
        else:
            enter()

    def resume(self, code: str, save: Save) -> None:
        """Continue a save, in its room if that still has it on the table."""
        ticket = read_ticket(self._device.storage, code)
        if ticket and ticket.match == save.id:
            self._navigator.go(room=code, replace=True)
        else:
            page = OrphanPage(self._carry_on, save)
            self._launcher.with_game(save.entry, partial(self._navigator.show, page))

    def _carry_on_here(self, save: Save) -> None:
        """Bots take the others' seats. In a game with secrets, all play at this device."""
        seats = [
            seat
            if seat.bot or index in save.mine or save.entry.game.secret
            else evolve(seat, bot=STAND_IN)
            for index, seat in enumerate(save.seats)
        ]
        match = save.replay().reseated(seats)
        copy = self._copy(save, match)
        copy.mine = tuple(index for index, seat in enumerate(seats) if seat.bot is None)
        self._launcher.start(match, copy, replace=True)
        self._delete_original(save, copy)

    def _carry_on_as_host(self, save: Save) -> None:
        """In a new room, where the others' seats are vacant until they come."""
        match = save.replay()
        copy = self._copy(save, match)
        names = [match.seats[seat].name for seat in save.mine] or [self._preferences.name]
        roster = _roster(save.entry, names, [seat.bot for seat in match.seats if seat.bot])
        roster.members[:] = [Member(FOUNDER, names, bool(save.mine), save.mine)]
        roster.lineup.options |= match.options
        roster.match, roster.continues = copy.id, match_id_of(save.id)
        if former := self._last_roster(save.extras.room or ""):
            roster.limit = former.limit
        self._host(roster, bool(save.guided), save=copy).show_people()
        self._delete_original(save, copy)

    def _last_roster(self, code: str) -> Roster | None:
        """A room that its host has closed has no ticket, but may be the one last visited."""
        visit = self.screens.visit if self.screens else None
        if visit and visit.ticket.code == code and visit.room.roster:
            return visit.room.roster
        ticket = read_ticket(self._device.storage, code)
        return ticket.roster if ticket else None

    def _host(
        self,
        roster: Roster,
        guided: bool,
        seed: str | None = None,
        *,
        replace: bool = True,
        save: Save | None = None,
    ) -> RoomScreens:
        roster.seeded = seed is not None
        code = new_code(self._device.token())
        ticket = Ticket(
            code=code,
            secret=self._new_secret(),
            token=self._new_secret(),
            guided=guided,
            seed=seed,
            host_state=HostState(roster),
        )
        if save:
            save.annotate(room=code)
        self.screens = RoomScreens(self._services, ticket, self._carry_on)
        self.screens.enter(replace=replace, save=save)
        return self.screens

    def _new_secret(self) -> str:
        return self._device.token() + self._device.token()

    def _copy(self, save: Save, match: AnyMatch) -> Save:
        """Under a new id, since the old host may yet come back to its own."""
        copy = evolve(save.copy(self._device.token()), revision=0, seed=None)
        copy.annotate(room=None)
        copy.follow(match)
        return copy

    def _delete_original(self, save: Save, copy: Save) -> None:
        """Only once the copy is safely stored."""
        if self._device.storage.read(PREFIX + copy.id):
            self._services.saves.delete(save.id)


def _roster(entry: Entry, names: Sequence[str], bots: Sequence[str] = ()) -> Roster:
    host = Member(FOUNDER, [tidy(name) for name in names], playing=True)
    return Roster(game=entry.id, members=[host], lineup=Lineup([], fixed=True), bots=list(bots))
