"""The dialog with a player's board and score, where their last turn can be watched again."""

from functools import partial

from gamenight.engine.text import say
from gamenight.game_api.scene import Scene
from gamenight.games.zoo.rules.moves import Move
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Board, Phase, State
from gamenight.games.zoo.screens.board import district
from gamenight.games.zoo.screens.effects import piece_motions
from gamenight.games.zoo.screens.summary import score_sheet
from gamenight.games.zoo.screens.tray import holdings
from gamenight.ports.clock import Timer
from gamenight.ports.device import Device
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import button, dialog, icon, player_name

PREFIX = "seen-"
REPLAY_SECONDS = 0.8
"""For each move."""


class Inspection:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._seat: int | None = None
        self._turns: dict[int, list[Board]] = {}
        """Each seat's board before its latest turn, and after each move of it."""
        self._drafts: dict[int, int] = {}
        """The draft that this turn belongs to."""
        self._replayed: Board | None = None
        self._timer = Timer(device)

    def open(self, seat: int) -> None:
        self._seat = seat

    def close(self) -> None:
        self._stop_replay()
        self._seat = None

    def forget(self) -> None:
        """The match has leapt to another moment."""
        self._stop_replay()
        self._turns.clear()
        self._drafts.clear()

    def follow(self, before: State, after: State) -> None:
        """Note the moves between these states, and show those on the open board."""
        if before.phase not in (Phase.PLACING, Phase.ROUND_END):
            return
        for seat, (old, new) in enumerate(zip(before.boards, after.boards, strict=True)):
            if old == new:
                continue
            boards = self._turns[seat] if self._drafts.get(seat) == before.played else [old]
            undone = boards.index(new) if new in boards else len(boards)
            self._turns[seat], self._drafts[seat] = [*boards[:undone], new], before.played
            if seat == self._seat and not self._replayed:
                self._device.animate(*piece_motions(old, new, PREFIX))

    def render(self, scene: Scene[Move, State]) -> Node:
        if (seat := self._seat) is None:
            return None
        board, turn = self._replayed or scene.view.boards[seat], self._turns.get(seat, [])
        label = icon("play"), say("Replay the last turn")
        body = h(
            "div.inspection",
            district(board, prefix=PREFIX),
            holdings(board, PREFIX),
            button("replay", label, partial(self._replay, turn) if turn[1:] else None),
            score_sheet(scene.view, scene.names, [seat], prefix=PREFIX),
        )
        name = player_name(scene.names[seat]), h("span", "· ", score(board).total)
        return dialog("inspection", name, body, close=self.close, cls="zoo")

    def _replay(self, boards: list[Board], shown: Board | None = None) -> None:
        self._stop_replay()
        if boards:
            self._replayed, *rest = boards
            self._timer.set(REPLAY_SECONDS, partial(self._replay, rest, self._replayed))
            if shown:
                self._device.animate(*piece_motions(shown, self._replayed, PREFIX))
        self._device.redraw()

    def _stop_replay(self) -> None:
        self._timer.cancel()
        self._replayed = None
