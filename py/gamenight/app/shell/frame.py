"""What surrounds every page: the top bar, the menu, banners, dialogs and the toast."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app.pages.home import HomePage
from gamenight.engine.text import Text, say
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, choice, dialog, icon_button, labelled, switch

if TYPE_CHECKING:
    from gamenight.app.app import App


def frame(app: App) -> Node:
    page = app.page
    at_home = isinstance(page, HomePage)
    bar = top_bar(
        page.title,
        None if at_home else app.go,
        partial(app.open_dialog, partial(_menu, app)),
        (addon.bar() for addon in app.addons) if at_home else page.bar(),
        app.locale.code if at_home else None,
    )
    toast = app.toast.render(app.dismiss_toast) if app.toast else None
    return shell(
        bar,
        h("div.banners", page.banners(), (addon.banner() for addon in app.addons), id="banners"),
        h("main", page.render(), id="main"),
        h("div", app.dialog and app.dialog(), id="dialogs"),
        h("div", toast, id="toasts", role="alert"),
        cls=classes(filled=page.fills_screen, embedded=app.embedded, instant=app.instant),
    )


def shell(*parts: Node, cls: str = "") -> Element:
    return h("div.shell", parts, id="shell", cls=cls)


def top_bar(
    title: Text | None,
    go_home: Action | None,
    open_menu: Action,
    extras: Node = None,
    language: str | None = None,
) -> Element:
    switch_language = language and h(
        "button.button.round.language",
        language.upper(),
        id="language",
        type="button",
        aria_label=say("Language: {code}", code=language.upper()),
        on_click=open_menu,
    )
    return h(
        "header.bar",
        go_home and icon_button("home", "house", say("Home"), go_home),
        h("h1", title or say("Game Night"), cls=classes(brand=title is None)),
        extras,
        switch_language,
        icon_button("menu", "menu", say("Menu"), open_menu),
        id="bar",
    )


def _menu(app: App) -> Node:
    languages = {code: h("span", name, lang=code) for code, name in app.device.spoken.items()}
    return dialog(
        "menu-dialog",
        say("Menu"),
        app.page.menu(),
        switch("sound", say("Sound"), not app.preferences.muted, app.set_sound),
        labelled(
            say("Language"),
            choice("speak", say("Language"), languages, app.locale.code, app.set_language),
        ),
        close=app.close_dialog,
    )
