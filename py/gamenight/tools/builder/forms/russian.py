"""Russian forms, from OpenCorpora's dictionary as pymorphy3 holds it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from gamenight.tools.builder.forms.frequency import commonest

COMMON_FORMS = 70_000
NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init"})
MISSPELT = frozenset({"Erro", "Dist"})


def lexemes(folder: Path, deck_words: Iterable[str]) -> Iterator[list[str]]:
    """Every word that one of these forms may belong to. A name counts only if no other does."""
    import pymorphy3

    analyzer = pymorphy3.MorphAnalyzer(str(folder / "pymorphy3_dicts_ru/data"))
    dictionary = analyzer.dictionary

    @cache
    def endings(paradigm: int) -> list[str]:
        """Without the comparatives and superlatives that take a prefix."""
        return [
            ending
            for index, (prefix, tag, ending) in enumerate(dictionary.build_paradigm_info(paradigm))
            if not index or (not prefix and MISSPELT.isdisjoint(tag.grammemes))
        ]

    found = set()
    for word in filter(
        re.compile("[а-яё]+").fullmatch, {*deck_words, *commonest(folder, "ru", COMMON_FORMS)}
    ):
        readings = [
            (dictionary.build_stem(dictionary.paradigms[paradigm], index, spelt), paradigm, index)
            for spelt, places in dictionary.words.similar_items(word, analyzer.char_substitutes)
            for paradigm, index in places
        ]
        common = [
            r for r in readings if NAMES.isdisjoint(dictionary.build_tag_info(*r[1:]).grammemes)
        ]
        found |= {reading[:2] for reading in common or readings}
    for stem, paradigm in found:
        yield [(stem + ending).replace("ё", "е") for ending in endings(paradigm)]
