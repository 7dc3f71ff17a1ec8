"""Which tile to take: what each does for one's own board, and what it leaves to the rivals."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gamenight.games.zoo.bot.context import context_of
from gamenight.games.zoo.bot.position import Moves
from gamenight.games.zoo.bot.search import Search, opening
from gamenight.games.zoo.bot.styles import Style
from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.draft import holding, on_offer, take
from gamenight.games.zoo.rules.pieces import Tile
from gamenight.games.zoo.rules.state import Board, Phase, State


class Pick(NamedTuple):
    place: int
    value: int
    moves: Moves
    """The turn that the tile allows."""
    denies: bool = False
    """Whether the next player would have wanted this tile most."""


class DraftSearch:
    """Foresees the rest of a draft, each rival taking what is best for their own board."""

    def __init__(self, state: State, seat: int, style: Style) -> None:
        self._state, self._seat, self._style = state, seat, style
        self._evaluator = cache(
            lambda seat, leftover: style.evaluator(context_of(state, seat, leftover))
        )
        self._rival_turn = cache(self._quick_turn)

    def weigh(self, place: int, effort: float) -> Pick:
        """The pick's value is the lead over the rivals that it is expected to give."""
        state, seat = take(self._state, self._seat, place), self._seat
        boards = list(state.boards)
        denies = state.phase is Phase.DRAFT and place == self._wanted(state.acting[0], self._state)
        while state.phase is Phase.DRAFT:
            rival = state.acting[0]
            wanted = self._wanted(rival, state)
            boards[rival] = self._rival_turn(rival, wanted)[1]
            state = take(state, rival, wanted)
        leftover: Tile = state.leftovers[-1]
        moves, value = self._style.best_turn(self._evaluator(seat, leftover), boards[seat], effort)
        rivals = [
            opening(self._evaluator(rival, leftover), board).position.value
            for rival, board in enumerate(boards)
            if rival != seat
        ]
        return Pick(place, value - _threat(rivals), moves, denies)

    def _wanted(self, rival: int, state: State) -> int:
        return max(on_offer(state), key=lambda place: self._rival_turn(rival, place)[0])

    def _quick_turn(self, rival: int, place: int) -> tuple[int, Board]:
        board = holding(self._state, rival, place)
        line = Search(opening(self._evaluator(rival, None), board), budget=0).best
        for move in line.turn:
            board = turn.after(board, move)
        return line.position.value, board


def _threat(rivals: Sequence[int]) -> int:
    """Half the leader, half the field: a tile kept from the leader counts for most."""
    return (max(rivals) + sum(rivals) // len(rivals)) // 2 if rivals else 0
