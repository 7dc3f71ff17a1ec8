"""The screen. It redraws after a handler or the answer to a request, and else only when asked."""

from collections.abc import Sequence
from typing import Protocol

from gamenight.ui.html import Element


class Display(Protocol):
    def redraw(self) -> None:
        """Render the page before the next frame."""

    def patch(self, element: Element) -> None:
        """Redraw at once only the element that has this one's id."""

    def adjust(self, element_id: str, attribute: str, value: str) -> None:
        """Like `patch` for one attribute, and cheap enough for every move of a pointer."""

    def focus(self, element_id: str) -> None:
        """Move the keyboard's focus there after the next redraw."""

    def keep_awake(self, awake: bool, reason: str = "stage") -> None:
        """The screen stays on until every reason has been withdrawn."""

    def outline(self, points: Sequence[Sequence[float]], size: float) -> str:
        """SVG path data round a pen stroke of `(x, y, pressure)`. Needs the script "pen"."""
