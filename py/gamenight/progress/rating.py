"""Ratings by openskill: the bots' fixed ones, and the player's, folded from results."""

from collections.abc import Sequence
from math import log, sqrt
from zlib import crc32

from attrs import frozen

from gamenight.engine.data import Json
from gamenight.engine.seats import LEVELS
from gamenight.game_api.achievements import Rung
from gamenight.progress.results import Result, is_rating

MU = 25.0
SIGMA = MU / 3
BETA = MU / 6
"""These three are openskill's defaults."""
BOT_SIGMA = 1.0
ANCHOR = "normal"
"""The bot that is rated like a newcomer."""
SETTLED_SIGMA = 4.5
START_POINTS = 1500
POINTS_PER_MU = 30
"""Makes a gap in points mean about the same odds as in Elo's system."""


@frozen
class Rating:
    mu: float = MU
    sigma: float = SIGMA
    history: tuple[int, ...] = (START_POINTS,)
    """The points at the start and after each rated game."""
    checksum: int = 0
    """Of the results so far, so that a later fold can tell whether it may continue from here."""

    @property
    def points(self) -> int:
        return self.history[-1]

    @property
    def games(self) -> int:
        return len(self.history) - 1

    @property
    def provisional(self) -> bool:
        return self.sigma > SETTLED_SIGMA

    def pack(self) -> Json:
        return [self.mu, self.sigma, self.checksum, self.history]


def unpack_rating(data: Json) -> Rating:
    """A stored rating only saves time, so a damaged one is a newcomer's."""
    match data:
        case [mu, sigma, int(checksum), [_, *_] as history] if is_rating(mu, sigma):
            if all(type(points) is int for points in history):
                return Rating(mu, sigma, tuple(history), checksum)
    return Rating()


def points_of(mu: float) -> int:
    return round(START_POINTS + POINTS_PER_MU * (mu - MU))


def bot_strengths(ladder: Sequence[Rung]) -> dict[str, float]:
    """Each level's mu, spaced so that the model expects the arena's results.

    In the Bradley-Terry model the log-odds of a win are the gap in mu over `spread`. Half a win
    is added on each side, since a clean sweep does not prove an endless gap. A level with
    several rungs lies at the mean of what they say.
    """
    spread = sqrt(2 * BOT_SIGMA**2 + 2 * BETA**2)
    estimates, previous = {"random": [0.0]}, "random"
    for rung in ladder:
        gap = spread * log((rung.wins + 0.5) / (rung.games - rung.wins + 0.5))
        height = _mean(estimates[rung.against or previous]) + gap
        estimates.setdefault(previous := rung.level, []).append(height)
    heights = {level: _mean(estimates[level]) for level in LEVELS if level in estimates}
    return {level: round(MU + high - heights[ANCHOR], 2) for level, high in heights.items()}


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def fold(results: Sequence[Result], known: Rating) -> Rating:
    """The rating after these rated results. Continues from `known` if it covers a prefix."""
    if known.games > len(results) or known.checksum != _checksum(results[: known.games]):
        known = Rating()
    if known.games == len(results):
        return known
    from openskill.models import BradleyTerryFull

    # Every pair is compared by itself, so the rivals' order among themselves does not matter.
    model = BradleyTerryFull(mu=MU, sigma=SIGMA, beta=BETA)
    player, history = model.rating(known.mu, known.sigma), list(known.history)
    for result in results[known.games :]:
        teams = [[player], *([model.rating(rival.mu, rival.sigma)] for rival in result.rivals)]
        ranks = [1.0, *(1.0 - rival.lead for rival in result.rivals)]
        player = model.rate(teams, ranks=ranks)[0][0]
        history.append(points_of(player.mu))
    return Rating(player.mu, player.sigma, tuple(history), _checksum(results))


def _checksum(results: Sequence[Result]) -> int:
    return crc32("".join([f"{r.key}{r.rivals}" for r in results]).encode())
