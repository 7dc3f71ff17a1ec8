"""Motions: plain values that say how an element came to be where the next redraw shows it.

A motion never holds the page up, and one whose element is missing is skipped. Ids are those after
the redraw, though a place may also be an element that the redraw removes.
"""

from typing import Protocol, TypeAlias

from attrs import field, frozen

from gamenight.ui.html import Node

Place: TypeAlias = str | tuple[float, float]
"""An element's id, or an offset from where the moving element ends, in its parent's units."""


@frozen
class _Timed:
    delay: float = field(default=0.0, kw_only=True)
    seconds: float = field(default=0.4, kw_only=True)


@frozen
class Fly(_Timed):
    """From the place and size that `source`, or else the element itself, had before the redraw."""

    id: str
    source: str | None = None
    arc: float = 0.0
    """How far it rises on the way, in its own heights."""


@frozen
class Walk(_Timed):
    """From the first place through the others to its own, taking `seconds` for each step."""

    id: str
    through: tuple[Place, ...]
    hop: float = 0.3
    """How far it rises in each step, in its own heights."""
    seconds: float = field(default=0.22, kw_only=True)


@frozen
class Send(_Timed):
    """A picture or text that passes over these elements and is gone. Over one, it floats up."""

    node: Node = field(eq=False)
    through: tuple[str, ...]
    size: int = 40
    """Its font size, in pixels."""
    seconds: float = field(default=0.6, kw_only=True)


@frozen
class Pop(_Timed):
    """Swell once."""

    id: str


@frozen
class Appear(_Timed):
    """Grow from nothing."""

    id: str


@frozen
class Tumble(_Timed):
    """Roll in like a die."""

    id: str
    seconds: float = field(default=0.6, kw_only=True)


@frozen
class Shake(_Timed):
    id: str


@frozen
class CountUp(_Timed):
    """The whole number in the element's text runs from `start` to what it is."""

    id: str
    start: int = 0
    seconds: float = field(default=0.6, kw_only=True)


@frozen
class Celebrate(_Timed):
    """Confetti, from an element or over the whole page."""

    id: str | None = None


Motion: TypeAlias = Fly | Walk | Send | Pop | Appear | Tumble | Shake | CountUp | Celebrate


class Animator(Protocol):
    def animate(self, *motions: Motion) -> None:
        """Play these after the next redraw, unless motion is turned off."""
