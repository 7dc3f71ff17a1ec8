"""The controls and pictures that every screen shares."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, TypeVar

from gamenight.engine.text import Text, say
from gamenight.ui.html import Asset, Element, Node, h

T = TypeVar("T")
Action = Callable[[], object]

SHARED = "shared"
"""The folder of `assets/art` that a picture is in unless its name says otherwise."""
COPY_OUTCOMES = {True: say("Copied."), False: say("Select the text and copy it by hand.")}
"""By whether the clipboard has taken a text."""


def sprite_file(folder: str) -> str:
    return "art.svg" if folder == SHARED else f"art/{folder}.svg"


@cache
def art(name: str) -> Asset:
    """The address of a piece of `assets/art`, such as `zoo/penguin` or the shared `trophy`."""
    folder, _, id = name.rpartition("/")
    return Asset(f"{sprite_file(folder or SHARED)}#{id}")


def piece(
    name: str, x: float, y: float, width: float, height: float | None = None, **attributes: Any
) -> Element:
    """A piece of art inside a drawing, by its top left corner."""
    return h("use", href=art(name), x=x, y=y, width=width, height=height or width, **attributes)


def picture(name: str, label: Text | str | None = None, **attributes: Any) -> Element:
    """A piece of art in HTML, one em wide unless styled. Without a label it is decoration."""
    spoken = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return h("svg.picture", h("use", href=art(name)), **spoken, **attributes)


def face(id: str) -> Element:
    """One of `faces`, as a player's avatar."""
    return picture(f"faces/{id}")


def icon(name: str, label: Text | None = None) -> Element:
    """A line icon in the colour of the text."""
    return picture(f"icon-{name}", label, cls="icon")


def button(id: str, label: Node, action: Action | None, **attributes: Any) -> Element:
    """Without an action it is disabled. Classes: `primary`, `warm`, `quiet`, `danger`, `large`."""
    return h(
        "button.button",
        label,
        id=id,
        type="button",
        on_click=action,
        disabled=action is None,
        **attributes,
    )


def icon_button(
    id: str, name: str, label: Text, action: Action | None, **attributes: Any
) -> Element:
    return button(id, icon(name), action, cls="round", aria_label=label, title=label, **attributes)


def switch(id: str, label: Node, on: bool, change: Callable[[bool], object] | None) -> Element:
    """Without `change` it is disabled."""
    return h(
        "button.switch",
        h("span.switch-track"),
        h("span", label),
        id=id,
        type="button",
        role="switch",
        aria_checked=flag(on),
        on_click=change and partial(change, not on),
        disabled=change is None,
    )


def choice(
    id: str, label: Text, options: Mapping[T, Node], chosen: T, change: Callable[[T], object]
) -> Element:
    """A row of buttons of which one is pressed."""
    buttons = (
        h(
            "button",
            text,
            id=f"{id}-{value}",
            type="button",
            aria_pressed=flag(value == chosen),
            on_click=partial(change, value),
        )
        for value, text in options.items()
    )
    return h("div.choice", buttons, role="group", aria_label=label)


def text_input(
    id: str, label: Text, value: str, change: Callable[[str], object], limit: int, **attributes: Any
) -> Element:
    return h(
        "input.text",
        id=id,
        type="text",
        value=value,
        maxlength=limit,
        aria_label=label,
        autocomplete="off",
        dir="auto",
        on_input=change,
        **attributes,
    )


def file_button(
    id: str, label: Node, accept: str, opened: Callable[[str, bytes], object]
) -> Element:
    chooser = h("input.unseen", id=id, type="file", accept=accept, on_file=opened)
    return h("label.button", label, chooser)


def labelled(label: Node, *controls: Node, note: Node = None) -> Element:
    """One row of a form."""
    return h("div.labelled", h("span.label", label), controls, note and h("p.note", note))


def dialog(
    id: str, title: Node, *body: Node, close: Action, foot: Node = None, **attributes: Any
) -> Element:
    """A sheet over the page. It holds the focus, and Escape or a click beside it closes it.

    Its foot stays in sight while its body scrolls. A repeat of the tap that opened it does not
    close it.
    """

    def escape(key: str) -> bool:
        if key == "Escape":
            close()
        return key == "Escape"

    head = h(
        "div.dialog-head",
        h("h2", title, id=f"{id}-title"),
        icon_button(f"{id}-close", "x", say("Close"), close, data_final=True),
    )
    sheet = h(
        "div.dialog.paper",
        head,
        h("div.dialog-body", body, tabindex=0, id=f"{id}-body"),
        foot and h("div.dialog-foot", foot),
        id=id,
        role="dialog",
        aria_modal="true",
        aria_labelledby=f"{id}-title",
        tabindex=-1,
        on_key=escape,
        **attributes,
    )
    backdrop = h("div.backdrop", id=f"{id}-backdrop", on_click=close, data_final=True)
    return h("div.overlay", backdrop, sheet)


def banner(text: Node, *actions: Node, id: str) -> Element:
    """A notice under the top bar that stays while its cause does."""
    return h("div.banner", h("p", text), h("div.row", actions), id=id, role="status")


def player_name(name: Text | str) -> Element:
    """A name that keeps its own direction and is cut short rather than break the layout."""
    return h("bdi.name", name)


def flag(value: object) -> str:
    """A truth value as ARIA spells it."""
    return "true" if value else "false"
