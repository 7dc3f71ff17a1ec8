"""What the deal of the day tells of a solo."""

from collections.abc import Iterable
from itertools import pairwise

from gamenight.games.zoo.rules.pieces import DRAFTS, DRAFTS_PER_ROUND
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import State


def percent_played(state: State) -> int:
    return 100 * state.played // DRAFTS


def points_by_round(backwards: Iterable[State]) -> list[int]:
    """From the states of a whole game, the last first. They add up to its score."""
    before_draft = {state.played: state for state in backwards}
    ends = (before_draft[n] for n in range(DRAFTS_PER_ROUND, DRAFTS + 1, DRAFTS_PER_ROUND))
    totals = (0, *(score(state.boards[0]).total for state in ends))
    return [later - earlier for earlier, later in pairwise(totals)]
