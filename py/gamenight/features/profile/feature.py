"""The add-on that joins a player's progress to the app. Its bulk is `app.profile`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from gamenight.app.addon import Addon
from gamenight.app.pages.home import HomePage
from gamenight.engine.text import Text, say
from gamenight.features.backup.headroom import is_crowded
from gamenight.games.registry import GAMES
from gamenight.ports.storage import StorageError
from gamenight.progress import rated, summary
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import banner, button, icon_button, picture

if TYPE_CHECKING:
    from gamenight.app.app import App
    from gamenight.app.pages.play import PlayPage
    from gamenight.app.shell.link import Link
    from gamenight.features.profile.store import ProgressStore
    from gamenight.ports.google import Outside
    from gamenight.session.save import Save

BUNDLES = ("gamenight.features.profile", "openskill", *(f"gamenight.games.{g}" for g in GAMES))
SETTLING_SECONDS = 2
"""How long after the first screen the room in storage is checked."""


class Progress(Addon):
    """Does nothing in an embed."""

    def __init__(self, app: App, outside: Outside) -> None:
        self.app = app
        self.outside = outside
        self.crowded = False
        self.discarded: dict[str, str] = {}
        """Deleted games that storage had no room to note."""
        self._keeper: ProgressStore | None = None
        self._unreachable = False
        self._storage_checked = False

    def route(self, link: Link) -> bool:
        if self.app.embedded:
            return False
        if (section := link.get("profile")) is not None:
            self.app.load(BUNDLES, lambda: self._loaded().show(section))
            return True
        if not self._storage_checked:
            self._storage_checked = True
            self.app.device.later(SETTLING_SECONDS, self.check_storage)
        if self._keeper and link == link.to():
            self._keeper.sync.soon()
        return False

    def bar(self) -> Node:
        if self.app.embedded:
            return None
        level = summary.read_standing(self.app.device.storage).level
        return button(
            "profile",
            (picture(summary.avatar_of(self.app.preferences)), h("span", level)),
            partial(self.app.go, profile="today"),
            cls="profile-button",
            aria_label=say("Your profile: level {level}", level=level),
            title=say("Your profile"),
        )

    def home(self) -> Node:
        if self.app.embedded:
            return None
        device = self.app.device
        known = summary.read_standing(device.storage)
        done = known.quests if device.now() + device.utc_offset() * 60 < known.until else 0
        return h(
            "section.panel.quest-teaser",
            picture("wrapped-gift"),
            h(
                "div.grow",
                h("h2", say("Today’s quests")),
                h("p.note", say("{done} of 3 done. All three open a chest.", done=done)),
            ),
            button("quests", say("Show"), partial(self.app.go, profile="today")),
        )

    def banner(self) -> Node:
        if not self.crowded or self.app.embedded or not isinstance(self.app.page, HomePage):
            return None
        return banner(
            say("Storage is nearly full. Export your games, or drop old replays."),
            button("make-room", say("Make room"), partial(self.app.go, profile="backup")),
            icon_button(
                "crowded-close", "x", say("Close"), lambda: setattr(self, "crowded", False)
            ),
            id="crowded",
        )

    def menu(self, page: PlayPage) -> Node:
        if self.app.embedded or not rated.has_rating(page.save) or page.save.result:
            return None
        return h("p.note", rated.why_unrated(page.save) or say("This game is rated."), id="rated")

    def earned(self, page: PlayPage) -> Node:
        if self.app.embedded or not rated.is_over_for_player(page.save):
            return None
        if self._keeper:
            return self._keeper.ending(page.save)
        if self._unreachable:
            later = say("This game will be counted once the connection is back.")
            return h("div.earned.counting", h("p.note", later))
        return h("div.earned.counting", h("div.spinner"))

    def played(self, page: PlayPage) -> None:
        save = page.save
        if self.app.embedded:
            return
        if save.result is None and rated.MARK not in save.extras:
            save.extras[rated.MARK] = page.entry.rated
            page.keep()
        if rated.is_over_for_player(save):
            self._with_keeper(lambda keeper: keeper.count(save, page.source.match))

    def hint_warning(self, save: Save) -> Text | None:
        if self.app.embedded or not rated.at_stake(save):
            return None
        return say("This game is rated. With a hint, it no longer counts for your rating.")

    def quit_warning(self, save: Save) -> Text | None:
        if self.app.embedded or not rated.at_stake(save):
            return None
        return say("This game is rated, so it will count as a loss.")

    def deleting(self, save: Save) -> None:
        """Noted at once, so that closing the page before the rest has loaded loses nothing."""
        if rated.at_stake(save):
            save = evolve(save, updated=self.app.device.now())
        owed = rated.at_stake(save) or rated.is_over_for_player(save)
        self.discarded[save.id] = note = save.write() if owed else ""
        with suppress(StorageError):
            self.app.device.storage.write(rated.DISCARDED + save.id, note)
            del self.discarded[save.id]
        if not self.app.embedded:
            self._with_keeper(lambda keeper: keeper.catch_up())

    def storage_changed(self) -> None:
        if self._keeper:
            self._keeper.results.reload()
            self._keeper.refresh()

    def check_storage(self) -> None:
        storage = self.app.device.storage
        self.crowded = bool(storage.keys()) and is_crowded(storage)

    def _with_keeper(self, action: Callable[[ProgressStore], object]) -> None:
        """In the background. What a failed download leaves undone is caught up the next time."""

        def required(ok: bool) -> None:
            self._unreachable = not ok
            if ok:
                action(self._loaded())

        if self._keeper:
            action(self._keeper)
        else:
            self.app.device.require(BUNDLES, required)

    def _loaded(self) -> ProgressStore:
        from gamenight.features.profile.store import ProgressStore

        if self._keeper is None:
            self._keeper = ProgressStore(self)
            self._keeper.catch_up()
        return self._keeper
