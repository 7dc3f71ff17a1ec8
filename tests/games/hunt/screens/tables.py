"""Prepared matches, for a tab or a browser to open.

The row along the edge is 1, 2, 3, then come 4 and 5, and 6 is the tip. Seat 0 stands on 1.
"""

from gamenight.engine.game import CHANCE
from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.hunt.game import GAME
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


def opened(match, guided=False):
    tab = Tab("?pace=instant")
    tab.app.launcher.start(match, tab.app.launcher.new_save(match, guided=guided, seed="1"))
    tab.wait()
    return tab


def last_move(tab):
    return tab.match.event.move
