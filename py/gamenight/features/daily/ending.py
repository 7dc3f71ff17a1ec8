"""The end screen's part: the score beside the master's, and the lines to paste."""

from gamenight.engine.text import Text, say, say_n
from gamenight.features.daily.master import MasterGame
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import COPY_OUTCOMES, Action, button, icon


def comparison(score: int | None, master: MasterGame, watch: Action) -> Node:
    """`score` is None after a resignation."""
    top = max(score or 0, master.score or 0, 1)

    def row(id: str, name: Text, points: int) -> Node:
        bar = h("i", style=f"width:{100 * points // top}%")
        return h("div.daily-row", h("span", name), h("span", bar), h("b", points, id=id), cls=id)

    own = score is not None and row("daily-own", say("You"), score)
    if master.failed:
        retry = button("daily-retry", say("Try again"), master.run)
        trouble = h("p.problem.grow", say("The master bot could not play this deal."))
        return own, h("div.row", trouble, retry)
    if master.score is None:
        label = say("The master bot is still playing this deal…")
        bar = h("progress", max=100, value=master.percent, aria_label=label)
        return own, h("div.daily-wait", h("p.note", label), bar, id="daily-wait")
    return (
        own,
        row("daily-master", say("Master bot"), master.score),
        h(
            "div.row",
            h("p.grow", score is not None and _verdict(score - master.score), role="status"),
            button("daily-watch", say("See its game"), watch, cls="link"),
        ),
    )


def to_paste(text: str, copy: Action, copied: bool | None) -> Element:
    """`copied` is None until this text has been tried on the clipboard."""
    label = icon("check" if copied else "copy"), say("Copy for a chat")
    return h(
        "div.daily-paste",
        h(
            "div.row",
            button("daily-copy", label, copy, cls="warm"),
            h(
                "p.note.grow",
                say("It spoils nothing.") if copied is None else COPY_OUTCOMES[copied],
            ),
            aria_live="polite",
        ),
        h("pre", text, id="daily-lines"),
    )


def _verdict(lead: int) -> Text:
    if lead > 0:
        return say_n("You beat it by {n} point!", "You beat it by {n} points!", lead)
    if lead < 0:
        return say_n("It is {n} point ahead.", "It is {n} points ahead.", -lead)
    return say("You are level with it!")
