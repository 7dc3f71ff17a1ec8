"""Measures the judge of typed answers on Apertium's dictionaries, which the build does not use.

apt-get install lttoolbox-dev apertium-bel-rus apertium-eng-spa
python -m gamenight.tools.measure_judge
"""

import re
import subprocess
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from random import Random

from gamenight.games.registry import GAMES
from gamenight.tools.site_files import read_asset

ANALYSERS = {
    "en": "/usr/share/apertium/apertium-eng-spa/eng-spa.automorf.bin",
    "ru": "/usr/share/apertium/apertium-bel-rus/rus-bel.automorf.bin",
    "be": "/usr/share/apertium/apertium-bel-rus/bel-rus.automorf.bin",
}
KINDS = {"n": "nouns", "vblex": "verbs", "adj": "adjectives"}
LEFT_OUT = re.compile("<(pprs|pp><(pasv|actv|adv)|adv|comp|sup|short|cmp|pasv)")
"""Participles, gerunds, passives and degrees, which players take for other words."""
SAMPLE = 3000
ANSWERS, FORMS, SPELLING = (
    GAMES["activity"].part(f"words.{name}") for name in ("answers", "forms", "spelling")
)

Lexemes = Mapping[tuple[str, str], set[str]]
"""Forms by headword and kind."""


def read_lexemes(language: str) -> Lexemes:
    listing = subprocess.run(
        ["lt-paradigm", "--analyser", ANALYSERS[language]],
        input="".join(f"*<{tag}><*>\n" for tag in KINDS),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    lexemes = defaultdict(set)
    line = re.compile(r"^([a-zа-яёіў']+)<(\w+)>((?:<\w+>)*):([a-zа-яёіў']+)$", re.MULTILINE)
    for headword, tag, tags, form in line.findall(listing):
        if not LEFT_OUT.search(tags):
            lexemes[SPELLING.spelling(headword), KINDS[tag]].add(SPELLING.spelling(form))
    return lexemes


def true_forms(lexemes: Lexemes, tasks: set[str], kind: str | None = None) -> list[tuple[str, str]]:
    return [
        (task, form)
        for (task, its_kind), forms in lexemes.items()
        if task in tasks and kind in (None, its_kind)
        for form in forms
        if form.replace("ў", "у") != task.replace("ў", "у")
    ]


def lookalikes(lexemes: Lexemes, tasks: set[str]) -> Iterator[tuple[str, str]]:
    """Other headwords, one letter away or alike but for the last three, that are no form of it."""
    forms: dict[str, set[str]] = defaultdict(set)
    for (headword, _), own in lexemes.items():
        forms[headword] |= own | {headword}
    groups = defaultdict(set)
    for word in forms:
        for key in _likenesses(word):
            groups[key].add(word)
    for task in tasks:
        for other in set().union(*(groups[key] for key in _likenesses(task))):
            if other not in forms[task] and task not in forms[other]:
                yield task, other


def _likenesses(word: str) -> set[str]:
    shorter = {word[:cut] + word[cut + 1 :] for cut in range(len(word))}
    starts = {word[:cut] + "…" for cut in range(max(len(word) - 3, 4), len(word) + 1)}
    return {word, *shorter, *starts}


def accepted(pairs: Iterable[tuple[str, str]], forms: object) -> str:
    sample = sorted(set(pairs))
    sample = Random(1).sample(sample, min(SAMPLE, len(sample)))
    right = sum(
        ANSWERS.compare(guess, task, forms, exact=False) == "right" for task, guess in sample
    )
    return f"{right / max(len(sample), 1):.1%} of {len(sample)}"


def is_held_out(word: str) -> bool:
    """Half of the words. Look only at the others' failures when you change the rules."""
    return zlib.crc32(word.encode()) % 2 == 1


def main(languages: Iterable[str]) -> None:
    for language in languages:
        lexemes = read_lexemes(language)
        forms = FORMS.Forms.read(read_asset(FORMS.forms_asset(language)))
        deck = set(SPELLING.words_of(read_asset(f"decks/{language}.tsv").decode()))
        every = {headword for headword, _ in lexemes if is_held_out(headword)}
        for name, tasks in (("the deck’s words", every & deck), ("all words", every)):
            print(f"{language}, {name}")
            print(f"  true forms: {accepted(true_forms(lexemes, tasks), forms)}")
            for kind in KINDS.values():
                print(f"    {kind}: {accepted(true_forms(lexemes, tasks, kind), forms)}")
            print(f"  look-alikes: {accepted(lookalikes(lexemes, tasks), forms)}")


if __name__ == "__main__":
    main(sys.argv[1:] or ANALYSERS)
