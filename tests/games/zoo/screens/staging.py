"""The Zoo's screens in a chosen position."""

from attrs import evolve

from tests.support.tab import Tab


def solo_on(board=None, **changes):
    """A solo in which the player has just taken a tile, then with this board or these changes."""
    tab = Tab("?game=zoo&humans=1&seed=1")
    tab.click("market-1")
    table = tab.session.table
    board = evolve(board or table.match.state.boards[0], **changes)
    table.match = evolve(table.match, state=evolve(table.match.state, boards=(board,)))
    table.refresh()
    return tab


def holding(tile):
    return solo_on(hand=tile)
