"""Comparing what is typed with the task (A4, A9, A18)."""

import re
import unicodedata
from enum import Enum, auto

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.forms import CYRILLIC, same_word, stem

NEAR = 0.75
"""How alike two spellings must be for a near miss."""
SHORTEST_ROOT = 4
"""Shorter words turn up inside others by accident."""

_APOSTROPHES = re.compile("['’‘ʼʻ`´′]")
_VOWELS = re.compile("[aeiouyаеиійоуыьэюя]")
# Letters that Unicode does not take apart into a base and an accent.
_BARE = str.maketrans({"ё": "е", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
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
    return [word.replace("i", "і") if CYRILLIC.search(word) else word for word in letters.split()]


def spelling(text: str) -> str:
    """What is left to compare. A task with no letters or digits is compared as it stands."""
    return "".join(words_of(text)) or "".join(text.split())


def compare(guess: str, task: str, *, exact: bool, language: str = "") -> Likeness:
    from difflib import SequenceMatcher

    if spelling(guess) == spelling(task):
        return Likeness.RIGHT
    given, wanted = words_of(guess), words_of(task)
    if _only_endings_differ(given, wanted, language):
        return Likeness.NEAR if exact else Likeness.RIGHT
    alike = SequenceMatcher(None, spelling(guess), spelling(task)).ratio() >= NEAR
    near = alike or _only_vowels_differ(given, wanted) or giveaway(guess, task)
    return Likeness.NEAR if near else Likeness.WRONG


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
    if word == part or (len(word) > 2 and (stem(word) == stem(part) or same_word(word, part))):
        return True
    short, long = sorted((word, part), key=len)
    return len(short) >= SHORTEST_ROOT and (long.startswith(short) or long.endswith(short))


def _only_endings_differ(given: list[str], wanted: list[str], language: str) -> bool:
    return any(wanted) and all(
        one == other or (_unmarked(one) != _unmarked(other) and same_word(one, other, language))
        for one, other in _paired(given, wanted)
    )


def _only_vowels_differ(given: list[str], wanted: list[str]) -> bool:
    """As in most irregular forms that no table lists: сон and сны, sang and sing."""
    return any(wanted) and all(
        one[:1] == other[:1] and _VOWELS.sub("", one) == _VOWELS.sub("", other)
        for one, other in _paired(given, wanted)
    )


def _paired(given: list[str], wanted: list[str]) -> list[tuple[str, str]]:
    if len(given) != len(wanted):
        return [("".join(given), "".join(wanted))]
    return list(zip(given, wanted, strict=True))


def _unmarked(word: str) -> str:
    """A18 keeps й from и and ў from у, so neither passes as another ending."""
    return word.replace("й", "и").replace("ў", "у")


def _plain(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    base = unicodedata.normalize("NFD", character)[0]
    if not character.isalnum():
        return " "
    return base if base.isascii() else character
