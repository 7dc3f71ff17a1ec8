"""The game's pieces, each centred on the origin, in the table's units.

A wide screen turns the table sideways. What is in an `upright` group is turned back.
"""

from random import Random
from typing import Any

from gamenight.games.hunt.rules.editions import (
    DEGREES,
    DIAMETER,
    RADIUS,
    SHAPES,
    TABLE_LENGTH,
    TABLE_WIDTH,
)
from gamenight.games.hunt.rules.geometry import Obstacle, Point
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import picture, piece

_PLANK = 750
_FRAME = 12 * _PLANK
"""How far the wood goes on round the part that is played on, so that it fills any screen."""


def at(point: Point) -> str:
    """A style that puts a drawing there. Unlike an attribute, it can glide."""
    return f"transform:translate({point[0]}px,{point[1]}px)"


def upright(*content: Node, **attributes: Any) -> Element:
    return h("g.upright", content, **attributes)


def centred(name: str, size: int, x: int = 0, y: int = 0, **attributes: Any) -> Element:
    return piece(f"hunt/{name}", x - size // 2, y - size // 2, size, **attributes)


def inline(name: str, **attributes: Any) -> Element:
    """A piece for use among text."""
    return picture(f"hunt/{name}", **attributes)


def wood() -> Node:
    rng = Random(0)
    across, along = range(-_FRAME, TABLE_WIDTH + _FRAME, _PLANK), TABLE_LENGTH + 2 * _FRAME

    def fibre(x: int, y: int) -> str:
        x, y, run = x + rng.randint(90, 660), y + rng.randint(0, 500), rng.randint(250, 450)
        return f"M{x} {y}q{rng.choice((-35, -20, 20, 35))} {run // 2} 0 {run}t0 {run}"

    fibres = (fibre(x, y) for x in across[8:-8] for y in range(-1600, TABLE_LENGTH + 1600, 800))
    knots = ((1120, 2100), (4870, 3900), (1880, 5600), (4120, 7300), (2620, 700), (380, 8100))
    field = f"M0 0H{TABLE_WIDTH}V{TABLE_LENGTH}H0z"
    return (
        h(
            "g.grain",
            h("path.fibres", d="".join(fibres)),
            h("path.seams", d="".join(f"M{x} {-_FRAME}v{along}" for x in across)),
            (centred("wood-knot", 760, x, y) for x, y in knots),
        ),
        h("path.frame", d=f"M{-_FRAME} {-_FRAME}h{along}v{along}H{-_FRAME}z{field}"),
        h("path.inlay", d=field),
    )


def disc(number: int, *, taken: bool = False) -> Element:
    """Scaled by a group: Firefox scales the bounds of a `use` twice, and motions go by those."""
    face = centred(f"disc-{number}-taken" if taken else f"disc-{number}", 100, cls="face")
    return h("g", face, transform=f"scale({DIAMETER / 100:g})")


def badge(number: int) -> Element:
    """The pips of a disc that a hero stands on."""
    return centred(f"badge-{number}", 240, 122, 140)


def hero(colour: str, face: str | None = None, *, cheering: bool = False) -> Node:
    """A matryoshka in a box of 100, perhaps with an earned picture for a mask."""
    doll = piece(f"hunt/hero-{colour}-cheer" if cheering else f"hunt/hero-{colour}", 0, 0, 100)
    return doll, face and piece(f"faces/{face}", 17, 6, 64)


def standing(doll: Node, **attributes: Any) -> Element:
    """A hero's box, as it stands on a disc."""
    return h("g", h("g", doll, transform="translate(-250 -392) scale(4.75)"), **attributes)


def portrait(doll: Node, **attributes: Any) -> Element:
    """A hero's box, for use among text."""
    return h("svg.portrait", doll, viewBox="0 0 100 100", aria_hidden="true", **attributes)


def treasure(*, found: bool = False) -> Element:
    return upright(
        centred("saucer", DIAMETER, y=40),
        centred("chest-open" if found else "chest", 580, y=-90),
        cls="treasure",
    )


def shine() -> Element:
    return upright(centred("shine", 1300))


def outline(placed: Obstacle, cls: str) -> Element:
    shape = SHAPES[placed.kind]
    box = {"width": shape.length, "height": shape.width, "rx": shape.rounding}
    corner = {"x": -shape.length // 2, "y": -shape.width // 2}
    return h("rect", **corner, **box, cls=cls, transform=_turned(placed))


def obstacle(placed: Obstacle) -> Node:
    """Its shadow falls the same way however it is turned. A round or square one stands upright."""
    shape = SHAPES[placed.kind]
    x, y = -shape.length // 2, -shape.width // 2
    thing = piece(f"hunt/{placed.kind}", x, y, shape.length, shape.width, transform=_turned(placed))
    shadow = h("g.cast", outline(placed, "shadow"))
    return shadow, upright(thing) if shape.length == shape.width else thing


def shadow() -> Element:
    """A disc's."""
    return h("g.cast", h("circle.shadow", r=RADIUS))


def sample(kind: str) -> Element:
    """An obstacle for use among text. Long ones lie aslant, and the ruler is cut short."""
    shape = SHAPES[kind]
    half, long = min(shape.length * 11 // 20, 620), shape.length > shape.width
    x, y = -min(shape.length // 2, 720), -shape.width // 2
    turn = "rotate(-45)" if long else None
    thing = piece(f"hunt/{kind}", x, y, shape.length, shape.width, transform=turn)
    box = f"{-half} {-half} {2 * half} {2 * half}"
    return h("svg.sample", thing, viewBox=box, aria_hidden="true")


def _turned(placed: Obstacle) -> str:
    return f"rotate({placed.turn * DEGREES})"
