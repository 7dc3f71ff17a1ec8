import re

import pytest

from gamenight.games.hunt.screens import SCREENS
from gamenight.ports.motion import Fly, Tumble, Walk
from tests.games.hunt.screens.tables import Screen, played, rolled
from tests.support.tab import Tab


def watched(match, *moves):
    screen = Screen(match, moves=())
    screen.show(played(match, *moves), moves=())
    return screen


@pytest.mark.parametrize(
    ("moves", "sound"),
    [
        (["step 4"], "hop"),
        (["relocate 4 against 6 at 0"], "slide"),
        (["hop 1 to 2"], "power"),
        (["ride 1 against 6 at 0"], "power"),
        (["end", "roll 1 2 3 4"], "dice"),
    ],
)
def test_each_event_has_its_sound(moves, sound):
    assert watched(rolled("4 4 4 6"), *moves).device.sounds == [sound]


def test_all_four_dice_tumble_after_a_roll():
    screen = watched(rolled("4 4 4 6"), "end", "roll 1 2 3 4")
    tumbling = [motion.id for motion in screen.device.motions if isinstance(motion, Tumble)]
    assert len(tumbling) == 4
    assert set(tumbling) <= set(screen.having("id"))


def test_both_heroes_hop_when_they_change_places_and_a_watcher_sees_the_trail():
    screen = watched(rolled("2 4 4 6", seats=3), "step 2")
    racing = {motion.id for motion in screen.device.motions if isinstance(motion, Fly)}
    assert racing == {f"racer-{seat}" for seat in range(3)}
    hopping = [motion.id for motion in screen.device.motions if isinstance(motion, Walk)]
    assert hopping == ["doll-0", "doll-2"]
    assert "leg trail" in screen.html


def test_the_race_strip_orders_the_heroes_and_crowns_only_a_leader():
    screen = Screen(rolled("4 6 1 3", seats=3))
    assert "#crown" not in screen.html
    screen.show(rolled("4 6 1 3", "step 4", seats=3))
    racers = screen.html.partition('class="racers"')[2].partition("</ol>")[0].split("<li")[1:]
    assert ["#crown" in racer for racer in racers] == [True, False, False]
    assert re.findall(r"--place:(\d)", screen.html) == ["2", "0", "1"]


def test_the_end_screen_waits_for_the_winning_move_unless_it_is_asked_for():
    def won():
        tab = Tab("?game=hunt&bots=easy&hints=1&seed=1")
        while not tab.match.result:
            if gold := tab.having("data-hint"):
                tab.click(*gold)
            else:
                tab.device.clock.step()
        return tab

    tab = won()
    assert not tab.has("ending")
    tab.wait(SCREENS.finale)
    assert tab.has("ending")

    tab = won()
    tab.click("show-result", "ending-close")
    tab.wait(SCREENS.finale)
    assert not tab.has("ending")
