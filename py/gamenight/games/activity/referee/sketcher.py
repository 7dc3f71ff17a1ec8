"""The solo's team-mate at the pad: it deals the tasks that it can draw, and draws them (A24)."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from random import Random

from gamenight.game_api.referee import RefereeTable
from gamenight.games.activity.referee import hand
from gamenight.games.activity.referee.notes import INK, Sand, strokes_in
from gamenight.games.activity.rules.moves import Card, Task
from gamenight.games.activity.rules.state import Board
from gamenight.games.activity.words.deck import Dealer
from gamenight.games.activity.words.download import RETRY_SECONDS
from gamenight.games.activity.words.sketches import (
    LINES_ASSET,
    Line,
    Sketch,
    read_lines,
    read_sketches,
    sketches_asset,
)
from gamenight.games.activity.words.stored import Seen
from gamenight.ports.clock import Timer
from gamenight.ports.device import Device

SLACK = 0.02
"""A timer may fire this much early."""


class Sketcher:
    """Its strokes go into the notes as a presenter's do, each when the pen sets down.

    `changed` is called when its files arrive, or fail to.
    """

    def __init__(
        self, table: RefereeTable, device: Device, language: str, changed: Callable[[], object]
    ) -> None:
        self._table = table
        self._device = device
        self._language = language
        self._changed = changed
        self._seen = Seen(device.storage, language)
        self._sketches: dict[str, Sketch] = {}
        self._lines: dict[str, list[Line]] = {}
        self._waiting: list[Callable[[], object]] = []
        self._timer = Timer(device)
        self._closed = False
        self.trouble: str | None = None
        self._fetch()

    def card(self, board: Board, pile: int, rng: Random) -> Card | None:
        """None until the files are here."""
        if not self._sketches:
            return None
        dealer = Dealer([sketch.entry for sketch in self._sketches.values()])
        card = dealer.card(board, pile, self._seen.ages(), rng)
        self._seen.add(task.text for task in card.tasks)
        return card

    def answers(self, task: Task, then: Callable[[tuple[str, ...]], object]) -> None:
        """All that counts as the task. After a reload it waits for the files, or a failure."""
        if not self._sketches and not self.trouble:
            self._waiting.append(partial(self.answers, task, then))
        else:
            sketch = self._sketches.get(task.text)
            then(sketch.answers if sketch else (task.text,))

    def draw(self, task: Task, sand: Sand) -> None:
        """Notes the strokes that are due by the sand, and comes back for the next."""
        self.rest()
        strokes, seconds = self._strokes(task, sand.turn), self._table.match.options["seconds"]
        if not strokes:
            return
        starts, passed = hand.starts(strokes, seconds), seconds - sand.left(self._device.now())
        due = bisect_right(starts, passed + SLACK)
        self._note(strokes[:due])
        if due < len(strokes) and not sand.paused:
            self._timer.set(starts[due] - passed, self._table.refresh)

    def finish(self, task: Task | None, turn: int) -> None:
        """The whole drawing is shown with the answer, however early that came."""
        if task and not task.clues:
            self._note(self._strokes(task, turn))

    def rest(self) -> None:
        self._timer.cancel()

    def close(self) -> None:
        self._closed = True
        self.rest()

    def _strokes(self, task: Task, turn: int) -> list[str]:
        """The same after a reload."""
        sketch = self._sketches.get(task.text)
        return hand.wobbly(self._lines[sketch.icon], Random(f"{turn} {task}")) if sketch else []

    def _note(self, strokes: list[str]) -> None:
        for number in range(len(strokes_in(self._table.notes)), len(strokes)):
            self._table.notes[f"{INK}{number}"] = strokes[number]

    def _fetch(self) -> None:
        def fetch_lines(words: bytes | None) -> None:
            self._device.fetch(LINES_ASSET, partial(self._arrived, words))

        if not self._closed:
            self._device.fetch(sketches_asset(self._language), fetch_lines)

    def _arrived(self, words: bytes | None, lines: bytes | None) -> None:
        if self._closed:
            return
        try:
            self._lines = read_lines(lines or b"")
            self._sketches = {sketch.answers[0]: sketch for sketch in read_sketches(words or b"")}
            self.trouble = None
        except ValueError:
            self.trouble = "fetch"
            self._device.later(RETRY_SECONDS, self._fetch)
        self._changed()
        while self._waiting:
            self._waiting.pop(0)()
