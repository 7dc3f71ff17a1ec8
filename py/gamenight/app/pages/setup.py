"""The screens before a match: its set-up, or the offer to continue one."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from attrs import evolve

from gamenight.app import launch
from gamenight.app.shell.page import Page
from gamenight.engine.match import AnyMatch, Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import tidy
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Lineup
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.games.registry import Entry
from gamenight.session.save import Save
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, picture, switch

if TYPE_CHECKING:
    from gamenight.app.app import App


class SetupPage(Page):
    def __init__(
        self, app: App, entry: Entry, lineup: Lineup, *, guided: bool, seed: str | None = None
    ) -> None:
        self.app = app
        self.entry = entry
        self.title = entry.title
        self.lineup = lineup
        self.guided = guided
        self.seed = seed
        self.problem: Text | None = None

    @cached_property
    def _form(self) -> Callable[[], Node]:
        return self.entry.screens.setup(self.lineup, self.app.device, self.app.locale.code)

    def match(self) -> AnyMatch:
        """The match that the form describes. Raises BadSetup."""
        seats = [evolve(seat, name=tidy(seat.name)) for seat in self.lineup.seats]
        return Match.start(self.entry.game, seats, self.lineup.options)

    def start(self, *, replace: bool = False) -> None:
        """Raises BadSetup."""
        match = self.match()
        save = launch.new_save(self.app, match, guided=self.guided, seed=self.seed)
        launch.start(self.app, match, save, replace=replace)

    def render(self) -> Node:
        rules = h("a", say("Rules"), href=rules_address(self.entry.id), target="_blank")
        return h(
            "div.sheet.setup",
            h("div.lead", picture(self.entry.art[0]), h("p", self.entry.pitch, " ", rules)),
            self._form(),
            switch("guided", FIRST_TIME, self.guided, self._set_guided),
            h(
                "div.start",
                h("p.problem", self.problem, id="problem", role="alert"),
                h(
                    "div.row",
                    button(
                        "start",
                        say("Start the game"),
                        self._try_to_start,
                        cls="primary large",
                        data_move=True,
                        data_hint=self.guided,
                    ),
                    (addon.setup(self) for addon in self.app.addons),
                ),
            ),
            id="setup",
        )

    def _set_guided(self, on: bool) -> None:
        self.guided = on
        self.app.preferences.change(guided=on)

    def _try_to_start(self) -> None:
        try:
            self.start(replace=True)
        except BadSetup as refusal:
            self.problem = refusal.text


class ResumePage(Page):
    """An embed's address resets with its article, so it asks before starting afresh."""

    def __init__(self, app: App, save: Save, start_afresh: Action) -> None:
        self.title = save.entry.title
        self._art = save.entry.art[0]
        self._hinted = bool(save.guided)
        self._resume = partial(app.go, game=save.entry.id, match=save.id, replace=True)
        self._start_afresh = start_afresh

    def render(self) -> Node:
        return h(
            "div.notice",
            picture(self._art),
            h("p", say("You left a game unfinished here.")),
            button("resume", say("Continue"), self._resume, cls="primary", data_hint=self._hinted),
            button("afresh", say("Start a new game"), self._start_afresh),
        )
