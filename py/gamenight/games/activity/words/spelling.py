"""Text reduced to what counts in a comparison (A18)."""

import re
import unicodedata

CYRILLIC = re.compile("[а-яіў]")

_APOSTROPHES = re.compile("['’‘ʼʻ`´′]")
# Letters that Unicode does not take apart into a base and an accent.
_BARE = str.maketrans({"ё": "е", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def words_of(text: str) -> list[str]:
    """The words, without case, punctuation, apostrophes, Latin accents or the dots of ё."""
    composed = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text)).casefold()
    letters = "".join(map(_plain, composed.translate(_BARE)))
    # Belarusian і is often typed as the Latin letter.
    return [word.replace("i", "і") if CYRILLIC.search(word) else word for word in letters.split()]


def spelling(text: str) -> str:
    """What is left to compare. A task with no letters or digits is compared as it stands."""
    return "".join(words_of(text)) or "".join(text.split())


def language_of(task: str, deck: str) -> str:
    """The language whose word forms fit a task. Own words need not be in the deck's."""
    letters = spelling(task)
    if not CYRILLIC.search(letters):
        return "en"
    if re.search("[ищъ]", letters):
        return "ru"
    return "be" if deck == "be" or re.search("[іў]", letters) else "ru"


def _plain(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    base = unicodedata.normalize("NFD", character)[0]
    if not character.isalnum():
        return " "
    return base if base.isascii() else character
