"""Keeps the document looking like the app, with at most one pending redraw."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy, to_js

from gamenight.app.app import App
from gamenight.browser.focus import Focus
from gamenight.browser.tooltip import Tooltip
from gamenight.ui.html import Element, Handlers, Locale, Rendered, render

HIDDEN_DELAY = 0.2
"""A tab that nobody sees gets no frames, yet its title must still say whose turn it is."""


class Painter:
    def __init__(self, app: App, after_paint: Callable[[Locale], None]) -> None:
        self._app = app
        self._after_paint = after_paint
        self._root = document.getElementById("app")
        self._shown: Rendered | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._on_frame = create_proxy(self._paint_if_due)
        self._patch = window.gamenight.patch
        self._settings: object = None
        self._theme = ""
        self._painting_next = False
        self.handlers: Handlers = {}
        """Those of the page as it is on the screen, so a late click acts on what was seen."""
        self.focus = Focus(self._root)
        self.tooltip = Tooltip()

    def run(self, action: Callable[..., Any], *arguments: object, redraw: bool = True) -> Any:
        """Run the app's code on behalf of the browser. An exception becomes the crash screen."""
        try:
            return action(*arguments)
        except Exception:
            self._crash()
            redraw = True
            return None
        finally:
            if redraw:
                self.redraw()

    def run_and_paint(self, action: Callable[[], object]) -> None:
        """For a click, whose outcome should not wait for the next frame."""
        self._painting_next = True
        try:
            self.run(action)
        finally:
            self._painting_next = False
        self.paint()

    def redraw(self) -> None:
        if self._timer is None and not self._painting_next:
            self._timer = asyncio.get_event_loop().call_later(HIDDEN_DELAY, self._paint_if_due)
            window.requestAnimationFrame(self._on_frame)

    def paint(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        app = self._app
        if not app.navigator.ready and not self._shown:
            return  # the home screen that the builder drew is better than a spinner
        try:
            rendered = app.render(self._shown)
        except Exception:
            self._crash()
            rendered = app.render()
        shown, self._shown, self.handlers = self._shown, rendered, rendered.handlers
        if shown is None or rendered.html != shown.html:
            with self.focus.kept():
                self._patch(self._root, to_js(rendered.html.encode(errors="replace")))
            self.tooltip.refresh()
            if shown is None:
                self._replay_early_click()
        self._after_paint(app.language.locale)
        self._show_settings(app.title, app.language.locale.code, app.theme.chosen)

    def _show_settings(self, title: str, language: str, theme: str) -> None:
        """Setting any of these makes the browser work, even to the value that it has."""
        settings = title, language, theme, self._app.navigator.ready
        if settings == self._settings:
            return
        self._settings, page = settings, document.documentElement
        document.title = title
        if page.lang != language:
            page.lang = language
        if self._theme != theme:
            self._theme = theme
            window.showTheme(theme)
        page.toggleAttribute("data-ready", self._app.navigator.ready)

    def patch(self, element: Element) -> None:
        live = document.getElementById(element.attributes["id"])
        if live:
            # Parsed inside a copy of the parent, so that SVG stays SVG.
            parent = live.parentElement.cloneNode(False)
            parent.innerHTML = render(element, self._app.language.locale).html
            window.Idiomorph.morph(live, parent.firstElementChild)
            if self._shown:
                self._shown.html = ""  # the document no longer equals it

    def adjust(self, element_id: str, attribute: str, value: str) -> None:
        if live := document.getElementById(element_id):
            live.setAttribute(attribute, value)
            if self._shown:
                self._shown.html = ""

    def _paint_if_due(self, *_: object) -> None:
        if self._timer is not None:
            self.paint()

    def _replay_early_click(self) -> None:
        clicked = getattr(window.gamenight, "clicked", None)
        if clicked and (handler := self.handlers.get((clicked, "click"))):
            self.run(handler)

    def _crash(self) -> None:
        trace = traceback.format_exc()
        window.console.error(trace)
        self._app.crash(trace)
