"""What never changes on a board: the park, the hedge, the entrances and the stones."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import dist

from gamenight.engine.text import say
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import Entrance, cell_name
from gamenight.games.zoo.rules.words import ON_TERRAIN
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.geometry import STONE_ALONG, Point, corner, outside, view_box
from gamenight.games.zoo.screens.labels import explained
from gamenight.ui.html import Element, Node, h

_CLUMPS = (
    (("tree", 6, -3, 54), ("lamp", -20, 8, 42)),
    (("pine", -6, -4, 54), ("bush", 14, 17, 34)),
    (("pine", -10, -6, 48), ("tree", 10, 8, 44)),
    (("tree", -4, -2, 56),),
)
"""Each plant's piece, its middle from the clump's, and its size."""
_HOUSE = (("house", 0, -2, 62),)
_OUT = 44
_SPACING = 5
_CLEARANCE = 56


def park(edition: Edition, prefix: str) -> Element:
    width, height = 100 * edition.columns, 100 * edition.rows
    hedge = {"x": -5, "width": width + 10, "height": height + 10, "rx": 14}
    soil = "".join("M{} {}m11 11h78v78h-78Z".format(*corner(cell)) for cell in edition.plots)
    return h(
        "svg.layer",
        h("g.scenery", _scenery(edition), aria_hidden="true"),
        h("rect.hedge", y=-5, **hedge),
        h("rect.hedge.lit", y=-7, **hedge),
        h("rect.bed", x=-3, y=-3, width=width + 6, height=height + 6, rx=12),
        h("path.soil", d=soil),
        (_entrance(e, f"{prefix}entrance-{n}") for n, e in enumerate(edition.entrances)),
        viewBox=view_box(edition),
        role="group",
    )


def _entrance(entrance: Entrance, id: str) -> Node:
    (x, y), (stone_x, stone_y) = outside(entrance), outside(entrance, STONE_ALONG)
    gate_x, gate_y = outside(entrance, out=98)
    turned = f"rotate({art.degrees(entrance.inward) + 180} {gate_x} {gate_y})"
    cell, terrain = cell_name(entrance.cell), ON_TERRAIN[entrance.terrain]
    stone_tip = say("A white stone. An animal waits here until binoculars discover it.")
    return (
        h(
            "g",
            art.use(f"{entrance.terrain}-round", x - 33, y - 33, 66),
            art.use("entrance", gate_x - 50, gate_y - 50, transform=turned),
            id=id,
            **explained(say("The entrance to {cell} lies {on}.", cell=cell, on=terrain)),
        ),
        art.use("stone", stone_x - 17, stone_y - 8, 34, opacity=0.45, data_tip=stone_tip),
    )


@cache
def _scenery(edition: Edition) -> tuple[Node, ...]:
    return tuple(_planted(edition))


def _planted(edition: Edition) -> Iterator[Node]:
    """Houses in the corners, and plants wherever the entrances and stones leave room."""
    right, bottom = 100 * edition.columns + _OUT, 100 * edition.rows + _OUT
    taken = [outside(e, along) for e in edition.entrances for along in (0, STONE_ALONG)]
    corners = [(x, y) for x in (-_OUT, right) for y in (-_OUT, bottom)]
    sides: list[Point] = [
        *((x, y) for y in (-_OUT, bottom) for x in range(0, right, _SPACING)),
        *((x, y) for x in (-_OUT, right) for y in range(0, bottom, _SPACING)),
    ]
    clumps = cycle(_CLUMPS)
    for x, y in (*corners, *sides):
        if all(dist((x, y), other) >= _CLEARANCE for other in taken):
            taken.append((x, y))
            for name, across, down, size in _HOUSE if (x, y) in corners else next(clumps):
                yield art.use(name, x + across - size / 2, y + down - size / 2, size)
