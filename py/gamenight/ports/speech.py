"""Speaking aloud, by the voices that are on the device."""

from typing import Protocol


class Voices(Protocol):
    def languages(self) -> frozenset[str]:
        """The codes, such as `en`, that there is a voice for. It may be empty at first."""

    def speak(self, sentence: str, language: str) -> None:
        """In place of whatever is being said. Without a voice for the language it is silent."""

    def hush(self) -> None: ...
