"""The ways into the puzzles: their links, and today's on the home screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.home import HOME_TODAY, teaser
from gamenight.app.services import LazyPart, Services
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import PageShown
from gamenight.engine.text import say, say_n
from gamenight.features.puzzles.daily import todays_number
from gamenight.games.registry import GAMES, Entry
from gamenight.ports.code import Lazy
from gamenight.session.bus import on
from gamenight.session.store import StorageChanged
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, icon, picture

if TYPE_CHECKING:
    from gamenight.features.puzzles.opener import PuzzleOpener

OPENER: Lazy[type[PuzzleOpener]] = Lazy("gamenight.features.puzzles.opener:PuzzleOpener")


class PuzzleFeature:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._navigator = services.navigator
        self._opener = LazyPart(OPENER, services)
        self._entries = [entry for entry in GAMES.values() if entry.has_puzzles]
        self._solved = 0
        self._solved_today: set[str] = set()

    def declare(self) -> Feature:
        return Feature(
            routes=[self._route],
            slots=[HOME_TODAY.fill(self._teaser)],
            events=[on(PageShown, self._read), on(StorageChanged, self._read)],
        )

    def _route(self, link: Link) -> bool:
        if ours := link.is_on("solve") or link.get("puzzle") is not None:
            self._opener.load(lambda opener: opener.open(link))
        return ours

    def _read(self, _: object) -> None:
        if self._navigator.page.is_home:
            learning = self._services.learning
            done = {entry.id: learning.done("puzzle", entry.id) for entry in self._entries}
            today = str(todays_number(self._services.device))
            self._solved = sum(map(len, done.values()))
            self._solved_today = {game for game in done if today in done[game]}

    def _teaser(self) -> Node:
        label = say_n("{n} solved. See all", "{n} solved. See all", self._solved)
        to_list = partial(self._navigator.go, game=self._entries[0].id, puzzle="all")
        return not self._navigator.embedded and teaser(
            "puzzle-teaser",
            "puzzle",
            say("Today’s puzzles"),
            button("puzzles", label if self._solved else say("All puzzles"), to_list, cls="link"),
            *map(self._todays, self._entries),
        )

    def _todays(self, entry: Entry) -> Node:
        solved = entry.id in self._solved_today
        label = (
            say("Today’s puzzle of {game}, solved", game=entry.title)
            if solved
            else say("Today’s puzzle of {game}", game=entry.title)
        )
        tick = solved and h("span.puzzle-tick", icon("check"))
        return button(
            f"puzzle-{entry.id}",
            (picture(entry.emblem), h("span.puzzle-game", entry.title), tick),
            partial(self._navigator.go, game=entry.id, puzzle="daily"),
            cls="warm puzzle-today",
            aria_label=label,
            title=label,
        )
