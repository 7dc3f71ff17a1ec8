"""Which of the app's own pages a link leads to."""

from functools import partial

from gamenight.app.pages.home import HomePage
from gamenight.app.pages.launcher import Launcher
from gamenight.app.pages.setup import ResumePage, SetupPage
from gamenight.app.shell.link import Link
from gamenight.app.shell.shell import Shell
from gamenight.engine.refusal import BadSetup
from gamenight.games.registry import Entry, entry_named


class Routes:
    def __init__(self, shell: Shell, launcher: Launcher) -> None:
        self._shell = shell
        self._launcher = launcher

    def open(self, link: Link) -> bool:
        """Raises Refusal."""
        if match_id := link.get("match"):
            self._launcher.resume(match_id)
        elif name := link.get("game"):
            entry = entry_named(name)
            self._launcher.with_game(entry, partial(self._open_game, entry, link))
        else:
            self._shell.navigator.show(HomePage(self._shell, self._launcher))
        return True

    def setup(self, entry: Entry, guided: bool = False, seed: str | None = None) -> SetupPage:
        return SetupPage(self._shell, self._launcher, entry, guided, seed)

    def _open_game(self, entry: Entry, link: Link) -> None:
        navigator = self._shell.navigator
        if save := self._launcher.left_in_embed(link):
            navigator.show(ResumePage(navigator, save, partial(self._new_game, entry, link)))
        else:
            self._new_game(entry, link)

    def _new_game(self, entry: Entry, link: Link) -> None:
        chosen = link.starts or link.get("hints")
        guided = link.is_on("hints") if chosen else self._shell.preferences.guided
        page = self.setup(entry, guided, link.seed)
        page.lineup.fragment = link.fragment
        page.pair = link.is_on("pair") and bool(entry.for_two) and not link.starts
        if page.pair:
            page.title, page.guided = entry.for_two, link.is_on("hints")
        page.lineup.options |= link.switches(entry.game.link_switches)
        try:
            if link.starts:
                people = self._launcher.people(link.count("humans", 1))
                page.lineup.seats[:] = entry.game.seating(people, link.bots)
                page.start()
                return
        except BadSetup as refusal:
            page.refuse(refusal.text)
        self._shell.navigator.show(page)
