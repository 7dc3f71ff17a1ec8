from math import dist
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT, Plan, Step
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Acting, Won
from gamenight.games.hunt.rules.words import HERO_NAMES
from tests.games.hunt.bot.rolls import winning_rolls
from tests.games.hunt.positions import COLUMN, new_match, play, position, turns_of


def cm(state, disc):
    """Without obstacles the way is straight, so a ruler checks every figure."""
    return dist(state.table.centre(disc), state.table.treasure) / 100


def check(reason, before, after, seat, later):
    says, values = reason.template, dict(reason.values)
    disc, own = values.get("disc"), after.disc_of(seat)
    named = [
        s for s, hero in enumerate(before.heroes) if HERO_NAMES[hero.colour] == values.get("hero")
    ]
    figure = pytest.approx(values.get("cm", 0), abs=0.52)
    if "reaches the treasure" in says:
        assert after.phase == Won(seat)
    elif "shorter" in says:
        assert cm(before, before.disc_of(seat)) - cm(after, own) == figure
    elif "longer" in says:
        assert cm(after, after.disc_of(*named)) - cm(before, before.disc_of(*named)) == figure
    elif "onto it" in says or "can go on" in says:
        assert isinstance(later[0], StepTo | Hop)
        assert play(after, later[0]).disc_of(seat) == disc
    elif "ride past" in says:
        assert (type(later[0]), later[0].disc, later[0].anchor) == (Ride, own, disc)
    elif "can take your hero to the treasure" in says:
        assert play(after, *later).phase == Won(seat)
    elif "laid against it" in says:
        assert (values["other"], disc) in [(m.disc, m.anchor) for m in later if type(m) is Relocate]
    elif "frees" in says:
        assert (before.seat_on(disc), after.seat_on(disc)) == (seat, None)
    elif "away from a rival" in says:
        theirs = before.disc_of(*named)
        assert before.table.touch(disc, theirs) > after.table.touch(disc, theirs)
    elif "touches yours" in says:
        assert after.table.touch(disc, own)
        assert "cm" not in values or cm(after, own) - cm(after, disc) == figure
    elif "cm back" in says:
        assert cm(after, disc) - cm(before, disc) == figure
    elif "afresh" in says:
        assert cm(after, own) - 6.59 == figure
    elif "fewer rolls" in says:
        assert winning_rolls(after, after.after(seat)) < winning_rolls(before, after.after(seat))
    elif "are spent" in says:
        assert not before.phase.dice.left
    elif "unused dice" in says:
        assert (GAME.moves(before, seat) == [EndTurn()]) == ("can do nothing" in says)
    else:
        assert "out of the way" in says or "other discs" in says
        assert before.table != after.table or before.heroes != after.heroes


def test_every_step_of_a_hint_has_reasons_that_are_true():
    kinds = set()
    for seed in range(4):
        start = new_match(2 + seed % 2, obstacles=0, length="short").settle(seed).state
        for state, plan in turns_of(start, BOT, HINT, seed):
            seat, moves = state.phase.seat, [step.move for step in plan.steps]
            for index, step in enumerate(plan.steps):
                before, state = state, play(state, step.move)
                assert step.reasons
                assert step.rule
                for reason in step.reasons:
                    check(reason, before, state, seat, moves[index + 1 :])
                    kinds.add(reason.template)
    assert len(kinds) >= 12


def test_taking_a_rivals_winning_disc_says_so():
    discs = (*COLUMN[:5], (3000, 3400))
    state = position((6, 1, 3, 4), (1, 5), discs, treasure=(3000, 2800), powers=False)
    step = BOT.plan(state, 0, HINT, Random(1), first=Relocate(6, 1, 12)).steps[0]
    assert [str(reason) for reason in step.reasons] == [
        "This leaves the next player fewer rolls that win at once.",
        "This takes disc 6 away from a rival: blue matryoshka.",
        "Disc 6 goes 31 cm back, where it is less of a road for a rival.",
    ]


def test_each_step_of_the_set_up_has_a_reason():
    match, rules = new_match(quick=False, obstacles=1).settle(1), []
    while not isinstance(match.state.phase, Acting):
        (step,) = BOT.plan(match.state, *match.actors, HINT, Random(1)).steps
        assert step.reasons
        rules.append(step.rule)
        match = match.play(*match.actors, str(step.move)).settle(1)
    assert rules == ["H6", "H7", "H8", "H8"]


def test_a_hint_to_move_a_disc_that_could_be_stepped_on_names_the_move_first():
    state = position((2, 2, 5, 5), (1, 6), (COLUMN[1], COLUMN[0], *COLUMN[2:]), powers=False)
    step = BOT.plan(state, 0, HINT, Random(1), first=Relocate(2, 1, 4)).steps[0]
    assert str(step.reasons[0]) == "Move disc 2 first, and only then take your hero onto it."


def test_a_hint_is_the_same_whatever_the_seed():
    state = new_match(quick=False).settle(1).state
    assert len({BOT.plan(state, state.phase.seat, HINT, Random(seed)) for seed in range(3)}) == 1


def test_a_move_that_does_the_same_as_the_advised_one_follows_the_plan():
    # The heroes on the base touch, so either may be named first in a Hop that exchanges them.
    match = evolve(new_match().settle(1), state=position((5, 5, 4, 6), (1, 2)), actors=(0,))
    plan = Plan((Step(Hop(1, 2)),))
    assert plan.starts_as(match, 0, "hop 2 to 1")
    assert not plan.starts_as(match, 0, "hop 1 to 4")
