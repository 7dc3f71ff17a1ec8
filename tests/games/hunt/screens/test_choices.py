import pytest

from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import NUMBERS
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Relocate, Ride, Swap
from gamenight.games.hunt.screens.choices import NOTHING, Choices, Selection, power_id
from tests.games.hunt.screens.tables import rolled

POWERS = {power_id(power): power for power in (Hop, Ride, Swap)}


def every_pick(choices):
    picks, fresh = set(), {NOTHING}
    while fresh:
        picks |= fresh
        taps = [choices.tap_disc(held, disc) for held in fresh for disc in NUMBERS]
        taps += [choices.tap_die(held, face) for held in fresh for face in NUMBERS]
        taps += [choices.tap_power(held, power) for held in fresh for power in POWERS.values()]
        fresh = {tap for tap in taps if isinstance(tap, Selection)} - picks
    return picks


def follow_gold(choices, held, move, in_view):
    for _ in range(5):
        control = choices.next_tap(held, move, in_view)
        kind, _, number = control.partition("-")
        if control == "end-turn":
            return EndTurn()
        if control == "spot":
            assert choices.carries(held)
            return (held.power or Relocate)(held.disc, move.anchor, move.direction)
        if kind == "power":
            held = choices.tap_power(held, POWERS[control])
        else:
            held = (choices.tap_disc if kind == "disc" else choices.tap_die)(held, int(number))
        if not isinstance(held, Selection):
            return held
    raise AssertionError(f"the gold control goes round in circles before {move}")


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("faces", ["2 4 5 6", "4 4 2 2", "2 2 2 6", "4 4 4 4"])
@pytest.mark.parametrize("in_view", [NUMBERS, ()])
def test_the_gold_control_leads_to_any_move_whatever_is_picked(seats, faces, in_view):
    match = rolled(faces, seats=seats)
    state, moves = match.state, match.moves(0)
    choices = Choices(state, 0, moves)
    for move in {
        (type(m), getattr(m, "start", 0), getattr(m, "disc", 0)): m for m in moves
    }.values():
        for held in every_pick(choices):
            made = follow_gold(choices, held, move, in_view)
            assert GAME.apply(state, 0, made) == GAME.apply(state, 0, move), (held, move)
