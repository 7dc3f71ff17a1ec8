"""Matches played at random, for tests that need a record and do not care which."""

from functools import cache
from pathlib import Path
from random import Random

from gamenight.engine.match import Match
from gamenight.engine.record import read_record
from gamenight.games.registry import game_named
from tests.games.activity.positions import dealer


@cache
def played(game="zoo", people=("Ann",), bots=("easy",), moves=None, seed=1):
    """After this many moves, or at the end. A game that runs long ends by resignation."""
    rules, rng = game_named(game), Random(seed)
    match = Match.start(rules, rules.seating(people, bots)).settle(seed, dealer)
    for _ in range(400 if moves is None else moves):
        if match.result is None:
            seat = match.actors[0]
            match = match.play(seat, str(rng.choice(match.moves(seat)))).settle(seed, dealer)
    return match.play(0, "resign") if moves is None and match.result is None else match


@cache
def sample(name):
    """One of the golden records."""
    file = Path(__file__).parents[1] / f"samples/{name}-record.json"
    return read_record(file.read_bytes(), game_named)
