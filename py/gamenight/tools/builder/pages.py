"""The site's HTML: the page itself, and the rules that can be read without it."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from html import escape

import rjsmin
from attrs import evolve

from gamenight.app.pages import static
from gamenight.engine.data import Json
from gamenight.engine.text import say
from gamenight.games.registry import GAMES
from gamenight.tools.builder.archive import Files
from gamenight.tools.builder.checkout import ASSETS, ROOT
from gamenight.tools.builder.loading import TROUBLES, loading_card, poster
from gamenight.tools.builder.previews import ALL, preview_tags
from gamenight.tools.builder.rules import rules_html, rules_in, rules_path
from gamenight.tools.builder.site import filled
from gamenight.ui.html import Locale, h, render


def index_page(locales: Sequence[Locale], plan: Json, config: Json, main: str) -> bytes:
    """`plan` tells the loader what to load, and `config` and `main` are PyScript's."""
    loader, theme = inline_script("loader", "frames"), inline_script("theme")
    about = say("Three tabletop games to play in the browser, with friends or against bots.")
    plan = plan | {"rules": _games_by_letter()}
    return filled(
        (ROOT / "index.html").read_text("utf-8"),
        {
            "plan": json.dumps(plan, separators=(",", ":")).replace("<", r"\u003c"),
            "preview": render(
                preview_tags(say("Game Night"), about, ALL, locales[0].code), locales[0]
            ).html,
            "loader": loader,
            "theme": theme,
            "script_hashes": f"{_allowed(theme)} {_allowed(loader)}",
            "loader_styles": _inline_styles(),
            "unsupported": "".join(_unsupported(locale) for locale in locales),
            "templates": "\n".join(_templates(locale) for locale in locales),
            "config": escape(json.dumps(config, separators=(",", ":")), quote=False),
            "plugins": json.dumps({"plugins": config["plugins"]}),
            "main": main,
            "icon": locales[0].url("icon.svg"),
        },
    ).encode()


def home_templates(locales: Sequence[Locale]) -> bytes:
    """The home screen in each language, which the loader shows before Python is up."""
    return "".join(_template("home", each, static.home_html(each)) for each in locales).encode()


def rules_pages(locales: Sequence[Locale]) -> Files:
    pages, script = {}, inline_script("theme", "rules")
    holes = {"script": script, "script_hashes": _allowed(script)}
    languages = [locale.code for locale in locales]
    for locale in locales:
        nested = _two_folders_down(locale)
        for entry in GAMES.values():
            page = rules_html(entry, nested, languages)
            pages[rules_path(entry, locale.code)] = filled(page, holes).encode()
    return pages


def _games_by_letter() -> dict[str, str]:
    """A rule's number begins with its game's letter."""
    pages = {game: h("div", entry.screens.rules()) for game, entry in GAMES.items()}
    return {next(rules_in(page)).attributes["id"][0]: game for game, page in pages.items()}


def _two_folders_down(locale: Locale) -> Locale:
    return evolve(locale, url=lambda name: f"../../{locale.url(name)}")


def _templates(locale: Locale) -> str:
    """Inert until the loader picks a language, so that a poster downloads no picture or font."""
    parts = {
        "loader": render(loading_card(), locale).html,
        "poster": render(poster(), locale).html,
    }
    return "".join(_template(name, locale, html) for name, html in parts.items())


def _template(name: str, locale: Locale, html: str) -> str:
    return f'<template id="{name}-{locale.code}">{html}</template>'


def _unsupported(locale: Locale) -> str:
    return f'<p lang="{locale.code}">{render(TROUBLES["browser"], locale).html}</p>'


def inline_script(*names: str) -> str:
    sources = ((ASSETS / f"scripts/{name}.js").read_text("utf-8") for name in names)
    # It knows no template literal inside another.
    return str(rjsmin.jsmin("".join(sources)))


def _inline_styles() -> str:
    styles = re.sub(r"/\*.*\*/", "", (ASSETS / "styles/loader.css").read_text("utf-8")).strip()
    return re.sub(r"(?<=[{};:,])\s+|\s+(?=[{}])", "", styles)


def _allowed(script: str) -> str:
    """How a Content-Security-Policy names an inline script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
