"""The Zoo's commands: fitting the bot's evaluation, and reading the balance off records."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path
from statistics import fmean, quantiles

from gamenight.engine.command import Command
from gamenight.engine.record import read_record
from gamenight.engine.refusal import BadRecord, BadSetup, excerpt
from gamenight.engine.text import Text
from gamenight.games.zoo.game import GAME, Zoo
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Board


def _declare_fit(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the weights")
    parser.add_argument("--generations", type=int, default=96, metavar="N")
    parser.add_argument("--games", type=int, default=500, metavar="N", help="in a generation")
    parser.add_argument("--seed", type=int, default=1, metavar="S")


def _fit(arguments: Namespace) -> None:
    if min(arguments.generations, arguments.games) < 1 or arguments.seed < 0:
        raise BadSetup(Text("--generations and --games must be at least 1, and --seed at least 0."))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads slow such small matrices down
    try:
        from gamenight.games.zoo.training.fit import generations
    except ModuleNotFoundError:
        raise BadSetup(Text("Fitting needs NumPy: pip install numpy")) from None
    from gamenight.games.zoo.bot.network import write_weights

    arguments.file.touch()  # fails now rather than after the first generation
    for number, fit in enumerate(
        generations(arguments.generations, arguments.games, arguments.seed)
    ):
        figures = f"mean score {fit.mean_score:.1f}, error {fit.error:.2f}"
        print(f"generation {number + 1}/{arguments.generations}: {figures}", file=sys.stderr)
        arguments.file.write_text(write_weights(fit.weights), encoding="utf-8")
    print(f"Wrote {arguments.file}")


def _declare_balance(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the arena's --records")


def _balance(arguments: Namespace) -> None:
    files = sorted(file for file in arguments.folder.iterdir() if file.suffix == ".json")
    scores = [score(board) for file in files for board in _final_boards(file)]
    if len(scores) < 2:
        raise BadRecord(Text(f"There are too few finished games in {arguments.folder}."))
    at_home = defaultdict(list)
    for points in scores:
        for species, home in points.home.items():
            at_home[species].append(home)
    print(f"{'species':<10}boards  mean points at home")
    for species, homes in sorted(at_home.items(), key=lambda row: fmean(row[1])):
        print(f"{species:<10}{len(homes):>6}{fmean(homes):>7.1f}")
    totals = [points.total for points in scores]
    print(f"{len(totals)} boards, mean score {fmean(totals):.1f}")
    print("quintiles:", ", ".join(f"{cut:g}" for cut in quantiles(totals, n=5, method="inclusive")))


def _final_boards(file: Path) -> tuple[Board, ...]:
    try:
        match = read_record(file.read_bytes(), _only_zoo)
    except BadRecord as refusal:
        raise BadRecord(Text(f"{file}: {refusal}")) from refusal
    boards: tuple[Board, ...] = match.state.boards
    return () if GAME.actors(match.state) else boards


def _only_zoo(name: str) -> Zoo:
    if name != GAME.id:
        raise BadRecord(Text(f"It is a record of “{excerpt(name)}”, not of the Zoo."))
    return GAME


COMMANDS = (
    Command("fit-zoo", "fit the Zoo bot's evaluation by self-play", _declare_fit, _fit),
    Command("balance-zoo", "points by species in the Zoo's records", _declare_balance, _balance),
)
