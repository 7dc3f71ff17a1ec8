"""The screens before a match: its set-up, or the offer to continue one."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from attrs import astuple, evolve

from gamenight.app.pages.cover import cover
from gamenight.app.pages.launcher import Launcher
from gamenight.app.shell.feature import Slot
from gamenight.app.shell.navigator import Navigator
from gamenight.app.shell.page import Page
from gamenight.app.shell.shell import Shell
from gamenight.engine.data import Json
from gamenight.engine.match import Match
from gamenight.engine.refusal import BadSetup
from gamenight.engine.seats import Seat, tidy
from gamenight.engine.text import Text, say
from gamenight.game_api.screens import Lineup
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.games.registry import Entry
from gamenight.session.save import Origin, Save
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import Action, button, picture, switch

SETUP_ACTIONS: Slot[[SetupPage], Node] = Slot()
"""Beside the button that starts."""
PAIR_OPTIONS: Slot[[], Node] = Slot()
"""In the form for two."""


class SetupPage(Page):
    def __init__(
        self, shell: Shell, launcher: Launcher, entry: Entry, guided: bool, seed: str | None = None
    ) -> None:
        self._shell = shell
        self._launcher = launcher
        self.entry = entry
        self.title = entry.title
        self.lineup = launcher.usual_lineup(entry)
        self.guided = guided
        self.seed = seed
        self.pair = False
        """Whether it shows the game's form for two, which says itself who gets hints."""
        self._refused: tuple[Text, Lineup] | None = None
        self._form: Callable[[], Node] | None = None

    def update(self) -> None:
        device, language = self._shell.device, self._shell.language.locale.code
        if self.pair and not self._form:
            self._form = self._pair_form()
        in_play = self._shell.saves.in_play
        self._form = self._form or self.entry.screens.setup(self.lineup, device, language, in_play)

    def progress(self) -> Json:
        return [[astuple(seat) for seat in self.lineup.seats], self.lineup.options, self.guided]

    def restore(self, progress: Json) -> None:
        seats, options, self.guided = progress
        self.lineup.seats[:] = (Seat(*seat) for seat in seats)
        self.lineup.options.clear()
        self.lineup.options.update(options)

    def start(self) -> None:
        """Raises BadSetup."""
        seats = [
            evolve(seat, name=tidy(seat.name) or self.lineup.roles.get(number, ""))
            for number, seat in enumerate(self.lineup.seats)
        ]
        game = self.entry.game
        match = Match.start(game, seats, {**game.usual_options(seats), **self.lineup.options})
        save = self._launcher.new_save(match, guided=self.guided, seed=self.seed)
        self._launcher.start(match, save, replace=True)

    def refuse(self, reason: Text) -> None:
        """Show why the game did not start, until the form changes."""
        self._refused = (reason, deepcopy(self.lineup))

    def render(self) -> Node:
        rules = h("a", say("Rules"), href=rules_address(self.entry.id), target="_blank")
        return h(
            "div.setup-page.sheet.paper",
            h(
                "div.setup-lead",
                h("div.setup-box", cover(self.entry)),
                h("p", self.entry.pitch, " ", rules),
            ),
            self._form and self._form(),
            not self.pair and switch("guided", FIRST_TIME, self.guided, self._set_guided),
            h(
                "div.setup-start",
                h("p.problem", self._problem(), id="problem", role="alert"),
                h(
                    "div.row",
                    button(
                        "start",
                        say("Start the game"),
                        self._try_to_start,
                        cls="primary large",
                        data_move=True,
                        data_hint=self.guided or self.pair,
                    ),
                    self._shell.slots(SETUP_ACTIONS, self),
                ),
            ),
            id="setup",
            cls=classes(pair=self.pair),
        )

    def _pair_form(self) -> Callable[[], Node] | None:
        shell = self._shell
        earlier = (
            Lineup(save.seats, save.record["options"])
            for save in shell.saves.readable()
            if save.entry is self.entry and save.origin == Origin.NEW
        )
        form = self.entry.screens.pair_setup(self.lineup, earlier, shell.language.word)
        return form and (lambda: form(shell.slots(PAIR_OPTIONS)))

    def _problem(self) -> Text | None:
        if self._refused is None:
            return None
        reason, lineup = self._refused
        return reason if lineup == self.lineup else self.lineup.problem(self.entry.game)

    def _set_guided(self, on: bool) -> None:
        self.guided = on
        self._shell.preferences.change(guided=on)

    def _try_to_start(self) -> None:
        try:
            self.start()
        except BadSetup as refusal:
            self.refuse(refusal.text)
        else:
            self.entry.screens.remember(self.lineup, self._shell.device.storage)


class ResumePage(Page):
    """An embed's address resets with its article, so it asks before starting afresh."""

    def __init__(self, navigator: Navigator, save: Save, start_afresh: Action) -> None:
        self.title = save.entry.title
        self._art = save.entry.emblem
        self._hinted = bool(save.guided)
        self._resume = partial(navigator.go, game=save.entry.id, match=save.id, replace=True)
        self._start_afresh = start_afresh

    def render(self) -> Node:
        return h(
            "div.notice",
            picture(self._art),
            h("p", say("You left a game unfinished here.")),
            button("resume", say("Continue"), self._resume, cls="primary", data_hint=self._hinted),
            button("afresh", say("Start a new game"), self._start_afresh),
        )
