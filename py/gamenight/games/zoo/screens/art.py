"""The pieces as pictures: symbols, tiles and figures. A drawing has 100 units to a cell."""

from functools import cache
from typing import Any

from gamenight.games.zoo.rules.pieces import STARS, Action, Heading, Tile
from gamenight.games.zoo.rules.state import STONE, Animal
from gamenight.ui.html import Element, Kept, Node, h
from gamenight.ui.widgets import picture, piece

_SYMBOLS = {Action.DOUBLE: "double-arrow", **dict.fromkeys(STARS, "star")}


def degrees(heading: Heading) -> int:
    """Clockwise from north."""
    return 90 * list(Heading).index(heading)


def use(name: str, x: float = 0, y: float = 0, size: float = 100, **attributes: Any) -> Element:
    """One of the Zoo's pieces, inside a drawing."""
    return piece(f"zoo/{name}", round(x, 1), round(y, 1), round(size, 1), **attributes)


def portrait(name: str, **attributes: object) -> Element:
    """One of the Zoo's pieces, in a line of HTML."""
    return picture(f"zoo/{name}", None, **attributes)


def drawing(selector: str, *parts: Node, **attributes: object) -> Element:
    """One cell's worth of drawing, one em wide."""
    return h(f"svg.{selector}", parts, viewBox="0 0 100 100", aria_hidden="true", **attributes)


def sign(action: Action, x: float, y: float, size: float, *, printed: bool = False) -> Node:
    """An action's symbol in a drawing: a wooden piece, or flat as on an empty cell."""
    shape = use(_SYMBOLS.get(action, action) + "-print" * printed, x, y, size)
    if action not in STARS:
        return shape
    where = {"x": round(x + size * (0.5 if printed else 0.48)), "y": round(y + size * 0.7)}
    height = round(size * (0.54 if printed else 0.46))
    looks = "printed" if printed else "points"
    return shape, h("text", STARS[action], font_size=height, cls=looks, **where)


@cache
def symbol(action: Action) -> Kept:
    return Kept(drawing("symbol", sign(action, 0, 0, 100)))


@cache
def face(tile: Tile) -> Kept:
    """A tile that is not yet laid."""
    shown: Node
    match tile.actions:
        case first, second:
            shown = use("slash"), sign(first, 4, 4, 50), sign(second, 46, 44, 50)
        case (action,):
            shown = sign(action, 15, 14, 70)
        case _:
            shown = tile.food and use(tile.food, 15, 14, 70)
    return Kept(drawing("tile", use(tile.terrain), shown))


def pose(animal: Animal) -> str:
    """The name of the piece that shows the animal as it is now."""
    state = "-hidden" if animal.spot == STONE else "-asleep" * animal.asleep
    return animal.species + state


def figure(animal: Animal) -> Element:
    """An animal, with its heading and what it carries."""
    heading = animal.heading if animal.spot != STONE else None
    carried = ["pollen"] * animal.pollen + list(animal.foods)
    shadow = h("ellipse.shadow", cx=50, cy=93, rx=40, ry=8)
    left = 50 - 13 * len(carried) - 4
    return drawing(
        "figure",
        use("stone", -10, 20, 120) if animal.spot == STONE else shadow,
        use(pose(animal)),
        heading and use("heading", 30, -24, 40, transform=f"rotate({degrees(heading)} 50 50)"),
        (use(name, left + 26 * number, 74, 34) for number, name in enumerate(carried)),
    )
