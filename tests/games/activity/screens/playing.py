"""A match of Activity in a tab, and a finger on its pad."""

from gamenight.games.activity.referee import ink
from gamenight.games.activity.referee.notes import strokes_in
from gamenight.ui.html import Pointer
from tests.games.activity.positions import performing, start
from tests.support.tab import Tab


def playing(match, *, mine=None, guided=False, notes=None, address="?pace=instant"):
    tab = Tab(address)
    save = tab.app.launcher.new_save(match, guided=guided, seed="1")
    save.mine = save.mine if mine is None else tuple(mine)
    save.notes.update(notes or {})
    tab.app.launcher.start(match, save)
    tab.wait()
    return tab


def at_the_pad(**options):
    return playing(performing(start(**options)))


def stroke(tab, *spots, corner=(800, 1000), end="up"):
    phases = ["down", *["move"] * (len(spots) - 1)]
    point = tab.handlers["pad", "pointer"]
    for phase, spot in zip([*phases, end], [*spots, spots[-1]], strict=True):
        point(Pointer(phase, *spot, corner=corner))
    tab.draw()


def drawing(tab):
    return ink.visible(strokes_in(tab.session.save.notes))
