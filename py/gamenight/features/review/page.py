"""The review: a game's own stage showing one moment, and the means to choose the moment."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from gamenight.app.shell.link import Link
from gamenight.app.shell.page import Page
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say
from gamenight.features.review import panel
from gamenight.features.review.analysis import Analysis, Mistake
from gamenight.features.review.replay import Replay
from gamenight.features.share.dialog import ShareDialog
from gamenight.features.share.offer import Offer
from gamenight.game_api.scene import AnyScene, still
from gamenight.game_api.stage_parts import rules_address
from gamenight.ports.clock import Cancel
from gamenight.session.source import lines_of
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import choice, dialog, icon, icon_button, labelled, player_name

if TYPE_CHECKING:
    from gamenight.app.app import App

ADDRESS_DELAY = 0.5
"""Browsers limit how often an address may change, and a held key steps faster than that."""
LEAP = 10


class ReviewPage(Page):
    fills_screen = True

    def __init__(
        self,
        app: App,
        replay: Replay,
        index: int,
        seat: int,
        *,
        play_on: Callable[[AnyMatch, int], object],
        way_back: str | None,
    ) -> None:
        self.app = app
        self.replay = replay
        self.title = replay.entry.title
        self.index = index
        self.seat = seat
        self._play_on = play_on
        self._way_back = way_back if way_back and app.shelf.peek(way_back) else None
        self._stage = replay.entry.screens.stage(app.device)
        self._analysing = False
        self._shown: AnyScene | None = None
        self._keep_address: Cancel = lambda: None
        if not app.embedded:  # a frame must not take the keyboard from its article
            app.device.focus("review-page")

    @property
    def moment(self) -> AnyMatch:
        return self.replay.stops[self.index]

    @property
    def analysis(self) -> Analysis | None:
        return self.replay.analyses.get(self.seat) if self._analysing else None

    @property
    def costliest(self) -> list[tuple[Mistake, Text]]:
        return self.analysis.costliest() if self.analysis else []

    @property
    def mistake(self) -> tuple[Mistake, Text] | None:
        """The costly decision that is about to be made in the position shown."""
        here = (pair for pair in self.costliest if pair[0].decision.before is self.moment)
        return next(here, None)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self.replay.last))
        self._keep_address()
        self._keep_address = self.app.device.later(ADDRESS_DELAY, self._write_address)

    def analyse(self) -> None:
        app, replay = self.app, self.replay
        if not replay.coached:
            return
        if self.seat not in replay.analyses:
            fresh = Analysis(replay.stops, self.seat, replay.entry.bot, app.think, app.device)
            replay.analyses[self.seat] = fresh
        self._analysing = True
        replay.analyses[self.seat].run()

    def take_seat(self, seat: int) -> None:
        if self.analysis:
            self.analysis.pause()
        self.seat = seat
        self.go_to(self.index)
        if self._analysing:
            self.analyse()

    def play_on(self) -> None:
        self._write_address()
        self.app.attempt(partial(self._play_on, self.moment, self.seat))

    def render(self) -> Node:
        scene = self._scene()
        before, self._shown = self._shown, scene
        self._stage.update(before, scene)
        board = h(
            "div.play",
            self._stage.render(scene),
            id="review-board",
            data_ply=self.replay.match.ply,
            data_at=scene.ply,
            data_table=scene.cosmetics.get("table"),
        )
        return h(
            "div.review",
            board,
            panel.panel(self, scene),
            id="review-page",
            cls=classes(coached=self.replay.coached),
            tabindex=-1,
            on_key=self._key,
        )

    def bar(self) -> Node:
        app, over = self.app, self.replay.match.result is not None
        back = partial(app.go, game=self.replay.entry.id, match=self._way_back or "")
        return (
            self._way_back
            and icon_button("review-back", "arrow-left", say("Back to the game"), back),
            over
            and icon_button(
                "review-result",
                "trophy",
                say("Show the result"),
                partial(app.open_dialog, self._result),
            ),
            icon_button("review-share", "share-2", say("Share"), self._share),
        )

    def menu(self) -> Node:
        names = dict(enumerate(map(player_name, still(self.moment).names)))
        label = say("Whose side to show")
        rules = rules_address(self.replay.entry.id)
        return (
            h(
                "div.menu",
                h("a.button", icon("book-open"), say("Rules"), href=rules, target="_blank"),
            ),
            len(names) > 1
            and labelled(label, choice("review-seat", label, names, self.seat, self.take_seat)),
        )

    def close(self) -> None:
        self._keep_address()
        self._stage.close()
        if self.analysis:
            self.analysis.pause()

    def _scene(self) -> AnyScene:
        scene = evolve(
            still(self.moment, self.seat),
            latest=next((line for _, line in lines_of(self.moment)), None),
            instant=self.app.instant,
            cosmetics=self.app.preferences.cosmetics,
        )
        if chosen := self.mistake:
            return evolve(scene, hint=chosen[0].better, remark=panel.remark(*chosen))
        return scene

    def _key(self, key: str) -> bool:
        targets = {
            "ArrowLeft": self.index - 1,
            "ArrowRight": self.index + 1,
            "PageUp": self.index - LEAP,
            "PageDown": self.index + LEAP,
            "Home": 0,
            "End": self.replay.last,
        }
        if key in targets:
            self.go_to(targets[key])
        return key in targets

    def _write_address(self) -> None:
        link = self.app.link
        params = {**link.params, "at": str(self.moment.ply), "seat": str(self.seat)}
        self.app.set_link(Link(params, link.fragment), replace=True)

    def _share(self) -> None:
        match = self.replay.match
        offer = Offer(self.replay.entry, match.seats, match, self.seat, self.moment.ply)
        self.app.open_dialog(ShareDialog(self.app, offer).render)

    def _result(self) -> Node:
        summary = self._stage.summary(still(self.replay.match, self.seat))
        return dialog("result", say("The result"), summary, close=self.app.close_dialog, cls="wide")
