"""`gamenight arena`: a contest of bots on all cores, with progress and a report."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from gamenight.arena import Bout, Contest, Report, Share, percentile
from gamenight.engine.command import Command
from gamenight.engine.data import Json, read_json
from gamenight.engine.refusal import BadSetup, Refusal, excerpt
from gamenight.engine.seats import LEVELS
from gamenight.engine.selfplay import Player
from gamenight.engine.text import Text
from gamenight.games.registry import Entry

OPTION_LIMIT = 100_000
PROGRESS_LINES = 10
SPREAD = {"median": 50, "p95": 95, "max": 100}


def _declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME")
    add(
        "--bots",
        default="easy,hard",
        help=f"{', '.join(LEVELS)} or mcts for each seat; hard*4 has four times the budget",
    )
    add("--games", type=int, default=20, metavar="N")
    add("--seed", default="0", metavar="S", help="the same seed gives the same games")
    add("--option", action="append", default=[], metavar="NAME=JSON", help="an option of the game")
    add("--jobs", type=int, metavar="N", help="processes to use (default: one for each core)")
    add("--records", type=Path, metavar="DIR", help="write each game's record here")
    add("--json", action="store_true", help="print the report as JSON")


def _run(arguments: Namespace) -> None:
    if arguments.jobs is not None and arguments.jobs < 1:
        raise BadSetup(Text("--jobs must be at least 1."))
    contest = Contest(
        arguments.game,
        tuple(name.strip() for name in arguments.bots.split(",")),
        arguments.games,
        arguments.seed,
        dict(_option(text) for text in arguments.option),
        extra_bots={"mcts": _mcts},
    )
    if arguments.records:
        arguments.records.mkdir(parents=True, exist_ok=True)
    bouts = []
    for bout in _bouts(contest, arguments.jobs or _cores()):
        bouts.append(bout)
        if arguments.records:
            path = arguments.records / f"{contest.game}-{bout.number + 1:04}.json"
            path.write_text(bout.record, encoding="utf-8")
        _show_progress(len(bouts), contest.games)
    report = contest.report(bouts)
    print(json.dumps(_as_json(report)) if arguments.json else _as_text(report))


def _option(text: str) -> tuple[str, Json]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadSetup(Text(f"An option is written NAME=JSON, which “{excerpt(text)}” is not."))
    try:
        return name, read_json(value, limit=OPTION_LIMIT)
    except Refusal:
        return name, value  # A bare word needs no quotes, and the game refuses anything else.


def _mcts(entry: Entry, seed: object, effort: float) -> Player:
    try:
        from gamenight.tools.mcts import mcts_player
    except ModuleNotFoundError:
        raise BadSetup(Text("The mcts bot needs OpenSpiel: pip install open_spiel")) from None
    return mcts_player(entry, seed, effort)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _bouts(contest: Contest, jobs: int) -> Iterator[Bout]:
    jobs = min(jobs, contest.games, _cores())
    if jobs == 1:
        yield from map(contest.play, range(contest.games))
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(contest.play, range(contest.games))
    finally:
        pool.shutdown(cancel_futures=True)


def _show_progress(done: int, games: int) -> None:
    line = f"{done}/{games} games"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == games else "", file=sys.stderr, flush=True)
    elif done * PROGRESS_LINES // games > (done - 1) * PROGRESS_LINES // games:
        print(line, file=sys.stderr, flush=True)


def _lengths(report: Report) -> Iterator[tuple[str, dict[str, float]]]:
    for name in ("turns", "events"):
        sizes = [getattr(bout, name) for bout in report.bouts]
        yield name, {key: percentile(sizes, percent) for key, percent in SPREAD.items()}


def _as_json(report: Report) -> Json:
    def share(won: Share) -> Json:
        return {"wins": won.wins, "interval": [round(end, 4) for end in won.interval]}

    return {
        "games": report.games,
        "bots": [
            {"name": bot.name, **share(bot), "mean_score": bot.mean_score} for bot in report.bots
        ],
        "unfinished": report.unfinished,
        "seats": [share(seat) for seat in report.seats],
        "turn_order": [share(place) for place in report.turn_order],
        **dict(_lengths(report)),
    }


def _as_text(report: Report) -> str:
    def share(label: str, won: Share) -> str:
        low, high = won.interval
        return f"{label:<14}{won.wins:>7.1f}{won.rate:>8.1%}  {f'{low:.1%} to {high:.1%}':<17}"

    lines = [
        f"{report.games} games, {report.unfinished} unfinished",
        f"{'':<14}{'wins':>7}{'share':>8}  {'95% interval':<17}score  CPU/game  CPU/plan (p95)",
    ]
    for bot in report.bots:
        score = "-" if bot.mean_score is None else f"{bot.mean_score:.1f}"
        times = f"{bot.seconds_per_game:>8.2f} s{bot.slow_plan_seconds:>8.3f} s"
        lines.append(f"{share(bot.name, bot)}{score:>5}{times}")
    lines += [share(f"seat {n}", seat).rstrip() for n, seat in enumerate(report.seats)]
    lines += [share(f"turn order {n}", won).rstrip() for n, won in enumerate(report.turn_order, 1)]
    for name, spread in _lengths(report):
        lines.append(f"{name}: " + ", ".join(f"{key} {value}" for key, value in spread.items()))
    return "\n".join(lines)


COMMAND = Command("arena", "play bots against each other, seats rotated", _declare, _run)
