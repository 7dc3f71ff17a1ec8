import pytest

from gamenight.ui.html import Pointer
from tests.games.zoo.positions import tile
from tests.games.zoo.screens.staging import holding, solo_on


def drag(tab, over, source="hand", last="up", far=90):
    for phase, x in (("down", 5), ("move", 5 + far), (last, 5 + far)):
        tab.fire(f"tile-{source}", "pointer", Pointer(phase, x, 5, over=over))


@pytest.mark.parametrize(
    ("over", "move"),
    [("cell-7", "place hand b2"), ("store", "store hand"), ("discard", "discard hand")],
)
def test_a_tile_is_played_where_it_is_dropped(over, move):
    tab = holding(tile("sand"))
    assert over in tab.having("data-drop")
    drag(tab, over)
    assert tab.match.event.move == move


def test_a_carried_tile_follows_the_pointer_and_shows_what_it_would_fire():
    tab = holding(tile("sand"))
    drag(tab, "cell-7", last="move")
    assert "translate:90px 0px" in tab.html and "On b2 it gives you an arrow." in tab.text


@pytest.mark.parametrize("how", [{"over": ""}, {"last": "cancel"}, {"far": 3}])
def test_a_tile_stays_if_it_is_dropped_nowhere_or_barely_moved(how):
    tab = holding(tile("sand"))
    ply = tab.ply
    drag(tab, **{"over": "cell-7", **how})
    assert tab.ply == ply and "carried" not in tab.html


def test_a_dropped_slashed_tile_asks_for_its_half_even_from_the_store():
    tab = solo_on(store=(tile("sand:arrow/plus"),))
    drag(tab, "cell-0", source="store1")
    tab.click("half-plus")
    assert tab.match.event.move == "place store1 a1 plus"
