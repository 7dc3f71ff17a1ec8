"""Comparing what is typed with the task (A4, A9, A18)."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache
from itertools import takewhile
from operator import eq
from typing import Any

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say

LONGEST_ENDING = 4
NEAR = 0.75
"""How alike two spellings must be for a near miss."""
SHORTEST_ROOT = 4
"""Shorter words turn up inside others by accident."""

_APOSTROPHES = re.compile("['’‘ʼʻ`´′]")
_CYRILLIC = re.compile("[а-яіў]")
# Letters that Unicode does not take apart into a base and an accent.
_BARE = str.maketrans({"ё": "е", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_AS_RUSSIAN = str.maketrans("іў", "ив")
_SMALL_WORDS = frozenset(
    {"the", "and", "for", "with", "from", "для", "под", "над", "без", "при", "пад", "пра", "праз"}
)


class Likeness(Enum):
    RIGHT = auto()
    NEAR = auto()
    WRONG = auto()


def words_of(text: str) -> list[str]:
    """The words, without case, punctuation, apostrophes, Latin accents or the dots of ё."""
    composed = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text)).casefold()
    letters = "".join(map(_plain, composed.translate(_BARE)))
    # Belarusian і is often typed as the Latin letter.
    return [word.replace("i", "і") if _CYRILLIC.search(word) else word for word in letters.split()]


def spelling(text: str) -> str:
    """What is left to compare. A task with no letters or digits is compared as it stands."""
    return "".join(words_of(text)) or "".join(text.split())


def compare(guess: str, task: str, *, exact: bool) -> Likeness:
    from difflib import SequenceMatcher

    if spelling(guess) == spelling(task):
        return Likeness.RIGHT
    given, wanted = words_of(guess), words_of(task)
    if _only_endings_differ(given, wanted):
        return Likeness.NEAR if exact else Likeness.RIGHT
    alike = SequenceMatcher(None, spelling(guess), spelling(task)).ratio() >= NEAR
    return Likeness.NEAR if alike or giveaway(guess, task) else Likeness.WRONG


def check_clue(clue: str, task: str) -> None:
    """Raises Refusal if the clue gives the task away."""
    if word := giveaway(clue, task):
        raise Refusal(say("The clue is not sent: “{word}” gives the task away.", word=word), "A9")


def giveaway(clue: str, task: str) -> str | None:
    """The word of a clue that is the task, a part of it, or shares its stem. None if it is fair."""
    said, whole = words_of(clue), spelling(task)
    for first in range(len(said)):
        for last in range(first + 1, min(first + len(whole), len(said)) + 1):
            if "".join(said[first:last]) == whole:
                return " ".join(said[first:last])
    parts = [word for word in words_of(task) if len(word) > 2 and word not in _SMALL_WORDS]
    return next((word for word in said if any(_related(word, part) for part in parts)), None)


def _related(word: str, part: str) -> bool:
    if word in _SMALL_WORDS:
        return False
    if word == part or (len(word) > 2 and _stem(word) == _stem(part)):
        return True
    short, long = sorted((word, part), key=len)
    return len(short) >= SHORTEST_ROOT and (long.startswith(short) or long.endswith(short))


def _only_endings_differ(given: list[str], wanted: list[str]) -> bool:
    if len(given) != len(wanted):
        given, wanted = ["".join(given)], ["".join(wanted)]
    return any(wanted) and all(map(_same_but_for_ending, given, wanted))


def _same_but_for_ending(one: str, other: str) -> bool:
    if one == other:
        return True
    if one.replace("й", "и").replace("ў", "у") == other.replace("й", "и").replace("ў", "у"):
        return False
    shared = sum(takewhile(bool, map(eq, one, other)))
    ending = max(len(one), len(other)) - shared
    stems = {_stem(one), _stem(other)}
    # A stemmer may cut the bare form shorter than the inflected one, as with диван and диваны.
    return shared > 1 and ending <= LONGEST_ENDING and (len(stems) == 1 or _is_stem(one, other))


def _is_stem(one: str, other: str) -> bool:
    return _stem(one) == other or _stem(other) == one


def _stem(word: str) -> str:
    """Snowball has no Belarusian, whose endings the Russian stemmer mostly knows."""
    if _CYRILLIC.search(word):
        stem = _stemmer("russian").stemWord(word.translate(_AS_RUSSIAN))
        return word[: len(stem)]
    return str(_stemmer("english").stemWord(word))


@cache
def _stemmer(language: str) -> Any:
    import snowballstemmer

    return snowballstemmer.stemmer(language)


def _plain(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    base = unicodedata.normalize("NFD", character)[0]
    if not character.isalnum():
        return " "
    return base if base.isascii() else character
