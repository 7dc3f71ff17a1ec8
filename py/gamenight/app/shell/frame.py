"""What surrounds every page: the top bar, the menu, banners, dialogs and the toast."""

from functools import partial

from gamenight.app.shell.feature import Slot
from gamenight.app.shell.shell import Shell
from gamenight.app.shell.theme import THEMES
from gamenight.engine.text import Text, say
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import (
    Action,
    button,
    choice,
    dialog,
    icon,
    icon_button,
    labelled,
    picture,
    switch,
)

BANNERS: Slot[[], Node] = Slot()
"""Under the top bar of every page."""
MENU: Slot[[], Node] = Slot()
"""At the top of every page's menu."""
TAGLINE = say("Three tabletop games. No account, nothing to install.")


def frame(shell: Shell) -> Node:
    navigator, overlays, page = shell.navigator, shell.overlays, shell.navigator.page
    bar = top_bar(
        page.title,
        None if page.is_home else navigator.go,
        partial(overlays.open_dialog, partial(_menu, shell)),
        page.bar(),
        shell.language.locale.code if page.is_home else None,
    )
    return layout(
        bar,
        h("div.banners", page.banners(), shell.slots(BANNERS), id="banners"),
        h("main", page.render(), id="main", tabindex=-1),
        overlays.render(),
        cls=classes(
            filled=page.fills_screen,
            embedded=navigator.embedded,
            confined=navigator.confined,
            instant=navigator.instant,
        ),
        data_page=page.look or None,
    )


def layout(*parts: Node, **attributes: str | None) -> Element:
    return h("div.shell", parts, id="shell", **attributes)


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
        aria_label=say("Language {code}", code=language.upper()),
        on_click=open_menu,
    )
    return h(
        "header.bar",
        go_home and icon_button("home", "house", say("Home"), go_home),
        h("h1", title) if title else h("h1.brand", picture("moon"), say("Game Night")),
        bool(language) and h("p.tagline", TAGLINE),
        extras,
        switch_language,
        icon_button("menu", "menu", say("Menu"), open_menu),
        id="bar",
    )


def _menu(shell: Shell) -> Node:
    language, preferences, theme = shell.language, shell.preferences, shell.theme
    names = {code: h("span", name, lang=code) for code, name in shell.device.spoken.items()}
    return dialog(
        "menu-dialog",
        say("Menu"),
        not (shell.navigator.page.is_home or shell.navigator.confined)
        and button("menu-home", (icon("house"), say("All games")), shell.navigator.go),
        shell.slots(MENU),
        shell.navigator.page.menu(),
        switch("sound", say("Sound"), preferences.sounding, preferences.set_sound),
        labelled(say("Theme"), choice("theme", say("Theme"), THEMES, theme.chosen, theme.choose)),
        labelled(
            say("Language"),
            choice("speak", say("Language"), names, language.locale.code, language.choose),
        ),
        close=shell.overlays.close_dialog,
    )
