"""The page's style sheets applied to a drawing, so that each shape carries its own colours.

Programs that read SVG agree on attributes, and on little of CSS. The builder has parsed the sheets.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

Marks: TypeAlias = frozenset[str]
"""What a selector can ask of an element: its tag, a `.class`, `:root` or an `[attribute]`."""

PAINT = (
    *("color", "fill", "fill-rule", "fill-opacity", "opacity", "paint-order", "stroke"),
    *("stroke-dasharray", "stroke-linecap", "stroke-linejoin", "stroke-opacity", "stroke-width"),
)
PROPERTIES = frozenset({*PAINT, "display", "font-size", "scale", "text-anchor", "transform"})
"""With the custom ones, all that a picture heeds."""
_TOKEN = re.compile(r"var\((--[\w-]+)(?:,\s*([^()]*))?\)")
_MIX = re.compile(r"color-mix\(in srgb, #(\w{6}) (\d+)%, #000\)")


class Step(NamedTuple):
    """One element of a selector."""

    has: Sequence[str]
    lacks: Sequence[str]
    child: bool
    """Whether it must be a child of the step before, and not just inside it."""


class Rule(NamedTuple):
    steps: Sequence[Step]
    declarations: Mapping[str, str]


class Styles:
    def __init__(self, rules: Iterable[tuple[list[Step], dict[str, str]]]) -> None:
        """The weakest rule comes first."""
        self._rules: dict[str, list[tuple[int, Rule]]] = defaultdict(list)
        for rank, (steps, declarations) in enumerate(rules):
            rule = Rule([Step(*step) for step in steps], declarations)
            self._rules[next(iter(rule.steps[-1].has), "*")].append((rank, rule))
        self._known: dict[tuple[Marks, ...], dict[str, str]] = {}

    def declared(self, lineage: tuple[Marks, ...]) -> dict[str, str]:
        """What the sheets say of the last of these elements, each of which holds the next."""
        if lineage not in self._known:
            likely = sorted(rule for mark in (*lineage[-1], "*") for rule in self._rules[mark])
            matching = (rule for _, rule in likely if _matches(rule.steps, lineage))
            self._known[lineage] = {n: v for rule in matching for n, v in rule.declarations.items()}
        return self._known[lineage]


def marks_of(tag: str, classes: Sequence[str]) -> Marks:
    families = (f'[class*="{name.partition("-")[0]}-"]' for name in classes if "-" in name)
    named = ("[class]", *(f".{name}" for name in classes), *families) if classes else ()
    return frozenset((tag, *named))


def resolved(value: str, tokens: Mapping[str, str]) -> str:
    """A value with its tokens and its mixed colours worked out."""
    value = _TOKEN.sub(lambda found: tokens.get(found[1], found[2] or found[0]), value)
    return _MIX.sub(_darkened, value)


def _darkened(mix: re.Match[str]) -> str:
    return "#" + bytes(part * int(mix[2]) // 100 for part in bytes.fromhex(mix[1])).hex()


def _matches(steps: Sequence[Step], lineage: Sequence[Marks]) -> bool:
    *outer, step = steps
    marks = lineage[-1]
    if not marks.issuperset(step.has) or not marks.isdisjoint(step.lacks):
        return False
    depths = range(len(lineage) - 1, 0, -1)[: 1 if step.child else None]
    return not outer or any(_matches(outer, lineage[:depth]) for depth in depths)
