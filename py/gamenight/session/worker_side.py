"""What runs in the worker: it reads a question as JSON, and writes the bot's plan."""

import json
from collections.abc import Sequence

from gamenight.engine.bot import Question
from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import parse_event, unpack_record
from gamenight.engine.text import pack
from gamenight.games.registry import entry_named, game_named

BEST = "best"
"""In place of a level, it asks for a puzzle's best line."""


def needs(question: str) -> Sequence[str]:
    """The code that the worker must load before it can answer."""
    asked = json.loads(question)
    entry = entry_named(asked["record"]["game"])
    return (entry.puzzles if asked["level"] == BEST else entry.code).names[:1]


def answer(question: str) -> str:
    asked = json.loads(question)
    match = _replayer.replay(asked.pop("record"))
    entry = entry_named(match.game.id)
    if asked["level"] == BEST:
        return json.dumps(entry.puzzles.get().best(match, asked["seat"]))
    plan = Question(match, **asked).put_to(entry.bot)
    steps = [
        [str(step.move), pack(step.reasons), step.rule, pack(step.action or ()), step.shows]
        for step in plan.steps
    ]
    return json.dumps({"steps": steps, "value": plan.value})


class _Replayer:
    """Replays only the events that the last record did not share with this one."""

    def __init__(self) -> None:
        self._last: tuple[Json, AnyMatch] | None = None

    def replay(self, record: Json) -> AnyMatch:
        if self._last and {**self._last[0], "log": []} == {**record, "log": []}:
            known, match = self._last
            pairs = enumerate(zip(known["log"], record["log"], strict=False))
            shared = next((ply for ply, (old, new) in pairs if old != new), len(record["log"]))
            match = match.at(shared)
            for event in map(parse_event, record["log"][match.ply :]):
                match = match.play(event.actor, event.move)
        else:
            match = unpack_record(record, game_named)
        self._last = (record, match)
        return match


_replayer = _Replayer()
