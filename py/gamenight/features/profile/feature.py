"""What the app shows and notes of a player's progress before the rest of it has loaded."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from gamenight.app.app import UNSAVED
from gamenight.app.pages.home import HOME_BAR, HOME_TODAY, teaser
from gamenight.app.pages.launcher import FILE_OPENERS
from gamenight.app.pages.play.slots import (
    ENDING_REWARDS,
    HINT_WARNINGS,
    MATCH_MENU,
    QUIT_WARNINGS,
    RECORD_WARNINGS,
)
from gamenight.app.pages.save_lists import Deleting
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.link import Link
from gamenight.app.shell.navigator import PageShown
from gamenight.engine.text import Text, say
from gamenight.features.backup.feature import is_backup
from gamenight.features.profile.services import ProfileServices
from gamenight.games.registry import GAMES
from gamenight.ports.clock import Cancel
from gamenight.ports.code import Lazy
from gamenight.ports.storage import StorageError
from gamenight.progress import rated
from gamenight.progress.deletions import DISCARDED, deletion_of, write_note
from gamenight.progress.learning import Learned
from gamenight.progress.summary import Standing, read_standing
from gamenight.session.bus import on
from gamenight.session.save import Save
from gamenight.session.session import HelpGiven, MatchSession, Moved, SessionEvent, Started
from gamenight.session.store import StorageChanged
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, face

if TYPE_CHECKING:
    from gamenight.features.profile.screens import ProfileScreens

SCREENS: Lazy[type[ProfileScreens]] = Lazy(
    "gamenight.features.profile.screens:ProfileScreens",
    ("openskill", *(entry.code.names[0] for entry in GAMES.values())),
)
HINT_WARNING = say("This game is rated. With a hint, it no longer counts for your rating.")
LATE_HINT_WARNING = say(
    "This game is rated. Taking a hint now gives it up: it counts as a loss, and goes on unrated."
)
RECORD_WARNING = say(
    "This game is rated, and its record can be opened for hints. Downloading it now gives the "
    "game up: it counts as a loss, and goes on unrated. A backup from your profile costs nothing."
)
QUIT_WARNING = say("This game is rated, so it will count as a loss.")


class Profile:
    """In an embed it only guards a rated game that was begun outside."""

    def __init__(self, services: ProfileServices) -> None:
        self._services = services
        self._navigator = services.navigator
        self._discarded: dict[str, str] = {}
        """Deleted games that storage had no room to note."""
        self._screens: ProfileScreens | None = None
        self._unreachable = False
        self._standing = Standing()
        self._cancel_midnight: Cancel = lambda: None

    def declare(self) -> Feature:
        return Feature(
            routes=[self._route],
            slots=[
                HOME_BAR.fill(self._button),
                HOME_TODAY.fill(self._quests),
                MATCH_MENU.fill(self._rating_note),
                ENDING_REWARDS.fill(self._earned),
                FILE_OPENERS.fill(self._backup_opener),
                UNSAVED.fill(self._unsaved),
                HINT_WARNINGS.fill(_hint_warning),
                RECORD_WARNINGS.fill(
                    lambda save: RECORD_WARNING if rated.is_committed(save) else None
                ),
                QUIT_WARNINGS.fill(lambda save: QUIT_WARNING if rated.at_stake(save) else None),
            ],
            events=[
                on(PageShown, self._page_shown),
                on(StorageChanged, self._storage_changed),
                on(Started, self._played),
                on(Moved, self._played),
                on(HelpGiven, self._aided),
                on(Learned, self._learned),
                on(Deleting, self._deleting),
            ],
        )

    def _route(self, link: Link) -> bool:
        if self._navigator.embedded or (section := link.get("profile")) is None:
            return False
        self._navigator.load(SCREENS, partial(self._show, section))
        return True

    def _backup_opener(self, name: str, content: bytes) -> Action | None:
        def take(screens: type[ProfileScreens]) -> None:
            self._open(screens).backups.import_file(name, content)

        return (
            partial(self._navigator.load, SCREENS, take, stay=True) if is_backup(content) else None
        )

    def _unsaved(self) -> bool:
        return bool(self._discarded or (self._screens and self._screens.store.results.unsaved))

    def _show(self, section: str, screens: type[ProfileScreens]) -> None:
        self._open(screens).show(section)
        self._read_standing()

    def _button(self) -> Node:
        level = self._standing.level
        return not self._navigator.embedded and button(
            "profile",
            (face(self._services.preferences.avatar), h("span", level)),
            partial(self._navigator.go, profile="today"),
            cls="profile-button",
            aria_label=say("Your profile, level {level}", level=level),
            title=say("Your profile"),
        )

    def _quests(self) -> Node:
        done = say("{done} of 3 done. All three open a chest.", done=self._standing.quests)
        return not self._navigator.embedded and teaser(
            "quest-teaser",
            "gift",
            say("Today’s quests"),
            done,
            button("quests", say("Show"), partial(self._navigator.go, profile="today"), cls="warm"),
        )

    def _rating_note(self, session: MatchSession, _: int | None) -> Node:
        if self._navigator.embedded or not rated.has_rating(session.save) or session.save.result:
            return None
        return h("p.note", rated.rating_note(session.save), id="rated")

    def _earned(self, session: MatchSession) -> Node:
        if self._navigator.embedded or not rated.is_over_for_player(session.save):
            return None
        if self._screens:
            return self._screens.ending(session.save)
        later = say("This game will be counted once the connection is back.")
        return h(
            "div.earned.counting", h("p.note", later) if self._unreachable else h("div.spinner")
        )

    def _page_shown(self, shown: PageShown) -> None:
        if shown.page.is_home:
            self._read_standing()
            if self._screens:
                self._screens.sync.soon()

    def _storage_changed(self, _: StorageChanged) -> None:
        if self._screens:
            self._screens.store.reload()
        self._read_standing()

    def _played(self, event: SessionEvent) -> None:
        session, save = event.session, event.session.save
        if self._navigator.embedded:
            return
        if save.result is None and save.extras.has_rating is None:
            cooperative = session.entry.game.cooperative(save.record["options"])
            session.annotate(has_rating=session.entry.rated and not cooperative)
        if rated.is_over_for_player(save):
            self._in_background(lambda screens: screens.store.count(save, session.source.match))

    def _aided(self, event: HelpGiven) -> None:
        """The save holds it, so that closing the page before the rest has loaded avoids nothing."""
        if rated.is_committed(event.save):
            event.save.annotate(given_up=True)
            save = evolve(event.save, updated=self._services.device.now())
            if not self._navigator.embedded:
                self._in_background(lambda screens: screens.store.count(save, None))

    def _learned(self, _: Learned) -> None:
        if not self._navigator.embedded:
            self._in_background(lambda screens: screens.store.count_learned())

    def _deleting(self, event: Deleting) -> None:
        """Noted at once, so that closing the page before the rest has loaded loses nothing."""
        save, device = event.save, self._services.device
        if rated.at_stake(save):
            save = evolve(save, updated=device.now())
        owed = rated.at_stake(save) or rated.has_result(save)
        self._discarded[save.id] = note = write_note(
            deletion_of(event.save), save if owed else None
        )
        with suppress(StorageError):
            device.storage.write(DISCARDED + save.id, note)
            del self._discarded[save.id]
        if not self._navigator.embedded:
            self._in_background(lambda screens: screens.store.catch_up())

    def _read_standing(self) -> None:
        device = self._services.device
        known = read_standing(device.storage)
        left = known.until - device.now() - device.utc_offset() * 60
        self._standing = known if left > 0 else known._replace(quests=0)
        self._cancel_midnight()
        if left > 0:
            self._cancel_midnight = device.later(left, self._new_day)
        device.redraw()

    def _new_day(self) -> None:
        self._read_standing()
        self._navigator.page.update()

    def _in_background(self, action: Callable[[ProfileScreens], object]) -> None:
        """What a failed download leaves undone is caught up the next time."""

        def loaded(screens: type[ProfileScreens]) -> None:
            action(self._open(screens))
            self._read_standing()

        if self._screens:
            loaded(type(self._screens))
        else:
            SCREENS.load(
                self._services.device, loaded, partial(setattr, self, "_unreachable", True)
            )

    def _open(self, screens: type[ProfileScreens]) -> ProfileScreens:
        self._screens = self._screens or screens(self._services, self._discarded)
        return self._screens


def _hint_warning(save: Save) -> Text | None:
    if not rated.at_stake(save):
        return None
    return LATE_HINT_WARNING if rated.is_committed(save) else HINT_WARNING
