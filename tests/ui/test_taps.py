import pytest

from gamenight.ui.taps import Tap, TapGuard

FIRST = Tap(1000, (200, 500), "end", position=7, final=True)


def after_first(**changes):
    guard = TapGuard()
    assert guard.allows(FIRST)
    return guard, FIRST._replace(**{"position": 8, "time": 1450, **changes})


@pytest.mark.parametrize("gap", [100, 450, 700])
@pytest.mark.parametrize("changes", [{}, {"control": "pile-3", "position": 7, "spot": (215, 480)}])
def test_a_final_step_that_has_just_appeared_under_the_finger_does_not_fire(gap, changes):
    guard, second = after_first(time=1000 + gap, **changes)
    assert not guard.allows(second)


@pytest.mark.parametrize(
    "changes",
    [{"spot": (300, 500)}, {"final": False}, {"time": 1900}, {"position": 7}],
    ids=["elsewhere", "undoable", "later", "confirming the same step"],
)
def test_deliberate_play_is_not_held_up(changes):
    guard, second = after_first(**changes)
    assert guard.allows(second)


def test_tapping_on_gets_through():
    guard, second = after_first()
    assert [guard.allows(second._replace(time=time)) for time in (1450, 1900)] == [False, True]


def test_a_double_click_makes_one_move_even_if_that_can_be_undone():
    guard, second = after_first(time=1200, final=False, double=True)
    assert not guard.allows(second)
    assert guard.allows(second._replace(position=7))
