"""Odds the slow way: by going through the rolls one by one."""

from collections import Counter
from itertools import product

from gamenight.games.hunt.bot.search import Searcher
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.state import Acting

EVERY_ROLL = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))
RUNNER = Searcher(lambda *_: 0, width=0, variety=2, bearings=(), stretch=True)


def rolls_with(condition):
    return sum(count for roll, count in EVERY_ROLL.items() if condition(roll))


def winning_rolls(state, seat):
    return rolls_with(lambda r: RUNNER.best_line(state, Acting(seat, Dice(r))).position.is_over())
