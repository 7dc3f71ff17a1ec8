from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.games.activity.words.answers import Likeness, compare, giveaway
from tests.support.fuzzing import quick


@pytest.mark.parametrize(
    ("guess", "task"),
    [
        ("  ICE-cream! ", "ice cream"),
        ("icecream", "ice cream"),
        ("cafe", "café"),
        ("cafe\u0301", "café"),
        ("ежик", "ёжик"),
        ("е\u0308жик", "ежик"),
        ("сямʼя", "сям'я"),
        ("сям’я", "сям`я"),
        ("кнiга", "кніга"),
        ("маи\u0306ка", "майка"),
        ("🎉", "🎉"),
    ],
)
def test_a18_case_spaces_punctuation_accents_and_yo_do_not_count(guess, task):
    assert compare(guess, task, exact=True) is Likeness.RIGHT


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("guess", "task"), [("маика", "майка"), ("воук", "воўк"), ("чаи", "чай"), ("леу", "леў")]
)
def test_a18_short_i_and_short_u_are_letters_of_their_own(guess, task, exact):
    assert compare(guess, task, exact=exact) is not Likeness.RIGHT


@pytest.mark.parametrize(
    ("guess", "task"),
    [
        ("cats", "cat"),
        ("butterflies", "butterfly"),
        ("snow balls", "snowball"),
        ("чайные ложки", "чайная ложка"),
        ("диваны", "диван"),
        ("кнігі", "кніга"),
        ("knives", "knife"),
        ("boxes", "box"),
        ("mice", "mouse"),
        ("firemen", "fireman"),
        ("swim", "swimming"),
        ("baked a cake", "baking a cake"),
        ("кошку", "кошка"),
        ("окна", "окно"),
        ("кони", "конь"),
        ("носки", "носок"),
        ("львы", "лев"),
        ("котята", "котёнок"),
        ("чистит зубы", "чистить зубы"),
        ("белыя мядзведзі", "белы мядзведзь"),
    ],
)
def test_a4_another_ending_counts_only_if_that_was_agreed(guess, task):
    assert compare(guess, task, exact=False) is Likeness.RIGHT
    assert compare(guess, task, exact=True) is Likeness.NEAR


@pytest.mark.parametrize("language", ["en", "ru", "be"])
@pytest.mark.parametrize(
    "pair",
    [
        *("experiment experience", "hospital hospitality", "garden gardener", "ear earring"),
        *("car caring", "suit suite", "cafe caves", "каравай караван", "такси такса"),
        *("погоны погоня", "пар паром", "угол уголь", "піца піць", "мара мора", "рак рок"),
    ],
)
def test_a4_another_word_is_not_another_ending(pair, language):
    for guess, task in permutations(pair.split()):
        assert compare(guess, task, exact=False, language=language) is not Likeness.RIGHT


@pytest.mark.parametrize(
    ("guess", "task"), [("каты", "кот"), ("сталы", "стол"), ("ваўкі", "воўк"), ("ногі", "нага")]
)
def test_a4_only_in_belarusian_does_the_stem_change_with_the_stress(guess, task):
    assert compare(guess, task, exact=False, language="be") is Likeness.RIGHT
    assert compare(guess, task, exact=True, language="be") is Likeness.NEAR
    assert compare(guess, task, exact=False, language="ru") is Likeness.NEAR


@pytest.mark.parametrize(
    ("guess", "task", "likeness"),
    [
        ("girafe", "giraffe", Likeness.NEAR),
        ("spoon", "tea spoon", Likeness.NEAR),
        ("organ", "organization", Likeness.NEAR),
        ("сны", "сон", Likeness.NEAR),
        ("рэкі", "рака", Likeness.NEAR),
        ("sang", "sing", Likeness.NEAR),
        ("zebra", "giraffe", Likeness.WRONG),
        ("кофе", "кот", Likeness.WRONG),
        ("?", "🎉", Likeness.WRONG),
    ],
)
def test_a18_a_near_miss_is_told_from_a_wrong_guess(guess, task, likeness):
    assert compare(guess, task, exact=False) is likeness


@pytest.mark.parametrize(
    ("clue", "task", "word"),
    [
        ("It is a CAT!", "cat", "cat"),
        ("c a t", "cat", "c a t"),
        ("She swims", "swimming pool", "swims"),
        ("It is made of snow", "snowman", "snow"),
        ("Маленькие ложки", "чайная ложка", "ложки"),
        ("Cats hunt mice", "mouse", "mice"),
        ("The king of the beasts", "the lion", None),
        ("A catalogue", "cat", None),
    ],
)
def test_a9_a_clue_may_not_hold_the_word_its_parts_or_its_stem(clue, task, word):
    assert giveaway(clue, task) == word


@quick
@given(st.text(max_size=60), st.text(min_size=1, max_size=60))
def test_any_two_texts_can_be_compared(guess, task):
    assert compare(guess, task, exact=False) in Likeness
    assert compare(task, task, exact=True) is Likeness.RIGHT
