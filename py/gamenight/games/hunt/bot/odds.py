"""What a hero's next roll may bring, over all 1,296 rolls at once.

A set of rolls is an integer with one bit for each, so "this way or that" is `|`, and a chance is a
count of bits. Contacts are exact. A disc that is laid ahead is taken to gain a full diameter.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import product
from operator import or_
from typing import NamedTuple, TypeAlias

from gamenight.games.hunt.bot.position import EVERY_DISC, MEMBERS, Position
from gamenight.games.hunt.rules.editions import CONTACT, DIAMETER, DICE, MM, NUMBERS, SLACK, Costs

ROLLS: int = len(NUMBERS) ** DICE
STRIDE = DIAMETER - 4
"""What a disc gains when it is laid ahead, as the nearest of 24 directions is a little off."""
LONG_STRIDE = 59 * MM
"""What it gains if its anchor lies on the flank, and it touches the own disc across a gap."""
_FLANK_REAR, _FLANK_FRONT = 8 * MM, 43 * MM
"""How far ahead such a disc on the flank lies."""
BRIDGE = DIAMETER + CONTACT - 3 * SLACK
"""Between centres nearer than this, a third disc can be laid to touch both."""

Rolls: TypeAlias = int


class RollOdds(NamedTuple):
    gain: int
    """The mean length that the best use of the roll takes off the hero's way."""
    wins: int
    """How many of the rolls reach the treasure."""
    close: int
    """How many of them end at most one stride from it."""
    harm: int
    """The mean length that rivals lose if the hero changes places with them."""


def roll_odds(position: Position, seat: int, costs: Costs) -> RollOdds:
    centres, far, links, heroes = position
    own = heroes[seat]
    now, taken = far[own], position.taken()
    onto, beyond = _reach(links, own, taken, costs.hop)
    ends = [(now - 2 * STRIDE, striding_twice(own, taken))]
    harm = 0
    x, y = centres[own]
    for disc in NUMBERS:
        there = far[disc]
        if beyond[disc]:
            stride = STRIDE
            for other in MEMBERS[links[disc]]:
                if _FLANK_REAR <= there - far[other] <= _FLANK_FRONT:
                    stride = LONG_STRIDE
            ends.append((there - stride, beyond[disc]))
        if there < now:
            rolls, (ox, oy) = onto[disc], centres[disc]
            if CONTACT**2 <= (x - ox) * (x - ox) + (y - oy) * (y - oy) < BRIDGE**2:
                rolls |= bridging(disc, taken, costs.hop)
            if rolls:
                ends.append((there, rolls))
                if disc in heroes:
                    harm += rolls.bit_count() * min(now - there, CONTACT)
    front = min(far[1:own] + far[own + 1 :])
    ends.append((front - STRIDE, riding(0, costs.ride)))
    ends.append((min(front, now) - 2 * STRIDE, riding(EVERY_DISC & ~taken, costs.ride)))
    ends.sort()
    covered = counted = gain = wins = close = 0
    for left, rolls in ends:
        if left >= now:
            break
        covered |= rolls
        count = covered.bit_count()
        if left <= STRIDE:
            close = count
            if left <= 0:
                wins, left = count, 0
        gain += (now - left) * (count - counted)
        counted = count
    return RollOdds(gain // ROLLS, wins, ROLLS if now <= STRIDE else close, harm // ROLLS)


@lru_cache(maxsize=4096)
def _reach(
    links: tuple[int, ...], own: int, taken: int, hop: int
) -> tuple[list[Rolls], list[Rolls]]:
    """For each disc, the rolls that take the hero onto it, and those that go a stride beyond."""
    onto, beyond = [0] * len(links), [0] * len(links)
    walks: list[tuple[tuple[int, ...], int, int, int]] = [((), own, 1 << own, taken)]
    for walk, disc, visited, held in walks:
        onto[disc] |= walking(walk, hop)
        if len(walk) <= DICE - 2:
            beyond[disc] |= striding(walk, held, hop)
        if len(walk) < DICE - 1:
            for to in MEMBERS[links[disc] & ~visited]:
                after = held if held >> to & 1 else held ^ 1 << disc ^ 1 << to
                walks.append(((*walk, to), to, visited | 1 << to, after))
    return onto, beyond


@cache
def walking(walk: tuple[int, ...], hop: int, laid: tuple[int, ...] = ()) -> Rolls:
    """The rolls that relocate the `laid` discs, and step or hop onto each disc of the walk."""
    rolls = 0
    for hops in product((False, True), repeat=len(walk)):
        steps = (disc for disc, hopped in zip(walk, hops, strict=True) if not hopped)
        rolls |= showing(tuple(sorted((*laid, *steps))), (hop,) * sum(hops))
    return rolls


@cache
def striding(walk: tuple[int, ...], taken: int, hop: int) -> Rolls:
    """The rolls that, after a walk, lay a free disc ahead and get onto it."""
    return any_of(walking((*walk, disc), hop, (disc,)) for disc in MEMBERS[EVERY_DISC & ~taken])


@cache
def striding_twice(own: int, taken: int) -> Rolls:
    free = MEMBERS[EVERY_DISC & ~taken]
    return any_of(showing((a, a, b, b)) for a in free for b in (*free, own) if a != b)


@cache
def bridging(target: int, taken: int, hop: int) -> Rolls:
    free = MEMBERS[EVERY_DISC & ~taken & ~(1 << target)]
    return any_of(walking((disc, target), hop, (disc,)) for disc in free)


@cache
def riding(laid_first: int, ride: int) -> Rolls:
    """The rolls with a Ride, and a die to lay one of a set of discs first, unless it is empty."""
    firsts: list[tuple[int, ...]] = [(disc,) for disc in MEMBERS[laid_first]] or [()]
    return any_of(showing(first, (ride,)) for first in firsts)


@cache
def showing(faces: tuple[int, ...], alike: tuple[int, ...] = ()) -> Rolls:
    """The rolls that show these numbers, and besides a group of equal dice of each size."""
    if len(faces) + sum(alike) > DICE:
        return 0
    if alike:
        return any_of(showing(tuple(sorted(faces + (n,) * alike[0])), alike[1:]) for n in NUMBERS)
    rolls = (1 << ROLLS) - 1
    for face in set(faces):
        rolls &= _at_least(face)[faces.count(face)]
    return rolls


@cache
def _at_least(face: int) -> list[Rolls]:
    """The rolls that show a number at least 0, 1, 2, 3 and 4 times."""
    counts = [roll.count(face) for roll in product(NUMBERS, repeat=DICE)]
    return [int("".join(["01"[n >= least] for n in counts]), 2) for least in range(DICE + 1)]


def any_of(sets: Iterable[Rolls]) -> Rolls:
    return reduce(or_, sets, 0)
