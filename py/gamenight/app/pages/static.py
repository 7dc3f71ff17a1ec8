"""Pages that the builder draws ahead of time, to be read before Python is up or without it."""

from gamenight.app.pages.home import home
from gamenight.app.shell.frame import layout, top_bar
from gamenight.engine.text import say
from gamenight.games.registry import Entry
from gamenight.ui.html import Locale, h, render
from gamenight.ui.widgets import picture

_RULES_POLICY = "default-src 'self'; script-src {{script_hashes}}; style-src-attr 'unsafe-inline'"


def _later(*_: object, **__: object) -> None:
    """Stands for a handler. The loader keeps the click until Python can take it."""


def home_html(locale: Locale) -> str:
    bar = top_bar(None, None, _later, language=locale.code)
    return render(
        layout(bar, h("main", home(_later, True, _later), id="main", tabindex=-1)), locale
    ).html


def rules_html(entry: Entry, locale: Locale, stylesheet_url: str) -> str:
    """A whole document, which lies two folders below the page. The builder fills in its script."""
    title = say("{game}: the rules", game=entry.title)
    page = f"../../?lang={locale.code}"
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("meta", http_equiv="Content-Security-Policy", content=_RULES_POLICY),
        h("meta", name="theme-color"),
        h("script", "{{theme}}"),
        h("title", title),
        h("link", rel="icon", href=locale.url("icon.svg")),
        h("link", rel="stylesheet", href=stylesheet_url),
    )
    ways_in = h(
        "nav.row",
        h("a.button.primary", say("Play"), href=f"{page}&game={entry.id}"),
        h("a.button", say("Learn in 3 minutes"), href=f"{page}&game={entry.id}&lesson=1"),
        h("a.button", say("All games"), href=page),
    )
    body = h(
        "main.guide",
        h("header", picture(entry.cover), h("h1", title), h("p", entry.pitch), ways_in),
        h("div.chapters.paper", entry.screens.rules(), cls=entry.id),
        h("p.note", say("An unofficial fan work, not endorsed by the games’ publishers.")),
    )
    return (
        "<!doctype html>" + render(h("html", head, h("body", body), lang=locale.code), locale).html
    )
