"""The page's one listener, which turns the browser's events into calls of the app's handlers."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import atan2, pi
from typing import Any

from js import FormData, Object, document, window
from pyodide.ffi import JsException, create_proxy

from gamenight.app.app import App
from gamenight.browser.painter import Painter
from gamenight.browser.pointers import Pointers
from gamenight.browser.storage import PREFIX
from gamenight.engine.refusal import excerpt
from gamenight.engine.text import say
from gamenight.ui.html import Pointer
from gamenight.ui.taps import Tap, TapGuard

ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")
MAX_FILE = 20_000_000


class Events:
    def __init__(self, app: App, painter: Painter) -> None:
        self._app = app
        self._painter = painter
        self._listener = create_proxy(self._dispatch)
        self._pointers = Pointers(self._point)
        self._hovered: str | None = None
        self._released_at: tuple[float, float] | None = None
        self._guard = TapGuard()
        self._reading: set[asyncio.Future[None]] = set()
        self._on: dict[str, Callable[[Any], None]] = {
            "click": self._click,
            "input": self._edit,
            "change": self._edit,
            "submit": self._submit,
            "keydown": self._key,
            "pointerdown": self._pointer_down,
            "mousedown": _keep_focus_off_moves,
            "pointerup": self._pointer_up,
            "pointercancel": self._pointers.up,
            "pointerover": self._arrive,
            "focusin": self._arrive,
            "popstate": self._navigate,
            "storage": self._storage,
            # A page that comes back from the history's cache has missed the storage events.
            "pageshow": lambda _: painter.run(app.storage_changed),
            "visibilitychange": lambda _: painter.redraw(),
        }

    def listen(self) -> None:
        for kind in self._on:
            window.addEventListener(kind, self._listener)

    def _dispatch(self, event: Any) -> None:
        self._on[event.type](event)

    def _owner(self, event: Any, kind: str) -> Any:
        return _closest(event, f"[data-on~={kind}]")

    def _call(self, element_id: str, kind: str, *arguments: object, redraw: bool = True) -> Any:
        handler = self._painter.handlers.get((element_id, kind))
        if handler and kind in ("click", "key"):
            self._app.overlays.dismiss_toast(even_lasting=False)
        return self._painter.run(handler, *arguments, redraw=redraw) if handler else None

    def _click(self, event: Any) -> None:
        tipped = _closest(event, "[data-tip]:not([data-move], [data-move] *)")
        self._painter.tooltip.show(tipped)
        # A click counts its taps in `detail`. The keyboard's and a screen reader's have none.
        spent = event.detail and (self._pointers.dragged or _closest(event, "[data-hold]"))
        self._pointers.dragged = False
        element = self._owner(event, "click")
        if element and not spent and (not event.detail or self._is_meant(event, element)):
            self._activate(element)

    def _is_meant(self, event: Any, element: Any) -> bool:
        """Not if it repeats the last tap. At an instant pace, only a mouse's double click does."""
        paced = not self._app.navigator.instant
        final = paced and element.hasAttribute("data-final")
        double = event.detail > 1 and (paced or getattr(event, "pointerType", "") == "mouse")
        spot = (event.clientX, event.clientY)
        control = f"{element.id} {element.getAttribute('aria-pressed')}"
        return self._guard.allows(Tap(event.timeStamp, spot, control, _position(), final, double))

    def _activate(self, element: Any) -> None:
        self._painter.run_and_paint(partial(self._call, element.id, "click"))

    def _edit(self, event: Any) -> None:
        if element := self._owner(event, event.type):
            self._call(element.id, event.type, element.value)
        elif event.type == "change" and (element := self._owner(event, "file")):
            for file in element.files:
                task = asyncio.ensure_future(self._read(element, file))
                self._reading.add(task)
                task.add_done_callback(self._reading.discard)

    async def _read(self, chooser: Any, file: Any) -> None:
        name = excerpt(file.name)
        try:
            if file.size > MAX_FILE:
                self._app.overlays.tell(
                    say("“{name}” is too large to open.", name=name), lasting=True
                )
            else:
                self._call(chooser.id, "file", file.name, (await file.arrayBuffer()).to_bytes())
        except JsException:
            self._app.overlays.tell(say("“{name}” could not be read.", name=name), lasting=True)
        chooser.value = ""  # or choosing the same file again would be no change
        self._painter.redraw()

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if form := self._owner(event, "submit"):
            self._call(form.id, "submit", Object.fromEntries(FormData.new(form)).to_py())
            self._painter.paint()

    def _key(self, event: Any) -> None:
        key, focus = getattr(event, "key", ""), self._painter.focus
        if not key or event.isComposing or event.ctrlKey or event.metaKey or event.altKey:
            return
        focus.by_keyboard = True
        if key not in ("Tab", "Shift"):
            focus.settle()
        if key == "Escape":
            self._painter.tooltip.show(None)
        if key == "Tab":
            focus.trap(event)
        elif self._offer_key(key) or focus.steer(key):
            event.preventDefault()
        elif key in ("Enter", " ") and _closest(event, "[data-on~=click]"):
            native = event.target.matches("button, a, input, select, textarea")
            if event.repeat or not native:
                event.preventDefault()
            if not event.repeat and not native:
                self._activate(self._owner(event, "click"))

    def _offer_key(self, key: str) -> bool:
        element = document.activeElement.closest("[data-on~=key]")
        while element:
            if self._call(element.id, "key", _as_seen_by(element, key)):
                self._painter.paint()
                return True
            element = element.parentElement.closest("[data-on~=key]")
        return False

    def _pointer_down(self, event: Any) -> None:
        self._painter.focus.by_keyboard = False
        self._pointers.down(event, self._owner(event, "pointer"))

    def _pointer_up(self, event: Any) -> None:
        self._released_at = event.clientX, event.clientY
        self._pointers.up(event)

    def _point(self, element_id: str, pointer: Pointer) -> None:
        self._call(element_id, "pointer", pointer, redraw=pointer.phase != "move")

    def _arrive(self, event: Any) -> None:
        """A mouse or the keyboard's focus has reached an element. A finger cannot hover."""
        by_keyboard = event.type == "focusin" and self._painter.focus.by_keyboard
        if not by_keyboard and getattr(event, "pointerType", "") != "mouse":
            return
        if self._pointers.dragging:
            return
        element = self._owner(event, "hover")
        if by_keyboard or (event.clientX, event.clientY) != self._released_at:
            self._released_at = None
            self._painter.tooltip.show(_closest(event, "[data-tip]"))
        elif element:
            return  # it has only appeared under a mouse that rests
        left, self._hovered = self._hovered, element.id if element else None
        if left != self._hovered:
            for element_id, inside in ((left, False), (self._hovered, True)):
                if element_id:
                    self._call(element_id, "hover", inside)

    def _navigate(self, _: Any) -> None:
        self._painter.run(self._app.navigator.arrive, window.location.search + window.location.hash)

    def _storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):  # no key means that all was cleared
            self._painter.run(self._app.storage_changed)


def _keep_focus_off_moves(event: Any) -> None:
    """A move often removes its control, and losing the focus so costs a layout of the page.

    The keyboard starts from the prompt instead. A screen reader's press has no `detail`.
    """
    if event.detail and _closest(event, "[data-move]") and document.hasFocus():
        event.preventDefault()
        document.activeElement.blur()


def _as_seen_by(element: Any, key: str) -> str:
    """In a drawing that is turned on the screen, an arrow is named by the drawing's own axes."""
    if key in ARROWS and hasattr(element, "getScreenCTM") and (matrix := element.getScreenCTM()):
        quarters = round(atan2(matrix.b, matrix.a) / (pi / 2))
        return ARROWS[(ARROWS.index(key) - quarters) % len(ARROWS)]
    return key


def _closest(event: Any, selector: str) -> Any:
    return event.target.closest(selector) if hasattr(event.target, "closest") else None


def _position() -> tuple[str, str]:
    """Changes with every move and every change of screen."""
    root = document.querySelector("[data-ply]")
    return window.location.search, root.getAttribute("data-ply") if root else ""
