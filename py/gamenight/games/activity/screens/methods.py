"""The parts of the set-up that leave out methods (A23)."""

from collections.abc import Collection
from functools import partial

from gamenight.engine.text import say
from gamenight.game_api.screens import Lineup
from gamenight.games.activity.rules.editions import Method
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens.art import character
from gamenight.ui.html import Element, h
from gamenight.ui.widgets import choice, flag, labelled


def in_play(lineup: Lineup) -> list[Method]:
    return [method for method in Method if method not in lineup.options.get("without", ())]


def method_switches(lineup: Lineup) -> Element:
    """The last method in play cannot be switched off."""
    playing = in_play(lineup)
    switches = (
        h(
            "button",
            character(method),
            h("span", MANNERS[method].name),
            id=f"method-{method}",
            type="button",
            aria_pressed=flag(method in playing),
            on_click=partial(_play, lineup, {*playing} ^ {method} or playing),
        )
        for method in Method
    )
    label = say("Methods")
    note = say("Tap a method to leave it out. At least one stays.")
    return labelled(
        label, h("div.choice.methods", switches, role="group", aria_label=label), note=note
    )


def sight_question(lineup: Lineup) -> Element:
    """For a room. Those who cannot see each other neither mime nor draw on paper."""

    def answer(in_sight: bool) -> None:
        others = {*in_play(lineup)} - {Method.MIME}
        if in_sight:
            _play(lineup, {*others, Method.MIME})
        else:
            _play(lineup, others or {Method.DRAW, Method.EXPLAIN})
            lineup.options.pop("paper", None)

    question = say("Can the players see each other?")
    answers = {True: say("Yes"), False: say("No: leave out miming")}
    miming = Method.MIME in in_play(lineup)
    return labelled(question, choice("in-sight", question, answers, miming, answer))


def _play(lineup: Lineup, methods: Collection[Method]) -> None:
    lineup.options["without"] = [method.value for method in Method if method not in methods]
