"""Hints from self-play, which several tests read."""

from functools import cache
from random import Random

from gamenight.engine.bot import HINT
from gamenight.games.zoo.bot import BOT
from gamenight.games.zoo.game import GAME
from gamenight.games.zoo.rules.moves import End, Take
from tests.games.zoo.positions import position, started

TABLES = [
    (1, ("cheetah", "snake", "butterfly")),
    (2, ("wolf", "sloth", "penguin")),
    (3, ("kangaroo", "raccoon", "chameleon")),
    (4, ("cheetah", "snake", "butterfly")),
]
RARITIES = [
    (position("butterfly c1", hand="sand", c1="sand", c2="sand", played=7), "discard hand"),
    (position("snake a1 north", pending=["arrow"], a1="sand", played=7), "pass"),
]


def plan(state, level=HINT, first=None, seat=0, effort=0.2):
    return BOT.plan(state, seat, level, Random(0), first=first and GAME.parse(first), effort=effort)


def moves(advice):
    return [str(step.move) for step in advice.steps]


@cache
def advised():
    """Each hinted step of four games and a few rare turns, with the states before and after."""
    steps = []
    for players, species in TABLES:
        match = started(players, species=list(species), latecomers=True)
        while match.actors:
            seat = match.actors[0]
            for step in plan(match.state, seat=seat, effort=0.1).steps:
                before, match = match, match.play(seat, str(step.move))
                steps.append((before.state, seat, step, match.state))
            assert isinstance(step.move, Take | End)
            match = match.settle(1)
    for state, first in RARITIES:
        for step in plan(state, first=first).steps:
            steps.append((state, 0, step, state := GAME.apply(state, 0, step.move)))
    return steps
