"""The review: a game's own stage showing one moment, and the means to choose the moment."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from attrs import evolve

from gamenight.app.shell.link import Link
from gamenight.app.shell.page import Page
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import say
from gamenight.features.review import panel
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.replay import Replay
from gamenight.features.review.services import ReviewServices
from gamenight.features.share.dialog import ShareDialog
from gamenight.game_api.scene import AnyScene, still
from gamenight.game_api.stage_parts import rules_button
from gamenight.ports.clock import Cancel
from gamenight.session.source import RECENT_LINES, lines_of
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import choice, dialog, icon_button, labelled, player_name

ADDRESS_DELAY = 0.5
"""Browsers limit how often an address may change, and a held key steps faster than that."""
LEAP = 10


class ReviewPage(Page):
    fills_screen = True

    def __init__(
        self,
        services: ReviewServices,
        replay: Replay,
        index: int,
        seat: int,
        *,
        play_on: Callable[[AnyMatch, int], object],
        way_back: str | None,
    ) -> None:
        self.title = replay.entry.title
        self.cursor = Cursor(replay, index, seat, services, self.update)
        self._services = services
        self._replay = replay
        self._play_on = play_on
        self._way_back = way_back
        self._stage = replay.entry.screens.stage(services.device)
        self._place = (index, seat)
        self._scene: AnyScene | None = None
        self._cancel_write: Cancel = lambda: None
        if not services.navigator.embedded:  # a frame must not take the keyboard from its article
            services.device.focus("review-page")

    def update(self) -> None:
        cursor, device = self.cursor, self._services.device
        device.redraw()
        if (place := (cursor.index, cursor.seat)) != self._place:
            self._place = place
            self._cancel_write()
            self._cancel_write = device.later(ADDRESS_DELAY, self._write_address)
        elif self._scene and self._scene.hint is (cursor.mistake and cursor.mistake[0].better):
            return  # only the analysis has advanced
        log = tuple(islice(lines_of(cursor.moment), RECENT_LINES))
        scene = evolve(
            still(cursor.moment, cursor.seat),
            latest=log[0][1] if log else None,
            log=log,
            instant=self._services.navigator.instant,
            cosmetics=self._services.preferences.cosmetics,
        )
        if chosen := cursor.mistake:
            scene = evolve(scene, hint=chosen[0].better, remark=panel.remark(*chosen))
        before, self._scene = self._scene, scene
        self._stage.update(before, scene)

    def render(self) -> Node:
        if (scene := self._scene) is None:
            return None
        board = h(
            "div.play",
            self._stage.render(scene),
            id="review-board",
            data_ply=self._replay.match.ply,
            data_at=scene.ply,
            data_table=scene.cosmetics.get("table"),
        )
        return h(
            "div.review",
            board,
            panel.panel(self.cursor, scene, self._play_on_from_here),
            id="review-page",
            cls=classes(coached=self._replay.coached),
            tabindex=-1,
            on_key=self._key,
        )

    def bar(self) -> Node:
        go, game = self._services.navigator.go, self._replay.entry.id
        back = partial(go, game=game, match=self._way_back or "")
        result = partial(self._services.overlays.open_dialog, self._result)
        return (
            self._way_back
            and icon_button("review-back", "arrow-left", say("Back to the game"), back),
            self._replay.match.result is not None
            and icon_button("review-result", "trophy", say("Show the result"), result),
            icon_button("review-share", "share-2", say("Share"), self._share),
        )

    def menu(self) -> Node:
        cursor, label = self.cursor, say("Whose side to show")
        names = dict(enumerate(map(player_name, still(cursor.moment).names)))
        return (
            h("div.menu", rules_button(self._replay.entry.id)),
            len(names) > 1
            and labelled(label, choice("review-seat", label, names, cursor.seat, cursor.take_seat)),
        )

    def close(self) -> None:
        self._cancel_write()
        self._stage.close()
        if self.cursor.analysis:
            self.cursor.analysis.pause()

    def _key(self, key: str) -> bool:
        index = self.cursor.index
        targets = {
            "ArrowLeft": index - 1,
            "ArrowRight": index + 1,
            "PageUp": index - LEAP,
            "PageDown": index + LEAP,
            "Home": 0,
            "End": self._replay.last,
        }
        if key in targets:
            self.cursor.go_to(targets[key])
        return key in targets

    def _play_on_from_here(self) -> None:
        self._write_address()
        play_on = partial(self._play_on, self.cursor.moment, self.cursor.seat)
        self._services.navigator.attempt(play_on)

    def _write_address(self) -> None:
        navigator, cursor = self._services.navigator, self.cursor
        params = {**navigator.link.params, "at": str(cursor.moment.ply), "seat": str(cursor.seat)}
        navigator.set_link(Link(params, navigator.link.fragment), replace=True)

    def _share(self) -> None:
        services, match, cursor = self._services, self._replay.match, self.cursor
        share = ShareDialog(services.device, services.overlays, services.language)
        share.open(self._replay.entry, match.seats, match, cursor.seat, cursor.moment.ply)

    def _result(self) -> Node:
        summary = self._stage.summary(still(self._replay.match, self.cursor.seat))
        close = self._services.overlays.close_dialog
        return dialog("result", say("The result"), summary, close=close, cls="wide")
