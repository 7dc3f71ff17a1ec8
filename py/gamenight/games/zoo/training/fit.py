"""Generations of self-play, each followed by a fit on the last few of them."""

from collections import deque
from collections.abc import Iterator

from attrs import frozen

from gamenight.games.zoo.bot.network import Weights, fitted
from gamenight.games.zoo.training.model import Model
from gamenight.games.zoo.training.replay import Replay
from gamenight.games.zoo.training.selfplay import play

REMEMBERED = 3
"""How many generations a fit learns from."""
STEPS_PER_GAME = 1
FIRST_RATE = 0.004
COOLING = 25
"""After so many generations the learning rate is halved, after twice as many a third, and so on."""


@frozen
class Generation:
    weights: Weights
    mean_score: float
    error: float
    """On the generation's own games, before it learnt from them."""


def generations(count: int, games: int, seed: int) -> Iterator[Generation]:
    """Starts from the weights of the lower levels."""
    model, replays = Model(fitted().weights, seed), deque[Replay](maxlen=REMEMBERED)
    for number in range(count):
        played = play(model.weights(), model.names, games, f"fit {seed}/{number}")
        model.adopt(played.names, played.counts)
        replays.append(Replay(played.counts, played.facts))
        error = model.error(replays[-1])
        model.fit(replays, STEPS_PER_GAME * games, FIRST_RATE / (1 + number / COOLING))
        yield Generation(model.weights(), sum(played.scores) / len(played.scores), error)
