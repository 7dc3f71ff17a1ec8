"""The ways into the lessons: a link, a match's menu, and a button when a match has news."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.play.slots import MATCH_BAR, MATCH_MENU
from gamenight.app.services import LazyPart, Services
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import PageShown
from gamenight.engine.text import say, say_in
from gamenight.ports.code import Lazy
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.session import Ended, MatchSession, Started
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, icon, picture

if TYPE_CHECKING:
    from gamenight.features.lessons.opener import LessonOpener

OPENER: Lazy[type[LessonOpener]] = Lazy("gamenight.features.lessons.opener:LessonOpener")


class Lessons:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._opener = LazyPart(OPENER, services)
        self._offered: dict[str, set[str]] = {}
        """For a save, the lessons that were first offered in its match."""
        self._offer: tuple[Save, dict[str, str]] | None = None
        """The match on the screen, and the picture of each lesson that it still offers."""

    def declare(self) -> Feature:
        return Feature(
            routes=[self._route],
            slots=[MATCH_BAR.fill(self._offer_button), MATCH_MENU.fill(self._menu_entry)],
            events=[
                on(PageShown, self._withdraw),
                on(Ended, self._withdraw),
                on(Started, self._consider),
            ],
        )

    def _route(self, link: Link) -> bool:
        asked = link.get("lesson") not in (None, "", "0") and not link.get("match")
        if wanted := asked and bool(link.get("game")):
            self._opener.load(lambda opener: opener.open(link))
        return wanted

    def _can_leave(self, save: Save) -> bool:
        """Nobody waits in a room, and no frame in an article would lose its game."""
        return not (save.extras.room or save.result or self._services.navigator.embedded)

    def _consider(self, event: Started) -> None:
        save, learning = event.session.save, self._services.learning
        subjects = save.entry.screens.subjects(event.session.snapshot().view)
        if not (subjects and self._can_leave(save)):
            return
        offered, game = self._offered.setdefault(save.id, set()), save.entry.id
        fresh = subjects.keys() - learning.done("lesson", game)
        for name in sorted(fresh - learning.done("offer", game).keys()):
            learning.record("offer", game, name)
            offered.add(name)
        waiting = {name: art for name, art in subjects.items() if name in fresh & offered}
        self._offer = (save, waiting) if waiting else None

    def _withdraw(self, _: object) -> None:
        self._offer = None

    def _offer_button(self) -> Node:
        if self._offer is None:
            return None
        save, waiting = self._offer

        def decline() -> None:
            self._offered[save.id].clear()
            self._offer = None

        ask = partial(
            self._opener.load, lambda opener: opener.offer(save, waiting, decline), stay=True
        )
        label = say("New in this game. Try a short lesson?")
        face = (
            picture(next(iter(waiting.values()))),
            h("span", say_in("a tag of five letters at most", "New")),
        )
        return button("lesson-offer", face, ask, cls="round", aria_label=label, title=label)

    def _menu_entry(self, session: MatchSession, _: int | None) -> Node:
        save, go = session.save, self._services.navigator.go
        show = partial(go, game=save.entry.id, lesson="all", back=save.id)
        label = icon("graduation-cap"), say("Lessons")
        return self._can_leave(save) and button("menu-lessons", label, show)
