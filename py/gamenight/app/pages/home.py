"""The home screen: the games, and what features add round them."""

from collections.abc import Callable
from functools import partial

from gamenight.app.pages.cover import cover
from gamenight.app.pages.launcher import Launcher
from gamenight.app.pages.save_lists import SaveLists
from gamenight.app.shell.feature import Slot
from gamenight.app.shell.page import Page
from gamenight.app.shell.shell import Shell
from gamenight.engine.text import Text, say
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.games.registry import GAMES, Entry
from gamenight.ui.html import Asset, Element, Node, h
from gamenight.ui.widgets import Action, button, file_button, icon, picture, switch

HOME_BAR: Slot[[], Node] = Slot()
HOME_TODAY: Slot[[], Node] = Slot()
"""Beside Leo’s note: a `teaser` for each thing that is new every day."""
HOME_SECTIONS: Slot[[], Node] = Slot()
"""Under the games."""
HOME_FOOTER: Slot[[], Node] = Slot()


def home(
    go: Callable[..., object],
    guided: bool,
    set_guided: Callable[[bool], object],
    *,
    resume: Node = None,
    sections: Node = None,
    footer: Node = None,
) -> Element:
    """Shared with the builder, which draws it before Python is up."""
    note = h(
        "div.home-note.paper",
        picture("leo-calm"),
        # In the same place, so that nothing moves under a finger when Python comes up.
        resume or h("p", say("Pick a box. I’ll teach you as we play.")),
        switch("guided", FIRST_TIME, guided, set_guided),
    )
    credit = h(
        "p",
        say("An unofficial fan work, not endorsed by the games’ publishers."),
        " ",
        h("a", say("Licences"), href=Asset("licences.txt"), target="_blank"),
    )
    return h(
        "div.home-page",
        h("div.game-shelf", (_game_card(entry, go, guided) for entry in GAMES.values())),
        h("div.home-table", note, sections, h("footer", footer, credit)),
        id="home-page",
    )


def teaser(id: str, art: str, title: Text, line: Node, *buttons: Node) -> Element:
    words = h("div.grow", h("h2", title), h("p.note", line))
    return h("section.panel.paper.teaser", picture(art), words, buttons, id=id)


def _game_card(entry: Entry, go: Callable[..., object], guided: bool) -> Element:
    open_setup = partial(go, game=entry.id)
    play = open_setup
    if entry.usual_bots:
        play = partial(open_setup, bots=",".join(entry.usual_bots), hints=str(int(guided)))
    about = {"aria_describedby": f"title-{entry.id}"}

    def offer(name: str, label: Node, action: Action, cls: str) -> Element:
        return button(f"{name}-{entry.id}", label, action, cls=cls, **about)

    on_tv = partial(open_setup, tv="1")
    pair = partial(open_setup, pair="1")
    return h(
        "article.game-card",
        h("div.game-box", cover(entry), id=f"box-{entry.id}", on_click=play),
        h("div.game-about", h("strong", entry.party), h("p", entry.pitch)),
        offer("play", (icon("play"), say("Play")), play, "primary game-play"),
        entry.for_two and offer("pair", (icon("users"), entry.for_two), pair, "game-pair"),
        entry.on_tv and offer("tv", (icon("tv"), say("Play on the TV")), on_tv, "game-pair"),
        h(
            "div.game-more",
            offer("customise", say("Customise"), open_setup, "link"),
            offer("learn", say("Learn in 3 minutes"), partial(open_setup, lesson="next"), "link"),
            h("a.button.link", say("Rules"), href=rules_address(entry.id), **about),
        ),
        data_game=entry.id,
    )


class HomePage(Page):
    is_home = True

    def __init__(self, shell: Shell, launcher: Launcher) -> None:
        self._shell = shell
        self._launcher = launcher
        self._saves = SaveLists(shell)

    def update(self) -> None:
        self._saves.update()

    def bar(self) -> Node:
        return self._shell.slots(HOME_BAR)

    def render(self) -> Node:
        shell = self._shell
        return home(
            shell.navigator.go,
            shell.preferences.guided,
            lambda on: shell.preferences.change(guided=on),
            resume=self._saves.continue_button(),
            sections=(shell.slots(HOME_TODAY), shell.slots(HOME_SECTIONS), self._saves.render()),
            footer=(
                file_button(
                    "open-record",
                    (icon("folder-open"), say("Open a record")),
                    ".json,application/json",
                    self._launcher.open_file,
                ),
                shell.slots(HOME_FOOTER),
            ),
        )
