import pytest

from tests.games.activity.words.judging import cases, giveaway


@pytest.mark.parametrize(
    ("clue", "task", "word"),
    [
        ("It is a CAT!", "cat", "cat"),
        ("c a t", "cat", "c a t"),
        ("She swims", "swimming pool", "swims"),
        ("It is made of snow", "snowman", "snow"),
        ("Маленькие ложки", "чайная ложка", "ложки"),
        ("Cats hunt mice", "mouse", "mice"),
        ("A bright color", "colour", "color"),
        ("The king of the beasts", "the lion", None),
        ("A catalogue", "cat", None),
    ],
)
def test_a9_a_clue_may_not_hold_the_word_its_parts_or_its_forms(clue, task, word):
    assert giveaway(clue, task) == word


@pytest.mark.parametrize(("language", "task", "clue", "expected"), cases("clues.tsv"))
def test_a9_the_labelled_clues(language, task, clue, expected):
    assert ("stopped" if giveaway(clue, task, language) else "sent") == expected


DERIVED = {
    "en": "teacher/teach rainbow/rain happy/unhappy beauty/beautiful piano/pianist ice/icy",
    "ru": "море/морской кот/котёнок рука/ручка подснежник/снег пылесос/пыль лесник/лесной",
    "be": "лес/лясны мора/марскі сад/садоўнік снегавік/снег",
}
UNRELATED = {
    "en": "mother/moth corner/corn carpet/pet heart/art season/sea snowman/fireman",
    "ru": "котлета/кот волк/вол баран/бар песок/пёс олень/лень победа/беда",
    "be": "воўк/вол карова/кара алень/лень",
}


def both_ways(pairs):
    split = [(language, *pair.split("/")) for language in pairs for pair in pairs[language].split()]
    return split + [(language, other, one) for language, one, other in split]


@pytest.mark.parametrize(("language", "task", "clue"), both_ways(DERIVED))
def test_a9_a_derived_word_is_stopped(language, task, clue):
    assert giveaway(clue, task, language)


@pytest.mark.parametrize(("language", "task", "clue"), both_ways(UNRELATED))
def test_a9_a_word_that_only_shares_letters_is_sent(language, task, clue):
    assert giveaway(clue, task, language) is None
