"""`gamenight build`: writes the static site into a folder."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from gamenight.engine.command import Command
from gamenight.tools.layout import ENCODINGS, SETTINGS
from gamenight.tools.site_address import address_in_settings, read_address, site_at
from gamenight.tools.site_files import check_destination, the_site, write_site


def _declare(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--address", type=_address, metavar="URL", help="where it will be, for previews of links"
    )


def _address(text: str) -> str:
    if address := read_address(text):
        return address
    raise ArgumentTypeError(f"an address looks like https://example.org/games/, not {text[:60]!r}")


def _run(arguments: Namespace) -> None:
    check_destination(arguments.folder)
    site, kept = the_site(tuple(ENCODINGS)), arguments.folder / SETTINGS
    settings = {SETTINGS: kept.read_bytes()} if kept.is_file() else site
    address = arguments.address or address_in_settings(settings)
    write_site(site_at(address, site) if address else site, arguments.folder)
    print(f"The site is in {arguments.folder}. It works under any path of any static host.")
    if not address:
        print("For a picture beside its links in chats, say where it will be with --address URL.")


COMMAND = Command("build", "write the static site", _declare, _run)
