"""What lies over the page: one dialog, and one toast."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gamenight.engine.text import Text, say
from gamenight.ports.device import Device
from gamenight.session.bus import EventBus
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, dialog, icon_button

TOAST_SECONDS = 6


class DialogChanged:
    """The event that a dialog has opened or closed."""


class _Toast(NamedTuple):
    text: Text
    link: Node
    lasting: bool


class Overlays:
    def __init__(self, device: Device, events: EventBus) -> None:
        self.dialog: Callable[[], Node] | None = None
        self._toast: _Toast | None = None
        self._device = device
        self._events = events

    def render(self) -> Node:
        close = icon_button("toast-close", "x", say("Close"), self.dismiss_toast)
        toast = self._toast
        return (
            h("div", self.dialog and self.dialog(), id="dialogs"),
            h(
                "div",
                toast and h("div.toast", h("p", toast.text, " ", toast.link), close, id="toast"),
                id="toasts",
                role="alert",
            ),
        )

    def tell(self, text: Text, link: Node = None, *, lasting: bool = False) -> None:
        """Show a toast for a few seconds, or, if `lasting`, until it is dismissed."""

        def fade() -> None:
            if self._toast is toast:
                self.dismiss_toast()

        self._toast = toast = _Toast(text, link, lasting)
        self._device.redraw()
        if not lasting:
            self._device.later(TOAST_SECONDS, fade)

    def dismiss_toast(self, *, even_lasting: bool = True) -> None:
        if self._toast and (even_lasting or not self._toast.lasting):
            self._toast = None
            self._device.redraw()

    def open_dialog(self, dialog: Callable[[], Node] | None) -> None:
        if dialog or self.dialog:
            self.dialog = dialog
            self._events.emit(DialogChanged())

    def close_dialog(self) -> None:
        self.open_dialog(None)

    def confirm(self, question: Text, details: Sequence[Node], yes: Text, then: Action) -> None:
        def agree() -> None:
            self.close_dialog()
            then()

        buttons = h(
            "div.row",
            button("confirm-no", say("Cancel"), self.close_dialog),
            button("confirm-yes", yes, agree, cls="primary", data_final=True),
        )
        lines = [h("p", detail) for detail in details]
        sheet = dialog("confirm", question, lines, foot=buttons, close=self.close_dialog)
        self.open_dialog(lambda: sheet)
