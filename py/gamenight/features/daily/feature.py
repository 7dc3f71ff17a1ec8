"""The ways into the deal of the day, and the record of each first try."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.home import HOME_TODAY, teaser
from gamenight.app.pages.launcher import REMATCHES
from gamenight.app.pages.play.slots import ENDING_LEAD, MATCH_MENU
from gamenight.app.pages.save_lists import SAVE_TITLES, Deleting
from gamenight.app.services import LazyPart, Services
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import PageShown
from gamenight.engine.refusal import BadSetup
from gamenight.engine.text import Text, say, say_n
from gamenight.features.daily.deal import LEARNED, ZOO, date_of, score_of, today, tries_at
from gamenight.ports.code import Lazy
from gamenight.progress import rated
from gamenight.session.bus import on
from gamenight.session.save import Origin, Save
from gamenight.session.session import MatchSession, Moved, SessionEvent, Started
from gamenight.session.store import StorageChanged
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button

if TYPE_CHECKING:
    from gamenight.features.daily.screens import DailyScreens

SCREENS: Lazy[type[DailyScreens]] = Lazy(
    "gamenight.features.daily.screens:DailyScreens", ZOO.code.names
)


class Daily:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._screens = LazyPart(SCREENS, services)
        self._offer: tuple[Text, Text] | None = None
        """The home screen's line and button."""

    def declare(self) -> Feature:
        return Feature(
            routes=[self._route],
            slots=[
                HOME_TODAY.fill(self._teaser),
                SAVE_TITLES.fill(_title),
                MATCH_MENU.fill(self._note),
                ENDING_LEAD.fill(self._ending),
                REMATCHES.fill(self._rematch),
            ],
            events=[
                on(PageShown, self._read_offer),
                on(StorageChanged, self._read_offer),
                on(Started, self._played),
                on(Moved, self._played),
                on(Deleting, self._deleting),
            ],
        )

    def _route(self, link: Link) -> bool:
        if not link.is_on("daily") or link.get("match") or link.fragment:
            return False
        if (link.get("game") or ZOO.id) != ZOO.id:
            raise BadSetup(say("Only Night at the Zoo has a deal of the day."))
        self._load(lambda screens: screens.open(link), stay=False)
        return True

    def _read_offer(self, _: object) -> None:
        services = self._services
        if not services.navigator.page.is_home:
            return
        date = today(services.device)
        tries = tries_at(date, services.saves.readable())
        line, label = say("The same tiles for everyone. Can you beat the master?"), say("Play")
        if first := services.learning.done(LEARNED, ZOO.id).get(date):
            line = say("A new deal comes tomorrow.")
            if first.score is not None:
                line = say_n(
                    "Your score is {n} point. A new deal comes tomorrow.",
                    "Your score is {n} points. A new deal comes tomorrow.",
                    first.score,
                )
        if any(not save.result for save in tries):
            label = say("Continue")
        elif any(save.origin == Origin.DAILY for save in tries):
            label = say("View")
        self._offer = line, label

    def _teaser(self) -> Node:
        if self._offer is None:
            return None
        (line, label), hints = self._offer, str(int(self._services.preferences.guided))
        play = partial(self._services.navigator.go, game=ZOO.id, daily="1", hints=hints)
        key = button("daily", label, play, cls="warm")
        return teaser("daily-teaser", ZOO.emblem, say("Deal of the day"), line, key)

    def _played(self, event: SessionEvent) -> None:
        save = event.session.save
        if date := date_of(save):
            if rated.is_over_for_player(save):  # not if it was played wholly in an embed
                self._record(save, date)
            opened = isinstance(event, Started)
            self._load(lambda screens: screens.follow(save, date, opened=opened), stay=True)

    def _deleting(self, event: Deleting) -> None:
        """Deleting a first try does not give it back, unless no move was made in it."""
        if (date := date_of(event.save)) and rated.has_moved(event.save):
            self._record(event.save, date)

    def _record(self, save: Save, date: str) -> None:
        if save.origin == Origin.DAILY:
            score = score_of(save) if rated.is_over_for_player(save) else None
            self._services.learning.record(LEARNED, ZOO.id, date, helped=save.hinted, score=score)

    def _note(self, session: MatchSession, _: int | None) -> Node:
        screens = self._screens.loaded if date_of(session.save) else None
        return h("p.note", screens.note(), id="daily-note") if screens else None

    def _ending(self, session: MatchSession) -> Node:
        date, screens = date_of(session.save), self._screens.loaded
        return screens.ending(session, date) if date and screens else None

    def _rematch(self, save: Save) -> Action | None:
        if (date := date_of(save)) is None:
            return None
        guided = bool(save.guided)
        return partial(self._load, lambda screens: screens.start(date, guided=guided), stay=True)

    def _load(self, then: Callable[[DailyScreens], object], *, stay: bool) -> None:
        if self._screens.loaded:
            then(self._screens.loaded)
        else:
            self._screens.load(then, stay=stay)


def _title(save: Save) -> Text | None:
    date = date_of(save)
    return say("The deal of {date}", date=date) if date else None
