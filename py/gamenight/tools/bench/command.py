"""Runs the measurements, and prints each figure as it comes."""

import json
import os
import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec

from attrs import asdict

from gamenight.engine.command import Command
from gamenight.tools.bench.figure import Figure
from gamenight.tools.site_files import ENCODINGS, PACKED_SITE, the_site

PARTS = ("start", "play", "memory", "thinking", "progress", "rooms")
"""Modules beside this one. Each has `measure(rig: Rig) -> Iterator[Figure]`."""


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("--only", action="append", choices=PARTS, help="measure just this part")
    parser.add_argument("--quick", action="store_true", help="take fewer samples")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def _run(arguments: Namespace) -> None:
    if PACKED_SITE.is_dir() or not find_spec("playwright"):
        raise OSError("The benchmark runs in a checkout, after: pip install -e '.[build,bench]'")
    figures = _measure(arguments.only or PARTS, quick=arguments.quick)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    if arguments.json:
        rows = [asdict(figure) | {"met": figure.met} for figure in figures]
        print(json.dumps({"machine": machine, "figures": rows}))
    else:
        print(machine)
        for figure in figures:
            print(figure)


def _measure(parts: Sequence[str], *, quick: bool) -> Iterator[Figure]:
    from playwright.sync_api import Error, sync_playwright

    from gamenight.tools.bench.rig import Rig
    from gamenight.tools.server import application, in_background

    site = the_site(tuple(ENCODINGS))
    with in_background(application(site)) as home, sync_playwright() as playwright:
        for part in parts:
            rig = Rig(playwright, site, home, quick)
            try:
                yield from import_module(f"{__package__}.{part}").measure(rig)
            except Error as error:
                raise OSError(f"“{part}” failed: {error.message.splitlines()[0]}") from None


COMMAND = Command("bench", "measure the figures in the docs", _declare, _run)
