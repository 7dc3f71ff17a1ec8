"""The page's client of the worker in which bots search."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve

from gamenight.engine.bot import HINT, Highlight, Plan, Question, Step
from gamenight.engine.data import Json
from gamenight.engine.game import AnyGame
from gamenight.engine.record import pack_record
from gamenight.engine.text import Text, unpack
from gamenight.games.registry import entry_named
from gamenight.ports.device import Device, SpareWorker
from gamenight.session.bus import EventBus

Done: TypeAlias = Callable[[Plan[Any]], None]

MAX_FAILURES = 3
REST_SECONDS = 60
"""After `MAX_FAILURES` failures in a row, the worker is not asked for this long."""


class WorkerFailed(NamedTuple):
    """The event that the easy bot has answered in the worker's place."""

    first: bool
    """Whether an outage begins with it."""


class BotWorker:
    """Asks one question at a time. Without the worker the page answers, and bots play easy."""

    def __init__(self, device: Device, events: EventBus, spare: SpareWorker | None = None) -> None:
        self._device = device
        self._worker = spare or device
        self._events = events
        self._failures = 0
        self._resting_until = 0.0
        self._waiting: list[tuple[Question, Done]] = []
        self._busy = False

    def __call__(self, question: Question, done: Done) -> None:
        self._waiting.append((question, done))
        # Not at once: a hint that is asked for in the same step goes first.
        self._device.later(0, self._ask_next)

    def _ask_next(self) -> None:
        if self._busy or not self._waiting:
            return
        self._waiting.sort(key=lambda waiting: waiting[0].level != HINT)
        question, done = self._waiting.pop(0)
        entry = entry_named(question.match.game.id)
        if not entry.searches or question.level == "random":
            self._device.later(0, self._ask_next)
            done(question.put_to(entry.bot))
        elif self._device.now() < self._resting_until:
            self._receive(question, done, None)
        else:
            self._busy = True
            self._worker.think(_write_question(question), partial(self._receive, question, done))

    def _receive(self, question: Question, done: Done, reply: str | None) -> None:
        game = question.match.game
        self._busy = False
        self._device.later(0, self._ask_next)
        self._failures = self._failures + 1 if reply is None else 0
        if self._failures >= MAX_FAILURES and self._device.now() >= self._resting_until:
            self._resting_until = self._device.now() + REST_SECONDS
        if reply is None:
            self._events.emit(WorkerFailed(first=self._failures == 1))
            level = HINT if question.level == HINT else "easy"
            done(evolve(question, level=level).put_to(entry_named(game.id).bot))
        else:
            done(_unpack_plan(json.loads(reply), game))


def _write_question(question: Question) -> str:
    return json.dumps(
        {
            "record": pack_record(question.match),
            "seat": question.seat,
            "level": question.level,
            "seed": question.seed,
            "first": question.first,
            "effort": question.effort,
            "besides": question.besides,
        }
    )


def _unpack_plan(data: Json, game: AnyGame) -> Plan[Any]:
    steps = (
        Step(
            game.parse(move),
            tuple(filter(None, map(_unpack_text, reasons))),
            rule,
            _unpack_text(action),
            tuple(Highlight(kind, tuple(places)) for kind, places in shows),
        )
        for move, reasons, rule, action, shows in data["steps"]
    )
    return Plan(tuple(steps), data["value"])


def _unpack_text(data: object) -> Text | None:
    text = unpack(data)
    return text if isinstance(text, Text) else None
