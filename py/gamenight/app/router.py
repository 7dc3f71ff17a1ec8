"""Which page a link leads to."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.app import launch
from gamenight.app.pages.home import HomePage
from gamenight.app.pages.setup import ResumePage, SetupPage
from gamenight.app.shell.link import Link
from gamenight.engine.refusal import BadSetup
from gamenight.game_api.screens import Lineup
from gamenight.games.registry import Entry, entry_named
from gamenight.session.save import Save

if TYPE_CHECKING:
    from gamenight.app.app import App

USUAL_PARTY = 4


def route(app: App, link: Link) -> None:
    """Raises Refusal."""
    if any(addon.route(link) for addon in app.addons):
        return
    if match_id := link.get("match"):
        launch.resume(app, match_id)
    elif name := link.get("game"):
        entry = entry_named(name)
        launch.with_game(app, entry, partial(_open_game, app, entry, link))
    else:
        app.show(HomePage(app))


def _open_game(app: App, entry: Entry, link: Link) -> None:
    if link.is_on("lesson"):
        launch.start_lesson(app, entry)
    elif app.embedded and (save := left_in_embed(app, link)):
        app.show(ResumePage(app, save, partial(_new_game, app, entry, link)))
    else:
        _new_game(app, entry, link)


def left_in_embed(app: App, link: Link) -> Save | None:
    saves = (save for save in app.shelf.all() if isinstance(save, Save))
    latest = next((save for save in saves if save.extras.get("embed") == str(link)), None)
    return latest if latest and latest.result is None else None


def _new_game(app: App, entry: Entry, link: Link) -> None:
    guided = link.is_on("hints") if link.starts or link.get("hints") else app.preferences.guided
    page = SetupPage(app, entry, usual_lineup(app, entry), guided=guided, seed=link.seed)
    try:
        if link.starts:
            people = _people(app, link.count("humans", 1))
            page.lineup.seats[:] = entry.game.seating(people, link.bots)
            page.start(replace=True)
            return
    except BadSetup as refusal:
        page.problem = refusal.text
    app.show(page)


def usual_lineup(app: App, entry: Entry) -> Lineup:
    """One person against the usual bots, or else a party."""
    people = _people(app, 1 if entry.usual_bots else USUAL_PARTY)
    return Lineup(list(entry.game.seating(people, entry.usual_bots or ())))


def _people(app: App, count: int) -> list[str]:
    """Their names, of which only the first is known: that of this device's player."""
    return ["" if number else app.preferences.name for number in range(count)]
