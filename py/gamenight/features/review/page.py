"""The review: a game's own stage showing one moment, and the means to choose the moment."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from attrs import evolve

from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.app.shell.page import Page
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import say
from gamenight.features.review.coaching import marked
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.note_editor import NoteEditor
from gamenight.features.review.notebook import Notebook
from gamenight.features.review.panel import panel
from gamenight.features.review.retry import retry_page
from gamenight.features.review.throttle import Throttle
from gamenight.features.review.weighing import Mistake
from gamenight.features.share.dialog import ShareDialog
from gamenight.game_api.scene import AnyScene, still
from gamenight.game_api.stage_parts import rules_button
from gamenight.session.source import RECENT_LINES, lines_of
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import Action, banner, choice, dialog, icon_button, labelled, player_name

ADDRESS_DELAY = 0.5
"""Browsers limit how often an address may change, and a held key or typing is faster."""
LEAP = 10


class ReviewPage(Page):
    fills_screen = True

    def __init__(
        self,
        services: Services,
        notebook: Notebook,
        index: int,
        seat: int,
        *,
        play_on: Callable[[AnyMatch, int], object],
        way_back: str | None,
    ) -> None:
        self._replay = replay = notebook.replay
        self.title = replay.entry.title
        self.cursor = Cursor(replay, index, seat, services, self.update)
        self.cursor.eager = self.cursor.moment.ply not in notebook.notes  # a note goes first
        self._services = services
        self._notebook = notebook
        self._play_on = play_on
        self._way_back = way_back
        self._address = Throttle(services.device, ADDRESS_DELAY, self._write_address)
        self._editor = NoteEditor(notebook, self.cursor, services, self._address.ask)
        self._stage = replay.entry.screens.stage(services.device)
        self._place = (index, seat)
        self._staged: object = None
        self._scene: AnyScene | None = None
        if notebook.fragment:
            self._address.ask()
        if not services.navigator.embedded:  # a frame must not take the keyboard from its article
            services.device.focus("review-page")

    def update(self) -> None:
        cursor = self.cursor
        self._services.device.redraw()
        if (place := (cursor.index, cursor.seat)) != self._place:
            self._place, self._editor.typed = place, None
            self._address.ask_when_calm()  # a new address would void a double click's second half
        staged = (place, cursor.branch, cursor.replaying, cursor.studied, cursor.mistake)
        if staged == self._staged:
            return  # only the analysis has advanced
        log = tuple(islice(lines_of(cursor.shown), RECENT_LINES))
        scene = evolve(
            still(cursor.shown, cursor.seat),
            latest=log[0][1] if log else None,
            log=log,
            instant=self._services.navigator.instant,
            cosmetics=self._services.preferences.cosmetics,
        )
        before, self._scene, self._staged = self._scene, marked(scene, cursor), staged
        self._stage.update(before, self._scene)

    def render(self) -> Node:
        if (scene := self._scene) is None:
            return None
        board = h(
            "div.play",
            self._stage.render(scene),
            id="review-board",
            data_ply=self._replay.match.ply,
            data_at=self.cursor.moment.ply,
            data_table=scene.cosmetics.get("table"),
        )
        return h(
            "div.review",
            board,
            panel(self.cursor, scene, self._editor, self._play_on_from_here, self._retry),
            id="review-page",
            cls=classes(
                coached=self._replay.coached,
                with_notes=self._editor.notes and not self.cursor.studied,
            ),
            tabindex=-1,
            on_key=self._key,
        )

    def banners(self) -> Node:
        problem = self._notebook.problem
        return problem and banner(problem, id="bad-notes")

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
        self._address.cancel()
        self._stage.close()
        self.cursor.halt()
        if self.cursor.analysis:
            self.cursor.analysis.pause()

    def _key(self, key: str) -> bool:
        cursor, replay, editor = self.cursor, self._replay, self._editor
        if editor.typed is not None:
            return False  # the keys move in the text
        actions: dict[str, Action] = {
            "ArrowLeft": partial(cursor.step, -1),
            "ArrowRight": partial(cursor.step, 1),
            "ArrowUp": partial(cursor.go_to, replay.turn_before(cursor.index)),
            "ArrowDown": partial(cursor.go_to, replay.turn_after(cursor.index)),
            "PageUp": partial(cursor.go_to, cursor.index - LEAP),
            "PageDown": partial(cursor.go_to, cursor.index + LEAP),
            "Home": partial(cursor.go_to, 0),
            "End": partial(cursor.go_to, replay.last),
        }
        if editor.notes:
            actions |= {"[": editor.go_back, "]": editor.go_on}
        if key in actions:
            actions[key]()
        return key in actions

    def _play_on_from_here(self) -> None:
        self._write_address()
        play_on = partial(self._play_on, self.cursor.moment, self.cursor.seat)
        self._services.navigator.attempt(play_on)

    def _retry(self, mistake: Mistake) -> None:
        """The address stays the review's, so Back and a reload lead here."""
        cursor, navigator = self.cursor, self._services.navigator
        cursor.study(mistake)
        self._write_address()
        navigator.set_link(navigator.link, replace=False)
        navigator.show(retry_page(self._services, cursor, mistake))

    def _write_address(self) -> None:
        navigator, cursor = self._services.navigator, self.cursor
        params = {**navigator.link.params, "at": str(cursor.moment.ply), "seat": str(cursor.seat)}
        if cursor.analysis:
            params["review"] = "1"
        fragment = self._notebook.fragment or navigator.link.fragment
        navigator.set_link(Link(params, fragment), replace=True)

    def _share(self) -> None:
        share, match, cursor = ShareDialog(self._services), self._replay.match, self.cursor
        moment = cursor.seat, cursor.moment.ply
        share.open(self._replay.entry, match.seats, match, *moment, self._notebook.notes)

    def _result(self) -> Node:
        summary = self._stage.summary(still(self._replay.match, self.cursor.seat))
        close = self._services.overlays.close_dialog
        return dialog("result", say("The result"), summary, close=close, cls="wide")
