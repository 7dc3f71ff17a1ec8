"""What "Why?" opens: all the reasons for a hint, the next best move, and how the step works."""

from typing import Any

from gamenight.engine.bot import Step
from gamenight.engine.text import Text, say
from gamenight.game_api.stage_parts import WHY, rule_link
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import Action, button, dialog, picture


def sheet(
    game: str,
    step: Step[Any],
    *,
    next_best: tuple[Text, ...] | None,
    explanation: Text | None,
    rule: str | None,
    last_move: tuple[Text, ...],
    close: Action,
) -> Node:
    """`next_best` is None while it is being sought."""
    other = (say("One moment…"),) if next_best is None else next_best
    link = rule_link(game, rule or step.rule)
    done = button("why-done", say("I see"), close, cls="primary", data_hint=True, data_final=True)
    return dialog(
        "reasons",
        (picture("leo-pleased"), WHY),
        _part(step.action, h("ul", (h("li", reason) for reason in step.reasons))),
        bool(other) and _part(say("Next best"), h("p", _spaced(other), id="next-best")),
        (explanation or link) and _part(say("How it works"), h("p", explanation, " ", link)),
        bool(last_move) and _part(say("Your last move"), h("p", _spaced(last_move))),
        foot=h("div.row", done),
        close=close,
    )


def _part(title: Text | None, content: Node) -> Node:
    return h("section.why", title and h("h3", title), content)


def _spaced(sentences: tuple[Text, ...]) -> Node:
    return [(sentence, " ") for sentence in sentences]
