"""The keyboard's focus: it survives redraws, stays in an open dialog, and follows the arrows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from js import document

from gamenight.browser.bridge import js_object

_CONTROLS = "button:not(:disabled), a[href], input, select, textarea, [tabindex='0']"
_SUCCESSORS = ("[data-hint]", "[data-move]:not(:disabled)")
_RESTING = ("#prompt", "#review-page", "#main")
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
SIDEWAYS_COST = 3
"""How much more a control's distance counts across an arrow's direction than along it."""


class Focus:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._dialog: str | None = None
        self._before_dialog = ""
        self._parked = ""
        """Where the focus waits, for want of anything to do."""
        self.wanted: str | None = None
        self.by_keyboard = False

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Around a redraw."""
        active = document.activeElement
        held = active.id if active else ""
        yield
        dialog, wanted, self.wanted = self._top_dialog(), self.wanted, None
        had_dialog, self._dialog = self._dialog, dialog.id if dialog else None
        if dialog and not had_dialog:
            self._before_dialog = held
        if wanted and self._give(document.getElementById(wanted)):
            if document.activeElement.closest(".sheet"):  # a form may be longer than the screen
                document.activeElement.scrollIntoView(js_object(block="center"))
            return
        if dialog:
            if not dialog.contains(document.activeElement):
                self._give(dialog)
            # A frame as tall as its content may have its middle out of the reader's sight.
            if not had_dialog and dialog.closest(".embedded:not(.filled)"):
                dialog.scrollIntoView(js_object(block="nearest"))
        elif had_dialog and self._give(document.getElementById(self._before_dialog)):
            return
        elif had_dialog and not self.by_keyboard:
            self._park()  # what opened the dialog is gone
        elif self.by_keyboard and self._adrift():
            self._pass_on()

    def settle(self) -> None:
        """A key has come while nothing has the focus, as after a click on a poster."""
        nowhere = document.activeElement.matches("body:has(.filled), .filled > main")
        if nowhere and not self._give(self._top_dialog()):
            self._park()

    def trap(self, event: Any) -> None:
        """Tab goes round inside an open dialog."""
        if dialog := self._top_dialog():
            controls = dialog.querySelectorAll(_CONTROLS)
            first, last = controls[0], controls[controls.length - 1]
            edges = (first, dialog) if event.shiftKey else (last,)
            if document.activeElement in edges or not dialog.contains(document.activeElement):
                event.preventDefault()
                (last if event.shiftKey else first).focus()

    def steer(self, key: str) -> bool:
        """On a board, an arrow key goes to the nearest control that way."""
        here = document.activeElement
        if key not in _ARROWS or not here.matches(".play :is(button, [role=button], #prompt)"):
            return False
        (dx, dy), (x, y) = _ARROWS[key], _centre(here)
        costs = []
        for control in (self._top_dialog() or here.closest(".play")).querySelectorAll(
            "button:not(:disabled), [role=button]"
        ):
            to_x, to_y = _centre(control)
            along = (to_x - x) * dx + (to_y - y) * dy
            across = abs((to_x - x) * dy + (to_y - y) * dx)
            if along > 1 and (to_x or to_y):
                costs.append((along + SIDEWAYS_COST * across, control))
        if costs:
            min(costs, key=lambda pair: pair[0])[1].focus()
        return True

    def _adrift(self) -> bool:
        active = document.activeElement
        return not active or bool(active.matches(f"body, :disabled{self._parked}"))

    def _pass_on(self) -> None:
        """The focused control is gone: go to the next thing to do, or wait at the prompt."""
        self._parked = ""
        if not any(self._give(self._root.querySelector(selector)) for selector in _SUCCESSORS):
            self._park()

    def _park(self) -> None:
        resting = next((s for s in _RESTING if self._give(self._root.querySelector(s))), None)
        self._parked = f", {resting}" if resting else ""

    def _top_dialog(self) -> Any:
        dialogs = self._root.querySelectorAll("[aria-modal]")
        return dialogs[dialogs.length - 1] if dialogs.length else None

    def _give(self, element: Any) -> bool:
        if element:
            element.focus(js_object(preventScroll=not self.by_keyboard))
        return bool(element) and bool(document.activeElement == element)


def _centre(element: Any) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2
