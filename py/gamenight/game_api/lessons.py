"""A game's lessons, as data: small positions that each teach one idea."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from fnmatch import fnmatchcase
from functools import partial
from typing import Any, TypeAlias

from attrs import field, frozen

from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say
from gamenight.game_api.exercise import Attempt, Exercise, Verdict, steps

Condition: TypeAlias = Callable[[Attempt], bool]
Wording: TypeAlias = Callable[[Text], str]
"""Puts a text into the learner's language."""
NOT_YET = say("You don’t need that in this lesson.")


def moves_of(line: str) -> list[str]:
    """A line is moves as the log writes them, with semicolons between."""
    return line.split("; ")


def played(*patterns: str) -> Condition:
    """Whether any move so far fits one of these shell patterns, such as `place * b2`."""
    return lambda attempt: any(fnmatchcase(str(m), p) for m in attempt.moves for p in patterns)


@frozen
class Mistake:
    word: Text
    """What went wrong."""
    example: str
    """A line that makes it."""
    when: Condition = lambda _: True
    at_once: bool = False
    """Whether it puts the goal out of reach, so that the rest of the turn is not waited for."""


@frozen(kw_only=True, eq=False)
class Lesson:
    name: str
    """In links and in stored progress, so it never changes."""
    title: Text
    picture: str
    teaches: tuple[str, ...]
    """The ideas that it brings in."""
    rules: tuple[str, ...]
    """The numbers of the rules that it shows."""
    idea: Text
    goal: Text
    position: Callable[[], AnyMatch]
    reached: Condition
    solution: str
    praise: Text
    mistakes: tuple[Mistake, ...]
    """The first that fits is told. The last one fits any miss."""
    reply: Callable[[AnyMatch, Wording], AnyMatch] = lambda match, _: match
    """Plays for chance, where the turn needs it."""


@frozen(kw_only=True)
class Course:
    basics: tuple[Lesson, ...]
    """Enough to start a game."""
    send_off: Text
    """What a learner still has to know for that game."""
    first_options: Mapping[str, Json] = field(factory=dict)
    """The options that keep that game close to the basics."""
    further: tuple[Lesson, ...] = ()
    previews: tuple[tuple[str, Text], ...] = ()
    """A picture and a sentence for each thing beyond the basics that a first game will show."""
    extras: tuple[Lesson, ...] = ()
    """Each needs only the basics, and is offered when its subject turns up in a game."""
    extras_title: Text | None = None
    needs: Callable[[Any], set[str]] = lambda _: set()
    """The ideas without which a kind of move is not on offer."""
    over: Condition
    """Whether nothing is left to try."""

    @property
    def numbered(self) -> tuple[Lesson, ...]:
        return (*self.basics, *self.further)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return (*self.numbered, *self.extras)

    def named(self, name: str) -> Lesson | None:
        """By its name, or by its number from 1."""
        numbers = {str(number): lesson for number, lesson in enumerate(self.numbered, 1)}
        return (numbers | {lesson.name: lesson for lesson in self.lessons}).get(name)

    def first_undone(self, done: Container[str]) -> Lesson | None:
        """Among the numbered lessons."""
        return next((lesson for lesson in self.numbered if lesson.name not in done), None)

    def showing(self, rule: str) -> Lesson | None:
        """The first lesson that shows the rule with this number."""
        return next((lesson for lesson in self.lessons if rule in lesson.rules), None)

    def taught(self, lesson: Lesson) -> set[str]:
        """The ideas of this lesson and of those that lead to it."""
        before = (
            self.basics if lesson in self.extras else self.lessons[: self.lessons.index(lesson)]
        )
        return {idea for each in (*before, lesson) for idea in each.teaches}

    def exercise(self, lesson: Lesson, wording: Wording = str) -> Exercise:
        """The lesson's position, in which only what has been taught is on offer."""
        start, taught = lesson.position(), self.taught(lesson)
        return Exercise(
            start=start,
            goal=lesson.goal,
            solution=steps(start.game, *moves_of(lesson.solution)),
            judge=partial(self._judge, lesson),
            forbids=lambda move: None if self.needs(move) <= taught else NOT_YET,
            reply=lambda match: lesson.reply(match, wording),
        )

    def _judge(self, lesson: Lesson, attempt: Attempt) -> Verdict | None:
        if lesson.reached(attempt):
            return Verdict(True, (say("Well done!"), lesson.praise))
        over = self.over(attempt)
        made = (m for m in lesson.mistakes if (over or m.at_once) and m.when(attempt))
        return next((Verdict(False, (say("Not yet."), mistake.word)) for mistake in made), None)
