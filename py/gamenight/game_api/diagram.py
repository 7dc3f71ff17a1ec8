"""What a game draws for the picture of a moment, and the pieces that such pictures share.

A diagram is SVG, made by the stage's own drawing code and coloured by the game's style sheets.
A colour in an attribute may be a token, as in `fill="var(--wood)"`.
"""

from collections.abc import Sequence
from typing import Any, Literal

from attrs import frozen

from gamenight.engine.text import Text, say
from gamenight.ui.html import Element, Node, h

WIDTH = 680
"""Of a picture, whose board is a square."""
TRAY_HEIGHT = 132
INK, CREAM, GOLD = "var(--ink)", "var(--cream)", "var(--gold)"


@frozen
class Plate:
    """A player or a team, in the row above the board."""

    figure: Node
    """In a box of 100."""
    name: Text | str
    standing: Text | str
    """Its points, or how far it has come."""
    lit: bool = False


@frozen(kw_only=True)
class Diagram:
    plates: Sequence[Plate]
    board: Node
    tray: Node = None
    """What is not on the board, such as a hand or dice, in a strip of `TRAY_HEIGHT`."""
    status: Text
    """How far the game has come, in a few words."""
    facts: Sequence[Text] = ()
    """Sentences that tell what the plates, the board and the tray show."""
    cls: str = ""
    """Classes that the style sheets expect round the drawing, beside the game's id."""
    ornaments: frozenset[str] = frozenset()
    """The classes of scenery that is not worth its bytes in a link."""


def words(
    text: Text | str | int,
    x: float,
    y: float,
    size: float,
    room: float,
    *,
    fill: str = INK,
    align: Literal["start", "middle", "end"] = "start",
    lines: int = 1,
) -> Element:
    """Text that shrinks to fit its room, and is then cut short. Its middle is at the height `y`."""
    where = {"x": x, "y": y, "text_anchor": align, "dominant_baseline": "central"}
    return h("text", text, font_size=size, fill=fill, data_room=room, data_lines=lines, **where)


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **more: Any
) -> Element:
    return h("rect", x=x, y=y, width=width, height=height, rx=radius or None, fill=fill, **more)


def inset(drawing: Node, x: float, y: float, scale: float = 1) -> Element:
    """A drawing with its origin at this point. An `svg` in it keeps its units, and is not cut."""
    scaled = f" scale({scale:.4g})" * (scale != 1)
    return h("g", drawing, transform=f"translate({x:.5g} {y:.5g}){scaled}")


def gold_ring(x: float, y: float, width: float, height: float, radius: float) -> Node:
    """Marks what the hint advises."""
    return [
        box(x, y, width, height, "none", radius, stroke=colour, stroke_width=thickness)
        for colour, thickness in ((INK, 11), (GOLD, 6))
    ]


def sentence(label: Text) -> Text:
    return say("{fact}.", fact=label)
