"""What a turn's worth depends on beyond the player's own board."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from attrs import evolve, frozen

from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import DRAFTS_PER_ROUND, Food, Terrain, Tile
from gamenight.games.zoo.rules.state import Phase, State

ODDS_STEPS = 4


@frozen
class TurnContext:
    edition: Edition
    played: int
    """How many drafts are over when this turn is."""
    players: int
    next_pick: int
    """How many pick before this seat in the next draft."""
    closing: Terrain | None
    """The terrain whose animals move after this turn, if it is a round's last."""
    odds: tuple[int, ...]
    """For each terrain, its chance to lead at the next round's end after that, in ODDS_STEPS."""
    food_supply: tuple[int, ...]
    """For each kind, the tiles that can still be drawn."""
    supply: int
    """How many tiles can still be drawn in all."""
    rival_foods: tuple[frozenset[Food | None], ...]
    """What each rival's district shows."""

    def blind_to_leftovers(self) -> Self:
        return evolve(self, closing=None, odds=_odds(()))


def context_of(state: State, seat: int, leftover: Tile | None = None) -> TurnContext:
    """For the turn of this draft, or between drafts for the one that is over.

    While the draft goes on, `leftover` is the tile that is expected to be left.
    """
    between = state.phase not in (Phase.DRAFT, Phase.PLACING, Phase.ROUND_END)
    played = state.played + (not between)
    terrains = tuple(tile.terrain for tile in (*state.leftovers, leftover) if tile)
    closing = None
    if played % DRAFTS_PER_ROUND == 0:
        closing, terrains = max(terrains, key=terrains.count, default=None), ()
    moon = state.moon + (state.phase is Phase.DRAFT)
    foods = [tile.food for tile in state.supply]
    return TurnContext(
        state.edition,
        played,
        len(state.boards),
        (seat - moon) % max(2, len(state.boards)),
        closing,
        _odds(terrains),
        tuple(foods.count(food) for food in Food),
        len(foods),
        tuple(
            frozenset(tile.food for tile in board.tiles if tile)
            for rival, board in enumerate(state.boards)
            if rival != seat
        ),
    )


def _odds(terrains: tuple[Terrain, ...]) -> tuple[int, ...]:
    endings = _endings(terrains)
    return tuple((2 * ODDS_STEPS * n + sum(endings)) // (2 * sum(endings)) for n in endings)


@cache
def _endings(terrains: tuple[Terrain, ...]) -> Sequence[int]:
    """For each terrain, in how many ways the leftovers can fill up so that it leads."""
    if len(terrains) == DRAFTS_PER_ROUND:
        return [terrain is max(terrains, key=terrains.count) for terrain in Terrain]
    futures = (_endings((*terrains, terrain)) for terrain in Terrain)
    return [sum(counts) for counts in zip(*futures, strict=True)]
