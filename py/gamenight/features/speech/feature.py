"""Reads a match's prompts aloud, and offers the switch for it."""

from collections.abc import Callable
from typing import TypeAlias

from gamenight.app.pages.play.slots import MATCH_SWITCHES, Prompted
from gamenight.app.pages.setup import PAIR_OPTIONS, SetupPage
from gamenight.app.shell.feature import Feature
from gamenight.app.shell.language import Language
from gamenight.app.shell.navigator import PageShown
from gamenight.app.shell.overlays import DialogChanged
from gamenight.app.shell.preferences import Preferences
from gamenight.engine.text import Text, say
from gamenight.ports.speech import Voices
from gamenight.session.bus import on
from gamenight.session.session import MatchSession, Started
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, icon, switch

OpenVoices: TypeAlias = Callable[[Action], Voices | None]
"""Takes what to call when the voices change. None where the browser cannot speak at all."""


class Speech:
    """The voices are first asked for when the switch shows, or when there is something to say."""

    def __init__(self, voices: OpenVoices, language: Language, preferences: Preferences) -> None:
        self._open_voices, self._language, self._preferences = voices, language, preferences
        self._voices: Voices | None = None
        self._languages: frozenset[str] = frozenset()
        self._prompt: Text | None = None
        self._game_speaks = False

    def declare(self) -> Feature:
        return Feature(
            slots=[MATCH_SWITCHES.fill(self._in_menu), PAIR_OPTIONS.fill(self._switch)],
            events=[
                on(Prompted, self._prompted),
                on(Started, self._started),
                on(PageShown, self._page_shown),
                on(DialogChanged, self._dialog_changed),
            ],
        )

    @property
    def _wanted(self) -> bool:
        return self._preferences.speech and self._preferences.sounding

    def _in_menu(self, session: MatchSession) -> Node:
        return session.entry.screens.speaks and self._switch()

    def _switch(self) -> Node:
        able = self._language.locale.code in self._languages
        label = icon("speech"), " ", say("Read the prompts aloud")
        missing = say("This device has no voice of its own for this language.")
        return h(
            "div",
            switch("speech", label, able and self._wanted, self._set if able else None),
            not able and h("p.note", missing, id="no-voice"),
        )

    def _set(self, wanted: bool) -> None:
        self._preferences.change(speech=wanted)
        if wanted:
            self._preferences.set_sound(True)
        self._say(self._prompt or say("Hello! I will tell you what to do."))

    def _started(self, event: Started) -> None:
        self._game_speaks = event.session.entry.screens.speaks

    def _dialog_changed(self, _: DialogChanged) -> None:
        if self._game_speaks:
            self._open()

    def _page_shown(self, event: PageShown) -> None:
        if isinstance(event.page, SetupPage) and event.page.pair:
            self._open()

    def _prompted(self, event: Prompted) -> None:
        self._prompt = event.text
        if self._wanted and event.text:
            self._open()
        self._say(event.text)

    def _open(self) -> None:
        self._voices = self._voices or self._open_voices(self._voices_changed)
        self._languages = self._voices.languages() if self._voices else frozenset()

    def _voices_changed(self) -> None:
        """A prompt that came before its voice is spoken now."""
        was_able = self._language.locale.code in self._languages
        self._open()
        if not was_able:
            self._say(self._prompt)

    def _say(self, text: Text | None) -> None:
        if self._voices and text and self._wanted:
            self._voices.speak(self._language.word(text), self._language.locale.code)
        elif self._voices:
            self._voices.hush()
