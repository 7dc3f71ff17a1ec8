"""The setting at which OpenSpiel's MCTS bot plays the Hunt."""

from math import tanh

from gamenight.engine.mcts_setting import MctsSetting
from gamenight.games.hunt.bot.paths import paths_on
from gamenight.games.hunt.rules.editions import MM, TABLE_LENGTH
from gamenight.games.hunt.rules.state import State, Won

CLEAR_LEAD = 200 * MM


def _worth(state: State) -> list[float]:
    """The lead in true path length. Random play seldom ends, so rollouts are cut short."""
    if isinstance(state.phase, Won) and not state.settings.together:
        return [1.0 if seat == state.phase.seat else -1.0 for seat in range(state.seats)]
    if not all(state.heroes):
        return [0.0] * state.seats
    paths = paths_on(state)
    far = [paths.way(state.place_of(seat)).length for seat in range(state.seats)]
    if state.settings.together:
        return [1 - 2 * sum(far) / (state.seats * TABLE_LENGTH)] * state.seats
    rivals = [min(far[:seat] + far[seat + 1 :]) for seat in range(state.seats)]
    return [tanh((best - own) / CLEAR_LEAD) for own, best in zip(far, rivals, strict=True)]


MCTS = MctsSetting(simulations=120, rollout=1, worth=_worth, exploration=0.05)
