from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight import BadSetup, judge_guess
from gamenight.games.activity.words.forms import LANGUAGES, forms_asset
from gamenight.tools.site_files import read_asset
from tests.games.activity.words.judging import cases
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
    assert judge_guess(task, guess, exact=True) == "right"


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("guess", "task"), [("маика", "майка"), ("воук", "воўк"), ("иод", "йод"), ("леу", "леў")]
)
def test_a18_short_i_and_short_u_are_letters_of_their_own(guess, task, exact):
    assert judge_guess(task, guess, exact=exact) != "right"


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
        ("сны", "сон"),
        ("sang", "sing"),
        ("котята", "котёнок"),
        ("чистит зубы", "чистить зубы"),
        ("белыя мядзведзі", "белы мядзведзь"),
    ],
)
def test_a4_another_ending_counts_only_if_that_was_agreed(guess, task):
    language = "be" if "дз" in task else "ru"
    assert judge_guess(task, guess, language=language) == "right"
    assert judge_guess(task, guess, language=language, exact=True) == "near"


@pytest.mark.parametrize(
    ("language", "pair"),
    [
        *(("en", pair) for pair in ("experiment experience", "hospital hospitality", "cafe caves")),
        *(("en", pair) for pair in ("garden gardener", "ear earring", "car caring", "suit suite")),
        *(("ru", pair) for pair in ("каравай караван", "такси такса", "погоны погоня")),
        *(("ru", pair) for pair in ("угол уголь", "рак рок", "рулон рулонный")),
        *(("be", pair) for pair in ("піца піць", "мара мора", "рак рок", "лес лось")),
    ],
)
def test_a4_another_word_is_not_another_ending(pair, language):
    for guess, task in permutations(pair.split()):
        assert judge_guess(task, guess, exact=False, language=language) != "right"


@pytest.mark.parametrize(
    ("guess", "task"),
    [
        ("каты", "кот"),
        ("сталы", "стол"),
        ("ваўкі", "воўк"),
        ("ногі", "нага"),
        ("рэкі", "рака"),
        ("вокны", "акно"),
        ("п'е", "піць"),
    ],
)
def test_a4_in_belarusian_the_stem_changes_with_the_stress(guess, task):
    assert judge_guess(task, guess, exact=False, language="be") == "right"
    assert judge_guess(task, guess, exact=True, language="be") == "near"


@pytest.mark.parametrize(
    ("guess", "task", "likeness"),
    [
        ("girafe", "giraffe", "near"),
        ("spoon", "tea spoon", "near"),
        ("organize", "organization", "near"),
        ("сан", "сон", "near"),
        ("song", "sing", "near"),
        ("zebra", "giraffe", "wrong"),
        ("кофе", "кот", "wrong"),
        ("?", "🎉", "wrong"),
    ],
)
def test_a18_a_near_miss_is_told_from_a_wrong_guess(guess, task, likeness):
    assert judge_guess(task, guess, exact=False) == likeness


@pytest.mark.parametrize(("language", "task", "guess", "expected"), cases("guesses.tsv"))
def test_a4_the_labelled_guesses(language, task, guess, expected):
    assert (judge_guess(task, guess, language=language) == "right") == (expected == "right")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a piece of the pie", "piece of pie"),
        ("grey aeroplane", "gray airplane"),
        ("cheque book", "check book"),
        ("Tom & Jerry", "Tom and Jerry"),
        ("randomisation", "randomization"),
        ("101 dalmatians", "a hundred and one dalmatians"),
        ("20,000 leagues", "twenty thousand leagues"),
        ("21st century", "twenty-first century"),
        ("1001 ночь", "тысяча и одна ночь"),
        ("2 сестры", "две сестры"),
        ("8-е марта", "восьмое марта"),
        ("33 каровы", "трыццаць тры каровы"),
    ],
)
def test_a18_articles_digits_and_british_spelling_never_matter(one, other):
    for task, guess in permutations((one, other)):
        assert (
            judge_guess(task, guess, language="be" if "каровы" in one else "ru", exact=True)
            == "right"
        )


@pytest.mark.parametrize(
    ("task", "guess"),
    [("seven dwarfs", "8 dwarfs"), ("vitamin A", "vitamin"), ("паром", "пар"), ("rose", "rise")],
)
def test_a4_another_number_or_headword_is_not_the_task(task, guess):
    assert judge_guess(task, guess) != "right"


@pytest.mark.parametrize(
    ("task", "guess"), [("blorf", "blorfs"), ("глокость", "глокостью"), ("бокрёнок", "бокрёнка")]
)
def test_a4_a_word_that_no_dictionary_has_still_takes_endings(task, guess):
    assert judge_guess(task, guess) == "right"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_languages_forms_are_a_small_download(language):
    assert len(read_asset(forms_asset(language))) < 400_000


def test_an_unknown_language_is_refused():
    with pytest.raises(BadSetup, match="“language” cannot be fr"):
        judge_guess("chat", "chats", language="fr")


@quick
@given(st.text(max_size=60), st.text(min_size=1, max_size=60))
def test_any_two_texts_can_be_compared(guess, task):
    assert judge_guess(task, guess, exact=False) in ("right", "near", "wrong")
    assert judge_guess(task, task, exact=True) == "right"
