"""`gamenight build`: writes the static site into a folder."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.tools.layout import ENCODINGS
from gamenight.tools.site_files import check_destination, the_site, write_site


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")


def _run(arguments: Namespace) -> None:
    check_destination(arguments.folder)
    write_site(the_site(tuple(ENCODINGS)), arguments.folder)
    print(f"The site is in {arguments.folder}. It works under any path of any static host.")


COMMAND = Command("build", "write the static site", _declare, _run)
