"""The home screen as the builder draws it ahead of time, to be read before Python is up."""

from gamenight.app.pages.home import home
from gamenight.app.shell.frame import layout, top_bar
from gamenight.ui.html import Locale, h, render


def _later(*_: object, **__: object) -> None:
    """Stands for a handler. The loader keeps the click until Python can take it."""


def home_html(locale: Locale) -> str:
    bar = top_bar(None, None, _later, language=locale.code)
    return render(
        layout(bar, h("main", home(_later, True, _later), id="main", tabindex=-1)), locale
    ).html
