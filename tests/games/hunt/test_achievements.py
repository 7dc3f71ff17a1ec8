from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.hunt.achievements import PROGRESS
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.state import Acting, Hero, Won


def rolled(*faces, **options):
    """Seat 0 is on disc 1 and seat 1 on disc 2. The rows are 1, 2, 3, then 4, 5, then 6."""
    match = Match.start(GAME, [Seat()] * 2, options).play(-1, "discs 1 2 3 4 5 6").settle(1)
    heroes = (Hero("red", 1), Hero("blue", 2))
    state = evolve(match.state, heroes=heroes, phase=Acting(0, Dice(faces)))
    return evolve(match, state=state, actors=(0,))


def facts(match, *moves, seat=0):
    for move in moves:
        match = match.play(0, move)
    return {name: count for name, count in PROGRESS.facts(match, seat).items() if count}


def first(match, word):
    return next(str(move) for move in match.moves(0) if str(move).startswith(word))


def won(match):
    return evolve(match, state=evolve(match.state, phase=Won(0)), actors=())


def test_four_steps_are_a_stride_and_a_full_turn_and_one_of_them_a_shove():
    steps = ("step 2", "step 4", "step 5", "step 6")
    assert facts(rolled(2, 4, 5, 6), *steps) == {
        "steps": 4,
        "stride": 4,
        "full_turns": 1,
        "shoves": 1,
    }
    assert facts(rolled(2, 4, 5, 6), *steps, seat=1) == {}


def test_a_move_that_is_taken_back_does_not_count():
    assert facts(rolled(2, 4, 5, 6), "step 2", "undo", "step 4") == {"steps": 1, "stride": 1}


def test_each_power_and_a_relocation_count_under_their_own_names():
    match = rolled(3, 3, 3, 3)
    assert facts(match, first(match, "relocate")) == {"laid": 1}
    assert facts(match, first(match, "hop")) == {"hops": 1, "powers": 1}
    assert facts(match, first(match, "ride")) == {"rides": 1, "powers": 1}
    assert facts(match, first(match, "swap")) == {"swaps": 1, "powers": 1, "full_turns": 1}


def test_reaching_the_treasure_says_how():
    plain, hard = rolled(3, 3, 1, 1), rolled(1, 2, 3, 4, length="long", obstacles=6)
    assert facts(won(plain)) == {"treasures": 1, "on_foot": 1}
    assert "on_foot" not in facts(won(plain.play(0, first(plain, "hop"))))
    assert facts(won(hard)) == {"treasures": 1, "on_foot": 1, "far": 1, "cluttered": 1}


def test_a_rivals_resignation_is_no_treasure():
    assert facts(rolled(1, 2, 3, 4).play(1, "resign")) == {}
    assert facts(Match.start(GAME, [Seat()] * 2).play(1, "resign")) == {}
