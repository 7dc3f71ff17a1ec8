"""Keeps style sheets from reaching each other's elements.

Each folder of `assets/styles` is an owner. A game's rules are confined to elements in or under the
class that is named like the game. Elsewhere the first class of a selector matches all over the
page, so it is that owner's alone. Only the widgets' classes may be adjusted by others, and only
after a class of their own.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import tinycss2
from attrs import frozen

from gamenight.tools.builder.checkout import BuildError

SHARED = "shared"
GROUPING = ("media", "container", "supports")
ANY_ELEMENT = re.compile(r"[ >+~](\*|(:(?!is\(|where\()[\w-]+(\([^()]*\))?)+)$")
HAS_ON_FRAME = re.compile(r"(^| )(html|body|main|[.#]shell|\.play)([.[:][^ ]*)?:(not\(:)?has\(")
EVERY_PSEUDO = re.compile(r"(^|[^>] )\*?::(before|after)")
CLASS = re.compile(r"\.([a-zA-Z][\w-]*)")


@frozen
class Sheet:
    owner: str
    name: str
    source: str

    def __str__(self) -> str:
        return f"assets/styles/{self.owner}/{self.name}"


def confined(sheet: Sheet) -> str:
    """The sheet with every rule held to its owner's elements, and as specific as it was."""
    scope = f":where(.{sheet.owner},.{sheet.owner} *)"

    def confine(selector: str) -> str:
        element, colons, part = selector.partition("::")
        return f"{element}{scope}{colons}{part}"

    def write(rules: Iterable[Any]) -> Iterator[str]:
        for rule in rules:
            if rule.type == "qualified-rule":
                held = ",".join(map(confine, selectors(rule)))
                yield f"{held}{{{tinycss2.serialize(rule.content)}}}"
            elif rule.lower_at_keyword in GROUPING:
                inner = "\n".join(write(_parse(sheet, rule.content)))
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
            else:
                yield rule.serialize()

    return "\n".join(write(_parse(sheet, sheet.source)))


def check_names(sheets: Sequence[Sheet], games: Collection[str]) -> None:
    """Fail if a class or an animation of one owner is named by another."""
    owners: dict[str, Sheet] = {}
    named = [(sheet, names) for sheet in sheets for names in _names(sheet)]
    for sheet, (first, *_) in named:
        everywhere = sheet.owner not in games or first.startswith("@") or first == f".{sheet.owner}"
        if everywhere and not first.startswith("#"):
            owners.setdefault(first, sheet)
    for sheet, names in named:
        for name in names:
            other = owners.get(name, sheet)
            if other.owner == sheet.owner or (other.owner == SHARED and name != names[0]):
                continue
            advice = ", or put a class of your own before it" if other.owner == SHARED else ""
            raise BuildError(f"{sheet} names “{name}”, which is {other}’s. Rename it{advice}.")


def check_reach(sheets: Sequence[Sheet]) -> None:
    """Fail on a selector that would make each click restyle much of the page.

    Whenever a node is inserted below an element that any `:has()` depends on, Chromium searches
    that element for whatever follows a `:has()` in any rule. A pseudo-element that is styled for
    every element is worked out for every element.
    """
    for sheet in sheets:
        rules = (rule for rule in _rules(sheet, sheet.source) if rule.type == "qualified-rule")
        for selector in chain.from_iterable(map(selectors, rules)):
            if ":has(" in selector and ANY_ELEMENT.search(selector):
                raise BuildError(f"{sheet}: “{selector}” must end in a tag, a class or an id.")
            if HAS_ON_FRAME.search(selector):
                raise BuildError(f"{sheet}: “{selector}” has a `:has()` round the whole page.")
            if EVERY_PSEUDO.search(selector):
                raise BuildError(f"{sheet}: “{selector}” must name the pseudo-element’s owner.")


def _rules(sheet: Sheet, source: Any) -> Iterator[Any]:
    """Every rule, with those in a group in the group's place."""
    for rule in _parse(sheet, source):
        if rule.type == "at-rule" and rule.lower_at_keyword in GROUPING:
            yield from _rules(sheet, rule.content)
        else:
            yield rule


def _names(sheet: Sheet) -> Iterator[list[str]]:
    """The classes of each selector, after its id if it starts with one, and each animation."""
    for rule in _rules(sheet, sheet.source):
        if rule.type == "qualified-rule":
            for selector in selectors(rule):
                bare = re.sub(r"\[.*?\]", "", selector).strip()
                names = re.findall(r"^#[\w-]+", bare) + [f".{n}" for n in CLASS.findall(bare)]
                if any(name.startswith(".") for name in names):
                    yield names
        elif rule.lower_at_keyword == "keyframes":
            yield [f"@keyframes {tinycss2.serialize(rule.prelude).strip()}"]


def _parse(sheet: Sheet, source: Any) -> list[Any]:
    rules: list[Any] = tinycss2.parse_rule_list(source, skip_comments=True, skip_whitespace=True)
    for rule in rules:
        if rule.type == "error":
            raise BuildError(f"{sheet}, line {rule.source_line}: {rule.message}")
    return rules


def selectors(rule: Any) -> list[str]:
    parts = [""]
    for token in rule.prelude:
        if token == ",":
            parts.append("")
        else:
            parts[-1] += token.serialize()
    return [part.strip() for part in parts]
