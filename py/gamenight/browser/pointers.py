"""Follows one finger, pen or mouse at a time over the elements that have `on_pointer`."""

from collections.abc import Callable
from math import dist
from typing import Any, Literal

from attrs import define
from js import DOMPoint, document, window
from pyodide.ffi import create_proxy

from gamenight.browser.bridge import js_object
from gamenight.ui.html import Pointer

DRAG_PIXELS = 8
RESTING_MS = 300
"""A pointer that has not travelled for so long gives way to another."""


@define
class _Press:
    element: str
    anchor: tuple[float, float]
    """Where it came down, or last got to by travelling a drag's length."""
    window_width: int
    travelled_at: float = -RESTING_MS
    corner: tuple[float, float] = (0, 0)


class Pointers:
    """Any finger counts, so a thumb that rests on the screen keeps no other from working."""

    def __init__(self, deliver: Callable[[str, Pointer], object]) -> None:
        self._deliver = deliver
        self._presses: dict[int, _Press] = {}
        self._followed: int | None = None
        self._on_move, self._on_touch_move = create_proxy(self._move), create_proxy(self._touch)
        self.dragged = False
        """Whether the latest press was a drag, whose click is then none."""

    @property
    def dragging(self) -> bool:
        return self.dragged and self._followed is not None

    def down(self, event: Any, element: Any) -> None:
        """`element` is the one with `on_pointer` under the event, if there is any."""
        if self._followed is None:
            self.dragged = False
        if not element or event.button != 0:
            return
        press = _Press(element.id, (event.clientX, event.clientY), window.innerWidth)
        self._presses[event.pointerId] = press
        # Heard only during a press, since every event that is heard calls into Python.
        window.addEventListener("pointermove", self._on_move)
        # A touch stays with the element where it began, even once a redraw has removed that.
        event.target.addEventListener("touchmove", self._on_touch_move, js_object(passive=False))
        self._take_over(event)

    def up(self, event: Any) -> None:
        self._release(event, "up" if event.type == "pointerup" else "cancel")

    def _move(self, event: Any) -> None:
        press, spot = self._presses.get(event.pointerId), (event.clientX, event.clientY)
        if press is None:
            return
        if press.window_width != window.innerWidth:  # the phone has turned under the finger
            self._release(event, "cancel")
            return
        if travelled := dist(spot, press.anchor) > DRAG_PIXELS:
            press.anchor, press.travelled_at = spot, event.timeStamp
        if event.pointerId == self._followed:
            self.dragged |= travelled
            self._report(press, "move", event)
        elif travelled and self._followed is not None:
            self._take_over(event)

    def _touch(self, event: Any) -> None:
        # Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
        if self.dragged and event.cancelable:
            event.preventDefault()

    def _take_over(self, event: Any) -> None:
        if self._followed is not None and (other := self._presses.get(self._followed)):
            if event.timeStamp - other.travelled_at < RESTING_MS:
                return
            self._report(other, "cancel", event)
        self._followed = event.pointerId
        self._report(self._presses[event.pointerId], "down", event)

    def _release(self, event: Any, phase: Literal["up", "cancel"]) -> None:
        press = self._presses.pop(event.pointerId, None)
        if not self._presses:
            window.removeEventListener("pointermove", self._on_move)
        if press and event.pointerId == self._followed:
            self._followed = None
            self._report(press, phase, event)

    def _report(
        self, press: _Press, phase: Literal["down", "move", "up", "cancel"], event: Any
    ) -> None:
        if element := document.getElementById(press.element):
            if phase == "down":
                box = element.getBoundingClientRect()
                press.corner = _within(element, box.right, box.bottom)
            pressure = event.pressure if event.pointerType == "pen" else 0.5
            x, y = _within(element, event.clientX, event.clientY)
            over = _drop_target(event) if element.hasAttribute("data-drag") else ""
            self._deliver(press.element, Pointer(phase, x, y, pressure, press.corner, over))


def _drop_target(event: Any) -> str:
    under = document.elementFromPoint(event.clientX, event.clientY)
    target = under and under.closest("[data-drop]")
    return str(target.id) if target else ""


def _within(element: Any, x: float, y: float) -> tuple[float, float]:
    if hasattr(element, "getScreenCTM") and (matrix := element.getScreenCTM()):
        point = DOMPoint.new(x, y).matrixTransform(matrix.inverse())
        return point.x, point.y
    box = element.getBoundingClientRect()
    return x - box.left, y - box.top
