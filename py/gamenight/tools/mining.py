"""The command that mines a game's puzzles from self-play."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.engine.refusal import BadSetup
from gamenight.engine.text import Text
from gamenight.game_api.puzzles import Find
from gamenight.games.registry import GAMES

PER_GAME = 2


def chosen(games: Sequence[Sequence[Find]], count: int) -> list[Find]:
    """The easiest first. Each pick is the find that is least like those before it."""
    left = [(find, game) for game, found in enumerate(games) for find in found]
    kept: list[Find] = []
    traits, per_game = Counter[str](), Counter[int]()
    while left and len(kept) < count:
        find, game = min(left, key=lambda pair: sum(traits[trait] for trait in pair[0].traits))
        kept.append(find)
        traits.update(find.traits)
        per_game[game] += 1
        spent, ply = per_game[game] == PER_GAME, find.puzzle.start.ply
        left = [(f, g) for f, g in left if g != game or not (spent or f.puzzle.start.ply == ply)]
    return sorted(kept, key=lambda find: find.difficulty)


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=[id for id, entry in GAMES.items() if entry.has_puzzles])
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the puzzles")
    parser.add_argument("--games", type=int, default=400, metavar="N", help="how many to play")
    parser.add_argument("--count", type=int, default=240, metavar="N", help="puzzles to keep")
    parser.add_argument("--seed", default="puzzles", metavar="S")


def _run(arguments: Namespace) -> None:
    if min(arguments.games, arguments.count) < 1:
        raise BadSetup(Text("--games and --count must be at least 1."))
    if arguments.file.exists() and arguments.file.stat().st_size:
        raise BadSetup(Text(f"{arguments.file} exists, and numbered puzzles must not change."))
    arguments.file.touch()  # fails now rather than after the last game
    mine, games = GAMES[arguments.game].part("training.puzzles").mine, []
    for number in range(1, arguments.games + 1):
        games.append(list(mine(f"{arguments.seed}:{number}")))
        print(f"game {number}/{arguments.games}: {len(games[-1])} found", file=sys.stderr)
    kept = chosen(games, arguments.count)
    arguments.file.write_text("".join(f"{find.puzzle.write()}\n" for find in kept), "utf-8")
    print(f"Wrote {len(kept)} of {sum(map(len, games))} puzzles to {arguments.file}")


COMMAND = Command("mine-puzzles", "mine a game's puzzles from self-play", _declare, _run)
