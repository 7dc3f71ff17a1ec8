"""Rewrites a piece of art with as few elements as will draw it.

A browser copies and styles every element of a piece wherever it is shown, and a `<use>` or a `<g>`
costs as much as a shape. The sources are written with both, to say each outline once. Each
transform is more work in every frame, so a shape that is only shifted gets new coordinates.
"""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from itertools import cycle
from xml.etree import ElementTree as xml

Folders = Mapping[str, Mapping[str, xml.Element]]

_HANDED_DOWN = ("fill", "stroke", "color", "paint-order", "font", "text-anchor", "transform")
"""How the attributes start that mean the same on a group as on each of its children."""
_SHIFT = re.compile(r"\s*translate\(([-.\d]+)[ ,]*([-.\d]*)\)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
_PLACES = {"circle": ("cx", "cy"), "ellipse": ("cx", "cy"), "rect": ("x", "y")}
_AXES = {"H": "x", "V": "y", "A": "-----xy"}
"""Along which axis each number of a path's command lies, where they are not all pairs."""


def without_inner_uses(folders: Folders, folder: str, name: str) -> xml.Element:
    """A copy of the piece. Only a `<symbol>` is still used, since it has a viewport."""

    def flat(element: xml.Element, home: str) -> Iterator[xml.Element]:
        if element.tag == "use":
            source, _, target = element.attrib["href"].partition("#")
            home = source or home
            used = folders.get(home, {}).get(target)
            if used is None or used.tag == "symbol":
                element.set("href", f"{home}#{target}")
                yield element
                return
            element = _as_group(element, used)
        element[:] = [each for child in element for each in flat(child, home)]
        if _only_hands_down(element):
            yield from (_inheriting(child, element) for child in element)
        else:
            yield element

    piece = next(flat(deepcopy(folders[folder][name]), folder))
    for element in piece.iter():
        _apply_shift(element)
    return piece


def _only_hands_down(element: xml.Element) -> bool:
    """A child's `style` may hold a transform, which would replace the group's."""
    plain = all(key.startswith(_HANDED_DOWN) for key in element.attrib)
    return element.tag == "g" and plain and not any("style" in child.attrib for child in element)


def _as_group(use: xml.Element, used: xml.Element) -> xml.Element:
    x, y = use.get("x", "0"), use.get("y", "0")
    own = ("href", "x", "y", "width", "height")
    group = xml.Element("g", {key: value for key, value in use.items() if key not in own})
    if (x, y) != ("0", "0"):
        group.set("transform", f"{use.get('transform', '')}translate({x} {y})")
    group.append(content := deepcopy(used))
    del content.attrib["id"]
    return group


def _inheriting(child: xml.Element, group: xml.Element) -> xml.Element:
    for key, value in group.items():
        if key == "transform":
            child.set(key, value + child.get(key, ""))
        elif key not in child.attrib:
            child.set(key, value)
    return child


def _apply_shift(shape: xml.Element) -> None:
    transform = shape.get("transform", "")
    if not transform or _SHIFT.sub("", transform) or shape.tag not in (*_PLACES, "path"):
        return
    x, y = (
        sum(float(n or 0) for n in axis) for axis in zip(*_SHIFT.findall(transform), strict=True)
    )
    del shape.attrib["transform"]
    if shape.tag == "path":
        shape.set("d", _shifted_path(shape.attrib["d"], {"x": x, "y": y}))
    else:
        for name, shift in zip(_PLACES[shape.tag], (x, y), strict=True):
            shape.set(name, f"{float(shape.get(name, 0)) + shift:g}")


def _shifted_path(path: str, shifts: Mapping[str, float]) -> str:
    def shifted(command: re.Match[str]) -> str:
        numbers = zip(_NUMBER.findall(command[2]), cycle(_AXES.get(command[1], "xy")))
        return command[1] + " ".join(f"{float(n) + shifts.get(axis, 0):g}" for n, axis in numbers)

    # A path's first point is absolute even after an `m`.
    return re.sub(r"([A-Z])([^A-Za-z]*)", shifted, "M0 0" + path if path[0] == "m" else path)
