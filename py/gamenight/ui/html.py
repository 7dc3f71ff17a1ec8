"""HTML and SVG as a tree of values, escaped when rendered.

    h("button.primary", say("Roll"), id="roll", on_click=roll, aria_pressed="true")

A keyword is an attribute, with dashes for underscores; None and False leave it out. `cls` adds
classes. An `on_` keyword is a handler, found again by the element's id:

| Handler | Is called with |
|---|---|
| `on_click` | Nothing. Enter and Space click too |
| `on_input`, `on_change` | The field's value |
| `on_submit` | The form's values by name |
| `on_key` | The key's name, an arrow's by the element's own axes. Returns True if it used the key |
| `on_hover` | True when a mouse or the keyboard's focus arrives, False when it leaves |
| `on_pointer` | A `Pointer`. A `move` does not redraw the page: use `Display.patch` or `adjust` |
| `on_file` | The chosen file's name and bytes |

A field shows its `value` at each redraw, so keep what is typed with `on_input`.
An element with `data_hold` works while it is pressed, so it gets no click from a pointer.
An element with `data_tip` explains itself on hover, focus or tap.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from gettext import NullTranslations
from html import escape
from math import inf
from typing import Any, Literal, NamedTuple, TypeAlias

from attrs import define, evolve, field, frozen

from gamenight.engine.text import ENGLISH, Text

Node: TypeAlias = (
    "Element | Region | Kept | Illustrated | Text | str | int | bool | Iterable[Node] | None"
)
Handlers: TypeAlias = dict[tuple[str, str], Callable[..., Any]]

CACHED = 2048
"""How many opening tags and sentences are kept as HTML. Most recur in every render."""
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})
_EVENTS = frozenset(
    f"on_{event}"
    for event in ("click", "input", "change", "submit", "key", "hover", "pointer", "file")
)


@frozen
class Pointer:
    """A finger, pen or mouse, from `down` until it lets go. Only one is followed at a time.

    Positions are in the element's own coordinates: SVG user units, or else CSS pixels.
    """

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    pressure: float = 0.5
    corner: tuple[float, float] = (inf, inf)
    """The element's bottom right corner, as it was at `down`."""
    over: str = ""
    """For an element with `data_drag`, the id of the one with `data_drop` under the pointer."""


class Asset(NamedTuple):
    """An attribute's value that names a file of the site, perhaps with `{lang}` and a `#part`."""

    name: str


@frozen(eq=False)
class Locale:
    """What rendering depends on: the reader's language, and where the site's files are."""

    code: str = "en"
    catalogue: NullTranslations = ENGLISH
    url: Callable[[str], str] = str


@define(eq=False)
class Element:
    tag: str
    attributes: dict[str, Any]
    children: list[Node]


@define(eq=False)
class Kept:
    """A tree without handlers that is rendered only once. Worth it behind a cache."""

    node: Node
    locale: Locale | None = None
    html: str = ""

    def __attrs_post_init__(self) -> None:
        self.node = _flat((self.node,), [])  # another language would find a generator used up


@define(eq=False)
class Illustrated:
    """A sentence with these nodes in the place of some of its values, in any language."""

    text: Text
    nodes: Mapping[str, Node]

    def parts(self, locale: Locale) -> list[Node]:
        holes = {name: f"{{{name}}}" for name in self.nodes}
        unfilled = evolve(self.text, values=(*self.text.values, *holes.items()))
        nodes = {holes[name]: node for name, node in self.nodes.items()}
        pieces = re.split(r"(\{\w+\})", unfilled.worded(locale.catalogue))
        return _flat((nodes.get(piece, piece) for piece in pieces), [])


@define(eq=False)
class Region:
    """A part of a page that is built, parsed and morphed only when its key changes.

    The key must hold all that the part's look and handlers depend on. `build` returns one element,
    which gets the region's id. Regions may be nested.
    """

    id: str
    key: object
    build: Callable[[], Element]


@define(eq=False)
class Rendered:
    """A page or a region as HTML, in which an unchanged region is an empty `data-same` element."""

    key: object = None
    tag: str = ""
    html: str = ""
    handlers: Handlers = field(factory=dict)
    regions: dict[str, Rendered] = field(factory=dict)
    """Every region inside, at any depth."""


def h(selector: str, /, *children: Node, **attributes: Any) -> Element:
    tag, names = _tag_and_classes(selector)
    if "cls" in attributes and (more := attributes.pop("cls")):
        names = f"{names} {more}" if names else more
    if names:
        attributes["class"] = names
    return Element(tag, attributes, _flat(children, []) if children else [])


def classes(**flags: object) -> str:
    """The names whose flags are set, for `cls`."""
    return " ".join([_dashed(name) for name, flag in flags.items() if flag])


def render(
    node: Node, locale: Locale, shown: Rendered | None = None, key: object = None
) -> Rendered:
    """With `shown`, what is on the screen, unchanged regions are left out if `key` is its key."""
    page = Rendered((locale, key))
    parts: list[str] = []
    known = shown.regions if shown and shown.key == page.key else {}
    _write(_flat((node,), []), locale, parts, page, known)
    page.html = "".join(parts)
    return page


@lru_cache(maxsize=CACHED)
def _tag_and_classes(selector: str) -> tuple[str, str]:
    tag, _, names = selector.partition(".")
    return tag, names.replace(".", " ")


_LEAVES = (Element, Text, str, int, Kept, Region, Illustrated)


def _flat(nodes: Iterable[Node], into: list[Node]) -> list[Node]:
    for node in nodes:
        if type(node) is Element:
            into.append(node)
        elif node is None or node is False or node is True:
            continue
        elif isinstance(node, _LEAVES):
            into.append(node)
        else:
            _flat(node, into)
    return into


def _write(
    nodes: list[Node], locale: Locale, parts: list[str], into: Rendered, known: dict[str, Rendered]
) -> None:
    for node in nodes:
        if isinstance(node, Element):
            attributes = node.attributes
            if not _EVENTS.isdisjoint(attributes):
                attributes = _take_handlers(attributes, into.handlers)
            try:
                opening, closing = _tags(node.tag, locale, **attributes)
            except TypeError:  # the cache would not say which attribute is of a wrong type
                opening, closing = _tags.__wrapped__(node.tag, locale, **attributes)
            parts.append(opening)
            if node.children and closing:
                _write(node.children, locale, parts, into, known)
            parts.append(closing)
        elif isinstance(node, Text):
            parts.append(_worded(node, locale))
        elif isinstance(node, Kept):
            if node.locale is not locale:
                node.locale, node.html = locale, render(node.node, locale).html
            parts.append(node.html)
        elif isinstance(node, Region):
            region = known.get(node.id)
            if region and region.key == node.key:
                parts.append(f'<{region.tag} id="{escape(node.id)}" data-same=""></{region.tag}>')
            else:
                region = _render_region(node, locale, known)
                parts.append(region.html)
            into.handlers |= region.handlers
            into.regions |= {node.id: region, **region.regions}
        elif isinstance(node, Illustrated):
            _write(node.parts(locale), locale, parts, into, known)
        else:
            parts.append(escape(str(node), quote=False))


def _render_region(region: Region, locale: Locale, known: dict[str, Rendered]) -> Rendered:
    root, parts = region.build(), list[str]()
    root.attributes["id"] = region.id
    rendered = Rendered(region.key, root.tag)
    _write([root], locale, parts, rendered, known)
    rendered.html = "".join(parts)
    return rendered


def _take_handlers(attributes: dict[str, Any], handlers: Handlers) -> dict[str, Any]:
    """The attributes without their handlers, which `data_on` lists."""
    plain, events = attributes.copy(), []
    for name in sorted(_EVENTS.intersection(attributes)):
        if handler := plain.pop(name):
            handlers[attributes["id"], name[3:]] = handler
            events.append(name[3:])
    plain["data_on"] = " ".join(events) or None
    return plain


@lru_cache(maxsize=CACHED, typed=True)
def _tags(tag: str, locale: Locale, /, **attributes: object) -> tuple[str, str]:
    """An element's opening and closing tag."""
    written = ""
    for name, value in attributes.items():
        if value is None or value is False:
            continue
        if not isinstance(value, (str, Text, Asset, int, float)):
            raise TypeError(f"{name} of <{tag}> cannot be {value!r}")
        written += _attribute(name, value, locale)
    return f"<{tag}{written}>", "" if tag in _VOID else f"</{tag}>"


@lru_cache(maxsize=CACHED, typed=True)
def _attribute(name: str, value: str | Text | Asset | float, locale: Locale) -> str:
    if value is True:
        value = ""
    elif isinstance(value, Text):
        value = value.worded(locale.catalogue)
    elif isinstance(value, Asset):
        file, mark, part = value.name.replace("{lang}", locale.code).partition("#")
        value = locale.url(file) + mark + part
    return f' {_dashed(name)}="{escape(str(value))}"'


@lru_cache(maxsize=CACHED)
def _worded(text: Text, locale: Locale) -> str:
    return escape(text.worded(locale.catalogue), quote=False)


@cache
def _dashed(name: str) -> str:
    return name.rstrip("_").replace("_", "-")
