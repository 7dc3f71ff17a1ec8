"""How long a player waits for the strongest bot's turn and for a hint, in real matches."""

import json
from collections import defaultdict

from gamenight.arena import percentile
from gamenight.engine.bot import HINT
from gamenight.games.registry import GAMES, Entry
from gamenight.tools.bench.figure import Figure, Run
from gamenight.tools.bench.links import GUIDED
from gamenight.tools.bench.target import OFFLINE_READY, Target
from gamenight.tools.driving import follow_hints, in_python

STOPWATCH = """
import json, time
from gamenight.browser import worker

waits, untimed = [], worker.ask

async def timed(question):
    began = time.perf_counter()
    answer = await untimed(question)
    asked = json.loads(question)
    own_moves = sum(event.startswith("0 ") for event in asked["record"]["log"])
    waits.append((asked["level"], own_moves, time.perf_counter() - began))
    return answer

worker.ask = timed
"""


def measure(target: Target) -> Run:
    for entry in GAMES.values():
        if not entry.searches:
            continue
        turns: list[float] = []
        hints: list[float] = []
        for seed in range(1 if target.quick else 5):
            waits = _waits(target, entry, seed)
            hints += [seconds for level, _, seconds in waits if level == HINT]
            # A turn is all that the bot is asked between two of the player's moves.
            by_turn: dict[int, float] = defaultdict(float)
            for level, own_moves, seconds in waits:
                if level != HINT:
                    by_turn[own_moves] += seconds
            turns += by_turn.values()
            yield None
        title = f"A {_level(target)} turn, 95th percentile: {entry.id}"
        yield Figure(title, percentile(turns, 95), "s", 1)
        yield Figure(f"A hint, 95th percentile: {entry.id}", percentile(hints, 95), "s", 0.3)


def _level(target: Target) -> str:
    """Every commit has `hard`."""
    return "hard" if target.compared else "master"


def _waits(target: Target, entry: Entry, seed: int) -> list[tuple[str, int, float]]:
    """Each question once the worker is up: its level, the player's moves so far, its seconds."""
    with target.device() as device:
        address = f"?game={entry.id}&bots={_level(target)}&seed={seed}{GUIDED}"
        page = target.open(device, address, f"{OFFLINE_READY} [data-hint]")
        in_python(page, STOPWATCH)
        follow_hints(page)
        waits: list[tuple[str, int, float]] = json.loads(in_python(page, "json.dumps(waits)"))
    return waits
