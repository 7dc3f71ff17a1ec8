"""The part of a room's lobby in which each device adds words that the others do not see."""

import re
from functools import partial

from gamenight.engine.refusal import excerpt
from gamenight.engine.seats import tidy
from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.contribution import MAX_LINES, Contribution, ContributionForm
from gamenight.games.activity.rules.editions import TASK_LIMIT
from gamenight.games.activity.words.deck import task_key
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import icon_button, text_input


class SecretWordsForm(ContributionForm):
    def __init__(self) -> None:
        self._typed = ""
        self._problem: Text | None = None

    def render(self, own: Contribution) -> Node:
        label, add = say("Add a word"), partial(self._add, own)
        total = say_n("The room has added {n} word.", "The room has added {n} words.", own.total)
        return h(
            "div.activity.secret-words",
            h("h2", say("Your secret words")),
            h("p.note", say("Nobody else sees them, and you will not have to guess your own.")),
            h(
                "form.row",
                text_input(
                    "secret-word",
                    label,
                    self._typed,
                    partial(setattr, self, "_typed"),
                    10 * TASK_LIMIT,
                    placeholder=label,
                    enterkeyhint="send",
                ),
                icon_button("add-secret-word", "plus", label, add),
                id="secret-words",
                on_submit=lambda _: add(),
            ),
            h("p.problem", self._problem, role="status"),
            bool(own.lines) and h("ul", (_word(own, place) for place in range(len(own.lines)))),
            own.total > 0 and h("p.note", total, id="secret-total", role="status"),
        )

    def _add(self, own: Contribution) -> None:
        """Commas part several words."""
        typed = [tidy(word, TASK_LIMIT + 1) for word in re.split("[,;]", self._typed)]
        words = list({task_key(word): word for word in (*own.lines, *typed) if word}.values())
        self._problem = None
        if long := next((word for word in typed if len(word) > TASK_LIMIT), None):
            self._problem = say(
                "“{text}” is too long. A task has at most {limit} characters.",
                text=excerpt(long),
                limit=TASK_LIMIT,
            )
        elif len(words) > MAX_LINES:
            self._problem = say("Each device can add up to {limit} words.", limit=MAX_LINES)
        elif own.replace(words):
            self._typed = ""


def _word(own: Contribution, place: int) -> Element:
    word, rest = own.lines[place], [*own.lines[:place], *own.lines[place + 1 :]]
    label = say("Remove {name}", name=word)
    return h(
        "li",
        h("bdi", word),
        icon_button(f"drop-word-{place}", "x", label, partial(own.replace, rest)),
    )
