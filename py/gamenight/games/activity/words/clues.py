"""Whether a typed clue holds the task, a part of it, or a word derived from it (A9)."""

import re
from collections.abc import Iterator

from gamenight.engine.refusal import Refusal
from gamenight.engine.text import say
from gamenight.games.activity.words.forms import Forms
from gamenight.games.activity.words.spelling import CYRILLIC, spelling, words_of

SHORTEST_ROOT = 3

_SMALL_WORDS = frozenset(
    {"the", "and", "for", "with", "from", "для", "под", "над", "без", "при", "пад", "пра", "праз"}
)
_ENGLISH_AFFIXES = re.compile("(?:un)?(.{3,}?)(?:ers?|ish|less|ful|ness|like|ly|y)?")
# Russian and Belarusian have no dictionary of derivation to build from, so words are taken apart.
_ENDING = re.compile("([аеиіыя]?(ть|ць)(ся)?|[аеіыя]?цца|[иыо]й|[ая]я|[ое]е|[аеиіоыья])$")
_LINKING_SUFFIX = (
    "[ьеая]?н+|[оеая][вў]|[ье]?ск|[иіоеая]ч|[иіы]н|[иіы]ст|[ая]т|л[иі]в|[аеиія]тел|[ая]р"
)
_LAST_SUFFIX = (
    # Adjectives, verbs, and then nouns.
    "[иыо]й|[ыі]|[ая]я|[ое]е|([оеая]ва|[иы]ва|[аеиіыя])(ть|ць|ться|цца)"
    "|([иіы]ль|ь)?н[иіы](к|ца)|[иіыая]к|[иіы]ца|(щ|ш?ч)[иіы](к|ца)"
    "|([уыюи]ш|[оеа]нь|[оеаи]ч|[аяиі]л)к[аио]"
    "|[оеая]чек|[ое]н[оа]к|[ая]ня|[иіы]ст|[оеа]с[тц]ь|[еь]?ств[оа]|[аеиія]тель|[иі]ще|ун|ач|ба|[аея]н[ин]е"
)
_SUFFIXES = re.compile(f"({_LINKING_SUFFIX}){{0,3}}({_LAST_SUFFIX})")
_WEAK_SUFFIXES = re.compile(f"({_LINKING_SUFFIX})?([оеа]к|ь?к[аио]|[еэ]ц)")
"""They follow a short root by accident, as in песок, unless they change it, as in ручка."""
_PREFIXES = re.compile("п[оа]д|б[ея][зс]|над|пр[еа]д|пер[еа]|пр[иы]|ра[зс]")
_SHORT_PREFIXES = re.compile("[нзп]а|[пд]о|вы|[оа][бтд]|н[ея]")
_ALTERNATIONS = str.maketrans("жчшўц", "гкхвк")


def check_clue(clue: str, task: str) -> None:
    """Raises Refusal if the clue quotes the task. That needs no forms, so any device can tell."""
    if word := _quoted(clue, task):
        raise Refusal(
            say("The clue is not sent, because “{word}” gives the task away.", word=word), "A9"
        )


def giveaway(clue: str, task: str, forms: Forms) -> str | None:
    """The word of a clue that gives the task away. None if the clue is fair."""
    if quoted := _quoted(clue, task):
        return quoted
    parts = [forms.american(word) for word in words_of(task) if _counts(word)]
    for word in filter(_counts, words_of(clue)):
        if any(_related(forms.american(word), part, forms) for part in parts):
            return word
    return None


def _quoted(clue: str, task: str) -> str | None:
    """The task itself, however it is spaced, or one of its words."""
    said, whole = words_of(clue), spelling(task)
    for first in range(len(said)):
        for last in range(first + 1, min(first + len(whole), len(said)) + 1):
            if "".join(said[first:last]) == whole:
                return " ".join(said[first:last])
    return next((word for word in words_of(task) if _counts(word) and word in said), None)


def _counts(word: str) -> bool:
    return len(word) >= SHORTEST_ROOT and word not in _SMALL_WORDS


def _related(word: str, part: str, forms: Forms) -> bool:
    if word == part or forms.is_form(word, part):
        return True
    related = _share_a_root if CYRILLIC.search(part) else _derived_in_english
    return any(
        related(one, other, forms)
        for one in _headwords(word, forms)
        for other in _headwords(part, forms)
    )


def _headwords(word: str, forms: Forms) -> set[str]:
    found = forms.headwords(word)
    return {word} if not found or (word in found and CYRILLIC.search(word)) else found


def _derived_in_english(one: str, other: str, forms: Forms) -> bool:
    """Compounds with a part in common, such as snowman and fireman, do not give each other away."""
    ones, others = _english_parts(one, forms), _english_parts(other, forms)
    siblings = any(one.startswith(part) and other.startswith(part) for part in ones & others)
    return one in others or other in ones or siblings


def _english_parts(word: str, forms: Forms) -> set[str]:
    if forms.headwords(word) or forms.parts(word):
        parts = forms.parts(word)
        return {word, *parts, *(deeper for part in parts for deeper in forms.parts(part))}
    halves = ((word[:cut], word[cut:]) for cut in range(SHORTEST_ROOT, len(word) - 3))
    compounds = {half for pair in halves if all(map(forms.headwords, pair)) for half in pair}
    bare = _ENGLISH_AFFIXES.fullmatch(word)
    return {word, forms.stem(word), *compounds, *(bare.groups() if bare else ())}


def _share_a_root(one: str, other: str, forms: Forms) -> bool:
    """One is built on the other, or both on a third word."""
    ones, others = set(_roots(one, forms)), set(_roots(other, forms))
    for base, roots in ((one, others), (other, ones)):
        if not _folded(_bases(base), forms).isdisjoint(_folded(roots, forms)):
            return True
    return any(_is_base(root, forms) for root in ones & others)


def _bases(word: str) -> set[str]:
    """The word without its ending, also as огонь changes in огневой and солнце in солнечный."""
    base = _ENDING.sub("", word)
    shrunk = re.sub("(?<=..)[ое](?=[рлнкц]$)", "", base) if word[-1] in "ьрлнкц" else base
    grown = re.sub("(?<=[^аеиіоуыэюя])(?=[кц]$)", "е", base)
    return {base, shrunk, grown} if len(base) >= SHORTEST_ROOT else set()


def _roots(word: str, forms: Forms) -> Iterator[str]:
    """What is left of the word without its suffixes, a prefix, or a compound's other half."""
    starts = [(0, SHORTEST_ROOT)]
    if prefix := _PREFIXES.match(word):
        starts.append((prefix.end(), SHORTEST_ROOT))
    if prefix := _SHORT_PREFIXES.match(word):
        starts.append((prefix.end(), SHORTEST_ROOT + 1))
    for cut in range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT):
        first, link, second = word[:cut], word[cut], word[cut + 1 :]
        if link in "оеа" and _is_base(first, forms) and _is_base(_ENDING.sub("", second), forms):
            starts.append((cut + 1, SHORTEST_ROOT))
            yield first
    for start, shortest in starts:
        for end in range(start + shortest, len(word) + 1):
            telling = end - start > SHORTEST_ROOT or word[end - 1] in "жчш"
            if _SUFFIXES.fullmatch(word, end) or (telling and _WEAK_SUFFIXES.fullmatch(word, end)):
                yield word[start:end]


def _is_base(root: str, forms: Forms) -> bool:
    words = (root + ending for ending in ("", "а", "о", "е", "я", "ь", "ить", "ать", "іць", "аць"))
    return len(root) >= SHORTEST_ROOT and any(word in forms.headwords(word) for word in words)


def _folded(roots: set[str], forms: Forms) -> set[str]:
    """The same for снег and снеж, and in Belarusian for лес and ляс."""
    return {forms.unstressed(root[:-1] + root[-1].translate(_ALTERNATIONS)) for root in roots}
