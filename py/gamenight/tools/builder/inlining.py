"""Rewrites a piece of art with as few elements as will draw it.

A browser copies and styles every element of a piece wherever it is shown, and a `<use>` or a `<g>`
costs as much as a shape. The sources are written with both, to say each outline once.
"""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from xml.etree import ElementTree as xml

Folders = Mapping[str, Mapping[str, xml.Element]]

_HANDED_DOWN = ("fill", "stroke", "color", "paint-order", "font", "text-anchor", "transform")
"""How the attributes start that mean the same on a group as on each of its children."""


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

    return next(flat(deepcopy(folders[folder][name]), folder))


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
