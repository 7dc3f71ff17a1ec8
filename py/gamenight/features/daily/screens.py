"""The loaded part of the deal of the day: it opens a try, runs the master, and shows the end."""

from functools import partial

from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.engine.match import Match
from gamenight.engine.record import pack_record
from gamenight.engine.text import Text, say
from gamenight.features.daily import ending
from gamenight.features.daily.deal import LEARNED, ZOO, score_of, seed_of, today, tries_at
from gamenight.features.daily.master import MasterGame
from gamenight.features.daily.report import chat_lines
from gamenight.features.share.fragment import write_fragment
from gamenight.progress import rated
from gamenight.progress.learning import XP
from gamenight.session.save import Origin, Save
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node, h

COUNTS = say("Everyone gets these tiles on this day. Only your first try counts.")
DOES_NOT_COUNT = say("You have tried this deal before, so this try does not count.")


class DailyScreens:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._master: MasterGame | None = None
        self._counts = True
        self._xp = 0
        self._copied: dict[str, bool] = {}

    def open(self, link: Link) -> None:
        """Today's unfinished try, or else the end of its first, or else a new one."""
        services, date = self._services, today(self._services.device)
        tries = tries_at(date, services.saves.readable())
        worth_showing = (save for save in tries if not save.result or save.origin == Origin.DAILY)
        if save := min(worth_showing, key=lambda save: save.result is not None, default=None):
            services.navigator.go(game=ZOO.id, match=save.id, replace=True)
        else:
            self.start(date, guided=link.is_on("hints"), replace=True)

    def start(self, date: str, *, guided: bool, replace: bool = False) -> None:
        services, launcher = self._services, self._services.launcher
        tried = date in services.learning.done(LEARNED, ZOO.id)
        again = tried or tries_at(date, services.saves.readable())
        match = Match.start(ZOO.game, ZOO.game.seating(launcher.people(1), ()))
        origin = Origin.DAILY_AGAIN if again else Origin.DAILY
        save = launcher.new_save(match, origin=origin, guided=guided, seed=seed_of(date))
        launcher.start(match, save, replace=replace)

    def follow(self, save: Save, date: str, *, opened: bool) -> None:
        """The master starts with the player's first move, and so is mostly done before them."""
        device = self._services.device
        first = self._services.learning.done(LEARNED, ZOO.id).get(date)
        # Another device's first try may have ended while this one was under way.
        is_first = first is None or (save.result is not None and first.score == score_of(save))
        self._counts = save.origin == Origin.DAILY and is_first
        earns = first and first.score is not None and not self._services.navigator.embedded
        self._xp = XP[LEARNED][save.hinted] if earns and self._counts else 0
        if self._master and self._master.date != date:
            self._master.stop()
            self._master = None
        self._master = master = self._master or MasterGame(date, device)
        if save.result or (rated.has_moved(save) and not master.failed):
            master.run()
        if opened and not save.result and not (self._counts and rated.has_moved(save)):
            self._services.overlays.tell(self.note(), lasting=not self._counts)
        device.redraw()

    def note(self) -> Text:
        return COUNTS if self._counts else DOES_NOT_COUNT

    def ending(self, session: MatchSession, date: str) -> Node:
        save, master = session.save, self._master
        if master is None or master.date != date:
            return None
        score = score_of(save)
        standing = say("This was your first try. A rematch has the same tiles, and does not count.")
        return h(
            "section.daily",
            h("h3", say("The deal of {date}", date=date), id="daily-title"),
            ending.comparison(score, master, partial(self._watch, master, save)),
            score is not None and self._to_paste(session, master),
            h("p.note", standing if self._counts else DOES_NOT_COUNT, id="daily-counts"),
            self._xp > 0 and h("p.note", say("The deal earns you {xp} XP more.", xp=self._xp)),
            id="daily-result",
            aria_labelledby="daily-title",
        )

    def _to_paste(self, session: MatchSession, master: MasterGame) -> Node:
        device, word = self._services.device, self._services.language.word
        match, hinted = session.source.known, session.save.hinted
        lines = chat_lines(match, master.date, master.score, counts=self._counts, hinted=hinted)
        address = f"{device.home}{Link({'game': ZOO.id, 'daily': '1'})}"
        text = "\n".join((*map(word, lines), address))

        def copied(ok: bool) -> None:
            self._copied = {text: ok}

        return ending.to_paste(text, partial(device.copy, text, copied), self._copied.get(text))

    def _watch(self, master: MasterGame, save: Save) -> None:
        fragment = write_fragment(pack_record(master.match))
        params = {"game": ZOO.id, "at": "0", "from": save.id}
        self._services.navigator.go(fragment, replace=False, **params)
