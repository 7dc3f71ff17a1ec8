"""Loads a language's word forms and the stemmer when they are first needed."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from gamenight.games.activity.words.forms import STEMMER, Forms, forms_asset
from gamenight.ports.code import CodeLoader
from gamenight.ports.device import Files


class Downloads(Files, CodeLoader, Protocol):
    pass


class FormsLoader:
    def __init__(self, device: Downloads) -> None:
        self._device = device
        self._loaded: dict[str, Forms] = {}
        self._waiting: dict[str, list[Callable[[Forms], object]]] = defaultdict(list)

    def load(self, language: str, then: Callable[[Forms], object]) -> None:
        """Answers in order. After a failed download it gives less, and the next call retries."""
        if language in self._loaded:
            then(self._loaded[language])
            return
        self._waiting[language].append(then)
        if len(self._waiting[language]) == 1:
            fetch = partial(self._fetch, language)
            STEMMER.load(
                self._device, lambda _: fetch(stemming=True), lambda: fetch(stemming=False)
            )

    def close(self) -> None:
        self._waiting.clear()

    def _fetch(self, language: str, *, stemming: bool) -> None:
        def arrived(content: bytes | None) -> None:
            forms = Forms(stemming=stemming)
            with suppress(ValueError):
                forms = Forms.read(content or b"", stemming=stemming)
                if stemming:
                    self._loaded[language] = forms
            for then in self._waiting.pop(language, ()):
                then(forms)

        self._device.fetch(forms_asset(language), arrived)
