"""The presenter's card. Its text is in the page only while someone holds the curtain open."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from textwrap import wrap
from typing import TypeAlias

from gamenight.engine.text import Text, say
from gamenight.games.activity.rules.editions import COLOURS, Colour, Method
from gamenight.games.activity.rules.moves import Task
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens import art
from gamenight.ui.html import Element, Node, Pointer, classes, h
from gamenight.ui.widgets import flag, picture

LONG_TASK = 28
"""On the start's card, a task of more characters is set in smaller type."""
LONGEST_LINE = 20
OPEN_ROUND = say("Open round")
_TITLES = {
    Method.DRAW: say("Draw it!"),
    Method.EXPLAIN: say("Explain it!"),
    Method.MIME: say("Mime it!"),
}

Illustrate: TypeAlias = Callable[[str], Element | None]
"""Finds a task's picture by its text."""


def no_picture(_: str) -> None:
    return None


class Peek:
    """A pointer shows the secret while it presses. The keyboard turns it on and off."""

    def __init__(self, on_first_look: Callable[[], object]) -> None:
        self._on_first_look = on_first_look
        self.shown = self.looked = False

    def button(self, label: Text, *, gold: bool = False, round: bool = False) -> Element:
        return h(
            "button",
            art.glyph("peek"),
            h("span", label, cls=classes(unseen=round)),
            id="peek",
            cls="key" if round else "peek",
            type="button",
            on_click=lambda: self._show(not self.shown),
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


def card(
    colour: Colour | None,
    pile: int,
    tasks: Sequence[Task],
    *,
    presenting: bool,
    red: bool = False,
    countdown: Node = None,
    peek: Node = None,
    illustrate: Illustrate = no_picture,
) -> Element:
    """Without a colour it is the start's card of six. Without tasks its curtain is shut."""
    figure = art.character(colour.method) if colour else picture("activity/troupe", cls="character")
    title = _TITLES[colour.method] if colour else say("Pick a task!")
    if not presenting:
        title = MANNERS[colour.method].name if colour else say("The first task")
    content = None
    if tasks:
        content = task_text(tasks[0], illustrate) if colour else task_list(tasks, illustrate)
    face = h(
        "div.face",
        h("div.secret", content or h("p.unseen", say("The task is covered.")), role="status"),
        h("span.seal", _bell() if red else art.card_back(pile)),
        countdown,
        cls=classes(open=tasks, six=not colour),
    )
    heading = h("h2", title, red and h("small", OPEN_ROUND))
    head = h("div.card-head", figure, heading, _bell() if red else art.card_back(pile))
    return h("div.card", head, face, colour and limits(colour.method), peek, id="card")


def limits(method: Method) -> Element:
    manner = MANNERS[method]
    return h("p.limits", h("b", manner.forbidden), " ", h("span", manner.allowed))


def task_text(task: Task, illustrate: Illustrate) -> Element:
    words = h("bdi", task.text, id="task")
    red = task.red and h("small", _bell(), OPEN_ROUND)
    image = illustrate(task.text)
    look = classes(red=task.red, pictured=image)
    return h("p.task", red, image, words, cls=look, style=text_shape(task.text))


def text_shape(text: str) -> str:
    """The columns and rows that a text wraps into, from which the styles size its type."""
    longest = min(max(map(len, text.split())), LONGEST_LINE)
    lines = wrap(text, max(longest, ceil(sqrt(len(text) * 3.5))))
    return f"--columns:{max(map(len, lines))};--rows:{len(lines)}"


def task_list(tasks: Sequence[Task], illustrate: Illustrate = no_picture) -> Element:
    """Six numbered lines, which are blank if no tasks are given."""
    shown: Sequence[tuple[Colour, Task | None]]
    shown = [(task.colour, task) for task in tasks] or [(colour, None) for colour in COLOURS]
    images = {task: illustrate(task.text) for task in tasks}
    lines = (
        h("li", h("b", number), art.symbol(colour), images[task] if task else None, _line(task))
        for number, (colour, task) in enumerate(shown, 1)
    )
    return h("ol.tasks", lines, cls=classes(pictured=any(images.values())))


def _line(task: Task | None) -> Node:
    if task is None:
        return h("span.blank")
    words = h("bdi", task.text, cls=classes(red=task.red, long=len(task.text) > LONG_TASK))
    return words, task.red and _bell(OPEN_ROUND)


def _bell(label: Text | None = None) -> Element:
    return picture("activity/open-round", label, cls="bell")
