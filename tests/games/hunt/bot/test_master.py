"""The master: its lines, its odds, its networks and its play."""

from random import Random

import pytest
from attrs import evolve

from gamenight.engine.bot import HINT
from gamenight.games.hunt.bot import BOT, SEARCHERS
from gamenight.games.hunt.bot.evaluation import ONE
from gamenight.games.hunt.bot.lines import Line, LineGenerator
from gamenight.games.hunt.bot.master.features import FLAGS, GLANCE, STUDY
from gamenight.games.hunt.bot.master.judge import Judge, fitted, studies
from gamenight.games.hunt.bot.master.prospects import prospect, winning_rolls
from gamenight.games.hunt.bot.master.search import master
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.rules.editions import DIAMETER, MM
from gamenight.games.hunt.rules.geometry import Obstacle
from gamenight.games.hunt.rules.moves import Relocate, Ride, StepTo
from gamenight.games.hunt.rules.state import Won
from tests.games.hunt.bot.rolls import rolls_with
from tests.games.hunt.positions import COLUMN, new_match, play, position, together, turns_of


def generator(state, **more):
    lines = LineGenerator(paths_on(state), 0, state.settings.costs, 1, (), stretch=True, **more)
    return lines, Line(Position.of(state), state.phase.dice)


def seen(state, seat=0):
    return Position.of(state), seat, state.settings.costs, paths_on(state)


def gained(state, line, seat=0):
    return Position.of(state).way_left(seat) - Position.of(play(state, *line.actions)).way_left(
        seat
    )


def test_a_disc_laid_on_the_flank_lengthens_the_stride():
    state = position((2, 3, 3, 6), (6, 1), COLUMN)
    lines, start = generator(state)
    assert max(gained(state, line) for line in lines.advances(start)) == DIAMETER
    best = max(lines.run_ups(start), key=lambda line: gained(state, line))
    assert [type(action) for action in best.actions] == [Relocate, Relocate, StepTo]
    assert gained(state, best) >= 60 * MM


def test_a_rival_is_sent_behind_a_disc_that_is_first_laid_at_the_back():
    state = position((2, 5, 5, 5), (4, 6), COLUMN)
    lines, start = generator(state)
    worst = min(lines.banishments(start), key=lambda line: gained(state, line, seat=1))
    assert [type(action) for action in worst.actions] == [Relocate, Ride]
    assert gained(state, worst, seat=1) == -7 * DIAMETER


def test_a_gap_is_bridged_to_a_disc_of_any_number():
    discs = ((3000, 6000), (3900, 5600), (3000, 6500), (3000, 7000), (3000, 7500), (3000, 8000))
    state = position((2, 4, 4, 5), (1, 6), discs)
    lines, start = generator(state, every_bridge=True)
    assert any(
        line.position.links[line.position.heroes[0]] >> 2 & 1 for line in lines.advances(start)
    )
    kept = SEARCHERS[HINT].ranked(state, state.phase)
    assert any(line.position.heroes[0] == 2 for line in kept)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_search_sees_the_positions_that_the_rules_give(seats):
    narrow = evolve(master(), width=2, shortlist=6)
    start = new_match(seats, obstacles=6).settle(3).state
    for state, _ in turns_of(start, BOT, "normal", 3, cap=12):
        for line in narrow.ranked(state, state.phase):
            assert Position.of(play(state, *line.actions)) == line.position


def test_the_rolls_that_win_are_those_that_lay_a_free_disc_and_step_onto_it():
    state = position((1, 2, 3, 4), (6, 5), COLUMN, treasure=(3000, 2400), powers=False)
    pairs = rolls_with(lambda roll: any(roll.count(disc) > 1 for disc in (1, 2, 3, 4)))
    assert prospect(*seen(state)).tally.wins == winning_rolls(*seen(state)).bit_count() == pairs


def test_a_rival_in_the_way_shortens_the_stride_for_good_and_a_free_disc_until_it_is_moved():
    discs = (*COLUMN[:5], (3000, 3300))
    behind_a_disc = prospect(*seen(position((1, 2, 3, 4), (5, 1), discs)))
    behind_a_rival = prospect(*seen(position((1, 2, 3, 4), (5, 6), discs)))
    assert behind_a_disc.clear_stride == DIAMETER > behind_a_disc.stride
    assert behind_a_rival.clear_stride == behind_a_rival.stride == behind_a_disc.stride


def test_a_hero_robbed_of_its_best_step_has_only_the_other_rolls():
    state = position((1, 2, 3, 4), (5, 1), COLUMN, treasure=(3000, 2900), powers=False)
    outlook = prospect(*seen(state))
    assert outlook.tally.wins >= rolls_with(lambda roll: 6 in roll) > outlook.robbed.wins


def test_no_roll_wins_through_an_obstacle():
    wall = (Obstacle("ruler", (3000, 2950)),)
    state = position((1, 2, 3, 4), (6, 5), COLUMN, treasure=(3000, 2400), obstacles=wall)
    assert prospect(*seen(state)).tally.wins == 0


def test_the_packed_networks_agree_with_plain_sums():
    for state, _ in turns_of(new_match().settle(1).state, BOT, "easy", 1):
        (((flags, measures), _),) = studies(*seen(state))
        for network, count in zip(fitted(), (GLANCE, STUDY), strict=True):
            inputs = [*(ONE * flags.count(flag) for flag in range(FLAGS)), *measures[:count], ONE]
            total = sum(
                gain * max(0, sum(w * value for w, value in zip(weights, inputs, strict=True)))
                for *weights, gain in zip(*network.rows, strict=True)
            )
            assert network.strength(flags, measures[:count]) == total // ONE**2


def test_the_weights_are_small_and_are_read_as_they_were_written():
    text = str(fitted())
    assert len(text) < 300_000
    assert [each.rows for each in Judge.read(text)] == [each.rows for each in fitted()]


@pytest.mark.parametrize(("seats", "powers"), [(3, True), (2, False)])
def test_it_finishes_other_kinds_of_race(seats, powers):
    start = position((1, 2, 3, 4), (3, 4, 5)[:seats], COLUMN, (3000, 2400), powers=powers)
    *_, (state, plan) = turns_of(start, BOT, "master", 4, cap=60)
    assert isinstance(play(state, *(step.move for step in plan.steps)).phase, Won)


def test_in_together_it_plays_as_hard():
    state = together((1, 4, 4, 5))
    assert BOT.plan(state, 0, "master", Random(1)) == BOT.plan(state, 0, "hard", Random(1))
