"""The setting at which OpenSpiel's MCTS bot plays the Zoo."""

from math import tanh

from gamenight.engine.mcts_setting import MctsSetting
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import State

CLEAR_LEAD = 30


def _worth(state: State) -> list[float]:
    """The lead in points, which tells random rollouts far more than who wins them."""
    points = [score(board).total for board in state.boards]
    rivals = [max(points[:seat] + points[seat + 1 :], default=0) for seat in range(len(points))]
    return [tanh((own - best) / CLEAR_LEAD) for own, best in zip(points, rivals, strict=True)]


MCTS = MctsSetting(simulations=380, rollout=6, worth=_worth, exploration=0.1)
