"""OpenSpiel's MCTS bot, playing our rules: an independent baseline for our bots.

Its Python search asks a state only for a few methods, so the adapter offers just those. An action
is a move's index in the list that the rules give. Seats that act at once take turns in the tree.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from random import Random
from types import SimpleNamespace
from typing import Any

import numpy
import pyspiel
from attrs import define, frozen
from open_spiel.python.algorithms.mcts import MCTSBot

from gamenight.engine.bot import Plan, Step
from gamenight.engine.game import CHANCE, AnyGame
from gamenight.engine.match import AnyMatch
from gamenight.engine.mcts_setting import MctsSetting
from gamenight.engine.refusal import BadSetup
from gamenight.engine.selfplay import Player
from gamenight.engine.text import Text
from gamenight.games.registry import Entry


@frozen
class _Rules:
    """What OpenSpiel calls a game, and also its evaluator of leaves."""

    game: AnyGame
    setting: MctsSetting[Any]
    rng: Random

    def get_type(self) -> SimpleNamespace:
        kinds = pyspiel.GameType
        return SimpleNamespace(
            reward_model=kinds.RewardModel.TERMINAL, dynamics=kinds.Dynamics.SEQUENTIAL
        )

    def max_utility(self) -> float:
        return 1.0

    def prior(self, cursor: _Cursor) -> list[tuple[int, float]]:
        return cursor.chance_outcomes()

    def evaluate(self, cursor: _Cursor) -> Sequence[float]:
        game, state, rng = self.game, cursor.node.state, self.rng
        for _ in range(self.setting.rollout):
            if not (actors := game.actors(state)):
                break
            actor = actors[0]
            move = (
                game.draw(state, rng) if actor == CHANCE else rng.choice(game.moves(state, actor))
            )
            state = game.apply(state, actor, move)
        return self.setting.worth(state)


class _Node:
    """A state that keeps its moves and children, so that each descent need not replay them."""

    def __init__(self, rules: _Rules, state: Any, mover: int) -> None:
        actors = rules.game.actors(state)
        self.rules = rules
        self.state = state
        self.actor = mover if mover in actors else next(iter(actors), None)
        self._children: dict[int, _Node] = {}

    @cached_property
    def moves(self) -> Sequence[Any]:
        game, setting = self.rules.game, self.rules.setting
        if self.actor == CHANCE:
            return [game.draw(self.state, self.rules.rng) for _ in range(setting.outcomes)]
        return () if self.actor is None else game.moves(self.state, self.actor)

    def child(self, action: int) -> _Node:
        assert self.actor is not None
        if action not in self._children:
            state = self.rules.game.apply(self.state, self.actor, self.moves[action])
            self._children[action] = _Node(self.rules, state, self.actor)
        return self._children[action]


@define
class _Cursor:
    """What OpenSpiel calls a state."""

    node: _Node

    def clone(self) -> _Cursor:
        return _Cursor(self.node)

    def current_player(self) -> int:
        if self.node.actor is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.is_chance_node() else self.node.actor

    def is_terminal(self) -> bool:
        return self.node.actor is None

    def is_chance_node(self) -> bool:
        return self.node.actor == CHANCE

    def chance_outcomes(self) -> list[tuple[int, float]]:
        count = len(self.node.moves)
        return [(action, 1 / count) for action in range(count)]

    def apply_action(self, action: int) -> None:
        self.node = self.node.child(int(action))

    def returns(self) -> Sequence[float]:
        return self.node.rules.setting.worth(self.node.state)


def mcts_player(entry: Entry, seed: object, effort: float) -> Player:
    try:
        setting: MctsSetting[Any] = entry.part("training.mcts").MCTS
    except ModuleNotFoundError:
        raise BadSetup(Text(f"The mcts bot does not play {entry.title}.")) from None

    def plan(match: AnyMatch, seat: int) -> Plan[Any]:
        rng = Random(f"{seed}:{seat}:{match.decisions[seat]}")
        root = _Node(_Rules(match.game, setting, rng), match.view(seat), seat)
        if len(root.moves) == 1:
            return Plan((Step(root.moves[0]),))
        bot = MCTSBot(
            root.rules,
            setting.exploration,
            max(2, round(setting.simulations * effort)),
            evaluator=root.rules,
            random_state=numpy.random.RandomState(rng.getrandbits(32)),
        )
        return Plan((Step(root.moves[bot.mcts_search(_Cursor(root)).best_child().action]),))

    return plan
