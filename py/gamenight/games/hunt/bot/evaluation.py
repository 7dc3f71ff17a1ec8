"""Each seat's chance to win between two turns. All in integers, so that all machines agree.

A seat's strength is a weighted sum of a few terms, and each unit of strength doubles its share.
"""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple, TypeAlias

from gamenight.games.hunt.bot.odds import ROLLS, roll_odds
from gamenight.games.hunt.bot.position import MEMBERS, Position
from gamenight.games.hunt.rules.editions import DIAMETER, Costs

CERTAIN = 1_000_000
"""A chance of 100%."""
ONE = 1024
"""The fixed point of terms, weights and strengths. As a length, it is about 10 cm."""
_HALFWAY = 2 * DIAMETER
"""The length at which a term that levels off reaches half its height."""
_EARLY = 6 * DIAMETER
"""Positions farther off than this are all weighed alike: games say too little about them."""
_THUMB = 20
"""Brings the rule of thumb to about the scale of chances."""

Weights: TypeAlias = Mapping[str, tuple[int, int, int, int]]
"""For each term: its weight for the seat to roll, what is added to that near the treasure, and
the same two for a seat that waits."""


class Terms(NamedTuple):
    """What speaks for and against one hero."""

    tempo: int
    """How soon it rolls."""
    lag: int
    """How far it is behind the leader."""
    gap: int
    """The same, levelling off, since a Ride makes up any distance."""
    road: int
    """What its best step gains."""
    company: int
    """The free discs that it touches."""
    exposure: int
    """What it loses if a touching rival changes places with it."""
    gain: int
    """What its next roll gains on average."""
    threat: int
    """The share of rolls with which it wins."""
    close: int
    """The share of rolls that leave it one stride from the treasure, or less."""
    harm: int
    """What its next roll may cost the rivals in front."""


class Features(NamedTuple):
    terms: list[Terms]
    lateness: int
    """Grows to ONE as the leader nears the treasure."""
    at_once: int
    """How many rolls win at once for the seat to roll."""


def features_of(position: Position, mover: int, costs: Costs) -> Features:
    _, far, links, heroes = position
    lead = min([far[disc] for disc in heroes])
    terms, at_once = [], 0
    for seat, own in enumerate(heroes):
        here = best = far[own]
        company = exposure = 0
        for disc in MEMBERS[links[own]]:
            if far[disc] < best:
                best = far[disc]
            if disc not in heroes:
                company += DIAMETER
            elif far[disc] > here:
                exposure += far[disc] - here
        gain, wins, close, harm = roll_odds(position, seat, costs)
        if seat == mover:
            at_once = wins
        tempo, lag = ONE - ONE // 2 * ((seat - mover) % len(heroes)), here - lead
        seen = tempo, lag, ONE * lag // (lag + _HALFWAY), here - best, company, exposure
        terms.append(Terms(*seen, gain, ONE * wins // ROLLS, ONE * close // ROLLS, harm))
    return Features(terms, ONE * _HALFWAY // (min(lead, _EARLY) + _HALFWAY), at_once)


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._columns = list(zip(*(weights[term] for term in Terms._fields), strict=True))

    def chances(self, position: Position, mover: int, costs: Costs) -> Sequence[int]:
        """Out of CERTAIN for each seat, with `mover` about to roll."""
        if position.is_over():
            return [CERTAIN * (position.far[disc] <= 0) for disc in position.heroes]
        return self.weigh(features_of(position, mover, costs), mover)

    def worth(self, position: Position, seat: int, costs: Costs) -> int:
        """The chance of a seat that ends its turn here."""
        return self.chances(position, (seat + 1) % len(position.heroes), costs)[seat]

    def weigh(self, features: Features, mover: int) -> Sequence[int]:
        shares = []
        for seat, terms in enumerate(features.terms):
            always, late = self._columns[:2] if seat == mover else self._columns[2:]
            strength = sum(map(mul, terms, always)) * ONE
            strength += sum(map(mul, terms, late)) * features.lateness
            shares.append(two_to_the(strength // (ONE * ONE)))
        at_once = CERTAIN * features.at_once // ROLLS
        total = sum(shares)
        chances = [(CERTAIN - at_once) * share // total for share in shares]
        chances[mover] += at_once
        return chances


def rule_of_thumb(position: Position, seat: int, costs: Costs) -> int:
    """A rule of thumb that sees the table but no odds: the lead, and who has a disc ahead."""
    _, far, links, heroes = position
    places = [
        2 * far[own] + min(far[disc] for disc in (own, *MEMBERS[links[own]])) for own in heroes
    ]
    own_place = places.pop(seat)
    return _THUMB * (sum(places) // len(places) - 2 * own_place)


def two_to_the(power: int) -> int:
    """A fixed multiple of 2 ** (power / ONE), by a parabola between whole powers."""
    whole, part = divmod(max(0, power + 32 * ONE), ONE)
    return (3 * ONE * ONE + 2 * ONE * part + part * part) << whole
