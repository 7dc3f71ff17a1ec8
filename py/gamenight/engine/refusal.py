"""The errors for bad input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gamenight.engine.text import Text, say

QUOTE_LIMIT = 60


class Refusal(Exception):
    """Bad input, with the reason and, if a rule forbids it, that rule's number."""

    def __init__(self, text: Text, rule: str | None = None) -> None:
        super().__init__(text, rule)
        self.text = text
        self.rule = rule

    def __str__(self) -> str:
        return str(self.text)


class BadSetup(Refusal):
    """These seats or options make no game."""


class MalformedMove(Refusal):
    """The text is no move of this game in any position."""


class IllegalMove(Refusal):
    """The move is well formed, but the rules forbid it here."""


class StaleMove(IllegalMove):
    """The move answers a decision that has passed."""


class BadRecord(Refusal):
    """The file is no record, or its log breaks the rules."""


@contextmanager
def blaming(sentence: Callable[[Text], Text]) -> Iterator[None]:
    """Put the reason of a refusal into a sentence that names the file or link at fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(sentence(refusal.text)) from refusal


@contextmanager
def reporting(tell: Callable[[Refusal], object]) -> Iterator[None]:
    """Hand a refusal to `tell`. A second click on a position that has gone needs no answer."""
    try:
        with suppress(StaleMove):
            yield
    except Refusal as refusal:
        tell(refusal)


def bad_option(name: str, value: object) -> BadSetup:
    return BadSetup(say("The option “{name}” cannot be {value}.", name=name, value=excerpt(value)))


def excerpt(given: object) -> str:
    """Bad input cut down to one short line, fit to be named in a reason."""
    text = one_line(str(given)[: QUOTE_LIMIT + 1])
    return text if len(text) <= QUOTE_LIMIT else text[:QUOTE_LIMIT] + "…"


def one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)
