"""The Web Speech API as the `Voices` port."""

from collections.abc import Callable
from typing import Any

from js import window
from pyodide.ffi import create_proxy

from gamenight.browser.bridge import js_object
from gamenight.browser.device import BrowserDevice

RATE = 0.9


class BrowserVoices:
    """Only `localService` voices are used, since the others send the text to another host."""

    def __init__(self, device: BrowserDevice, changed: Callable[[], object]) -> None:
        """`changed` is called when the list of voices arrives, which in Chromium is late."""
        self._synthesis = window.speechSynthesis
        self._synthesis.addEventListener(
            "voiceschanged", create_proxy(lambda _: device.run(changed))
        )
        # Before the page's own handlers, so that it cuts off nothing that they say.
        first_tap = js_object(once=True, capture=True)
        window.addEventListener("click", create_proxy(self._unlock), first_tap)

    def languages(self) -> frozenset[str]:
        return frozenset(map(_language, self._local()))

    def speak(self, sentence: str, language: str) -> None:
        self.hush()
        voices = (voice for voice in self._local() if _language(voice) == language)
        if voice := max(voices, key=_preference, default=None):
            utterance = window.SpeechSynthesisUtterance.new(sentence)
            # Chrome on Android ignores the voice unless its language is set too.
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
            self._synthesis.speak(utterance)

    def hush(self) -> None:
        self._synthesis.cancel()

    def _local(self) -> list[Any]:
        return [voice for voice in self._synthesis.getVoices() if voice.localService]

    def _unlock(self, _: object) -> None:
        """Safari on iOS drops all speech until something has been spoken within a tap."""
        if not self._synthesis.speaking:
            self.speak("", min(self.languages(), default=""))


def _language(voice: Any) -> str:
    """Android writes `en_GB` for `en-GB`."""
    return str(voice.lang).replace("_", "-").partition("-")[0].lower()


def _preference(voice: Any) -> tuple[bool, bool]:
    return bool(voice.default), voice.lang in list(window.navigator.languages)
