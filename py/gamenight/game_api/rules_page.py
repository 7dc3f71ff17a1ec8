"""The pieces of a rules page."""

from collections.abc import Iterable, Sequence

from gamenight.engine.text import Text, say
from gamenight.ui.html import Asset, Element, Node, h
from gamenight.ui.widgets import icon


def chapter(title: Text, *content: Node) -> Element:
    return h("section", h("h2.chapter-title", title), content)


def rule(number: str, *sentences: Node, figures: Node = None, tried: str = "") -> Element:
    """What refusals and hints link to, and other sites quote, with its diagrams and tables.

    The number is the game's own letter and a count. Unless a lesson shows the rule, “Try it”
    opens the game with the link parameters in `tried`, and so by default its set-up.
    """
    text = h("p.rule-text", ((" ", sentence) for sentence in sentences))
    anchor = h("a.rule-number", number, href=f"#{number}")
    return h("div.rule", anchor, text, figures, id=number, data_tried=tried or None)


def try_it(game: str, parameters: str, subject: Text | str) -> Element:
    address = Asset("&".join(filter(None, ("?lang={lang}", f"game={game}", parameters))))
    named = h("span.unseen", " ", subject)
    return h("a.button.quiet.rule-try", icon("play"), say("Try it"), named, href=address)


def house(*sentences: Node) -> Element:
    """Our own ruling, where the published rules are silent."""
    return _marked("house", say("House rule"), sentences)


def unchecked(*sentences: Node) -> Element:
    """Figures for which the published game was not at hand."""
    return _marked("unchecked", say("Unchecked figure"), sentences)


def diagram(drawing: Node, caption: Text) -> Element:
    """A part of the game's own view, which here takes no input."""
    return h("figure.diagram", h("div", drawing, inert=True), h("figcaption", caption))


def table(head: Sequence[Node], rows: Iterable[Sequence[Node]]) -> Element:
    body = (
        h("tr", h("th", row[0], scope="row"), (h("td", cell) for cell in row[1:])) for row in rows
    )
    heading = h("tr", (h("th", cell, scope="col") for cell in head))
    return h("div.scroller", h("table.figures", h("thead", heading), h("tbody", body)), tabindex=0)


def _marked(kind: str, mark: Text, sentences: Iterable[Node]) -> Element:
    return h("span", h("span.mark", mark), ((" ", sentence) for sentence in sentences), cls=kind)


LEGEND = {
    "house": house(say("What follows this mark in a rule is ours. The published game may differ.")),
    "unchecked": unchecked(say("Nobody has compared these numbers with a real copy of the game.")),
}
