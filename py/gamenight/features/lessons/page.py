"""A lesson on the screen: an exercise, under the idea that it teaches."""

from functools import partial
from typing import Any

from attrs import evolve

from gamenight.app.services import Services
from gamenight.engine.data import Json
from gamenight.engine.game import CHANCE
from gamenight.engine.refusal import reporting
from gamenight.features.exercise.page import ExercisePage
from gamenight.game_api.exercise import Exercise
from gamenight.game_api.lessons import Lesson
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import picture


class LessonPage(ExercisePage):
    def __init__(self, lesson: Lesson, services: Services, exercise: Exercise, **rest: Any) -> None:
        super().__init__(services, exercise, title=lesson.title, **rest)
        self._lesson = lesson

    def banners(self) -> Node:
        lesson = self._lesson
        words = h("p", h("strong.lesson-name", lesson.title), h("span", lesson.idea))
        about = {"id": "lesson-idea", "aria_label": lesson.title}
        return h("section.lesson-idea", picture(lesson.picture), words, **about)


class _Table:
    """The page, as a referee sees it."""

    def __init__(self, page: ExercisePage) -> None:
        self.match = page.trial.attempt.match
        self.notes: dict[str, Json] = {}
        self.refresh = page.update
        self._page = page

    def announce(self, author: int | None = None) -> None:
        if author is None:
            self.refresh()

    def submit(self, seat: int, move: str, decision: int | None = None) -> None:
        if self._page.trial.playing:
            self._page.trial.play(move)
            self.refresh()


class PartyLessonPage(LessonPage):
    """Everybody sits at this device, and the game's referee keeps the sand and the pad."""

    def __init__(self, lesson: Lesson, services: Services, exercise: Exercise, **rest: Any) -> None:
        super().__init__(lesson, services, exercise, **rest)
        self._table, language = _Table(self), services.language.locale.code
        self._referee = self._entry.screens.referee(self._table, self._services.device, language)

    def update(self) -> None:
        self._table.match = self.trial.attempt.match
        self._referee.review()
        super().update()

    def close(self) -> None:
        self._referee.close()
        super().close()

    def _next_scene(self) -> AnyScene:
        """A verdict stands over the position after the turn, so that the pawns are seen to move."""
        scene, match = super()._next_scene(), self._table.match
        if CHANCE not in match.actors:
            scene = evolve(scene, view=match.view(scene.me), ply=match.ply, actors=match.actors)
        if self.trial.attempt.moves:
            scene = evolve(scene, goal=None)  # the card and the pad leave room only for the prompt
        everybody, signal = tuple(range(len(match.seats))), partial(self._signal, scene.me)
        scene = evolve(scene, mine=everybody, notes=self._table.notes, signal=signal)
        if not self.trial.playing:
            return scene  # with no other seat to act for, the stage offers no correction
        return evolve(
            scene, as_seat=lambda seat: evolve(scene, me=seat, view=match.view(seat), moves=())
        )

    def _signal(self, seat: int | None, data: Json) -> None:
        with reporting(self._refuse):
            self._referee.hear(seat, data, host=True)
