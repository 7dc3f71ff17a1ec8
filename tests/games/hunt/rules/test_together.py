"""Together (H15), and the options that come with it."""

from pathlib import Path

import pytest

from gamenight.engine.game import CHANCE
from gamenight.engine.match import RESIGN
from gamenight.engine.record import pack_record, read_record, write_record
from gamenight.engine.refusal import BadSetup
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.candle import MARKS
from gamenight.games.hunt.rules.moves import EndTurn, Relocate, Ride
from gamenight.games.hunt.rules.state import Acting
from gamenight.games.registry import game_named
from tests.games.hunt.positions import COLUMN, new_match, play, refusal, standing_on, together

GOLDEN = Path(__file__).parents[3] / "samples" / "hunt-together-record.json"
NEAR = {"discs": COLUMN, "treasure": (3000, 2900)}
"""Disc 6 touches the treasure."""


def test_a_hero_at_the_treasure_leaves_its_disc_and_the_turn_goes_on():
    state = play(together((6, 6, 1, 2), (5, 4), **NEAR), "step 6")
    assert standing_on(state) == (None, 4)
    assert isinstance(state.phase, Acting)
    assert play(state, "relocate 6 against 4 at 90").table.centre(6) == (3500, 4500)


def test_a_hero_gets_home_in_anothers_turn():
    state = play(together((2, 2, 2, 1), (1, 3), **NEAR), "ride 3 against 6 at 60")
    assert standing_on(state) == (1, None)


def test_a_player_who_is_home_cannot_step_but_relocates_and_gives_rides():
    state = together((5, 5, 5, 3), (None, 4), **NEAR)
    assert refusal(state, "step 5").rule == "H15"
    assert refusal(state, "hop 4 to 5").rule == "H13"
    assert {type(move) for move in GAME.moves(state, 0)} == {Relocate, Ride, EndTurn}


def test_all_win_when_the_last_hero_is_home():
    state = play(together((6, 1, 1, 2), (5, None, None), candle=1, **NEAR), "step 6")
    assert GAME.actors(state) == ()
    assert GAME.winners(state, (0, 1, 2)) == (0, 1, 2)


def test_the_candle_loses_a_mark_after_each_round_and_then_nobody_wins():
    state, left = together((1, 2, 3, 4), (None, 2), candle=2), []
    for move in ("end", "roll 1 2 3 4") * 3 + ("end",):
        state = play(state, move)
        left.append(state.marks_left)
    assert left == [2, 2, 1, 1, 1, 1, 0]
    assert GAME.actors(state) == GAME.winners(state, (0, 1)) == ()


@pytest.mark.parametrize("seats", [2, 3])
def test_a_resignation_ends_the_game_with_no_winners(seats):
    match = new_match(seats, together=True).settle(1).play(1, RESIGN)
    assert match.result.winners == ()


@pytest.mark.parametrize(("seats", "powers"), MARKS)
def test_the_record_holds_the_candle_that_was_tuned_for_the_game(seats, powers):
    for length, marks in MARKS[seats, powers].items():
        match = new_match(seats, together=True, powers=powers, length=length).settle(1)
        assert f"* candle {marks}" in pack_record(match)["log"]


def laid_by_hand(treasure):
    state = new_match(together=True, quick=False, obstacles=0).state
    return play(state, "discs 1 2 3 4 5 6", "roll 6 1", treasure, "hero blue 3", "hero red 1")


def test_a_nearer_treasure_gets_a_shorter_candle():
    near, far = (GAME.draw(laid_by_hand(f"treasure 3000,{y}"), None) for y in (3800, 1900))
    assert near.marks < MARKS[2, True]["medium"] <= far.marks


@pytest.mark.parametrize("move", ["candle 0", "candle 100", "roll 1 2 3 4"])
def test_the_first_roll_waits_for_a_sound_candle(move):
    assert refusal(laid_by_hand("treasure 3000,2334"), move).rule == "H15"


def test_a_quick_start_gives_each_seat_its_picked_hero_and_the_others_spare_ones():
    state = new_match(3, heroes=["green", "orange"]).settle(1).state
    assert [hero.colour for hero in state.heroes] == ["green", "orange", "red"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("heroes", ["red", "red"]),
        ("heroes", ["gold"]),
        ("heroes", [[]]),
        ("children", [3]),
        ("children", [True]),
        ("together", 1),
    ],
)
def test_a_bad_option_is_refused_by_name(name, value):
    with pytest.raises(BadSetup, match=name):
        new_match(**{name: value})


def test_the_golden_record_replays_to_a_shared_win():
    text = GOLDEN.read_text(encoding="utf-8")
    match = read_record(text, game_named)
    assert write_record(match) == text
    assert match.result.winners == (0, 1, 2)
    helped = (m for m in match.lasting() if m.event.actor != CHANCE and m.event.move != "end")
    assert any(m.previous.state.is_home(m.event.actor) for m in helped)
