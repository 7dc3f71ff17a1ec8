"""Opens what a link names, a lesson or their list, and counts a lesson when it is solved."""

from collections.abc import Collection
from functools import partial

from gamenight.app.services import Services
from gamenight.app.shell.link import Link
from gamenight.engine.match import Match
from gamenight.engine.refusal import excerpt
from gamenight.engine.text import say
from gamenight.features.exercise.page import Onward, Outcome
from gamenight.features.lessons import dialogs
from gamenight.features.lessons.contents import ContentsPage
from gamenight.features.lessons.links import LIST, NEXT, LessonLinks
from gamenight.features.lessons.page import LessonPage, PartyLessonPage
from gamenight.game_api.lessons import Course, Lesson
from gamenight.games.registry import Entry, entry_named
from gamenight.session.save import Save
from gamenight.ui.html import h
from gamenight.ui.widgets import Action

HELP_AFTER = 2
"""Misses, after which the gold comes unasked."""


class LessonOpener:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._navigator, self._overlays = services.navigator, services.overlays

    def open(self, link: Link) -> None:
        """Raises Refusal."""
        entry = entry_named(link.get("game") or "")
        self._navigator.load(entry.lessons, lambda _: self._show(entry, link))

    def offer(self, save: Save, names: Collection[str], decline: Action) -> None:
        def ask(_: object) -> None:
            course, overlays = save.entry.screens.course(), self._overlays
            lessons = [lesson for lesson in course.extras if lesson.name in names]
            links = LessonLinks(self._navigator, save.entry, back=save.id)
            sheet = partial(dialogs.offer, course, lessons, links, decline, overlays.close_dialog)
            overlays.open_dialog(sheet)

        self._navigator.load(save.entry.lessons, ask, stay=True)

    def _show(self, entry: Entry, link: Link) -> None:
        course = entry.screens.course()
        name, learning = link.get("lesson") or "", self._services.learning
        save = (back := link.get("back")) and self._services.saves.peek(back)
        back = back if isinstance(save, Save) and save.entry is entry else None
        links = LessonLinks(self._navigator, entry, link.is_on("hints"), back)
        if name == NEXT:  # the address must name the lesson, or a reload would skip to another
            due = course.first_undone(learning.done("lesson", entry.id))
            links.open(due.name if due in course.basics else LIST, replace=True)
        elif lesson := course.named(name):
            self._navigator.show(self._page(course, lesson, links))
        else:
            self._navigator.show(ContentsPage(course, links, learning))
            if name != LIST:
                unknown = say("There is no lesson “{name}”. Pick one of these.", name=excerpt(name))
                self._overlays.tell(unknown, lasting=True)

    def _page(self, course: Course, lesson: Lesson, links: LessonLinks) -> LessonPage:
        services, entry = self._services, links.entry

        def count(outcome: Outcome) -> None:
            """As with a game, an embed earns nothing."""
            if outcome.verdict.solved and not self._navigator.embedded:
                record = services.learning.record
                if xp := record("lesson", entry.id, lesson.name, helped=outcome.helped):
                    page.reward = h("span.exercise-reward", h("b", say("+{xp} XP", xp=xp)))

        part = course.basics if lesson in course.basics else course.numbered
        caption = None
        if lesson in part:
            caption = say("Lesson {number} of {all}", number=part.index(lesson) + 1, all=len(part))
        back = Onward(say("All lessons"), partial(links.open, LIST))
        page = (PartyLessonPage if entry.screens.is_party else LessonPage)(
            lesson,
            services,
            course.exercise(lesson, services.language.word),
            caption=caption,
            hints=links.hints,
            help_after=HELP_AFTER,
            onward=self._onward(course, lesson, links),
            back=Onward(links.play_label, links.play) if links.back else back,
            judged=count,
        )
        return page

    def _first_game(self, course: Course, links: LessonLinks) -> None:
        if links.back or not links.entry.usual_bots:
            links.play()
            return
        launcher, game = self._services.launcher, links.entry.game
        seats = launcher.usual_lineup(links.entry).seats
        match = Match.start(game, seats, {**game.usual_options(seats), **course.first_options})
        save = launcher.new_save(match, guided=links.hints)
        save.annotate(practice=True)
        launcher.start(match, save)

    def _onward(self, course: Course, lesson: Lesson, links: LessonLinks) -> Onward:
        if lesson is course.basics[-1]:
            start = partial(self._first_game, course, links)
            send_off = partial(dialogs.send_off, course, links, start, self._overlays.close_dialog)
            return Onward(say("Go on"), partial(self._overlays.open_dialog, send_off), leads=True)
        series = course.extras if lesson in course.extras else course.numbered
        if lesson is series[-1] or (links.back and lesson in course.extras):
            return Onward(links.play_label, links.play, leads=True)
        following = series[series.index(lesson) + 1]
        return Onward(say("Next lesson"), partial(links.open, following.name), leads=True)
