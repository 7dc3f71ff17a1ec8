"""Drawings of the game's things, each centred on the origin, in the table's units."""

from functools import cache
from random import Random

from gamenight.games.hunt.rules.figures import DEGREES, RADIUS, SHAPES, TABLE_LENGTH, TABLE_WIDTH
from gamenight.games.hunt.rules.geometry import Obstacle, Point
from gamenight.ui.html import Asset, Element, Kept, Node, h

TREASURE = "gem-stone"
_PLANK = TABLE_WIDTH // 5

_DOLL = (
    "M0-330c72 0 112 52 112 112 0 34-10 52-10 70 0 34 58 66 58 158 0 56-26 96-52 120h-216"
    "c-26-24-52-64-52-120 0-92 58-124 58-158 0-18-10-36-10-70 0-60 40-112 112-112z"
)
_EMBLEMS = {
    "red": "M0 66C-104-4-48-76 0-26 48-76 104-4 0 66z",
    "blue": "M0-62 18-16l50 2-39 32 13 48L0 38l-42 28 13-48-39-32 50-2z",
    "green": "M0-62 40-6H22l38 52H12v26h-24V46h-48l38-52h-18z",
    "purple": "M0-62 54 6 0 74-54 6z",
    "pink": "M-24-18c-26-62 74-62 48 0 62-26 62 74 0 48 26 62-74 62-48 0-62 26-62-74 0-48z",
}
"""On the aprons, so that heroes differ by more than colour."""

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""The cells of a three-by-three grid."""

_TICKS = "".join(f"M{cm * 100}-140v{80 if cm % 5 else 150}" for cm in range(-14, 15))
_BODIES = {
    "lid": "#c9403a",
    "marker": "#eef1f6",
    "ruler": "#bfe6dc",
    "car": "#2f7fe0",
    "ball": "#f7f7fb",
    "block": "#3c9d57",
}
_MARKINGS: dict[str, tuple[tuple[str, str, str, int], ...]] = {
    "lid": (
        ("M-330 0a330 330 0 1 0 660 0 330 330 0 1 0-660 0", "#fff4ee", "#8f2622", 22),
        ("M0-10Q10-130 90-200 90-90 120 10M90-200q90-30 130 50-90 20-130-50", "none", "#283", 26),
        ("M-130 70a85 85 0 1 0 170 0 85 85 0 1 0-170 0", "#c9403a", "none", 0),
        ("M50 90a80 80 0 1 0 160 0 80 80 0 1 0-160 0", "#a82d2b", "none", 0),
    ),
    "marker": (
        ("M260-100h340a100 100 0 0 1 0 200H260z", "#7b4bd6", "none", 0),
        ("M-560-100h-40a100 100 0 0 0 0 200h40zM-400-42H100v84h-500z", "#7b4bd6", "none", 0),
        ("M200 0h400", "none", "#d9c8ff", 44),
    ),
    "ruler": (
        (_TICKS, "none", "#17453d", 14),
        ("M-1440 90h2880", "none", "#8fc8bb", 26),
    ),
    "car": (
        ("M-300-228h110M190-228h110M-300 228h110M190 228h110", "none", "#1b1d29", 64),
        ("M-310-150q-50 150 0 300l480 30q110-180 0-360z", "#cfeeff", "#17488a", 16),
        ("M-230-135H70q30 135 0 270h-300q-20-135 0-270z", "#5ba1f5", "#17488a", 16),
        ("M425-170l25 60M425 170l25-60", "none", "#fff", 48),
        ("M-440-160l-14 44M-440 160l-14-44", "none", "#ff6b6b", 40),
    ),
    "ball": (
        ("M0 0Q-110-130 0-300a300 300 0 0 1 260 150Q60-160 0 0", "#e2483d", "none", 0),
        ("M0 0Q168-30 260 150A300 300 0 0 1 0 300Q109 132 0 0", "#2f7fe0", "none", 0),
        ("M0 0Q-58 160-260 150a300 300 0 0 1 0-300Q-169 28 0 0", "#3c9d57", "none", 0),
        ("M0 0h1", "none", "#fff", 110),
    ),
    "block": (
        ("M-220-220h440v440h-440z", "#fdf6ea", "#246b39", 22),
        ("M-110 135 0-135l110 270M-68 55H68", "none", "#d2413a", 58),
    ),
}  # fmt: skip
"""What is painted on each obstacle: path, fill, stroke and the stroke's width."""


def at(point: Point) -> str:
    """A style that puts a drawing there. Unlike an attribute, it can glide."""
    return f"transform:translate({point[0]}px,{point[1]}px)"


def sprite(name: str, size: int, y: int = 0) -> Element:
    corner = -size // 2
    return h("use", href=Asset(f"art.svg#{name}"), x=corner, y=y + corner, width=size, height=size)


@cache
def wood() -> Kept:
    rng = Random(0)

    def fibre() -> str:
        x, y = rng.randrange(100, TABLE_WIDTH - 100), rng.randrange(TABLE_LENGTH - 2400)
        return f"M{x} {y}q{rng.randint(-70, 70)} 600 0 1200t0 {rng.randint(500, 1200)}"

    seams = "".join(f"M{x} 0v{TABLE_LENGTH}" for x in range(_PLANK, TABLE_WIDTH, _PLANK))
    return Kept(
        (
            h("path.fibres", d="".join(fibre() for _ in range(110))),
            h("path.fibres.pale", d="".join(fibre() for _ in range(70))),
            h("path.seams", d=seams),
        )
    )


@cache
def disc(number: int) -> Kept:
    return Kept(
        h(
            "g",
            h("circle.shade", r=RADIUS, cy=34),
            h("circle.rim", r=RADIUS - 4),
            h("circle.top", r=RADIUS - 44),
            h("text.numeral", number, y=104),
            cls=f"number-{number}",
        )
    )


@cache
def hero(colour: str, face: str | None = None) -> Kept:
    """A matryoshka, perhaps with a picture for a face."""
    own_face = (
        h("path.hair", d="M-76-214a76 76 0 0 1 152 0Q20-222 0-262-20-222-76-214"),
        h("path.cheeks", d="M-44-180h1M43-180h1"),
        h("path.features", d="M-27-208v6M27-208v6M-15-170q15 14 30 0"),
    )
    return Kept(
        h(
            "g.doll",
            h("ellipse.shade", rx=160, ry=48, cy=126),
            h("path.dress", d=_DOLL),
            h("ellipse.apron", rx=104, ry=102, cy=8),
            h("path.emblem", d=_EMBLEMS[colour]),
            h("path.knot", d="M0-122l-62-4 20 52zl62-4-20 52z"),
            h("circle.skin", r=76, cy=-212),
            sprite(face, 250, y=-222) if face else own_face,
            cls=colour,
        )
    )


@cache
def treasure() -> Kept:
    rays = "M0-440v90M0 440v-90M-440 0h90M440 0h-90M-290-290l44 44M290 290l-44-44"
    return Kept(
        (
            h("g.glow", (h("circle", r=radius) for radius in range(290, 561, 45))),
            h("path.rays", d=f"{rays}M290-290l-44 44M-290 290l44-44"),
            h("circle.dish", r=RADIUS - 12),
            sprite(TREASURE, 380, y=14),
        )
    )


def outline(kind: str, cls: str | None = None, fill: str | None = None) -> Element:
    shape = SHAPES[kind]
    box = {"width": shape.length, "height": shape.width, "rx": shape.rounding}
    return h("rect", x=-shape.length // 2, y=-shape.width // 2, **box, cls=cls, fill=fill)


@cache
def thing(kind: str) -> Kept:
    markings = (
        h("path", d=path, fill=fill, stroke=stroke, stroke_width=width)
        for path, fill, stroke, width in _MARKINGS[kind]
    )
    return Kept((outline(kind, "body", _BODIES[kind]), *markings))


def turned(placed: Obstacle) -> str:
    return f"rotate({placed.turn * DEGREES})"


def obstacle(placed: Obstacle) -> Node:
    """Its shadow falls the same way however it is turned."""
    return (
        h("g", outline(placed.kind, "shade"), transform=f"translate(0 44) {turned(placed)}"),
        h("g", thing(placed.kind), transform=turned(placed)),
    )


@cache
def die(face: int) -> Kept:
    cells = (divmod(int(cell), 3) for cell in _PIPS[face])
    pips = "".join(f"M{26 + 24 * column} {26 + 24 * row}h.01" for row, column in cells)
    drawing = (h("rect", width=100, height=100, rx=22), h("path", d=pips))
    return Kept(
        h("svg.pips", drawing, viewBox="0 0 100 100", aria_hidden="true", cls=f"number-{face}")
    )


def portrait(colour: str, face: str | None = None) -> Element:
    """A hero for use among text."""
    return h("svg.portrait", hero(colour, face), viewBox="-190 -350 380 530", aria_hidden="true")


def sample(kind: str) -> Element:
    """An obstacle for use among text. Long ones lie aslant."""
    shape = SHAPES[kind]
    half = min(shape.length // 2 + 40, 760)
    drawing = h("g", thing(kind), transform="rotate(-45)" if shape.length > shape.width else None)
    return h(
        "svg.sample", drawing, viewBox=f"{-half} {-half} {2 * half} {2 * half}", aria_hidden="true"
    )
