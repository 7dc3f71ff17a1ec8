"""A drawing of the page as plain SVG: no classes, styles, tokens, fonts or other files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import pairwise
from math import dist, inf, tau
from pathlib import PurePosixPath

from gamenight.engine.text import Text
from gamenight.features.picture.kit import Kit, piece_id
from gamenight.features.picture.lettering import EM, LEADING, letter_id
from gamenight.features.picture.styling import PAINT, Marks, marks_of, resolved
from gamenight.ui.html import Asset, Element, Kept, Locale, Node, Region, h
from gamenight.ui.widgets import SHARED, sprite_file

SHAPES = ("circle", "ellipse", "path", "rect", "use")
GEOMETRY = ("cx", "cy", "d", "height", "href", "r", "rx", "ry", "width", "x", "y")
TAGS = (*SHAPES, "g", "svg", "text")
ATTRIBUTES = (
    *GEOMETRY,
    *PAINT,
    "transform",
    "text-anchor",
    "font-family",
    "font-size",
    "font-weight",
)
"""With `TAGS`, all that is written, and so all that a poster accepts."""
_SYSTEM_FONT = {
    "font-family": "Arial, DejaVu Sans, Noto Sans, sans-serif",
    "font-size": str(EM),
    "font-weight": "bold",
}
"""For other scripts, as on the page. resvg draws nothing unless it finds one of these by name."""
_CAPITAL_MIDDLE = 0.35
"""How far above the baseline it is, by the font's size."""
_NOT_XML = re.compile("[^\t\n -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_NUMBER = re.compile(r"-?[\d.]+")


def xml_text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))


class Flattened:
    """`markup` is the drawing, and `used` names the pieces of the kit that it points to."""

    def __init__(
        self, drawing: Node, kit: Kit, locale: Locale, theme: str, without: Iterable[str] = ()
    ) -> None:
        self._kit, self._locale = kit, locale
        self._without = frozenset(without)
        self.used: list[str] = []
        root = frozenset({"html", ":root", f'[data-theme="{theme}"]'})
        tokens = _tokens(kit.styles.declared((root,)), {})
        self.markup = self._nodes(h("g", drawing).children, (root,), tokens)

    def _nodes(
        self, nodes: Iterable[Node], lineage: tuple[Marks, ...], tokens: Mapping[str, str]
    ) -> str:
        parts = []
        for node in nodes:
            if isinstance(node, Kept):
                parts.append(self._nodes(h("g", node.node).children, lineage, tokens))
            elif isinstance(node, Element | Region):
                element = node.build() if isinstance(node, Region) else node
                parts.append(self._element(element, lineage, tokens))
        return "".join(parts)

    def _element(
        self, element: Element, lineage: tuple[Marks, ...], tokens: Mapping[str, str]
    ) -> str:
        given = _given(element)
        classes = given.get("class", "").split()
        lineage = (*lineage, marks_of(element.tag, classes))
        inline = (part.partition(":") for part in given.get("style", "").split(";"))
        said = given | self._kit.styles.declared(lineage) | {n: v for n, _, v in inline}
        if said.get("display") == "none" or not self._without.isdisjoint(classes):
            return ""
        tokens = _tokens(said, tokens)
        looks = {name: resolved(said[name], tokens) for name in PAINT if name in said}
        scale = f"scale({said['scale']}) " if "scale" in said else ""
        if element.tag != "svg":  # whose transform only places it on the page
            looks["transform"] = re.sub("px|deg", "", scale + said.get("transform", "")).strip()
        if "pathLength" in given and "stroke-dasharray" in looks:
            unit = _length(element.tag, given) / float(given["pathLength"])
            dashes = (f"{float(dash) * unit:.1f}" for dash in looks["stroke-dasharray"].split())
            looks["stroke-dasharray"] = " ".join(dashes)
        if element.tag == "text":
            return _tag("g", looks, self._text(element, said))
        shape = {name: given[name] for name in GEOMETRY if name in given}
        if element.tag == "use":
            self.used.append(shape["href"][1:])
        if element.tag in SHAPES:
            return _tag(element.tag, shape | looks)
        inside = self._nodes(element.children, lineage, tokens)
        # An `svg` with a size of its own is a window, which cuts off what lies outside.
        if element.tag == "svg" and "width" in shape:
            return _tag("svg", shape | looks, inside)
        return inside and (_tag("g", looks, inside) if any(looks.values()) else inside)

    def _text(self, element: Element, said: Mapping[str, str]) -> str:
        catalogue, typeface = self._locale.catalogue, self._kit.typeface
        parts = (c.worded(catalogue) if isinstance(c, Text) else str(c) for c in element.children)
        lines, size = typeface.fitted(
            "".join(parts),
            float(said["font-size"].removesuffix("px")),
            float(said.get("data-room", inf)),
            int(said.get("data-lines", 1)),
        )
        anchor, x, y = said.get("text-anchor", "start"), float(said["x"]), float(said["y"])
        if "dominant-baseline" in said:
            y += size * (_CAPITAL_MIDDLE - LEADING * (len(lines) - 1) / 2)
        baselines = (y + size * LEADING * number for number in range(len(lines)))
        return "".join(
            self._line(line, x, baseline, size, anchor)
            for line, baseline in zip(lines, baselines, strict=True)
        )

    def _line(self, line: str, x: float, y: float, size: float, anchor: str) -> str:
        typeface = self._kit.typeface
        x -= typeface.width(line) * size / EM * ("start", "middle", "end").index(anchor) / 2
        parts = "".join(self._lettered(*part) for part in typeface.placed(line))
        return _tag("g", {"transform": f"translate({x:.1f} {y:.1f}) scale({size / EM:.3g})"}, parts)

    def _lettered(self, part: str, x: int) -> str:
        place = {"x": str(x or "")}
        if part not in self._kit.typeface.advances:
            return _tag("text", place | _SYSTEM_FONT, xml_text(part))
        self.used.append(letter_id(part))
        return _tag("use", {"href": f"#{self.used[-1]}"} | place)


def _given(element: Element) -> dict[str, str]:
    """Those attributes that are no sentence and no handler, as a document spells them."""
    given = {}
    for name, value in element.attributes.items():
        if isinstance(value, Asset):
            file, _, id = value.name.partition("#")
            folder = SHARED if file == sprite_file(SHARED) else PurePosixPath(file).stem
            value = f"#{piece_id(folder, id)}"
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            given[name.replace("_", "-")] = value if isinstance(value, str) else f"{value:.6g}"
    return given


def _tokens(said: Mapping[str, str], inherited: Mapping[str, str]) -> Mapping[str, str]:
    own = {name: value for name, value in said.items() if name.startswith("--")}
    if not own:
        return inherited
    known = {**inherited, **own}
    return known | {name: resolved(value, known) for name, value in own.items()}


def _length(tag: str, given: Mapping[str, str]) -> float:
    """Of a circle or of one quadratic curve. Few programs know `pathLength`."""
    if tag == "circle":
        return tau * float(given["r"])
    x0, y0, x1, y1, x2, y2 = map(float, _NUMBER.findall(given["d"]))

    def points(steps: int = 24) -> Iterator[tuple[float, float]]:
        for t in (step / steps for step in range(steps + 1)):
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
            yield a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2

    return sum(dist(*pair) for pair in pairwise(points()))


def _tag(name: str, attributes: Mapping[str, str], inside: str = "") -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if value)
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"
