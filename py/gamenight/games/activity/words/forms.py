"""Which spellings are forms of one word: a dictionary's answer, or else a stemmer's (A4).

Words come as `spelling.words_of` gives them. The dictionaries are made by `tools/builder/forms`.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from os.path import commonprefix
from typing import Any

from gamenight.games.activity.words.spelling import CYRILLIC
from gamenight.ports.code import Lazy

LANGUAGES = ("en", "ru", "be")
FILE_ENCODING = "cp1251"
"""One byte for a letter of any of the three languages, which saves a quarter of the download."""
STEMMER: Lazy[Callable[[str], Any]] = Lazy("snowballstemmer:stemmer")
SHORTEST_STEM = 3
LONGEST_LOSS = 2
"""Letters. A form that is shorter still, as рулон beside рулонный, is likelier another word."""
COMMON_PARADIGM = 8
"""So many words must inflect alike for an unknown word to be taken for one more."""

_BRITISH_ISE = re.compile("(?<=...[^aeo])is(?=e[rd]?s?$|ing$|ations?$)")
_ENGLISH_ENDING = re.compile("(.?(ed|ing)|i?e?s|ied|[ey])?")
_AS_RUSSIAN = (
    *(("цца$", "ться"), ("ць$", "ть"), ("[ао]га$", "ого"), ("аму$", "ому"), ("аў$", "ов")),
    *(("яў$", "ев"), ("ыя$", "ые"), ("ія$", "ие"), ("ае$", "ое"), ("а[йю]$", "ой"), ("і", "и")),
)


def forms_asset(language: str) -> str:
    return f"forms/{language}.bin"


class Forms:
    """One language's dictionary. An empty one leaves every word to the stemmer.

    `paradigms` maps endings to the stems that take them, both joined by spaces. The first ending
    makes the headword. `american` maps British spellings, and `parts` maps a derived word to those
    that it comes from. `unstressed` maps the vowels that are spelt otherwise without the stress.
    A `complete` dictionary has every form of the words that it has.
    """

    def __init__(
        self,
        paradigms: Mapping[str, str] = {},
        american: Mapping[str, str] = {},
        parts: Mapping[str, str] = {},
        unstressed: Mapping[str, str] = {},
        *,
        complete: bool = False,
        stemming: bool = True,
    ) -> None:
        self._american, self._parts = american, parts
        self._unstressed = str.maketrans(dict(unstressed))
        self._complete, self._stemming = complete, stemming
        self._stems: dict[str, list[list[str]]] = defaultdict(list)
        self._common: list[list[str]] = []
        for joined, stems in paradigms.items():
            endings = joined.split(" ")
            for stem in stems.split(" "):
                self._stems[stem].append(endings)
            if stems.count(" ") >= COMMON_PARADIGM:
                self._common.append(endings)

    @classmethod
    def read(cls, content: bytes, *, stemming: bool = True) -> "Forms":
        """Raises ValueError."""
        try:
            tables = json.loads(zlib.decompress(content).decode(FILE_ENCODING))
        except zlib.error as error:
            raise ValueError(error) from None
        return cls(**tables, stemming=stemming)

    def american(self, word: str) -> str:
        listed = self._american.get(word, word)
        return listed if self.headwords(listed) else _BRITISH_ISE.sub("iz", listed)

    def parts(self, headword: str) -> Sequence[str]:
        return self._parts.get(headword, "").split()

    def unstressed(self, root: str) -> str:
        return root.translate(self._unstressed)

    def headwords(self, word: str) -> set[str]:
        """The words of which this is a form. Empty if the dictionary lacks it."""
        word = _with_full_u(word)
        return {
            word[:cut] + endings[0]
            for cut in range(len(word) + 1)
            for endings in self._stems.get(word[:cut], ())
            if word[cut:] in endings
        }

    def is_form(self, guess: str, task: str, *, alone: bool = True) -> bool:
        """A task that stands `alone` is meant as a headword if it is one: паром is not from пар."""
        guess, task = _with_full_u(guess), _with_full_u(task)
        given, wanted = self.headwords(guess), self.headwords(task)
        if alone and task in wanted and not task.endswith(("s", "ed", "ing")):
            wanted = {task}
        if (given and wanted) or (self._complete and (task in wanted or guess in given)):
            return not given.isdisjoint(wanted)
        if not CYRILLIC.search(task):
            return _inflected_in_english(guess, task) and self.stem(guess) == self.stem(task)
        return self._inflects_like_others(guess, task)

    def stem(self, word: str) -> str:
        """Snowball's stem. It has no Belarusian, so those endings are first made Russian."""
        if not self._stemming:
            return word
        if not CYRILLIC.search(word):
            return str(_stemmer("english").stemWord(word))
        russian = word
        for ending, replacement in _AS_RUSSIAN:
            russian = re.sub(ending, replacement, russian)
        return word[: len(_stemmer("russian").stemWord(russian))]

    def _inflects_like_others(self, guess: str, task: str) -> bool:
        """Snowball joins рулон and рулонный, and parts латвиец from латвийца. Paradigms do not."""
        shared = len(commonprefix([guess, task]))  # noqa: RUF071
        if shared < SHORTEST_STEM or len(guess) < len(task) - LONGEST_LOSS:
            return False
        same_stem = self.stem(guess) == self.stem(task) and len(guess) <= len(task) + LONGEST_LOSS
        for cut in range(max(shared - 3, SHORTEST_STEM), shared + 1):
            for endings in self._common:
                fits = guess[cut:] in endings and task[cut:] in endings
                if fits and (same_stem or task[cut:] == endings[0]):
                    return True
        return same_stem and not self._complete


def _with_full_u(word: str) -> str:
    """Belarusian spells a first у as ў after a vowel."""
    return re.sub("^ў", "у", word)


def _inflected_in_english(one: str, other: str) -> bool:
    """Snowball also joins derived words, such as hospital and hospitality, which must not pass."""
    short, long = sorted((one, other), key=len)
    return any(
        long.startswith(start) and _ENGLISH_ENDING.fullmatch(long, len(start))
        for start in (short, short[:-1])
    )


@cache
def _stemmer(language: str) -> Any:
    return STEMMER.get()(language)
