import re

import pytest

from gamenight.games.hunt.rules.editions import TRIANGLE
from gamenight.games.hunt.rules.placing import spots
from tests.games.hunt.screens.gestures import drag, press, tap, touch
from tests.games.hunt.screens.tables import last_move, opened, rolled

ONE, TWO, THREE, FOUR, FIVE, SIX = TRIANGLE
AHEAD = (SIX[0], SIX[1] - 500)


def test_one_tap_steps_onto_a_disc_ahead_and_spends_its_die():
    tab = opened(rolled("4 5 6 2"))
    tab.click("disc-4")
    assert last_move(tab) == "step 4"
    assert "This 4 is spent" in tab.html
    assert tab.device.sounds[-1] == "hop"


def test_a_disc_behind_is_picked_up_first_and_stepped_on_by_a_second_tap():
    tab = opened(rolled("4 1 6 2", "step 4"))
    tab.click("disc-1")
    assert (last_move(tab), tab.device.focused) == ("step 4", "spot")
    tab.click("disc-1")
    assert last_move(tab) == "step 1"


def test_a_die_picks_up_a_disc_that_a_tap_would_step_on():
    tab = opened(rolled("4 5 6 2"))
    tab.click("die-0")
    tap(tab, (AHEAD[0] + 20, AHEAD[1] - 200))
    assert last_move(tab) == "relocate 4 against 6 at 0"


def test_a_dragged_disc_shows_what_it_will_touch_and_snaps_there():
    tab = opened(rolled("4 5 6 2"))
    drag(tab, FIVE, (AHEAD[0] + 20, AHEAD[1] - 200), finish=None)
    assert "Lay disc 5 against disc 6 at 0°. It will touch 6" in tab.html
    drag(tab, FIVE, (AHEAD[0] + 20, AHEAD[1] - 200))
    assert last_move(tab) == "relocate 5 against 6 at 0"


def test_a_drag_only_shifts_what_is_drawn_until_the_disc_would_touch_something_else():
    tab, (x, y) = opened(rolled("4 5 6 2")), AHEAD
    drag(tab, FIVE, (x, y - 100), finish=None)
    touch(tab, "move", (x + 150, y - 100))
    assert not tab.device.patches
    assert {id for id, _ in tab.device.adjusted} == {"in-hand", "at-spot", "contact-0"}
    for (id, attribute), value in tab.device.adjusted.items():
        assert f'{attribute}="{value}"' in re.search(f'<[^>]* id="{id}"[^>]*>', tab.html)[0]
    touch(tab, "move", (x, y - 2000))
    assert [patch.attributes["id"] for patch in tab.device.patches] == ["contacts", "dragged"]


def test_a_tap_that_misses_its_spot_and_hits_a_neighbour_makes_no_move():
    tab = opened(rolled("4 5 5 6"))
    tab.click("disc-6", "disc-4", "disc-2")
    assert last_move(tab) == "roll 4 5 5 6"


def test_a_cancelled_drag_makes_no_move():
    tab = opened(rolled("4 5 6 2"))
    drag(tab, FIVE, AHEAD, finish="cancel")
    assert last_move(tab) == "roll 4 5 6 2"


@pytest.mark.parametrize("key", ["Escape", "4"])
def test_a_key_during_a_drag_ends_it(key):
    tab = opened(rolled("4 5 6 2"))
    drag(tab, FIVE, AHEAD, finish=None)
    press(tab, "hunt", key)
    touch(tab, "move", AHEAD)
    touch(tab, "up", AHEAD)
    assert last_move(tab) == "roll 4 5 6 2"
    assert not tab.has("toast")


def test_dragging_the_hero_steps():
    tab = opened(rolled("2 5 6 3"))
    drag(tab, ONE, TWO)
    assert last_move(tab) == "step 2"


@pytest.mark.parametrize(
    ("start", "end", "reason"),
    [
        (FIVE, (3000, 5000), "There is no contact"),
        (FIVE, (100, 5000), "off the table"),
        (FIVE, (3000, 2334), "may not overlap"),
        (FOUR, AHEAD, "No unused die shows 4"),
        (THREE, AHEAD, "A hero stands on disc 3"),
        (ONE, AHEAD, "only onto a touching disc"),
    ],
)
def test_a_refused_drag_says_why(start, end, reason):
    tab = opened(rolled("2 5 6 3"))
    drag(tab, start, end)
    assert reason in tab.text
    assert last_move(tab) == "roll 2 5 6 3"


@pytest.mark.parametrize(
    ("control", "reason"),
    [
        ("disc-2", "No unused die shows 2"),
        ("disc-3", "it does not touch yours"),
        ("die-0", "You stand on disc 1"),
        ("power-ride", "takes 3 equal dice"),
        ("table", "Tap a disc or a die first"),
    ],
)
def test_a_tap_that_can_do_nothing_says_why(control, reason):
    tab = opened(rolled("1 3 5 6"))
    assert control not in tab.having("data-move")
    tab.click(control)
    assert reason in tab.text


def test_the_arrow_keys_reach_every_spot():
    match = rolled("4 5 6 2")
    tab, seen = opened(match), set()
    press(tab, "hunt", "5")
    legal = list(spots(match.state.table, 5))
    for _ in legal:
        press(tab, "spot", "ArrowRight")
        seen.add(tab.html.partition("Lay disc 5 ")[2].partition("°")[0])
    assert seen == {f"against disc {spot.anchor} at {spot.direction * 15}" for spot in legal}


def test_escape_puts_a_disc_back():
    tab = opened(rolled("4 5 6 2"))
    tab.click("disc-5")
    press(tab, "hunt", "Escape")
    assert not tab.has("spot")


@pytest.mark.parametrize(
    ("faces", "lit"),
    [
        ("1 2 3 4", []),
        ("5 5 1 2", ["hop"]),
        ("5 5 5 2", ["hop", "ride"]),
        ("5 5 5 5", ["hop", "ride", "swap"]),
    ],
)
def test_superpowers_light_up_when_the_roll_allows_them(faces, lit):
    usable = opened(rolled(faces)).having("data-move")
    assert [name[6:] for name in usable if name.startswith("power-")] == lit


def test_a_tap_on_a_neighbour_without_its_die_hops():
    tab = opened(rolled("1 1 3 3"))
    tab.click("disc-4")
    assert last_move(tab) == "hop 1 to 4"


def test_a_ride_carries_a_rival():
    tab = opened(rolled("5 5 5 2"))
    tab.click("power-ride", "disc-3", "spot-6-0")
    assert last_move(tab) == "ride 3 against 6 at 0"


def test_a_roll_with_nothing_to_do_says_so():
    tab = opened(rolled("1 1 3 3", powers=False))
    assert "This roll can do nothing" in tab.text
    assert not tab.has("power-hop")
    assert tab.having("data-move") == ["end-turn"]


def test_undo_goes_back_to_the_roll_and_no_further():
    match = rolled("4 5 6 2")
    tab = opened(match)
    tab.click("disc-4", "disc-6", "undo", "undo")
    assert tab.match.state == match.state
    assert ("undo", "click") not in tab.handlers


def test_a_late_click_on_an_earlier_position_makes_no_move():
    tab = opened(rolled("4 5 6 2"))
    late = tab.handlers["end-turn", "click"]
    tab.click("disc-4")
    late()
    assert last_move(tab) == "step 4"
