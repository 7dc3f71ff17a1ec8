"""The ways into the review: a link that carries a record, and a button in a match."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.play.slots import ENDING_TOOLS, MATCH_MENU
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import RECORD, Link
from gamenight.engine.text import say
from gamenight.features.review.services import ReviewServices
from gamenight.ports.code import Lazy
from gamenight.progress import rated
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node
from gamenight.ui.widgets import button, icon

if TYPE_CHECKING:
    from gamenight.features.review.opener import ReviewOpener

OPENER: Lazy[type[ReviewOpener]] = Lazy("gamenight.features.review.opener:ReviewOpener")


class Review:
    def __init__(self, services: ReviewServices) -> None:
        self._services = services
        self._opener: ReviewOpener | None = None

    def declare(self) -> Feature:
        return Feature(
            routes=[self._route],
            slots=[
                MATCH_MENU.fill(partial(self._button, "review")),
                ENDING_TOOLS.fill(partial(self._button, "ending-review")),
            ],
        )

    def _route(self, link: Link) -> bool:
        if carries_record := link.fragment.startswith(RECORD):
            self._load(lambda opener: opener.open(link), stay=False)
        return carries_record

    def _button(self, id: str, session: MatchSession, seat: int | None) -> Node:
        match, save = session.source.match, session.save
        if match is None or not match.public:
            return None
        if save.extras.room and match.result is None:
            return None  # the review takes the table's place, and the others would be left waiting
        if rated.at_stake(save):
            return None  # playing on in a copy would try moves out, and get hints, for free
        review = partial(self._load, lambda opener: opener.review(match, seat, save), stay=True)
        label = say("Review the game") if match.result else say("Step through the game")
        return button(id, (icon("chart-line"), label), review)

    def _load(self, then: Callable[[ReviewOpener], object], *, stay: bool) -> None:
        def loaded(opener: type[ReviewOpener]) -> None:
            self._opener = self._opener or opener(self._services)
            then(self._opener)

        self._services.navigator.load(OPENER, loaded, stay=stay)
