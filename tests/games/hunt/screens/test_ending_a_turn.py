"""Ending a turn: the question before it, the steps that are final, and the tap to roll."""

import re
from functools import partial

import pytest

from gamenight.engine.bot import Plan, Step
from gamenight.games.hunt.rules.moves import EndTurn, StepTo
from gamenight.games.hunt.rules.state import Won
from gamenight.games.hunt.rules.turn import act, actions
from gamenight.games.hunt.screens.outlook import can_advance, ends_the_game
from tests.games.hunt.positions import COLUMN, position
from tests.games.hunt.screens.tables import Screen, laying, opened, rolled

PIECES = {*(f"disc-{n}" for n in range(1, 7)), *(f"die-{n}" for n in range(4))}


def test_ending_asks_first_while_a_die_leads_forward():
    screen = Screen(rolled("4 5 6 2"))
    screen.click("end-turn")
    assert not screen.played
    assert "End the turn anyway?" in screen.html
    assert screen.device.focused == "keep-playing"
    screen.click("end-turn")
    assert screen.played == [EndTurn()]


@pytest.mark.parametrize(
    "answer",
    [("keep-playing", "click"), ("table", "click"), ("die-2", "click"), ("hunt", "key", "Escape")],
)
def test_anything_else_withdraws_the_question(answer):
    screen = Screen(rolled("4 5 6 2"))
    screen.click("end-turn")
    screen.fire(*answer)
    assert "anyway" not in screen.html
    screen.click("end-turn")
    assert not screen.played


@pytest.mark.parametrize(
    ("faces", "given"),
    [
        ("1 3 5 6", {}),
        ("4 5 6 2", {"instant": True}),
        ("4 5 6 2", {"hint": Plan((Step(EndTurn()),))}),
    ],
)
def test_ending_does_not_ask_without_a_way_forward_or_at_once_or_when_advised(faces, given):
    screen = Screen(rolled(faces), **given)
    screen.click("end-turn")
    assert screen.played == [EndTurn()]


def test_the_hint_leads_out_of_the_question():
    screen = Screen(rolled("4 5 6 2"), hint=Plan((Step(StepTo(4)),)))
    screen.click("end-turn")
    assert screen.having("data-hint") == ["keep-playing"]
    screen.click("keep-playing")
    assert screen.having("data-hint") == ["disc-4"]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (position((4, 1, 3, 6), (1, 3)), True),  # a step
        (position((2, 5, 1, 3), (1, 3)), True),  # a step aside, and then one ahead
        (position((2, 2, 1, 3), (6, 1), COLUMN, powers=False), True),  # a disc laid and stepped on
        (position((2, 1, 1, 3), (6, 1), COLUMN), True),  # a disc laid and hopped on
        (position((6, 6, 6, 4), (1, 6), ((3000, 8000), *COLUMN[1:])), True),  # a Ride
        (position((2, 1, 1, 3), (6, 1), COLUMN, powers=False), False),
        (position((5, 4, 3, 2), (6, 1), COLUMN), False),  # only steps back
    ],
)
def test_what_counts_as_a_way_forward(state, expected):
    assert can_advance(state, state.phase) == expected


@pytest.mark.parametrize("roll", [(6, 6, 6, 6), (6, 4, 4, 2)])
@pytest.mark.parametrize("heroes", [(5, 4), (4, 5, 3)])
def test_a_move_is_taken_for_the_last_exactly_if_it_ends_the_game(roll, heroes):
    state = position(roll, heroes, COLUMN, treasure=(3000, 2900))
    for action in actions(state, state.phase):
        ended = isinstance(act(state, state.phase, action).phase, Won)
        assert ends_the_game(state, action) == ended, action


def test_only_steps_that_cannot_be_undone_are_marked_final():
    assert Screen(rolled("4 5 6 2", "step 4")).having("data-final") == ["end-turn"]
    assert Screen(laying()).having("data-final") == ["place"]
    heroes = Screen(laying("treasure 3000,2334", obstacles=0))
    assert heroes.having("data-final") == ["disc-1", "disc-2", "disc-3"]
    last_step = position((6, 1, 2, 3), (5, 1), COLUMN, (3000, 2900))
    winning = Screen(rolled("4 5 6 2"), view=last_step, instant=True)
    assert winning.having("data-final") == ["disc-6", "end-turn"]


@pytest.mark.parametrize(("children", "guarded"), [([], {"disc-4"}), ([0], PIECES)])
def test_a_repeated_tap_is_ignored_after_a_step_and_on_all_of_a_childs_pieces(children, guarded):
    tab = opened(rolled("4 5 6 2", children=children))
    tab.click("disc-4")
    assert set(tab.having("data-final")) == {*guarded, "end-turn"}


def test_a_turn_that_used_every_die_does_not_end_with_a_complaint():
    screen = Screen(rolled("4 5 6 2", "step 2", "step 4", "step 5", "step 6"))
    assert "You used every die" in screen.html


def test_two_people_can_take_an_end_back_until_the_next_one_rolls():
    tab = opened(rolled("1 3 5 6"), address="")
    tab.click("roll", "end-turn", "undo")
    assert tab.has("die-0")
    tab.click("end-turn")
    assert tab.match.state.turns == 1
    tab.click("roll")
    assert (tab.match.state.turns, tab.match.actors) == (2, (1,))


@pytest.mark.parametrize("guided", [False, True])
def test_a_held_end_shows_the_next_hero_and_a_control_to_roll(guided):
    calls = []
    held, undo = partial(calls.append, "roll"), partial(calls.append, "undo")
    screen = Screen(rolled("4 5 6 2"), moves=(), held=held, undo=undo, guided=guided)
    assert "Your turn, Blue!" in screen.html
    assert re.search(r'id="in-turn"[^>]*><use href="[^"]*#hero-blue-cheer"', screen.html)
    assert screen.having("data-move") == screen.having("data-final") == ["roll"]
    assert screen.having("data-hint") == ["roll"] * guided
    screen.click("undo", "roll")
    assert calls == ["undo", "roll"]
