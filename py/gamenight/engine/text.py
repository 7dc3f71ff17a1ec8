"""Sentences as data, worded only when shown, so that each player reads their own language.

`say`, `say_n` and `say_in` are the markers that the catalogues are extracted from, so their
templates must be literals.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations
from typing import TypeAlias

from attrs import frozen

Value: TypeAlias = "str | int | Text | tuple[Value, ...]"
"""What fills a placeholder. A tuple is listed with commas."""

ENGLISH = NullTranslations()
MAX_LENGTH = 20_000
"""Of a text from outside, once worded. Repeated placeholders multiply at each level of nesting."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@frozen(cache_hash=True)
class Text:
    """A message of the catalogue, and the values for its `{placeholders}`."""

    template: str
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None
    context: str | None = None

    def worded(self, catalogue: NullTranslations) -> str:
        values = dict(self.values)
        count = values.get("n")
        if self.plural is not None and isinstance(count, int):
            template = catalogue.ngettext(self.template, self.plural, abs(count))
        elif self.context is not None:
            template = catalogue.pgettext(self.context, self.template)
        else:
            template = catalogue.gettext(self.template)
        if not values:
            return template
        # Not str.format: a template may come from a peer, and must not reach into attributes.
        return _PLACEHOLDER.sub(lambda hole: word(values.get(hole[1], ""), catalogue), template)

    def __str__(self) -> str:
        return self.worded(ENGLISH)


_text = lru_cache(maxsize=2048)(Text)
"""A screen says much the same at each render. The same object is quicker to compare and look up."""


def say(template: str, /, **values: Value) -> Text:
    return _text(template, tuple(values.items()))


def say_n(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    """A sentence whose form depends on the number `{n}`."""
    return _text(singular, (("n", n), *values.items()), plural)


def say_in(context: str, template: str, /, **values: Value) -> Text:
    """Words that translate differently by context, such as a noun in one grammatical case."""
    return _text(template, tuple(values.items()), context=context)


def all_of(items: Sequence[Value]) -> Value:
    """One or more items, as a sentence lists them: “a, b and c”."""
    *first, last = items
    return say("{first} and {last}", first=tuple(first), last=last) if first else last


def any_of(items: Sequence[Value]) -> Value:
    """One or more items to pick from: “a, b or c”."""
    *first, last = items
    return say("{first} or {last}", first=tuple(first), last=last) if first else last


def word(value: Value, catalogue: NullTranslations = ENGLISH) -> str:
    if isinstance(value, Text):
        return value.worded(catalogue)
    if isinstance(value, tuple):
        return ", ".join(word(item, catalogue) for item in value)
    return str(value)


def pack(value: Value) -> object:
    """The value as plain JSON data, to cross to a worker or a peer."""
    if isinstance(value, Text):
        values = {name: pack(item) for name, item in value.values}
        return {"say": value.template, "with": values, "plural": value.plural, "in": value.context}
    if isinstance(value, tuple):
        return [pack(item) for item in value]
    return value


def unpack(data: object) -> Value:
    """The inverse of `pack`. Raises ValueError on anything else."""
    value = _unpack(data)
    if _length(value) > MAX_LENGTH:
        raise ValueError("too long a text")
    return value


def _unpack(data: object) -> Value:
    match data:
        case str() | int():
            return data
        case list():
            return tuple(map(_unpack, data))
        case {
            "say": str(template),
            "with": dict(values),
            "plural": str() | None as plural,
            "in": str() | None as context,
        }:
            filled = tuple((str(name), _unpack(item)) for name, item in values.items())
            return Text(template, filled, plural, context)
    raise ValueError("not a packed text")


def _length(value: Value) -> int:
    """At least that of the English wording, worked out without wording it."""
    if isinstance(value, Text):
        lengths = {name: _length(item) for name, item in value.values}
        templates = value.template + (value.plural or "")
        return len(templates) + sum(lengths.get(n, 0) for n in _PLACEHOLDER.findall(templates))
    if isinstance(value, tuple):
        return sum(_length(item) + len(", ") for item in value)
    return len(str(value))
