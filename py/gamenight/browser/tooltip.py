"""The one bubble that shows an element's `data-tip`."""

from typing import Any

from js import document, window

MARGIN = 8


class Tooltip:
    def __init__(self) -> None:
        self._bubble = document.createElement("div")
        self._bubble.id = "tooltip"
        self._bubble.hidden = True
        # The same words are the element's spoken name.
        self._bubble.setAttribute("aria-hidden", "true")
        document.body.append(self._bubble)
        self._anchor: Any = None

    def show(self, anchor: Any) -> None:
        """Explain this element. Anything falsy hides the bubble."""
        if anchor or self._anchor:
            self._anchor = anchor
            self.refresh()

    def refresh(self) -> None:
        anchor, bubble = self._anchor, self._bubble
        words = anchor and anchor.isConnected and anchor.getAttribute("data-tip")
        bubble.hidden = not words
        if not words:
            self._anchor = None
            return
        bubble.textContent = words
        box, width, height = anchor.getBoundingClientRect(), bubble.offsetWidth, bubble.offsetHeight
        left = min(box.left + (box.width - width) / 2, window.innerWidth - width - MARGIN)
        above = box.top - height - MARGIN
        top = above if above > MARGIN else box.bottom + MARGIN
        bubble.style.translate = f"{max(left, MARGIN):.0f}px {top:.0f}px"
