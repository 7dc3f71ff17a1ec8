"""The profile: who the player is, and a section at a time of what they have done."""

from gamenight.app.shell.page import Page
from gamenight.engine.seats import NAME_LIMIT, tidy
from gamenight.engine.text import say, say_in
from gamenight.features.backup.panel import BackupPanel
from gamenight.features.profile import rewards
from gamenight.features.profile.history import History
from gamenight.features.profile.parts import level_bar
from gamenight.features.profile.services import ProfileServices
from gamenight.features.profile.store import ProgressStore
from gamenight.progress.treasures import Treasure
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, choice, face, picture, text_input

SECTIONS = {
    "today": say_in("profile", "Today"),
    "games": say_in("profile", "Games"),
    "awards": say_in("profile", "Awards"),
    "looks": say_in("profile", "Looks"),
    "backup": say_in("profile", "Backup"),
}
_PICTURES = ("gift", "emblem-any", "trophy", "faces/fox", "key")
_TABS = {
    section: (picture(name), label)
    for (section, label), name in zip(SECTIONS.items(), _PICTURES, strict=True)
}


class ProfilePage(Page):
    title = say("Your profile")

    def __init__(
        self,
        services: ProfileServices,
        store: ProgressStore,
        backups: BackupPanel,
        sync_soon: Action,
        section: str,
    ) -> None:
        self._services = services
        self._preferences = services.preferences
        self._store = store
        self._backups = backups
        self._sync_soon = sync_soon
        self._history: History | None = None
        self._typed = ""
        self._open(section if section in SECTIONS else "today")

    def update(self) -> None:
        services, store = self._services, self._store
        store.reload()
        offset, go = services.device.utc_offset(), services.navigator.go
        if self._section == "games":
            career = store.career()
            self._history = history = self._history or History(career, go)
            history.career, history.saves = career, services.saves.readable()
        self._player = rewards.Player(
            store.overview, store.today(), offset, self._preferences, go, self._wear
        )
        if self._section == "backup":
            self._backups.update()

    def render(self) -> Node:
        # The field keeps a space that is being typed, which the stored name does not.
        name = (
            self._typed if tidy(self._typed) == self._preferences.name else self._preferences.name
        )
        label = say("Your name")
        return h(
            "div.profile",
            h(
                "section.panel.paper.identity",
                h("div.avatar", face(self._preferences.avatar)),
                text_input("own-name", label, name, self._rename, NAME_LIMIT, placeholder=label),
                level_bar(self._store.overview),
            ),
            choice("section", say("Sections"), _TABS, self._section, self._turn_to),
            h("div.profile-section", self._content()),
            id="profile-page",
        )

    def _content(self) -> Node:
        match self._section:
            case "games" if self._history:
                return self._history.render()
            case "awards":
                return rewards.awards(self._store.overview)
            case "looks":
                return rewards.looks(self._player)
            case "backup":
                return self._backups.render()
        return rewards.today(self._player), self._backups.google()

    def _rename(self, text: str) -> None:
        self._typed = text
        self._preferences.change(name=tidy(text))

    def _wear(self, treasure: Treasure) -> None:
        worn = {**self._preferences.cosmetics, treasure.kind: treasure.id}
        self._preferences.change(cosmetics={kind: name for kind, name in worn.items() if name})
        self._sync_soon()

    def _turn_to(self, section: str) -> None:
        navigator = self._services.navigator
        navigator.set_link(navigator.link.to(profile=section), replace=True)
        self._open(section)
        self.update()

    def _open(self, section: str) -> None:
        self._section = section
        if section == "backup":
            self._backups.open()
