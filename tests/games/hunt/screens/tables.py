"""Prepared matches, for a tab or a browser to open.

The row along the edge is 1, 2, 3, then come 4 and 5, and 6 is the tip. Seat 0 stands on 1.
"""

import re

from attrs import evolve

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.game_api.scene import still
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.screens import SCREENS
from gamenight.ui.html import Locale, render
from tests.support.device import FakeDevice
from tests.support.tab import Tab

PEOPLE = (Seat("Red"), Seat("Blue"), Seat("Green"))
DISCS = "discs 1 2 3 4 5 6"


def played(match, *moves):
    for move in moves:
        match = match.play(match.actors[0], move)
    return match


def rolled(faces, *moves, seats=2, **options):
    """Seat 0 has rolled. Seat 1 stands on 3, and seat 2 on 2."""
    match = Match.start(GAME, PEOPLE[:seats], {"obstacles": 0, **options})
    heroes = ("hero blue 3", "hero green 2")[: seats - 1]
    first = "roll 6 1 1" if seats == 3 else "roll 6 1"
    return played(
        match, DISCS, first, "treasure 3000,2334", *heroes, "hero red 1", f"roll {faces}", *moves
    )


def laying(*moves, **options):
    """Seat 0 has won the roll for first player in a manual set-up."""
    match = Match.start(GAME, PEOPLE[:2], {"quick": False, **options})
    return played(match.play(CHANCE, DISCS), "roll 6 1", *moves)


def opened(match, guided=False, address="?pace=instant"):
    tab = Tab(address)
    tab.app.launcher.start(match, tab.app.launcher.new_save(match, guided=guided, seed="1"))
    tab.wait()
    return tab


class Screen:
    """The stage alone, for the seat to move, which taps to roll. Keywords change its scene."""

    def __init__(self, match, **given):
        self.device, self.played, self._scene = FakeDevice(), [], None
        self._stage = SCREENS.stage(self.device)
        self.show(match, **given)

    def show(self, match, **given):
        seat = max((0, *match.actors))
        scene = evolve(still(match, seat), mine=(seat,), play=self.played.append)
        scene = evolve(scene, **given)
        if "moves" not in given:
            scene = evolve(scene, moves=GAME.moves(scene.view, seat))
        self._stage.update(self._scene, scene)
        self._scene = scene
        self._draw()
        if ("roll", "click") in self._handlers and not scene.held:
            self.click("roll")

    def fire(self, element_id, event, *arguments):
        self._handlers[element_id, event](*arguments)
        self._draw()

    def click(self, *element_ids):
        for element_id in element_ids:
            self.fire(element_id, "click")

    def having(self, attribute):
        tags = re.findall(rf'<[^>]* {attribute}="[^>]*>', self.html)
        return [re.search(r' id="([^"]*)"', tag)[1] for tag in tags]

    def _draw(self):
        page = render(self._stage.render(self._scene), Locale())
        self.html, self._handlers = page.html, page.handlers


def last_move(tab):
    return tab.match.event.move
