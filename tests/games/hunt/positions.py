"""Small positions of the Hunt. By default the discs lie in order from the triangle's base to its
tip, with the heroes on the base."""

from random import Random

import pytest
from attrs import evolve

from gamenight.engine.match import Match
from gamenight.engine.refusal import IllegalMove
from gamenight.engine.seats import Seat
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import COLOURS, EDITIONS, TRIANGLE
from gamenight.games.hunt.rules.state import Acting, Hero, Settings, State, Table

EDITION = EDITIONS[0]
COLUMN = tuple((3000, 6000 - 500 * index) for index in range(6))
"""The discs in a straight road, with 1 at the back."""


def position(
    roll, heroes=(1, 2, 3), discs=TRIANGLE, treasure=(3000, 1000), obstacles=(), powers=True
):
    """Seat 0 has just rolled."""
    return State(
        Settings(EDITION, quick=True, length="medium", obstacles=len(obstacles), powers=powers),
        tuple(Hero(COLOURS[seat], disc) for seat, disc in enumerate(heroes)),
        Table(tuple(discs), treasure, tuple(obstacles)),
        Acting(0, Dice(tuple(roll))),
        turns=1,
    )


def together(*given, candle=5, **keywords):
    """A position of Together. None among the heroes stands for one that is home."""
    state = position(*given, **keywords)
    return evolve(state, settings=evolve(state.settings, together=True), candle=candle)


def play(state, *moves):
    for move in moves:
        state = GAME.apply(state, GAME.actors(state)[0], GAME.parse(str(move)))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        play(state, move)
    return caught.value


def standing_on(state):
    return tuple(hero.disc for hero in state.heroes)


def new_match(seats=2, **options):
    return Match.start(GAME, [Seat(name) for name in "ABC"[:seats]], options)


def turns_of(state, bot, level, seed, cap=120):
    """The start of each turn, and its plan, while a bot plays every seat from here on."""
    rng = Random(seed)
    while GAME.actors(state) and state.turns <= cap:
        if isinstance(state.phase, Acting):
            plan = bot.plan(state, state.phase.seat, level, rng)
            yield state, plan
            state = play(state, *(step.move for step in plan.steps))
        else:
            state = play(state, GAME.draw(state, rng))
