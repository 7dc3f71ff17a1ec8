"""`gamenight replay`: checks a record against the rules and prints its outcome."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.engine.data import Json
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import MAX_SIZE, read_record
from gamenight.engine.seats import names_of
from gamenight.games.registry import entry_named, game_named


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print the outcome as JSON")


def _run(arguments: Namespace) -> None:
    with arguments.file.open("rb") as file:
        match = read_record(file.read(MAX_SIZE + 1), game_named)
    print(json.dumps(_as_json(match)) if arguments.json else _as_text(match))


def _as_json(match: AnyMatch) -> Json:
    return {
        "game": match.game.id,
        "finished": match.result is not None,
        "winners": match.result.winners if match.result else [],
        "scores": match.game.scores(match.state),
    }


def _as_text(match: AnyMatch) -> str:
    stage = "finished" if match.result else "unfinished"
    lines = [f"{entry_named(match.game.id).title}: {stage} at event {match.ply}"]
    scores = match.game.scores(match.state)
    for seat, name in enumerate(names_of(match.seats)):
        score = "" if scores is None else f": {scores[seat]}"
        won = " (wins)" if match.result and seat in match.result.winners else ""
        lines.append(f"  {name}{score}{won}")
    return "\n".join(lines)


COMMAND = Command("replay", "check a record and print its outcome", _declare, _run)
