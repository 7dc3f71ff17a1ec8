"""Tabs that have the review and Share, and links and matches to open in them."""

import re
from functools import cache

from gamenight.browser import assembly
from gamenight.engine.record import pack_record, write_record
from gamenight.features.share.fragment import write_fragment
from tests.support.matches import played
from tests.support.tab import Tab


def open_tab(address="", **device):
    return Tab(address, lambda app: app.install(*assembly.sharing(app)), **device)


def link_to(match, query="", **changes):
    return f"?game={match.game.id}{query}#{write_fragment(pack_record(match) | changes)}"


def at(tab):
    return int(re.search(r'data-at="(\d+)"', tab.html)[1])


def at_table(match):
    tab = open_tab()
    tab.app.launcher.open_file("game.json", write_record(match).encode())
    tab.wait()
    return tab


@cache
def resigned(game="zoo"):
    """Short, so that it is soon analysed, and played at random, so that it has mistakes."""
    return played(game, moves={"zoo": 24, "hunt": 60}[game]).play(0, "resign")


def with_progress(app):
    """So that a game against a bot is rated."""
    app.install(*assembly.progress(app, lambda: None), *assembly.sharing(app))
