"""The authority over a match: it orders moves, and runs chance, the bots and the referee."""

from collections.abc import Callable, Iterable
from functools import partial

from gamenight.engine.data import Json
from gamenight.engine.game import CHANCE
from gamenight.engine.match import AnyMatch
from gamenight.engine.seats import LEVELS
from gamenight.game_api.screens import AnyScreens
from gamenight.ports.clock import Cancel
from gamenight.ports.device import Device
from gamenight.session.planner import Planner, Think

STAND_IN = "normal"
"""The level that plays for whoever has resigned or run out of time, and for an unknown bot."""
HURRY = 0.4
"""Where all move at once, bots keep this share of their pause once the people are done."""


class Table:
    """Nothing happens by itself until the first `refresh` or `submit`."""

    def __init__(
        self,
        match: AnyMatch,
        screens: AnyScreens,
        device: Device,
        think: Think,
        *,
        language: str = "en",
        notes: dict[str, Json] | None = None,
        stand_in_moves: Iterable[int] = (),
        seed: object = None,
        instant: bool = False,
    ) -> None:
        self.match = match
        self.notes = {} if notes is None else notes
        self.stand_ins: set[int] = set()
        """People's seats that a bot plays for now. Refresh after changing it."""
        self.stand_in_moves = list(stand_in_moves)
        """The seat of each move that a bot has made for one of those."""
        self.on_change: list[Callable[[], object]] = []
        """Called after each change, once chance has had its say."""
        self.on_announce: list[Callable[[], object]] = []
        """Called when only the notes change, too often to be saved, as when a stroke grows."""
        self.author: int | None = None
        """During such a call, the seat whose device shows the change already."""
        self._device = device
        self._seed = seed
        self._pause = 0.0 if instant else screens.pause
        self._planner = Planner(think, seed, self._schedule_bots)
        self._due: dict[int, tuple[int, Cancel]] = {}
        self._refreshes = 0
        self._closed = False
        self.referee = screens.referee(self, device, language)

    def submit(self, seat: int, move: str, decision: int | None = None) -> None:
        """Raises Refusal."""
        if not self._closed:
            self.match = self.match.play(seat, move, decision)
            self.refresh()

    def refresh(self) -> None:
        # The referee and the listeners may ask for a refresh during one; it then runs afterwards.
        self._refreshes += 1
        if self._refreshes > 1:
            return
        try:
            while self._refreshes and not self._closed:
                self._refreshes = 1
                self.match = self.match.settle(self._seed, self.referee.deal)
                self.referee.review()
                if self._refreshes == 1:
                    for listener in tuple(self.on_change):
                        listener()
                self._refreshes -= 1
        finally:
            self._refreshes = 0
        self._schedule_bots()

    def announce(self, author: int | None = None) -> None:
        self.author = author
        for listener in tuple(self.on_announce):
            listener()
        self.author = None

    def bot_at(self, seat: int) -> str | None:
        level = self.match.seats[seat].bot
        if level in LEVELS:
            return level
        away = level is not None or seat in self.stand_ins or seat in self.match.resigned
        return STAND_IN if away else None

    def close(self) -> None:
        self._closed = True
        self._schedule_bots()
        self.referee.close()

    def _submit_for_bot(self, seat: int, move: str, decision: int) -> None:
        if seat in self.stand_ins:
            self.stand_in_moves.append(seat)
        self.submit(seat, move, decision)

    def _schedule_bots(self) -> None:
        match = self.match
        seats = () if self._closed else (seat for seat in match.actors if seat != CHANCE)
        levels = {seat: level for seat in seats if (level := self.bot_at(seat))}
        for seat, (decision, cancel) in tuple(self._due.items()):
            if seat not in levels or decision != match.decisions[seat]:
                cancel()
                del self._due[seat]
        awaited = match.game.simultaneous(match.state) and len(levels) == len(match.actors)
        pause = self._pause * (HURRY if awaited else 1)
        for seat, level in levels.items():
            if seat not in self._due and (plan := self._planner.plan(match, seat, level)):
                decision = match.decisions[seat]
                move = partial(self._submit_for_bot, seat, str(plan.steps[0].move), decision)
                self._due[seat] = (decision, self._device.later(pause, move))
