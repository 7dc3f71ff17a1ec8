"""The list of a game's lessons, with those that are done ticked."""

from collections.abc import Collection, Sequence
from functools import partial

from gamenight.app.shell.page import Page
from gamenight.engine.text import Text, say
from gamenight.features.lessons.links import LessonLinks
from gamenight.game_api.lessons import Course, Lesson
from gamenight.game_api.stage_parts import rules_button
from gamenight.progress.learning import Learning
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import button, icon, picture


def cards(
    lessons: Sequence[Lesson],
    links: LessonLinks,
    done: Collection[str] = (),
    due: Lesson | None = None,
) -> Element:
    def card(lesson: Lesson) -> Element:
        return button(
            f"lesson-{lesson.name}",
            (
                picture(lesson.picture),
                h("span.lesson-name", lesson.title),
                lesson.name in done and h("span.lesson-tick", icon("check", say("Done"))),
            ),
            partial(links.open, lesson.name),
            cls=classes(primary=lesson is due),
            data_done=lesson.name in done,
            data_hint=links.hints and lesson is due,
        )

    return h("ol.lesson-cards", (h("li", card(lesson)) for lesson in lessons))


class ContentsPage(Page):
    def __init__(self, course: Course, links: LessonLinks, learning: Learning) -> None:
        self.title = links.entry.title
        self._course, self._links, self._learning = course, links, learning

    def update(self) -> None:
        self._done = self._learning.done("lesson", self._links.entry.id)

    def render(self) -> Node:
        course, links, done = self._course, self._links, self._done
        due = course.first_undone(done)
        ready = due not in course.basics
        count = sum(lesson.name in done for lesson in course.lessons)

        def part(title: Text | None, lessons: Sequence[Lesson]) -> Node:
            return bool(lessons) and h("section", h("h2", title), cards(lessons, links, done, due))

        word = say("You know enough to play!") if ready else say("The basics take three minutes.")
        tally = say("You have done {done} of {all}.", done=count, all=len(course.lessons))
        play = button(
            "lessons-play",
            (icon("play"), links.play_label),
            links.play,
            cls=classes(primary=due is None, warm=due),
            data_hint=links.hints and due is None,
        )
        puzzles = button("lessons-puzzles", (picture("puzzle"), say("All puzzles")), links.puzzles)
        return h(
            "div.lesson-list.paper",
            h(
                "header",
                picture("leo-pleased" if ready else "leo-calm"),
                h("p", h("strong", word), h("span.note", tally)),
                play,
            ),
            part(say("The basics"), course.basics),
            part(say("Go further"), course.further),
            part(course.extras_title, course.extras),
            links.entry.has_puzzles and h("div.row", puzzles),
            id="lessons",
        )

    def menu(self) -> Node:
        return h("div.menu", rules_button(self._links.entry.id))
