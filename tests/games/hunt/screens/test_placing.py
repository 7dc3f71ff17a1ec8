from tests.games.hunt.screens.gestures import drag, press, tap
from tests.games.hunt.screens.tables import last_move, laying, opened

TREASURE = "treasure 3000,2334"


def test_the_roll_for_first_player_shows():
    assert "Rolled 6 for first player" in opened(laying()).html


def test_the_treasure_shows_its_distance_and_the_expected_length():
    tab = opened(laying())
    tap(tab, (3000, 3334))  # 45 cm from the centre of the tip, so 40 cm from edge to edge
    assert "40 cm 8–16 minutes" in tab.text
    tab.click("place")
    assert last_move(tab) == "treasure 3000,3334"


def test_a_treasure_that_is_dropped_too_near_snaps_into_the_band():
    tab = opened(laying())
    drag(tab, (3000, 2334), (3000, 6000))
    assert "35 cm" in tab.text
    tab.click("place")
    assert tab.match.state.table.treasure is not None


def test_an_obstacle_is_picked_turned_and_placed_by_keys():
    tab = opened(laying(TREASURE))
    tab.click("obstacle-car")
    tap(tab, (2000, 5000))
    press(tab, "hunt", "r", "r")
    tab.click("turn-left")
    press(tab, "draft", "ArrowRight", "ArrowUp", "Enter")
    assert last_move(tab) == "obstacle car 2100,4900 at 15"
    assert not tab.has("obstacle-car")


def test_an_obstacle_that_is_dragged_by_its_end_does_not_jump():
    tab = opened(laying(TREASURE))
    tab.click("obstacle-ruler")
    tap(tab, (2000, 6000))
    drag(tab, (3200, 6000), (3500, 4000))
    tab.click("place")
    assert last_move(tab) == "obstacle ruler 2300,4000 at 0"


def test_an_obstacle_that_closes_the_way_is_refused():
    wall = ("obstacle ruler 1600,5000 at 0", "obstacle marker 4000,5000 at 0")
    tab = opened(laying(TREASURE, *wall))
    tab.click("obstacle-lid")
    tap(tab, (5300, 5000))
    assert "no way to the treasure" in tab.text
    tab.click("place")
    assert last_move(tab) == wall[-1]


def test_the_gold_control_brings_a_moved_piece_back_to_the_advised_place():
    tab = opened(laying(TREASURE), guided=True)
    assert tab.next_hint() == "place"
    press(tab, "draft", "ArrowLeft")
    tab.click(tab.next_hint())
    assert tab.next_hint() == "place"


def test_a_hero_is_picked_and_starts_only_in_the_first_row():
    tab = opened(laying(TREASURE, obstacles=0))
    tab.click("hero-pink", "disc-6")
    assert "the three nearest discs" in tab.text
    tab.click("disc-2")
    assert last_move(tab) == "hero pink 2"
    assert not tab.has("hero-pink")
