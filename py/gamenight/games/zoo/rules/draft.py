"""The course of the game round the table: drafts, turns and rounds (Z5 to Z7, Z14, Z21)."""

from collections.abc import Sequence

from attrs import evolve

from gamenight.engine.refusal import IllegalMove
from gamenight.engine.text import say
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.moves import End, TurnMove
from gamenight.games.zoo.rules.pieces import (
    DRAFTS,
    DRAFTS_PER_ROUND,
    SOLO_MARKET,
    Terrain,
    Tile,
    replaced,
)
from gamenight.games.zoo.rules.refusals import objection
from gamenight.games.zoo.rules.state import LEO, Board, Phase, State


def market_size(state: State) -> int:
    return SOLO_MARKET if state.leo else len(state.boards) + 1


def on_offer(state: State) -> list[int]:
    """The places of the market that still hold a tile."""
    return [place for place, tile in enumerate(state.market) if tile]


def holding(state: State, seat: int, place: int) -> Board:
    """The seat's board with the tile from that place in hand."""
    return evolve(state.boards[seat], hand=state.market[place])


def leading_terrain(leftovers: Sequence[Tile]) -> Terrain | None:
    """The terrain that would move animals if the round ended now. The leftmost wins a tie."""
    terrains = [tile.terrain for tile in leftovers]
    return max(terrains, key=terrains.count, default=None)


def leo_place(card: tuple[int, int], market: Sequence[Tile | None]) -> int:
    first, second = card
    return first if market[first] else second


def open_draft(state: State) -> State:
    """The market is full, and in a solo Leo's card is up."""
    if state.leo and state.moon == LEO:
        state = _leo_takes(state)
    return evolve(state, phase=Phase.DRAFT, acting=(0 if state.leo else state.moon,))


def take(state: State, seat: int, place: int) -> State:
    if place not in on_offer(state):
        raise IllegalMove(say("There is no tile at that place of the market."), "Z6")
    boards = replaced(state.boards, seat, holding(state, seat, place))
    state = evolve(state, boards=boards, market=replaced(state.market, place, None))
    if state.leo and state.moon != LEO:
        state = _leo_takes(state)
    left = [tile for tile in state.market if tile]
    if len(left) > 1:
        return evolve(state, acting=((seat + 1) % len(boards),))
    return evolve(
        state,
        phase=Phase.PLACING,
        acting=tuple(range(len(boards))),
        market=(None,) * len(state.market),
        leftovers=(*state.leftovers, *left),
        moon=(state.moon + 1) % (market_size(state) - 1),
    )


def play(state: State, seat: int, move: TurnMove) -> State:
    board = state.boards[seat]
    if refusal := objection(board, move, round_end=state.phase is Phase.ROUND_END):
        raise refusal
    if not isinstance(move, End):
        return evolve(state, boards=replaced(state.boards, seat, turn.after(board, move)))
    state = evolve(state, acting=tuple(other for other in state.acting if other != seat))
    if not state.acting and state.phase is Phase.PLACING and state.draft == DRAFTS_PER_ROUND:
        state = _end_round(state)
    return state if state.acting else _next_draft(state)


def _leo_takes(state: State) -> State:
    assert state.leo and state.leo.card
    place = leo_place(state.leo.card, state.market)
    leo = evolve(state.leo, took=state.market[place])
    return evolve(state, leo=leo, market=replaced(state.market, place, None))


def _end_round(state: State) -> State:
    """A player with nobody to move has nothing to decide, and is not waited for."""
    terrain = leading_terrain(state.leftovers)
    assert terrain
    boards = tuple(turn.begin_migration(board, terrain, by_discard=False) for board in state.boards)
    acting = tuple(seat for seat, board in enumerate(boards) if board.underway)
    return evolve(state, phase=Phase.ROUND_END, boards=boards, acting=acting)


def _next_draft(state: State) -> State:
    played = state.played + 1
    return evolve(
        state,
        phase=Phase.OVER if played == DRAFTS else Phase.MARKET,
        played=played,
        leftovers=state.leftovers if played % DRAFTS_PER_ROUND else (),
        leo=state.leo and evolve(state.leo, card=None, took=None),
    )
