"""Games of the master against itself, as samples for its fit.

In each turn several lines are played out, and the rival answers them all with the same roll. What
differs between the answers is then due to the lines, and hardly to the dice.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from gamenight.engine.match import Match
from gamenight.engine.seats import Seat
from gamenight.games.hunt.bot import SEARCHERS
from gamenight.games.hunt.bot.lines import Line, LineGenerator
from gamenight.games.hunt.bot.master.judge import Judge, studies
from gamenight.games.hunt.bot.master.prospects import winning_rolls
from gamenight.games.hunt.bot.master.search import Master
from gamenight.games.hunt.bot.odds import showing
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.bot.position import Position
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import DIRECTIONS
from gamenight.games.hunt.rules.moves import Roll
from gamenight.games.hunt.rules.state import Acting, State
from gamenight.games.hunt.training.fit import TURN_CAP, after_line, after_roll

FORKS = 5
"""The lines of a turn that are played out. The game goes on with the first."""
REPLAYS = 6
"""The games on one table, whose paths are then worked out only once."""
_RUNNERS_UP = 16
_AS_HARD = 4
"""One turn in so many goes on as `hard` would. Its line is always among those played out."""
_WITHOUT_POWERS = 12
"""One game in so many."""


class Fork(NamedTuple):
    """A position is a row of numbers: the rival's winning rolls, the flags, and the measures."""

    position: list[int]
    answered: list[int]
    """The position after the rival's answer. The same as before it, if the rival won."""
    lost: bool
    foreseen: bool
    """Whether the roll was one of those counted as winning."""


Turn: TypeAlias = list[Fork]


def self_play(judge: Judge, tables: int, seed: str) -> list[list[Turn]]:
    """The turns of each game."""
    return [
        list(_turns(judge, state, rng))
        for state, rng in openings(tables, seed)
        for _ in range(REPLAYS)
    ]


def openings(tables: int, seed: str) -> Iterator[tuple[State, Random]]:
    """Short and medium games of two seats, with 0 to 4 obstacles, and the dice for each."""
    for number in range(tables):
        rng = Random(f"{seed}:{number}")
        options = {
            "length": rng.choice(("short", "short", "medium")),
            "obstacles": number % 5,
            "powers": rng.randrange(_WITHOUT_POWERS) > 0,
        }
        yield Match.start(GAME, [Seat()] * 2, options).settle(rng.random()).state, rng


def _turns(judge: Judge, state: State, rng: Random) -> Iterator[Turn]:
    player = Master(judge, width=3, shortlist=30, variety=4, spacing=3)
    rival = Master(judge, width=1, shortlist=4, variety=2, spacing=8)
    while state.turns < TURN_CAP:
        turn = state.phase
        assert isinstance(turn, Acting)
        ranked, hards = player.ranked(state, turn), SEARCHERS["hard"].best_line(state, turn)
        if ranked[0].position.is_over() or hards.position.is_over():
            return
        lines = [ranked[0], hards] if rng.randrange(_AS_HARD) else [hards, ranked[0]]
        lines += _others(state, turn, ranked, rng)
        ends = [after_line(state, turn.seat, line) for line in lines]
        roll = GAME.draw(ends[0], rng)
        assert isinstance(roll, Roll)
        rolled = [after_roll(end, roll) for end in ends]
        reply = rolled[0].phase
        assert isinstance(reply, Acting)
        yield [
            _fork(state, turn.seat, line.position, roll, rival.best_line(each, reply).position)
            for line, each in zip(lines, rolled, strict=True)
        ]
        state = rolled[0]


def _others(state: State, turn: Acting, ranked: list[Line], rng: Random) -> list[Line]:
    """A line that ends in a placement by chance, and two that came close to the best."""
    generator = LineGenerator(paths_on(state), turn.seat, state.settings.costs, 1, ())
    unfinished = [line for line in ranked if line.dice.left][:_RUNNERS_UP]
    odd = generator.placements(rng.choice(unfinished), rng.sample(range(len(DIRECTIONS)), 3))
    odd_one = rng.choice([line for line in odd if not line.position.is_over()] or ranked)
    near = ranked[1 : 1 + _RUNNERS_UP] or ranked
    return [odd_one, rng.choice(near), rng.choice(near)]


def _fork(state: State, seat: int, position: Position, roll: Roll, answered: Position) -> Fork:
    costs, paths, rival = state.settings.costs, paths_on(state), state.after(seat)

    def row(position: Position, seat: int) -> list[int]:
        (((flags, measures), at_once),) = studies(position, seat, costs, paths)
        return [at_once, *flags, *measures]

    before, lost = row(position, seat), answered.is_over()
    foreseen = winning_rolls(position, rival, costs, paths) & showing(tuple(sorted(roll.faces)))
    return Fork(before, before if lost else row(answered, rival), lost, bool(foreseen))
