"""A game's rules as a page that needs no Python. `rules.js` shows one rule of it alone."""

from collections.abc import Iterator, Sequence

from gamenight.engine.text import Text, say
from gamenight.game_api.rules_page import LEGEND, try_it
from gamenight.games.registry import Entry
from gamenight.tools.builder.locales import own_name
from gamenight.tools.builder.previews import preview_tags
from gamenight.ui.html import Element, Illustrated, Locale, Node, h, render
from gamenight.ui.widgets import icon, labelled, picture

_POLICY = "default-src 'self'; script-src {{script_hashes}}; style-src-attr 'unsafe-inline'"
_SNIPPETS = {
    "link": say("A link to this rule"),
    "element": say("For your site, at its own height"),
    "frame": say("For a site that allows no script"),
}
_EMBEDDING = say(
    "Writing about this game? The button beside a rule quotes it on your site. Share, in a game’s "
    "menu, embeds the game, a replay with notes, a position to solve or a picture."
)


def rules_path(entry: Entry, language: str) -> str:
    return f"rules/{language}/{entry.id}.html"


def rules_html(entry: Entry, locale: Locale, languages: Sequence[str]) -> str:
    """A whole document, which lies two folders below the page. The builder fills in its script."""
    title = say("The rules of {game}", game=entry.title)
    home = f"../../?lang={locale.code}"
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        h("meta", name="theme-color"),
        preview_tags(
            title, entry.pitch, entry.id, locale.code, root="../../", url=f"{entry.id}.html"
        ),
        h("script", "{{script}}"),
        h("title", title),
        h("link", rel="icon", href=locale.url("icon.svg")),
        h("link", rel="stylesheet", href=locale.url("styles.css")),
    )
    game = f"{home}&game={entry.id}"
    ways_in = h(
        "nav.row",
        h("a.button.primary", say("Play"), href=game),
        h("a.button", say("Learn in 3 minutes"), href=f"{game}&lesson=1"),
        h("a.button", say("All games"), href=home),
    )
    chapters = h("div.chapters.paper", entry.screens.rules(), cls=entry.id)
    for rule in list(rules_in(chapters)):
        rule.children.insert(2, _tools(entry, rule))
    preface = h("div.preface.paper", _contents(chapters), _legend(chapters))
    missing = Illustrated(say("There is no rule “{number}”.", number=""), {"number": h("bdi")})
    body = h(
        "main.guide",
        _language_switch(entry, locale.code, languages),
        h("header", picture(entry.cover), h("h1", title), h("p", entry.pitch), ways_in),
        h("h1.quote-source", h("a", picture(entry.emblem), title, href="?", id="whole-rules")),
        h("p.problem", missing, id="no-rule", role="alert", hidden=True),
        preface,
        chapters,
        h("p.note", _EMBEDDING),
        h("p.note", say("An unofficial fan work, not endorsed by the games’ publishers.")),
    )
    page = h(
        "html", head, h("body", body, _quote_dialog(entry)), lang=locale.code, cls="rules-page"
    )
    return "<!doctype html>" + render(page, locale).html


def rules_in(element: Element) -> Iterator[Element]:
    return _of_class("rule", element)


def _of_class(name: str, element: Element) -> Iterator[Element]:
    if element.attributes.get("class") == name:
        yield element
    for child in element.children:
        if isinstance(child, Element):
            yield from _of_class(name, child)


def _contents(chapters: Element) -> Element:
    """A link to each chapter, whose heading gets an id for it."""
    links = []
    for number, heading in enumerate(_of_class("chapter-title", chapters), 1):
        heading.attributes["id"] = f"chapter-{number}"
        links.append(h("a", heading.children, href=f"#chapter-{number}"))
    return h("nav.contents", links, aria_label=say("Contents"))


def _legend(chapters: Element) -> Node:
    """What the marks mean, of those that this game's rules have."""
    return [h("p", meaning) for kind, meaning in LEGEND.items() if any(_of_class(kind, chapters))]


def _language_switch(entry: Entry, current: str, languages: Sequence[str]) -> Element:
    links = (
        h(
            "a",
            own_name(code),
            href=f"../../{rules_path(entry, code)}",
            lang=code,
            hreflang=code,
            aria_current=code == current and "page",
        )
        for code in languages
    )
    return h("nav.tongues", links, aria_label=say("Language"))


def _tools(entry: Entry, rule: Element) -> Element:
    number, tried = rule.attributes["id"], rule.attributes.pop("data_tried")
    if lesson := entry.screens.course().showing(number):
        tried = f"lesson={lesson.name}"
    label = say("Quote rule {number}", number=number)
    quote = h("button.button.quiet.round.rule-quote", icon("link"), **_named(label))
    return h("div.rule-tools", try_it(entry.id, tried or "", number), quote)


def _quote_dialog(entry: Entry) -> Element:
    def snippet(name: str, label: Text) -> Node:
        id = f"quote-{name}"
        field = h("input.text", id=id, readonly=True, aria_label=label)
        copy = h("button.button", icon("copy"), say("Copy"), data_copy=id)
        return labelled(label, h("div.quote-snippet", field, copy))

    title = Illustrated(say("Quote rule {number}", number=""), {"number": h("bdi")})
    close = h("button.button.round", icon("x"), id="quote-close", **_named(say("Close")))
    status = h(
        "p",
        id="quote-status",
        role="status",
        data_copied=say("Copied."),
        data_refused=say("Select the text and copy it by hand."),
    )
    sheet = h(
        "div.dialog.wide.paper",
        h("div.dialog-head", h("h2", h("span", title), id="quote-title"), close),
        h(
            "div.dialog-body",
            (snippet(name, label) for name, label in _SNIPPETS.items()),
            status,
            h("div", id="quote-preview"),
        ),
    )
    return h("dialog", sheet, id="quote", aria_labelledby="quote-title", data_game=entry.title)


def _named(label: Text) -> dict[str, Text]:
    return {"aria_label": label, "title": label}
