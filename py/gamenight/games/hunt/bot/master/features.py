"""What the networks see of a race between the hero about to roll and one that waits."""

from bisect import bisect
from typing import NamedTuple

from gamenight.games.hunt.bot.evaluation import ONE
from gamenight.games.hunt.bot.master.prospects import Prospect
from gamenight.games.hunt.bot.odds import BRIDGE
from gamenight.games.hunt.bot.position import EVERY_DISC, MEMBERS, Position
from gamenight.games.hunt.rules.editions import CONTACT, DIAMETER, MM
from gamenight.games.hunt.rules.geometry import Point, distance

_RINGS = (CONTACT**2, (90 * MM) ** 2, BRIDGE**2)
"""A disc touches a hero's, or may be in the way of its stride, or can be bridged to, or is far."""
_BAND = 20 * MM
_BANDS = 14
"""Within a ring, a cell is one of so many bands from ahead of the hero to behind it."""
_CELLS = (len(_RINGS) + 1) * _BANDS
_ZONE_OF = [3 * ring + bisect((6, 8), band) for ring in (0, 1, 1, 2) for band in range(_BANDS)]
"""By cell: touching, near or far, and ahead, level or behind."""
_ZONES = max(_ZONE_OF) + 1
_MILESTONES = 12
"""So many bands before the treasure are told apart."""

# Where each group of flags starts. The first has the cells of the free discs round the mover.
_ROUND_WAITER = _CELLS
_WAITER_ROUND_MOVER = 2 * _CELLS
_WAY_LEFT = 3 * _CELLS
_BOTH_ZONES = _WAY_LEFT + 2 * _MILESTONES
FLAGS = _BOTH_ZONES + _ZONES * _ZONES
GLANCE, STUDY = 18, 48
"""How many measures `glance` gives, and how many with `outlook`."""


class Features(NamedTuple):
    flags: list[int]
    """The numbers of those that hold. One may hold twice."""
    measures: list[int]
    """Each is about ONE at most."""


def glance(position: Position, mover: int, waiter: int, powers: bool) -> Features:
    """Where the discs lie. This is quick enough for every line."""
    centres, far, links, heroes = position
    one, other, free = heroes[mover], heroes[waiter], EVERY_DISC - position.taken()
    flags: list[int] = []
    ways = []
    for disc in MEMBERS[free]:
        there, way = centres[disc], far[disc]
        cell = _cell(centres[one], there, way - far[one])
        other_cell = _cell(centres[other], there, way - far[other])
        zones = _ZONE_OF[cell] * _ZONES + _ZONE_OF[other_cell]
        flags += cell, _ROUND_WAITER + other_cell, _BOTH_ZONES + zones
        ways.append(way)
    ways.sort()
    lead, (x, y), (ox, oy) = far[other] - far[one], centres[one], centres[other]
    flags.append(_WAITER_ROUND_MOVER + _cell(centres[one], centres[other], lead))
    measures = [
        ONE * powers,
        _levelled(lead, DIAMETER),
        _levelled(lead, 4 * DIAMETER),
        _levelled(lead, DIAMETER) * (links[one] >> other & 1),
        _levelled((x - ox) ** 2 + (y - oy) ** 2, BRIDGE * BRIDGE),
        _levelled(ways[0], 2 * DIAMETER),
    ]
    for start, own, rival in (_WAY_LEFT, one, other), (_WAY_LEFT + _MILESTONES, other, one):
        here = far[own]
        flags.append(start + min(here // _BAND, _MILESTONES - 1))
        steps = sorted([0, 0] + [here - far[disc] for disc in MEMBERS[links[own] & free]])
        measures += (
            _levelled(here, 3 * DIAMETER),
            min(steps[-1], CONTACT),
            min(steps[-2], CONTACT),
            _levelled(here - min(ways[0], far[rival]), 2 * DIAMETER),
            _levelled(max(ways[-1], far[rival]) - here, 3 * DIAMETER) * powers,
            _levelled(ways[-2] - here, 3 * DIAMETER) * powers,
        )
    return Features(flags, measures)


def outlook(movers: Prospect, waiters: Prospect, mover_at: Point, waiter_at: Point) -> list[int]:
    """Measures of both heroes' next rolls, and of how near a stride brings one to the other."""
    measures: list[int] = []
    for tally, robbed, stride, clear_stride, _, harm in movers, waiters:
        measures += *tally, robbed.gain, robbed.wins, robbed.one_short, stride, clear_stride, harm
    for pair in (movers.spot, waiter_at), (waiters.spot, mover_at), (movers.spot, waiters.spot):
        apart = distance(*pair)
        measures += max(0, BRIDGE - apart), ONE // 2 * (apart < CONTACT)
    return measures


def _cell(hero: Point, disc: Point, behind: int) -> int:
    dx, dy = disc[0] - hero[0], disc[1] - hero[1]
    ring = bisect(_RINGS, dx * dx + dy * dy)
    band = behind // (_BAND if ring < len(_RINGS) else 2 * _BAND) + _BANDS // 2
    return ring * _BANDS + (0 if band < 0 else band if band < _BANDS else _BANDS - 1)


def _levelled(value: int, halfway: int) -> int:
    return ONE * value // (abs(value) + halfway)
