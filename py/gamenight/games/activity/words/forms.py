"""Which spellings are forms of one word, in English, Russian and Belarusian (A4, A9).

There is no dictionary, so a word is read in every way that the tables allow. Words come as
`answers.words_of` gives them.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

CYRILLIC = re.compile("[а-яіў]")


class Paradigm(NamedTuple):
    """Endings that one word can take. A dash is the empty ending."""

    stem: str
    """A pattern for the end of the stem."""
    endings: str


Reading = tuple[object, ...]

_HARD = "[бвдзлмнпрстфцжчш]"
_VELAR = "[гкхжчшщ]"
_SOFT = "[бвдзлмнпрстфц]"
_CONSONANTS = "[бвгджзклмнпрстўфхцчш]+"

# The instrumental in -ом is left out: too many other words end so, as паром does.
_DECLENSIONS = (
    Paradigm("..", "- s"),
    Paradigm(".(s|x|z|ch|sh|o)", "- es"),
    Paradigm("..", "y ies"),
    Paradigm(".(l|r|ea|oa|ie|oo)", "f ves"),
    Paradigm("(kn|w|l)i", "fe ves"),
    Paradigm(f".{_HARD}", "- а у е ы ов оў аў ами амі ах"),
    Paradigm(f".{_HARD}", "а у е ы ой ами амі ах"),
    Paradigm(f".{_VELAR}", "- а у е и і ов оў аў ами амі ах"),
    Paradigm(f".{_VELAR}", "а у е и і ой ами амі ах"),
    Paradigm(f".({_HARD}|{_VELAR})", "о а у ами амі ах"),
    Paradigm(f".{_HARD}", "о ы"),
    Paradigm(f".{_VELAR}", "о и і"),
    Paradigm("..[жчшщ]", "ь и ей"),
    Paradigm(f".{_SOFT}", "ь я ю и і ей яў ями ямі ях"),
    Paradigm(f".{_SOFT}", "я ю е и і ей яў ями ямі ях"),
    Paradigm(".[аеиіоуыэюяь]", "й я ю е и і ев яў ями ямі ях"),
    # A vowel or a suffix that the plural drops or changes.
    Paradigm("..", "ок ки кі"),
    Paradigm("..", "ек ки кі"),
    Paradigm("..", "ак кі"),
    Paradigm("..", "ец цы"),
    Paradigm("..", "енок ята"),
    Paradigm("..", "онок ата"),
    Paradigm("..[нл]", "я яты"),
    # Adjectives.
    Paradigm("...", "ый ой ая ое ые ую ого ых"),
    Paradigm(f"..{_VELAR}", "ий ой ая ое ее ие ую ого их"),
    Paradigm("..н", "ий яя ее ие юю его их"),
    Paradigm("...", "ы ая ае ое ыя ую ага ых"),
    Paradigm(f"..{_VELAR}", "і ая ае ое ія ую ага іх"),
    # Verbs, in the present tense.
    Paradigm("..[ая]", "ть ю ешь ет ют ць еш е юць"),
    Paradigm("..[ая]", "ться юсь ется ются цца юся ецца юцца"),
    Paradigm("..", "овать ую ует уют аваць уе уюць"),
    Paradigm("...", "ить ишь ит ят"),
)
_ENGLISH_VERBS = (
    Paradigm("..", "- s es ed ing"),
    Paradigm("..", "e es ed ing"),
    Paradigm("..", "y ies ied ying"),
)
_IRREGULAR = tuple(
    Paradigm("", forms)
    for forms in (
        *("man men", "child children", "person people", "mouse mice", "goose geese"),
        *("foot feet", "tooth teeth", "cactus cacti", "человек люди", "ребенок дети"),
        *("чалавек людзі", "дзіця дзеці", "ухо уши", "вуха вушы", "вока вочы", "друг друзья"),
        *("лев львы", "леў львы ільвы", "цветок цветы", "курица куры", "заяц зайцы"),
    )
)
# Belarusian spells an о that loses its stress as а: кот and каты, нага and ногі.
_STRESS_SHIFTS = (
    (f"(.*)о({_CONSONANTS})", f"(.*)а({_CONSONANTS})[ыі]"),
    (f"(.*)а({_CONSONANTS})[ао]", f"(.*)о({_CONSONANTS})[ыі]"),
)
_DOUBLED = re.compile(r"([^aeiou])\1(ed|ing)$")
_AS_RUSSIAN = str.maketrans("іў", "ив")


def same_word(one: str, other: str, language: str = "") -> bool:
    return one == other or not readings(one, language).isdisjoint(readings(other, language))


def readings(word: str, language: str = "") -> set[Reading]:
    """Each stem and paradigm that could give this word. Forms of one word share a reading."""
    found = set(_splits(word, (*_DECLENSIONS, *_IRREGULAR)))
    if not CYRILLIC.search(word):
        # Snowball knows that caring is not from car, nor earring from ear.
        for spelt in {word, _DOUBLED.sub(r"\1\2", word)}:
            found |= {(*split, stem(word)) for split in _splits(spelt, _ENGLISH_VERBS)}
    if language == "be":
        for shift in _STRESS_SHIFTS:
            matches = (re.fullmatch(form, word) for form in shift)
            found |= {(shift, *match.groups()) for match in matches if match}
    return found


def stem(word: str) -> str:
    """What derived words share too. Snowball has no Belarusian, so its Russian stands in."""
    if CYRILLIC.search(word):
        return word[: len(_stemmer("russian").stemWord(word.translate(_AS_RUSSIAN)))]
    return str(_stemmer("english").stemWord(word))


def _splits(word: str, paradigms: Iterable[Paradigm]) -> Iterator[Reading]:
    for paradigm in paradigms:
        for ending in paradigm.endings.split():
            start = word.removesuffix(ending)
            if (ending == "-" or start != word) and re.search(f"{paradigm.stem}$", start):
                yield paradigm, start


@cache
def _stemmer(language: str) -> Any:
    import snowballstemmer

    return snowballstemmer.stemmer(language)
