"""Runs the measurements, and prints each figure as it comes."""

import json
import os
import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module
from importlib.util import find_spec

from gamenight.engine.command import Command
from gamenight.tools.bench.figure import Row, in_turns
from gamenight.tools.layout import ENCODINGS
from gamenight.tools.site_files import PACKED_SITE, the_site

PARTS = ("start", "play", "frames", "memory", "thinking", "progress", "rooms", "relay")
"""Modules beside this one. Each has `measure(target: Target) -> Run`."""


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("--only", action="append", choices=PARTS, help="measure just this part")
    parser.add_argument("--against", metavar="COMMIT", help="measure this commit too, in turns")
    parser.add_argument("--quick", action="store_true", help="take fewer samples")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def _run(arguments: Namespace) -> None:
    if PACKED_SITE.is_dir() or not find_spec("playwright"):
        raise OSError("The benchmark runs in a checkout, after: pip install -e '.[build,bench]'")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    if arguments.json:
        rows = [row.as_json() for row in _measure(arguments)]
        print(json.dumps({"machine": machine, "against": arguments.against, "figures": rows}))
        return
    for number, row in enumerate(_measure(arguments)):
        print(row if number else f"{Row.heading(machine, arguments.against)}\n{row}")


def _measure(arguments: Namespace) -> Iterator[Row]:
    from playwright.sync_api import Error, sync_playwright

    from gamenight.tools.bench.commit import built_commit
    from gamenight.tools.bench.target import Target
    from gamenight.tools.builder.checkout import ROOT
    from gamenight.tools.server import application, in_background

    with ExitStack() as stack:
        enter, compared = stack.enter_context, arguments.against is not None
        others = [enter(built_commit(arguments.against))] if compared else []
        builds = [(ROOT, the_site(tuple(ENCODINGS))), *others]
        settings = enter(sync_playwright()), arguments.quick, compared
        targets = [
            Target(source, site, enter(in_background(application(site))), *settings)
            for source, site in builds
        ]
        for part in arguments.only or PARTS:
            try:
                yield from in_turns([*map(import_module(f"{__package__}.{part}").measure, targets)])
            except Error as error:
                raise OSError(f"“{part}” failed: {error.message.splitlines()[0]}") from None


COMMAND = Command("bench", "measure the figures in the docs", _declare, _run)
