"""The profile: who the player is, and a section at a time of what they have done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.app.shell.page import Page
from gamenight.engine.seats import NAME_LIMIT, tidy
from gamenight.engine.text import say, say_in
from gamenight.features.backup import panel
from gamenight.features.profile import rewards
from gamenight.features.profile.history import History
from gamenight.features.profile.parts import level_bar
from gamenight.progress.summary import avatar_of
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import choice, picture, text_input

if TYPE_CHECKING:
    from gamenight.features.profile.store import ProgressStore

SECTIONS = {
    "today": say_in("profile", "Today"),
    "games": say_in("profile", "Games"),
    "awards": say_in("profile", "Awards"),
    "looks": say_in("profile", "Looks"),
    "backup": say_in("profile", "Backup"),
}


class ProfilePage(Page):
    title = say("Your profile")

    def __init__(self, keeper: ProgressStore, section: str) -> None:
        self._keeper = keeper
        self._app = keeper.app
        self._history = History(keeper)
        self._typed = ""
        self._open(section if section in SECTIONS else "today")

    def render(self) -> Node:
        preferences = self._app.preferences
        # The field keeps a space that is being typed, which the stored name does not.
        name = self._typed if tidy(self._typed) == preferences.name else preferences.name
        label = say("Your name")
        return h(
            "div.profile",
            h(
                "section.panel.identity",
                h("div.avatar", picture(avatar_of(preferences))),
                text_input("own-name", label, name, self._rename, NAME_LIMIT, placeholder=label),
                level_bar(self._keeper.career),
            ),
            choice("section", say("Sections"), SECTIONS, self._section, self._turn_to),
            h("div.profile-section", self._content()),
            id="profile-page",
        )

    def _content(self) -> Node:
        match self._section:
            case "games":
                return self._history.render()
            case "awards":
                return rewards.awards(self._keeper.career)
            case "looks":
                return rewards.looks(self._keeper)
            case "backup":
                return panel.section(self._keeper)
        return rewards.today(self._keeper), panel.google(self._keeper)

    def _rename(self, text: str) -> None:
        self._typed = text
        self._app.preferences.change(name=tidy(text))

    def _turn_to(self, section: str) -> None:
        self._app.set_link(self._app.link.to(profile=section), replace=True)
        self._open(section)

    def _open(self, section: str) -> None:
        self._section = section
        if section == "backup":
            self._keeper.ask_to_last()
            self._keeper.addon.check_storage()
