"""The presenter's card. Its text is in the page only while someone looks at it."""

from collections.abc import Callable, Sequence

from gamenight.engine.text import Text, say
from gamenight.games.activity.rules.figures import COLOURS, Colour
from gamenight.games.activity.rules.moves import Task
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens.track import symbol
from gamenight.ui.html import Element, Node, Pointer, classes, h
from gamenight.ui.widgets import button, flag, icon

LONG_TASK = 28
"""A task of more characters is set in smaller type."""
OPEN_ROUND = say("Open round")


class Peek:
    """A pointer shows the secret while it presses. The keyboard turns it on and off."""

    def __init__(self, on_first_look: Callable[[], object]) -> None:
        self._on_first_look = on_first_look
        self.shown = self.looked = False

    def button(self, label: Text, *, gold: bool = False, round: bool = False) -> Element:
        return button(
            "peek",
            (icon("eye"), h("span", label, cls=classes(unseen=round))),
            lambda: self._show(not self.shown),
            cls=classes(peek=True, round=round),
            on_pointer=self._press,
            aria_pressed=flag(self.shown),
            data_hold=True,
            data_move=True,
            data_hint=gold,
        )

    def _show(self, shown: bool) -> None:
        self.shown = shown
        if shown and not self.looked:
            self.looked = True
            self._on_first_look()

    def _press(self, pointer: Pointer) -> None:
        if pointer.phase != "move":
            self._show(pointer.phase == "down")


def method_line(colour: Colour, *, open_round: bool = False) -> Element:
    badge = open_round and h("span.badge", icon("megaphone"), OPEN_ROUND)
    return h("p.method", symbol(colour), h("b", MANNERS[colour.method].name), badge)


def limits(colour: Colour) -> Element:
    manner = MANNERS[colour.method]
    return h("p.limits", h("b", manner.forbidden), " ", h("span", manner.allowed))


def task_text(task: Task | None) -> Element:
    """None is a task that is covered."""
    if task is None:
        return h("p.task.covered", icon("eye-off", say("The task is covered.")), role="status")
    mark = task.red and icon("megaphone", OPEN_ROUND)
    words = h("bdi", task.text, id="task", cls=classes(long=len(task.text) > LONG_TASK))
    return h("p.task", mark, words, cls=classes(red=task.red), role="status")


def whole_card(tasks: Sequence[Task]) -> Element:
    """Six numbered lines, which are blank if no tasks are given."""
    shown: Sequence[Task | None] = tasks or [None] * len(COLOURS)
    lines = (
        h("li", h("b", number), symbol(colour), _line(task))
        for number, (colour, task) in enumerate(zip(COLOURS, shown, strict=False), 1)
    )
    return h("ol.lines", lines, aria_live="polite")


def _line(task: Task | None) -> Node:
    if task is None:
        return h("span.blank")
    mark = task.red and icon("megaphone", OPEN_ROUND)
    return h("bdi", mark, task.text, cls=classes(red=task.red, long=len(task.text) > LONG_TASK))
