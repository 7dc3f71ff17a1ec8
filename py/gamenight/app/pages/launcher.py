"""The ways into a match: new, saved, or from a file."""

from collections.abc import Sequence
from functools import partial

from gamenight.app.pages.play.page import PlayPage
from gamenight.app.shell.feature import Slot
from gamenight.app.shell.link import Link
from gamenight.app.shell.shell import Shell
from gamenight.engine.data import Json, read_json
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.record import MAX_SIZE, game_of, pack_record, unpack_record
from gamenight.engine.refusal import Refusal, blaming, excerpt
from gamenight.engine.seats import Seat
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import Entry, entry_named, game_named
from gamenight.session.local import LocalSession
from gamenight.session.save import Origin, Save
from gamenight.session.session import MatchSession, SessionServices
from gamenight.session.source import MatchSource
from gamenight.session.store import Damaged
from gamenight.session.table import Table
from gamenight.ui.widgets import Action

USUAL_PARTY = 4
FILE_OPENERS: Slot[[str, bytes], Action | None] = Slot()
"""For a file's name and content, what opens it if it is a feature's own and not a record."""
REMATCHES: Slot[[Save], Action | None] = Slot()
"""What “Rematch” does for a feature's own match."""


class Launcher:
    def __init__(self, shell: Shell) -> None:
        self._services = SessionServices(shell.saves, shell.think, shell.device, shell.events)
        self._shell = shell
        self._navigator = shell.navigator

    def with_game(self, entry: Entry, then: Action) -> None:
        self._navigator.load(entry.code, lambda _: then())

    def people(self, count: int) -> list[str]:
        """Their names, of which only the first is known: that of this device's player."""
        return ["" if number else self._shell.preferences.name for number in range(count)]

    def usual_lineup(self, entry: Entry) -> Lineup:
        """One person against the usual bots, or else a party."""
        people = self.people(1 if entry.usual_bots else USUAL_PARTY)
        return Lineup(list(entry.game.seating(people, entry.usual_bots or ())))

    def left_in_embed(self, link: Link) -> Save | None:
        """The unfinished match that a frame with this link last played."""
        saves = self._shell.saves.readable() if self._navigator.embedded else ()
        latest = next((save for save in saves if save.extras.embed == str(link)), None)
        return latest if latest and latest.result is None else None

    def new_save(
        self,
        match: AnyMatch,
        *,
        origin: Origin = Origin.NEW,
        guided: bool = False,
        seed: str | None = None,
    ) -> Save:
        device = self._shell.device
        people = tuple(index for index, seat in enumerate(match.seats) if seat.bot is None)
        always = entry_named(match.game.id).screens.guided_seats(match.options)
        helped = tuple(seat for seat in people if guided or seat in always)
        return Save(
            id=device.token(),
            started=device.now(),
            updated=device.now(),
            record=pack_record(match),
            mine=people,
            seed=seed,
            origin=origin,
            guided=helped,
            hinted=guided or bool(helped),
        )

    def table(self, match: AnyMatch, save: Save) -> Table:
        return Table(
            match,
            save.entry.screens,
            self._shell.device,
            self._shell.think,
            language=self._shell.language.locale.code,
            notes=save.notes,
            stand_in_moves=save.stand_in_moves,
            seed=save.seed,
            instant=self._navigator.instant,
        )

    def session(self, source: MatchSource, save: Save) -> MatchSession:
        return MatchSession(source, save, self._services)

    def page(self, session: MatchSession, rematch: Action | None) -> PlayPage:
        """A page for a session that its caller owns."""
        return PlayPage(self._shell, session, rematch)

    def start(self, match: AnyMatch, save: Save, *, replace: bool = False) -> None:
        """Play a new save, and put its id in the address so that a reload continues it."""
        link = self._navigator.link
        if self._navigator.embedded and save.extras.embed is None:
            save.annotate(embed=str(link))
        self._navigator.set_link(link.to(game=match.game.id, match=save.id), replace=replace)
        self._play(match, save)

    def resume(self, match_id: str) -> None:
        """Raises Refusal."""

        def damaged(reason: Text) -> Text:
            return say(
                "The saved game {id} cannot be opened, and is kept as it is. {reason}",
                id=excerpt(match_id),
                reason=reason,
            )

        def reopen(listed: Save) -> None:
            # Another tab may have moved while the game's code was loading.
            latest = self._shell.saves.open(match_id)
            save = latest if isinstance(latest, Save) else listed
            with blaming(damaged):
                match = save.replay()
            self._play(match, save)

        match self._shell.saves.peek(match_id):
            case Save() as save:
                self.with_game(save.entry, partial(reopen, save))
            case Damaged(reason=reason):
                raise Refusal(damaged(reason))
            case None:
                raise Refusal(say("That game is not saved on this device."))

    def open_file(self, name: str, content: bytes) -> None:
        def refused(reason: Text) -> Text:
            return say("“{name}” cannot be opened. {reason}", name=excerpt(name), reason=reason)

        def read() -> None:
            with blaming(refused):
                record = read_json(content, limit=MAX_SIZE)
                entry = entry_named(game_of(record))
            self.with_game(entry, partial(replay, record))

        def replay(record: Json) -> None:
            with blaming(refused):
                match = unpack_record(record, game_named)
            self.start(match, self.new_save(match, origin=Origin.OPENED))

        openers = filter(None, self._shell.slots(FILE_OPENERS, name, content))
        self._navigator.attempt(next(openers, read))

    def rematch(self, save: Save, seats: Sequence[Seat]) -> None:
        """A new match with the same options, by the newest rules."""
        game = save.entry.game
        again = Match.start(game, seats, save.record["options"] | {"rules": game.defaults["rules"]})
        fresh = self.new_save(again)
        fresh.guided = tuple(seat for seat in fresh.mine if seat in save.guided)
        fresh.hinted = bool(fresh.guided)
        fresh.annotate(embed=save.extras.embed)
        self.start(again, fresh)

    def _play(self, match: AnyMatch, save: Save) -> None:
        def rematch() -> None:
            usual = partial(self.rematch, session.save, match.seats)
            next(filter(None, self._shell.slots(REMATCHES, session.save)), usual)()

        session = LocalSession(match, save, self._services, self.table, self._shell.device.token)
        page = self.page(session, None if save.origin == Origin.ROOM else rematch)
        page.on_close.append(session.close)
        self._navigator.show(page)
        session.run()
