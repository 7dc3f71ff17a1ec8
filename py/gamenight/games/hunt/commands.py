"""The Hunt's own commands."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text
from gamenight.games.hunt.rules.candle import MARKS
from gamenight.games.hunt.training.candle import tune
from gamenight.games.hunt.training.fit import fit

FEWEST_GAMES = 4


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=800, help="games in the last round")
    parser.add_argument("--seed", default="fit", help="the same seed gives the same weights")


def _games(arguments: Namespace) -> int:
    if arguments.games < FEWEST_GAMES:
        raise Refusal(Text(f"--games must be at least {FEWEST_GAMES}."))
    return int(arguments.games)


def _run(arguments: Namespace) -> None:
    weights = fit(_games(arguments), arguments.seed)
    rows = "".join(f'    "{term}": {four},\n' for term, four in weights.items())
    print(f"FITTED: Weights = {{\n{rows}}}")


def _declare_master(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the weights")
    parser.add_argument("--generations", type=int, default=19, metavar="N")
    parser.add_argument("--tables", type=int, default=10, help="added in each generation")
    parser.add_argument("--seed", type=int, default=1, metavar="S")


def _run_master(arguments: Namespace) -> None:
    count, tables, seed = arguments.generations, arguments.tables, arguments.seed
    if min(count, tables) < 1 or seed < 0:
        raise Refusal(Text("--generations and --tables must be at least 1, and --seed at least 0."))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads slow such small matrices down
    try:
        from gamenight.games.hunt.training.master_fit import generations
    except ModuleNotFoundError:
        raise Refusal(Text("Fitting needs NumPy: pip install numpy")) from None
    arguments.file.touch()  # fails now rather than after the first generation
    for number, judge in enumerate(generations(count, tables, seed), 1):
        arguments.file.write_text(str(judge), encoding="utf-8")
        print(f"generation {number}/{count}", file=sys.stderr)
    print(f"Wrote {arguments.file}")


def _declare_candle(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=100, help="games for each candle")
    parser.add_argument("--seed", default="candle", help="the same seed gives the same candles")


def _run_candle(arguments: Namespace) -> None:
    games = _games(arguments)
    for (seats, powers), lengths in MARKS.items():
        for length in lengths:
            marks, share = tune(seats, {"length": length, "powers": powers}, games, arguments.seed)
            print(f"{seats} players, {powers=}, {length}: {marks} marks win {share:.0%}")


COMMANDS = (
    Command("fit-hunt", "fit the Hunt bot's evaluation by self-play", _declare, _run),
    Command("tune-candle", "find the Hunt's candles by self-play", _declare_candle, _run_candle),
    Command("fit-hunt-master", "fit the Hunt master's networks", _declare_master, _run_master),
)
