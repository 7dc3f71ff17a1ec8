from math import dist
from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT, Highlight, Plan, Step
from gamenight.games.hunt.bot import BOT
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.moves import EndTurn, Hop, Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Acting, Won
from gamenight.games.hunt.rules.words import HERO_NAMES
from tests.games.hunt.bot.rolls import winning_rolls
from tests.games.hunt.positions import COLUMN, new_match, play, position, turns_of
from tests.support.wording import check_hint

END, WALKS = EndTurn(), StepTo | Hop


def cm(state, disc):
    """Without obstacles the way is straight, so a ruler checks every figure."""
    return dist(state.table.centre(disc), state.table.treasure) / 100


def check(reason, before, move, after, seat, later):
    says, values = reason.template, dict(reason.values)
    disc, own = values.get("disc", getattr(move, "disc", 0)), after.disc_of(seat)
    named = [
        s for s, hero in enumerate(before.heroes) if HERO_NAMES[hero.colour] == values.get("hero")
    ]
    figure = pytest.approx(values.get("cm", 0), abs=0.52)
    if "reach the treasure" in says:
        assert after.phase == Won(seat)
    elif "nearer the treasure" in says:
        assert cm(before, before.disc_of(seat)) - cm(after, own) == figure
    elif "falls" in says:
        assert cm(after, after.disc_of(*named)) - cm(before, before.disc_of(*named)) == figure
    elif "Then your" in says or "Hop takes" in says or "can go on" in says:
        assert isinstance(later[0], StepTo if "your" in says else Hop if "Hop" in says else WALKS)
        assert play(after, later[0]).disc_of(seat) == disc
    elif "later in this turn" in says:
        assert any(play(after, *later[: n + 1]).disc_of(seat) == disc for n in range(len(later)))
    elif "Ride takes" in says:
        assert (type(later[0]), later[0].disc, later[0].anchor) == (Ride, own, disc)
    elif "takes you to the treasure" in says:
        assert play(after, *later).phase == Won(seat)
    elif "next to it" in says:
        assert (disc, move.disc) in [(m.disc, getattr(m, "anchor", 0)) for m in later if m != END]
    elif "frees" in says:
        assert (before.seat_on(disc), after.seat_on(disc)) == (seat, None)
    elif "wanted" in says or "’s reach" in says:
        theirs = before.disc_of(*named)
        assert before.table.touch(disc, theirs) > after.table.touch(disc, theirs)
        assert "wanted" not in says or cm(before, disc) < cm(before, theirs)
    elif "will gain you" in says or "later turn" in says:
        assert after.table.touch(disc, own)
        assert "cm" not in values or cm(after, own) - cm(after, disc) == figure
    elif "Back there" in says:
        assert cm(after, disc) > cm(before, disc)
    elif "builds the road" in says:
        assert cm(after, disc) < cm(before, disc)
    elif "afresh" in says:
        assert cm(after, own) - 6.59 == figure
    elif "fewer winning rolls" in says:
        assert named == [after.after(seat)]
        assert winning_rolls(after, *named) < winning_rolls(before, *named)
    elif "are spent" in says:
        assert not before.phase.dice.left
    elif "unused dice" in says:
        assert (GAME.moves(before, seat) == [END]) == ("can do nothing" in says)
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
                assert step.action
                check_hint(step)
                for reason in step.reasons:
                    check(reason, before, step.move, state, seat, moves[index + 1 :])
                    kinds.add(reason.template)
    assert len(kinds) >= 12


def test_taking_a_rivals_winning_disc_says_so():
    discs = (*COLUMN[:5], (3000, 3400))
    state = position((6, 1, 3, 4), (1, 5), discs, treasure=(3000, 2800), powers=False)
    step = BOT.plan(state, 0, HINT, Random(1), first=Relocate(6, 1, 12)).steps[0]
    assert [str(reason) for reason in step.reasons] == [
        "The blue matryoshka wanted to step onto it.",
        "The blue matryoshka then has fewer winning rolls.",
        "Back there it is less use to a rival.",
    ]
    assert step.shows == (Highlight("wanted", (5, 6)),)
    assert str(BOT.missed(state, 0, [END], [step.move])) == (
        "The blue matryoshka can still step onto disc 6."
    )
    assert str(BOT.gist(state, 0, [step.move])) == "The blue matryoshka loses the step onto disc 6."


def test_one_sentence_says_how_far_a_turn_gets_and_what_another_misses():
    state = position((2, 3, 6, 6), (1, 5), COLUMN, powers=False)
    short, long = [StepTo(2)], [StepTo(2), StepTo(3)]
    assert str(BOT.gist(state, 0, long)) == "You get 10 cm nearer the treasure."
    assert str(BOT.missed(state, 0, short, long)) == "You could have got 5 cm further."


def test_the_next_best_move_spends_the_dice_otherwise():
    state = position((2, 3, 6, 6), (1, 5), COLUMN)
    advised = [step.move for step in BOT.plan(state, 0, HINT, Random(1)).steps]
    other = BOT.next_best(state, 0, advised, Random(1)).steps[0].move
    assert other in GAME.moves(state, 0)
    assert (type(other), other.disc) not in [(type(m), m.disc) for m in advised if m != END]


def test_each_step_of_the_set_up_has_a_reason():
    match, rules = new_match(quick=False, obstacles=1).settle(1), []
    while not isinstance(match.state.phase, Acting):
        (step,) = BOT.plan(match.state, *match.actors, HINT, Random(1)).steps
        check_hint(step)
        rules.append(step.rule)
        match = match.play(*match.actors, str(step.move)).settle(1)
    assert rules == ["H6", "H7", "H8", "H8"]


def test_a_hint_to_move_a_disc_that_could_be_stepped_on_names_the_move_first():
    state = position((2, 2, 5, 5), (1, 6), (COLUMN[1], COLUMN[0], *COLUMN[2:]), powers=False)
    step = BOT.plan(state, 0, HINT, Random(1), first=Relocate(2, 1, 4)).steps[0]
    assert str(step.action).startswith("Drag disc 2 ")
    assert str(step.reasons[0]) == "Then your 2 can step onto it."


def test_a_hint_is_the_same_whatever_the_seed():
    state = new_match(quick=False).settle(1).state
    assert len({BOT.plan(state, state.phase.seat, HINT, Random(seed)) for seed in range(3)}) == 1


def test_a_move_that_does_the_same_as_the_advised_one_follows_the_plan():
    # The heroes on the base touch, so either may be named first in a Hop that exchanges them.
    match = evolve(new_match().settle(1), state=position((5, 5, 4, 6), (1, 2)), actors=(0,))
    plan = Plan((Step(Hop(1, 2)),))
    assert plan.starts_as(match, 0, "hop 2 to 1")
    assert not plan.starts_as(match, 0, "hop 1 to 4")
