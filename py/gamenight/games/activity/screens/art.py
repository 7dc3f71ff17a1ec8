"""Small pictures that several screens share: mascots, cells and the methods' characters."""

from gamenight.engine.text import Text
from gamenight.games.activity.rules.editions import COLOURS, Colour, Method
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import Action, picture, piece

MASCOTS = ("fox", "whale", "frog", "unicorn")


def glyph(name: str) -> Element:
    """A sign in the colour of the text."""
    return picture(f"activity/{name}", cls="glyph")


def key(id: str, sign: Node, label: Text, action: Action | None) -> Element:
    """A round, flat button with a sign for its label."""
    attributes = {"on_click": action, "disabled": action is None, "aria_label": label}
    return h("button.key", sign, id=id, type="button", title=label, **attributes)


def mascot_art(team: int, *, cheering: bool = False) -> str:
    return f"activity/{MASCOTS[team]}{'-cheer' if cheering else ''}"


def mascot(team: int, *, cheering: bool = False) -> Element:
    return picture(mascot_art(team, cheering=cheering), cls="mascot")


def mark(team: int) -> Element:
    """The shape that tells a team apart where only its colour would."""
    return glyph(f"mark-{MASCOTS[team]}")


def character(method: Method) -> Element:
    return picture(f"activity/{method}", cls="character")


def card_back(pile: int) -> Element:
    return picture(f"activity/pile-{pile}", cls="back")


def cell(colour: Colour, x: int, y: int, size: int) -> Element:
    """A method's two colours also differ in shape: one is round, the other square."""
    square = COLOURS.index(colour) % 2
    half, sign = round(size * (0.46 if square else 0.5)), round(size * 0.32)
    corner = size // 5 if square else half
    return h(
        "g.cell",
        h("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, rx=corner),
        piece(f"activity/sign-{colour.method}", x - sign, y - sign, 2 * sign),
        cls=colour.value,
    )


def symbol(colour: Colour) -> Element:
    """A cell as the track shows it, to stand in a line of text."""
    return h("svg.symbol", cell(colour, 0, 0, 50), viewBox="-26 -26 52 52", aria_hidden="true")
