"""The tap that starts a turn, and the turn that ends by itself."""

from gamenight.engine.game import CHANCE
from gamenight.engine.seats import Seat
from gamenight.games.hunt.screens.auto_end import MOMENT
from tests.games.hunt.screens.tables import Screen, last_move, opened, rolled

USELESS = "1 1 3 3"
"""Without superpowers: heroes stand on both discs, and they do not touch."""


def against_a_bot(match):
    return match.reseated((Seat(), Seat(bot="easy")))


def test_the_dice_stay_unseen_until_the_player_taps_in_each_turn():
    tab = opened(against_a_bot(rolled("4 5 6 2")), guided=True, address="")
    for _ in range(2):
        assert tab.next_hint() == "roll"
        assert not tab.has("die-0")
        assert tab.device.focused != "roll"  # it may be in a dialog, or in an embed's article
        assert "Your turn! Tap the dice" in tab.text
        tab.click("roll")
        assert tab.device.sounds[-1] == "dice"
        turn = tab.match.state.turns
        while tab.match.state.turns == turn:
            tab.click(tab.next_hint())


def test_a_repeat_of_the_tap_cannot_spend_a_die():
    assert {f"die-{n}" for n in range(4)} <= set(Screen(rolled("4 5 6 2")).having("data-final"))


def test_undoing_the_first_step_does_not_hide_the_dice_again():
    tab = opened(against_a_bot(rolled("4 5 6 2", "step 4")), address="")
    tab.click("undo")
    assert tab.has("die-0")


def test_the_second_person_at_a_device_taps_once():
    tab = opened(rolled("1 3 5 6"), address="")
    tab.click("roll", "end-turn", "roll")
    assert tab.has("die-0")


def test_nothing_waits_for_a_tap_or_a_timer_at_an_instant_pace():
    tab = opened(rolled(USELESS, powers=False))
    tab.wait(10 * MOMENT)
    assert tab.has("die-0")
    assert tab.match.event.actor == CHANCE


def test_a_turn_without_a_usable_die_ends_a_moment_after_the_roll():
    tab = opened(against_a_bot(rolled(USELESS, powers=False)), address="")
    tab.wait(10 * MOMENT)
    tab.click("roll")
    tab.wait(MOMENT - 0.1)
    assert last_move(tab) == f"roll {USELESS}"
    assert "the turn ends" in tab.text
    tab.wait(0.2)
    assert tab.match.state.turns == 2


def test_a_turn_with_a_usable_die_waits():
    tab = opened(rolled("4 5 6 2"), address="")
    tab.click("roll")
    tab.wait(10 * MOMENT)
    assert tab.has("die-0")


def test_an_end_that_was_taken_back_is_left_to_the_player():
    tab = opened(rolled(USELESS, powers=False), address="")
    tab.click("roll")
    tab.wait(MOMENT)
    assert "Your turn, Blue!" in tab.text
    tab.click("undo")
    tab.wait(10 * MOMENT)
    assert tab.has("die-0")


def test_a_tab_that_only_follows_ends_no_turn():
    screen = Screen(rolled(USELESS, powers=False), following=True)
    screen.device.clock.wait(10 * MOMENT)
    assert not screen.played
