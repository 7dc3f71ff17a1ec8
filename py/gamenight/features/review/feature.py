"""The ways into the review: a link that carries a record, and buttons in a match."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.play.page import PlayPage
from gamenight.app.pages.play.slots import ENDING_ACTIONS, ENDING_TOOLS, MATCH_BAR, MATCH_MENU
from gamenight.app.pages.save_lists import Deleting
from gamenight.app.services import LazyPart, Services
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import RECORD, Link
from gamenight.engine.text import say
from gamenight.features.share import notes
from gamenight.ports.code import Lazy
from gamenight.progress import rated
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.session import MatchSession
from gamenight.ui.html import Node
from gamenight.ui.widgets import Action, button, icon, icon_button

if TYPE_CHECKING:
    from gamenight.features.review.opener import ReviewOpener

OPENER: Lazy[type[ReviewOpener]] = Lazy("gamenight.features.review.opener:ReviewOpener")
TO_REPLAY = say("Back to the replay")


class Review:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._opener = LazyPart(OPENER, services)

    def declare(self) -> Feature:
        storage = self._services.device.storage
        return Feature(
            routes=[self._route],
            slots=[
                MATCH_MENU.fill(partial(self._button, "review")),
                ENDING_TOOLS.fill(partial(self._button, "ending-review")),
                MATCH_BAR.fill(self._way_back_in_bar),
                MATCH_MENU.fill(partial(self._way_back_button, "menu-replay", None)),
                ENDING_ACTIONS.fill(partial(self._way_back_button, "ending-replay", "link")),
            ],
            events=[on(Deleting, lambda gone: storage.remove(notes.PREFIX + gone.save.id))],
        )

    def _route(self, link: Link) -> bool:
        if carries_record := link.fragment.startswith(RECORD):
            self._opener.load(lambda opener: opener.open(link))
        return carries_record

    def _button(self, id: str, session: MatchSession, seat: int | None) -> Node:
        match, save = session.source.match, session.save
        if match is None or not match.public:
            return None
        if save.extras.room and match.result is None:
            return None  # the review takes the table's place, and the others would be left waiting
        if rated.at_stake(save):
            return None  # playing on in a copy would try moves out, and get hints, for free
        review = partial(
            self._opener.load, lambda opener: opener.review(match, seat, save), stay=True
        )
        label = say("Review the game") if match.result else say("Step through the game")
        return button(id, (icon("chart-line"), label), review)

    def _way_back(self, save: Save) -> Action | None:
        def back() -> None:
            self._opener.load(lambda opener: opener.back_from(save), stay=True)

        return back if save.extras.replay else None

    def _way_back_in_bar(self) -> Node:
        page = self._services.navigator.page
        back = self._way_back(page.session.save) if isinstance(page, PlayPage) else None
        return back and icon_button("to-replay", "history", TO_REPLAY, back)

    def _way_back_button(self, id: str, cls: str | None, session: MatchSession, _: object) -> Node:
        back = self._way_back(session.save)
        return back and button(id, (icon("history"), TO_REPLAY), back, cls=cls)
