"""The candle of Together, in the table's corner: it is as tall as the rounds that are left."""

from gamenight.engine.text import say_n
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, classes, h

_LOW = 2
"""With so few marks left, it flickers."""


def candle(state: State) -> Element:
    left = state.marks_left
    label = say_n("The candle lasts {n} more round.", "The candle lasts {n} more rounds.", left)
    return h(
        "div.candle",
        art.inline("flame" if left else "smoke", cls="flame"),
        h("span.wax"),
        h("b", left),
        id="candle",
        cls=classes(low=0 < left <= _LOW),
        style=f"--left:{left};--marks:{state.candle}",
        role="img",
        aria_label=label,
    )
