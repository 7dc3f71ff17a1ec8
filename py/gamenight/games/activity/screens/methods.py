"""The parts of the set-up and the lobby that leave out methods (A23)."""

from collections.abc import Collection
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens.art import character
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import banner, button, choice, flag, labelled

QUESTION = say("Can the players see each other?")
ANSWERS = {True: say("Yes"), False: say("No: leave out miming")}


def in_play(options: dict[str, Json]) -> list[Method]:
    return [method for method in Method if method not in options.get("without", ())]


def method_switches(options: dict[str, Json]) -> Element:
    """The last method in play cannot be switched off."""
    playing = in_play(options)
    switches = (
        h(
            "button",
            character(method),
            h("span", MANNERS[method].name),
            id=f"method-{method}",
            type="button",
            aria_pressed=flag(method in playing),
            on_click=partial(_play, options, {*playing} ^ {method} or playing),
        )
        for method in Method
    )
    label = say("Methods")
    note = say("Tap a method to leave it out. At least one stays.")
    return labelled(
        label, h("div.choice.methods", switches, role="group", aria_label=label), note=note
    )


def sight_question(options: dict[str, Json]) -> Node:
    """A room asks until the methods are settled."""
    answers = (
        button(f"in-sight-{in_sight}", words, partial(_set_sight, options, in_sight))
        for in_sight, words in ANSWERS.items()
    )
    return "without" not in options and banner(QUESTION, *answers, id="in-sight")


def sight_choice(options: dict[str, Json]) -> Node:
    """The answer among a room's options, where it can be changed."""
    miming, change = Method.MIME in in_play(options), partial(_set_sight, options)
    answers = choice("in-sight", QUESTION, ANSWERS, miming, change)
    return "without" in options and labelled(QUESTION, answers)


def _set_sight(options: dict[str, Json], in_sight: bool) -> None:
    """Those who cannot see each other neither mime nor draw on paper."""
    others = {*in_play(options)} - {Method.MIME}
    if in_sight:
        _play(options, {*others, Method.MIME})
    else:
        _play(options, others or {Method.DRAW, Method.EXPLAIN})
        options.pop("paper", None)


def _play(options: dict[str, Json], methods: Collection[Method]) -> None:
    options["without"] = [method.value for method in Method if method not in methods]
