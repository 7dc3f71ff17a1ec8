"""The master bot's game on a deal. It has a worker of its own, so that no hint waits for it."""

from contextlib import suppress
from typing import Any

from gamenight.engine.bot import Plan, Question
from gamenight.engine.data import Json, write_json
from gamenight.engine.match import RESIGN, UNDO, AnyMatch, Match
from gamenight.engine.refusal import Refusal
from gamenight.engine.seats import Seat
from gamenight.features.daily.deal import ZOO, seed_of
from gamenight.ports.device import Device
from gamenight.ports.storage import Storage, StorageError, read_stored
from gamenight.session.bot_worker import BotWorker, WorkerFailed
from gamenight.session.bus import EventBus, on

LEVEL = "master"
FORMAT = 1
KEY = "daily-master"
KEPT_DEALS = 7
MAX_SIZE = 100_000


class MasterGame:
    """Its moves are stored as they come, so it goes on after a reload."""

    def __init__(self, date: str, device: Device) -> None:
        self.date = date
        self.failed = False
        """Whether the worker has given up. No weaker bot plays in its place."""
        self._device = device
        self._running = False
        self._worker = device.spare_worker()
        events = EventBus()
        events.subscribe(on(WorkerFailed, lambda _: setattr(self, "failed", True)))
        self._think = BotWorker(device, events, self._worker)
        self.match = _resumed(date, _stored(device.storage) or {})

    @property
    def score(self) -> int | None:
        result = self.match.result
        return result.scores[0] if result and result.scores else None

    @property
    def percent(self) -> int:
        """How much of its game is played."""
        return int(ZOO.part("solo").percent_played(self.match.state))

    def run(self) -> None:
        if not self._running:
            self._running, self.failed = True, False
            self._go_on()

    def stop(self) -> None:
        """After the decision that it is at."""
        self._running = False

    def _go_on(self) -> None:
        if self._running and self.match.actors and not self.failed:
            self._think(Question(self.match, 0, LEVEL, f"{LEVEL} {self.date}"), self._play)
        else:
            self._running = False
            self._worker.close()

    def _play(self, plan: Plan[Any]) -> None:
        if not self.failed:
            for step in plan.steps:
                self.match = _after(self.match, str(step.move), self.date)
            self._store()
        self._device.redraw()
        self._go_on()

    def _store(self) -> None:
        if (deals := _stored(self._device.storage)) is None:
            return
        deals.pop(self.date, None)
        deals[self.date] = [event.move for event in self.match.log if event.actor == 0]
        latest = dict(list(deals.items())[-KEPT_DEALS:])
        with suppress(StorageError):
            self._device.storage.write(KEY, write_json({"format": FORMAT, "deals": latest}))


def _stored(storage: Storage) -> dict[str, Json] | None:
    """The master's moves by date, or None if a newer version has written them."""
    match read_stored(storage, KEY, limit=MAX_SIZE):
        case {"format": int(number)} if number > FORMAT:
            return None
        case {"format": 1, "deals": dict(deals)}:
            return deals
    return {}


def _resumed(date: str, deals: dict[str, Json]) -> AnyMatch:
    """As far as the stored moves are sound."""
    match = Match.start(ZOO.game, [Seat(bot=LEVEL)]).settle(seed_of(date))
    moves = deals.get(date)
    with suppress(Refusal):
        for move in moves if isinstance(moves, list) else ():
            if not isinstance(move, str) or move in (UNDO, RESIGN):
                break
            match = _after(match, move, date)
    return match


def _after(match: AnyMatch, move: str, date: str) -> AnyMatch:
    return match.play(0, move).settle(seed_of(date))
