"""Every lesson of every game, as data: solved, missed, and in an order that can be followed."""

import re
from random import Random

import pytest

from gamenight.game_api.exercise import Attempt
from gamenight.game_api.lessons import moves_of
from gamenight.games.registry import GAMES
from gamenight.games.zoo.rules.pieces import Species
from gamenight.ui.html import Locale, render
from gamenight.ui.widgets import art
from tests.features.lessons.ideas import ideas_met
from tests.support.tab import PICTURES

COURSES = {game: entry.screens.course() for game, entry in GAMES.items()}
each_lesson = pytest.mark.parametrize(
    ("course", "lesson"),
    [
        pytest.param(course, lesson, id=f"{game}-{lesson.name}")
        for game, course in COURSES.items()
        for lesson in course.lessons
    ],
)


def verdict_on(course, lesson, line):
    """No move of the line may come after a verdict."""
    exercise = course.exercise(lesson)
    attempt, verdict = Attempt.at(exercise), None
    for move in moves_of(line):
        assert verdict is None, f"{verdict} before “{move}”"
        attempt = attempt.answered().play(move)
        verdict = exercise.judge(attempt)
    return verdict.solved, verdict.words[-1]


@each_lesson
def test_the_solution_solves(course, lesson):
    assert not lesson.reached(Attempt.at(course.exercise(lesson)))
    assert verdict_on(course, lesson, lesson.solution) == (True, lesson.praise)


@each_lesson
def test_each_likely_mistake_misses_and_gets_its_own_word(course, lesson):
    assert len({mistake.word for mistake in lesson.mistakes}) >= 2
    for mistake in lesson.mistakes:
        assert verdict_on(course, lesson, mistake.example) == (False, mistake.word)


@each_lesson
def test_any_play_ends_in_a_verdict_and_meets_only_what_has_been_taught(course, lesson):
    exercise, rng = course.exercise(lesson), Random(lesson.name)
    for line in (moves_of(lesson.solution), *[()] * 8):
        attempt, scripted = Attempt.at(exercise), iter(line)
        while not (attempt.moves and exercise.judge(attempt)):
            attempt = attempt.answered()
            assert ideas_met(attempt) <= course.taught(lesson)
            kinds = list(dict.fromkeys(map(type, attempt.offered)))
            kind = rng.choice(kinds)
            some_move = rng.choice([move for move in attempt.offered if type(move) is kind])
            attempt = attempt.play(next(scripted, some_move))


@each_lesson
def test_leo_says_two_short_sentences_at_most(course, lesson):
    for text in (lesson.idea, lesson.goal, lesson.praise, *(m.word for m in lesson.mistakes)):
        assert len(re.findall(r"[.!?]”?(?: |$)", str(text))) in (1, 2), text
        assert len(str(text)) <= 125, text


@pytest.mark.parametrize("game", GAMES)
def test_lessons_name_rules_and_pictures_that_exist(game):
    course, page = COURSES[game], render(GAMES[game].screens.rules(), Locale()).html
    for lesson in course.lessons:
        assert lesson.rules and all(f'id="{rule}"' in page for rule in lesson.rules)
    shown = [lesson.picture for lesson in course.lessons] + [name for name, _ in course.previews]
    assert {art(name).name for name in shown} <= PICTURES


def test_the_names_in_links_and_stored_progress_stay():
    names = {game: " ".join(each.name for each in c.numbered) for game, c in COURSES.items()}
    assert names == {
        "zoo": "path market binoculars cells discard plus food pairs store leftovers chain",
        "hunt": "step move build rivals hop leapfrog obstacles spoil ride swap",
        "activity": "drawing explaining miming",
    }
    assert [lesson.name for lesson in COURSES["zoo"].extras] == list(Species)
