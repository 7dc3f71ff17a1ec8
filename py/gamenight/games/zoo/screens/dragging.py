"""Dragging a tile from the tray to a cell, the store or the discard button."""

from math import hypot

from gamenight.games.zoo.rules.moves import Discard, Place, Source, Store
from gamenight.games.zoo.rules.pieces import Tile
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.choices import Choices, Selection
from gamenight.ports.display import Display
from gamenight.ui.html import Element, Pointer, h

SLACK = 8
"""Pixels that a press may wander and still be a click."""


def grip(picked: Selection, source: Source, tile: Tile) -> Element:
    """The part of a tile's button that follows the pointer."""
    drag = picked.drag if picked.source is source else None
    style = drag and _shifted(drag)
    return h("span.grip", art.face(tile), id=f"grip-{source}", style=style, cls=drag and "carried")


def drag(display: Display, choices: Choices, source: Source, pointer: Pointer) -> None:
    picked, tile = choices.picked, choices.tiles[source]
    if pointer.phase == "down":
        picked.press = pointer.x, pointer.y
    elif pointer.phase != "move":
        dropped = picked.drag and pointer.phase == "up"
        picked.press = picked.drag = picked.hovered = None
        display.patch(grip(picked, source, tile))
        if dropped:
            _drop(choices, source, pointer.over)
    elif picked.press:
        offset = pointer.x - picked.press[0], pointer.y - picked.press[1]
        if picked.drag or hypot(*offset) > SLACK:
            cell = _cell(pointer.over)
            if not picked.drag or cell != picked.hovered:
                display.redraw()
            picked.source, picked.cell, picked.hovered, picked.drag = source, None, cell, offset
            display.adjust(f"grip-{source}", "style", _shifted(offset))


def _shifted(offset: tuple[float, float]) -> str:
    return f"translate:{offset[0]:.0f}px {offset[1]:.0f}px"


def _cell(element_id: str) -> int | None:
    return int(element_id.removeprefix("cell-")) if element_id.startswith("cell-") else None


def _drop(choices: Choices, source: Source, over: str) -> None:
    if (cell := _cell(over)) is None:
        if over:
            choices.scene.play(Store(source) if over == "store" else Discard(source))
    elif None in choices.tiles[source].halves:
        choices.scene.play(Place(source, cell))
    else:
        choices.picked.cell = cell
