"""What a hero's next roll may bring, as in `odds`, but with the spots where discs really fit."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from gamenight.games.hunt.bot.odds import (
    BRIDGE,
    ROLLS,
    STRIDE,
    Rolls,
    any_of,
    bridging,
    riding,
    striding,
    striding_twice,
    walking,
)
from gamenight.games.hunt.bot.paths import Paths
from gamenight.games.hunt.bot.position import EVERY_DISC, MEMBERS, Position
from gamenight.games.hunt.rules.editions import (
    CONTACT,
    DIAMETER,
    DIRECTIONS,
    MM,
    NUMBERS,
    SLACK,
    Costs,
)
from gamenight.games.hunt.rules.geometry import Point, distance

_RUN_UP = 10 * MM
"""What a stride gains from an anchor that is first laid on the flank."""
_SIDESTEP = 25 * MM
"""A step that loses more than this is not worth going on from."""
_OVERLAPPING = (DIAMETER - SLACK) ** 2


class Tally(NamedTuple):
    """A length, and then numbers of rolls."""

    gain: int
    """The mean of what the best use of the roll takes off the hero's way."""
    wins: int
    one_short: int
    """The rolls that end at most one stride from the treasure."""
    two_short: int
    fair: int
    """The rolls that gain most of a stride, or more."""
    long: int
    """The rolls that gain more than any one stride."""


class Prospect(NamedTuple):
    tally: Tally
    robbed: Tally
    """The same without the free disc of the hero's best step."""
    stride: int
    """What the best spot for a disc gains, as the others lie."""
    clear_stride: int
    """The same if the free ones are moved out of the way."""
    spot: Point
    """Where that is."""
    harm: int
    """The mean length that rivals in front lose if the hero changes places with them."""


class _Landing(NamedTuple):
    """A spot for a disc that the hero is to get onto."""

    left: int
    """The length of the way from there."""
    anchor: int
    blockers: int
    """The set of discs that overlap it."""
    centre: Point


_End: TypeAlias = tuple[int, int, Rolls]
"""A use of a roll: the way that it leaves, the disc that it steps to first or 0, and its rolls."""


def prospect(position: Position, seat: int, costs: Costs, paths: Paths) -> Prospect:
    centres, far, links, heroes = position
    own, taken = heroes[seat], position.taken()
    now, landings = far[own], _landings(position, own, paths)
    ends = sorted(_ends(position, own, landings, costs, paths))
    tally = robbed = _tally(ends, now)
    steps = [(far[disc], disc) for disc in MEMBERS[links[own] & ~taken] if far[disc] < now]
    if steps:
        key = min(steps)[1]
        robbed = _tally([end for end in ends if end[1] != key], now)
    stay = _Landing(now, own, 0, centres[own])
    free = min([each for each in landings if not each.blockers], default=stay)
    clear = min([each for each in landings if not each.blockers & taken], default=stay)
    harm = 0
    for rival in heroes:
        if far[rival] < now and distance(centres[own], centres[rival]) < BRIDGE:
            rolls = bridging(rival, taken, costs.hop)
            if links[own] >> rival & 1:
                rolls |= walking((rival,), costs.hop)
            for via in MEMBERS[links[own] & links[rival]]:
                rolls |= walking((via, rival), costs.hop)
            harm += rolls.bit_count() * min(now - far[rival], CONTACT) // ROLLS
    return Prospect(tally, robbed, now - free.left, now - clear.left, clear.centre, harm)


def winning_rolls(position: Position, seat: int, costs: Costs, paths: Paths) -> Rolls:
    """Those that `prospect` counts as wins."""
    own = position.heroes[seat]
    ends = _ends(position, own, _landings(position, own, paths), costs, paths)
    return any_of(rolls for left, _, rolls in ends if left <= 0)


def _tally(ends: list[_End], now: int) -> Tally:
    """The ends come in order, the best first."""
    covered = counted = gain = wins = one_short = two_short = fair = long = 0
    for left, _, rolls in ends:
        if left >= now:
            break
        covered |= rolls
        count = covered.bit_count()
        gain += (now - left if left > 0 else now) * (count - counted)
        counted = count
        if left <= 0:
            wins = count
        if left <= STRIDE:
            one_short = count
        if left <= 2 * STRIDE:
            two_short = count
        if now - left >= STRIDE - _RUN_UP:
            fair = count
        if now - left > CONTACT:
            long = count
    one_short = ROLLS if now <= STRIDE else one_short
    return Tally(
        gain // ROLLS, wins, one_short, ROLLS if now <= 2 * STRIDE else two_short, fair, long
    )


def _ends(
    position: Position, own: int, landings: list[_Landing], costs: Costs, paths: Paths
) -> Iterator[_End]:
    centres, far, links, _ = position
    now, hop, taken = far[own], costs.hop, position.taken()
    for left, anchor, blockers, _ in landings:
        yield left, 0, _landing((), taken, hop, anchor, blockers)
    for left, anchor, blockers, _ in landings:
        if anchor == own and not blockers & taken:
            yield left - _RUN_UP, 0, _running_up(taken, hop, blockers)
            yield left - STRIDE, 0, striding_twice(own, taken)
            break
    for first in MEMBERS[links[own]]:
        held = _after_step(taken, own, first)
        yield far[first], first, walking((first,), hop)
        if far[first] < now + _SIDESTEP:
            for left, anchor, blockers, _ in _landings(position, first, paths):
                yield left, first, _landing((first,), held, hop, anchor, blockers)
        for second in MEMBERS[links[first] & ~(1 << own)]:
            if far[second] < now:
                walk, then_held = (first, second), _after_step(held, first, second)
                yield far[second], first, walking(walk, hop)
                yield far[second] - STRIDE, first, striding(walk, then_held, hop)
                for third in MEMBERS[links[second] & ~(1 << own | 1 << first)]:
                    if far[third] < far[second]:
                        yield far[third], first, walking((*walk, third), hop)
    for disc in MEMBERS[EVERY_DISC & ~links[own]]:
        if far[disc] < now and distance(centres[own], centres[disc]) < BRIDGE:
            yield far[disc], 0, bridging(disc, taken, hop)
    front = min(far[1:own] + far[own + 1 :])
    yield front - STRIDE, 0, riding(0, costs.ride)
    yield min(front, now) - 2 * STRIDE, 0, riding(EVERY_DISC & ~taken, costs.ride)


def _after_step(taken: int, start: int, to: int) -> int:
    return taken if taken >> to & 1 else taken ^ 1 << start ^ 1 << to


def _landings(position: Position, disc: int, paths: Paths) -> list[_Landing]:
    """The best spots that touch a disc, one for each anchor and set of discs in the way."""
    centres = position.centres
    x, y = centre = centres[disc]
    near = [
        (other, ox, oy)
        for other in NUMBERS
        for ox, oy in [centres[other]]
        if (x - ox) * (x - ox) + (y - oy) * (y - oy) < BRIDGE * BRIDGE
    ]
    landings = []
    for anchor, _, _ in near:
        last = -1
        for left, sx, sy in _spots(paths, centre, centres[anchor]):
            blockers = 0
            for other, ox, oy in near:
                if (sx - ox) * (sx - ox) + (sy - oy) * (sy - oy) < _OVERLAPPING:
                    blockers |= 1 << other
            if blockers & last != last:
                landings.append(_Landing(left, anchor, blockers, (sx, sy)))
                last = blockers
            if not blockers:
                break
    return landings


@lru_cache(maxsize=8192)
def _spots(paths: Paths, centre: Point, anchor: Point) -> list[tuple[int, int, int]]:
    """The spots against an anchor that touch a disc and lie ahead of it, the best first.

    Another anchor than the disc itself counts only where it gives a longer stride.
    """
    (x, y), (length, heading) = centre, paths.way(centre)
    hx, hy, reach = heading[0] - x, heading[1] - y, max(1, distance(centre, heading))
    least, found = (0 if anchor == centre else min(length - 1, STRIDE)), []
    for dx, dy in DIRECTIONS:
        ox, oy = anchor[0] + dx - x, anchor[1] + dy - y
        gain = (ox * hx + oy * hy) // reach
        if gain > least and _OVERLAPPING <= ox * ox + oy * oy < CONTACT * CONTACT:
            spot = x + ox, y + oy
            if heading == paths.treasure:
                gain = reach - distance(spot, heading)
            if paths.has_room(spot):
                found.append((length - gain, *spot))
    return sorted(found)


@cache
def _landing(walk: tuple[int, ...], taken: int, hop: int, anchor: int, blockers: int) -> Rolls:
    """The rolls that, after a walk, clear a spot, lay a disc there and get onto it."""
    if blockers & taken:
        return 0
    discs = MEMBERS[EVERY_DISC & ~taken & ~(1 << anchor)]
    return any_of(walking((*walk, disc), hop, MEMBERS[blockers | 1 << disc]) for disc in discs)


@cache
def _running_up(taken: int, hop: int, blockers: int) -> Rolls:
    """The rolls that lay one disc as the anchor for a second, and get onto that."""
    return any_of(
        walking((disc,), hop, MEMBERS[blockers | 1 << anchor | 1 << disc])
        for anchor, disc in permutations(MEMBERS[EVERY_DISC & ~taken], 2)
    )
