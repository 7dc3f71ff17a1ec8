"""Comparing a typed guess with the task (A4, A18)."""

import re
from difflib import SequenceMatcher
from enum import StrEnum

from gamenight.games.activity.words.clues import giveaway
from gamenight.games.activity.words.forms import Forms
from gamenight.games.activity.words.numbers import with_digits
from gamenight.games.activity.words.spelling import spelling, words_of

NEAR = 0.75
"""How alike two spellings must be for a near miss."""

_ARTICLES = frozenset({"a", "an", "the"})
_VOWELS = re.compile("[aeiouyаеиійоуыьэюя]")


class Likeness(StrEnum):
    RIGHT = "right"
    NEAR = "near"
    WRONG = "wrong"


def compare(guess: str, task: str, forms: Forms, *, exact: bool) -> Likeness:
    if spelling(guess) == spelling(task):
        return Likeness.RIGHT
    given, wanted = _essential(guess, forms), _essential(task, forms)
    if re.search("[0-9]", guess + task):
        given, wanted = with_digits(given, forms), with_digits(wanted, forms)
    if not wanted or not given:
        return Likeness.WRONG
    pairs = _paired(given, wanted, forms)
    if all(one == other for one, other in pairs) or "".join(given) == "".join(wanted):
        return Likeness.RIGHT
    if all(_same_word(one, other, forms, alone=len(pairs) == 1) for one, other in pairs):
        return Likeness.NEAR if exact else Likeness.RIGHT
    alike = SequenceMatcher(None, "".join(given), "".join(wanted)).ratio() >= NEAR
    near = alike or all(_only_vowels_differ(*pair) for pair in pairs)
    return Likeness.NEAR if near or giveaway(guess, task, forms) else Likeness.WRONG


def _essential(text: str, forms: Forms) -> list[str]:
    """The words in American spelling, without articles. The last word of “vitamin A” is none."""
    words = words_of(text.replace("&", " and "))
    kept = [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]
    return [forms.american(word) for word in kept]


def _paired(given: list[str], wanted: list[str], forms: Forms) -> list[tuple[str, str]]:
    """Word by word. Where spaces differ, as in “ice creams” for “icecream”, words are joined."""
    if len(given) == len(wanted):
        return list(zip(given, wanted, strict=True))
    one, other = "".join(given), "".join(wanted)
    for lead in ("".join(given[:-1]), "".join(wanted[:-1])):
        if lead and one.startswith(lead) and other.startswith(lead):
            return [(one.removeprefix(lead), other.removeprefix(lead))]
    return [(forms.american(one), forms.american(other))]


def _same_word(guess: str, task: str, forms: Forms, *, alone: bool) -> bool:
    if guess == task:
        return True
    # A18 keeps ў from у, though the dictionary lists a word under either.
    if guess.replace("ў", "у") == task.replace("ў", "у"):
        return False
    return forms.is_form(guess, task, alone=alone)


def _only_vowels_differ(one: str, other: str) -> bool:
    return one[:1] == other[:1] and _VOWELS.sub("", one) == _VOWELS.sub("", other)
