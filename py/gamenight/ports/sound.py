"""Sound and vibration."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

Sound: TypeAlias = Literal[
    "tap", "step", "score", "turn", "refuse", "win", "loss",
    "take", "lay", "discard", "discover", "home", "round",
    "dice", "hop", "slide", "power",
    "card", "go", "tick", "alarm", "guessed", "missed", "foul", "bell",
]  # fmt: skip


class Audio(Protocol):
    muted: bool

    def sound(self, name: Sound, delay: float = 0) -> None:
        """The weightier sounds come with a short vibration."""

    def vibrate(self, milliseconds: Sequence[int]) -> None: ...
