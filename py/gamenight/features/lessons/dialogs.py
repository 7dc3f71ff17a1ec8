"""The send-off into a first game, and the offer of lessons during one."""

from collections.abc import Sequence
from functools import partial

from gamenight.engine.text import say
from gamenight.features.lessons.contents import cards
from gamenight.features.lessons.links import LIST, LessonLinks
from gamenight.game_api.lessons import Course, Lesson
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, dialog, picture


def send_off(course: Course, links: LessonLinks, start: Action, close: Action) -> Node:
    """With hints, the gold goes through the further lessons before it leads into the game."""
    more = course.further[:1]
    learn = button(
        "send-off-more",
        say("More lessons") if more else say("All lessons"),
        partial(links.open, more[0].name if more else LIST),
        data_hint=links.hints and bool(more),
        data_final=True,
    )
    hooks = {"data_hint": links.hints and not more, "data_final": True}
    play = button("send-off-play", links.play_label, start, cls="primary", **hooks)
    previews = (h("li", picture(name), h("span", text)) for name, text in course.previews)
    return dialog(
        "send-off",
        (picture("leo-pleased"), say("You’re ready to play!")),
        h("p", course.send_off),
        h("ul.lesson-previews", previews),
        h("p.note", say("Tap Leo the lion whenever you want a hint.")),
        foot=h("div.row", learn, play),
        close=close,
    )


def offer(
    course: Course, lessons: Sequence[Lesson], links: LessonLinks, decline: Action, close: Action
) -> Node:
    def dismiss() -> None:
        decline()
        close()

    return dialog(
        "lesson-offers",
        course.extras_title,
        h("p", say("Each takes half a minute to try. Your game will wait for you.")),
        cards(lessons, links),
        foot=h("div.row", button("lesson-decline", say("No, thanks"), dismiss, data_final=True)),
        close=close,
    )
