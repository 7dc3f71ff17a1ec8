"""The ways into sharing and the review, whose code loads on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gamenight.app.addon import Addon
from gamenight.app.shell.link import Link
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import say
from gamenight.progress import rated
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, icon

if TYPE_CHECKING:
    from gamenight.app.app import App
    from gamenight.app.pages.play import PlayPage
    from gamenight.features.review.opener import Opener

RECORD = "record="
"""How the fragment of a link to a moment begins."""


def may_leave_table(match: AnyMatch) -> bool:
    """Whether anyone may read the record. Until its end, a secret game's holds the secrets."""
    return match.result is not None or not match.game.secret


class Sharing(Addon):
    def __init__(self, app: App) -> None:
        self._app = app

    def route(self, link: Link) -> bool:
        if link.fragment.startswith(RECORD):
            self._app.load(["gamenight.features.review"], lambda: self._opener.open(link))
        return link.fragment.startswith(RECORD)

    def menu(self, page: PlayPage) -> Node:
        return self._share_button("share", page), self._review_button("review", page)

    def ending(self, page: PlayPage) -> Node:
        review = self._review_button("ending-review", page)
        return h("div.row", review, self._share_button("ending-share", page))

    @cached_property
    def _opener(self) -> Opener:
        from gamenight.features.review.opener import Opener

        return Opener(self._app)

    def _review_button(self, id: str, page: PlayPage) -> Node:
        match = page.source.match
        if match is None or not may_leave_table(match):
            return None
        if "room" in page.save.extras and match.result is None:
            return None  # the review takes the table's place, and the others would be left waiting
        if rated.at_stake(page.save):
            return None  # playing on in a copy would try moves out, and get hints, for free

        def review() -> None:
            self._opener.review(match, page.me, page.save)

        label = say("Review the game") if match.result else say("Step through the game")
        return button(
            id,
            (icon("chart-line"), label),
            partial(self._app.leave, partial(self._with, "gamenight.features.review", review)),
        )

    def _share_button(self, id: str, page: PlayPage) -> Node:
        def share() -> None:
            from gamenight.features.share.dialog import ShareDialog
            from gamenight.features.share.offer import Offer

            seats = page.source.snapshot(None).seats
            match = None if rated.at_stake(page.save) else page.source.match
            offer = Offer(page.entry, seats, match, seat=page.me)
            self._app.open_dialog(ShareDialog(self._app, offer).render)

        return button(
            id,
            (icon("share-2"), say("Share")),
            partial(self._with, "gamenight.features.share", share),
        )

    def _with(self, bundle: str, then: Callable[[], object]) -> None:
        """Load code while the match stays on the screen."""
        app, page = self._app, self._app.page

        def loaded(ok: bool) -> None:
            if not ok:
                app.tell(say("A part of the page could not be loaded. Check the connection."))
            elif app.page is page:
                app.attempt(then)

        app.device.require([bundle], loaded)
