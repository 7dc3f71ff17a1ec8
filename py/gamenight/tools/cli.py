"""The `gamenight` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.util import find_spec
from io import TextIOWrapper
from typing import NoReturn

from gamenight import games
from gamenight.engine.command import Command
from gamenight.engine.refusal import Refusal, one_line
from gamenight.games.registry import GAMES
from gamenight.tools import arena, build, mining, picture, replay, serve
from gamenight.tools.bench import command as bench

REFUSED, MISUSED, INTERRUPTED = 1, 2, 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {one_line(message)}\n")


def commands() -> list[Command]:
    found = [tool.COMMAND for tool in (serve, build, arena, replay, picture, mining, bench)]
    for entry in GAMES.values():
        if find_spec(f"{games.__name__}.{entry.id}.commands"):
            found += entry.part("commands").COMMANDS
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. A refusal is printed as a single line, without a traceback."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    parser = _Parser(prog="gamenight", description="Three tabletop games in a static web page.")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in commands():
        choice = choices.add_parser(command.name, help=command.summary, description=command.summary)
        choice.set_defaults(_run=command.run)
        command.declare(choice)
    given = parser.parse_args(arguments)
    try:
        given._run(given)
    except (Refusal, OSError) as error:
        print(f"gamenight: {one_line(_cause(error))}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
