"""The parameters of the arena's Monte Carlo tree search for one game."""

from collections.abc import Callable, Sequence
from typing import Generic

from attrs import frozen

from gamenight.engine.game import S


@frozen(kw_only=True)
class MctsSetting(Generic[S]):
    """A game that the arena's `mcts` can play exports one as `training.mcts.MCTS`."""

    simulations: int
    """For each decision, before the effort suffix scales it."""
    rollout: int
    """How many random events, chance's included, are played from a leaf before it is scored."""
    worth: Callable[[S], Sequence[float]]
    """Each seat's prospects from -1 to 1, in a state that may be unfinished."""
    exploration: float = 1.0
    """UCT's constant."""
    outcomes: int = 8
    """How many draws stand for a chance node in the tree. Rollouts draw afresh."""
