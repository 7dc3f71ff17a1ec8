"""The best line for the rest of a turn, asked of the worker for a puzzle."""

import json
from collections.abc import Callable

from gamenight.engine.match import AnyMatch
from gamenight.engine.record import pack_record
from gamenight.game_api.puzzles import Best
from gamenight.games.registry import entry_named
from gamenight.ports.device import Device
from gamenight.session.worker_side import BEST

EFFORT_IN_PAGE = 0.2
"""Without the worker the page searches, and takes no input meanwhile."""


def ask_for_best(
    device: Device, match: AnyMatch, seat: int, done: Callable[[Best], object]
) -> None:
    def receive(reply: str | None) -> None:
        puzzles = entry_named(match.game.id).puzzles.get()
        done(Best(*json.loads(reply)) if reply else puzzles.best(match, seat, EFFORT_IN_PAGE))

    device.think(json.dumps({"record": pack_record(match), "seat": seat, "level": BEST}), receive)
