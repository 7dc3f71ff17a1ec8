"""Sound and vibration."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

Sound: TypeAlias = Literal["tap", "step", "dice", "score", "turn", "refuse", "alarm", "win", "loss"]


class Audio(Protocol):
    muted: bool

    def sound(self, name: Sound) -> None: ...

    def vibrate(self, milliseconds: Sequence[int]) -> None: ...
