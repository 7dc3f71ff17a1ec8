"""`gamenight deck`: print the tasks that the page would take from a file."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.games.activity.words.wordlist import MAX_BYTES, read_wordlist


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a text, CSV or TSV file")
    parser.add_argument("--json", action="store_true", help="print the tasks as JSON")


def _run(arguments: Namespace) -> None:
    with arguments.file.open("rb") as file:
        words = read_wordlist(file.read(MAX_BYTES + 1))
    if arguments.json:
        tasks = [{"text": e.text, "method": e.method, "value": e.value} for e in words.entries]
        print(json.dumps({"tasks": tasks}))
        return
    for entry in words.entries:
        print(f"{entry.value}  {entry.method:7}  {entry.text}")
    print(f"{len(words.entries)} tasks; repeats left out: {words.repeats}")


COMMANDS = (Command("deck", "list the tasks in a word list for Activity", _declare, _run),)
