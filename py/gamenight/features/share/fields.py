"""Texts that are ready to copy."""

from functools import partial

from gamenight.engine.text import Text, say
from gamenight.ports.device import Device
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import COPY_OUTCOMES, button, icon, labelled


class Fields:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._copied: dict[str, bool] = {}
        """The text that was last put on the clipboard, and whether that worked."""

    def field(
        self, name: str, label: Text, text: str, note: Text | None = None, beside: Node = None
    ) -> Node:
        def copied(ok: bool) -> None:
            self._copied = {text: ok}

        worked = self._copied.get(text)
        outcome = worked is not None and COPY_OUTCOMES[worked]
        return labelled(
            (label, h("span.copied", outcome, role="status")),
            h(
                "div.snippet",
                h("textarea.text", text, id=f"share-{name}", readonly=True, aria_label=label),
                button(
                    f"copy-{name}",
                    (icon("check" if worked else "copy"), say("Copy")),
                    partial(self._device.copy, text, copied),
                    aria_label=say("Copy “{what}”", what=label),
                    cls=classes(primary=name == "link"),
                ),
                beside,
            ),
            note=note,
        )
