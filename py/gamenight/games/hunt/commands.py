"""The Hunt's own commands."""

from argparse import ArgumentParser, Namespace

from gamenight.engine.command import Command
from gamenight.engine.refusal import Refusal
from gamenight.engine.text import Text
from gamenight.games.hunt.training.fit import fit

FEWEST_GAMES = 4


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=800, help="games in the last round")
    parser.add_argument("--seed", default="fit", help="the same seed gives the same weights")


def _run(arguments: Namespace) -> None:
    if arguments.games < FEWEST_GAMES:
        raise Refusal(Text(f"--games must be at least {FEWEST_GAMES}."))
    weights = fit(arguments.games, arguments.seed)
    rows = "".join(f'    "{term}": {four},\n' for term, four in weights.items())
    print(f"FITTED: Weights = {{\n{rows}}}")


COMMANDS = (Command("fit-hunt", "fit the Hunt bot's evaluation by self-play", _declare, _run),)
