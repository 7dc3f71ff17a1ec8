"""`gamenight picture`: a moment of a record as an SVG or a PNG."""

import sys
from argparse import ArgumentParser, Namespace
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from gamenight.engine.bot import HINT, Question
from gamenight.engine.command import Command
from gamenight.engine.match import AnyMatch
from gamenight.engine.record import MAX_SIZE, read_record
from gamenight.engine.refusal import BadSetup, excerpt
from gamenight.engine.text import Text
from gamenight.features.picture.export import PNG_SCALE, Picture
from gamenight.features.picture.kit import THEMES, Kit
from gamenight.features.picture.layout import layout
from gamenight.game_api.diagram import WIDTH
from gamenight.games.registry import entry_named, game_named
from gamenight.tools.site_files import read_asset
from gamenight.ui.html import Locale

FORMATS = (".svg", ".png")
WIDTHS = range(100, 4001)


def picture_of(
    moment: AnyMatch, seat: int | None = None, *, hint: bool = False, language: str = "en"
) -> Picture:
    """The hint shows only if the seat is to move. Raises Refusal."""
    entry, plan = entry_named(moment.game.id), None
    if hint and seat is not None and seat in moment.actors:
        plan = Question(moment, seat, HINT, seed=0).put_to(entry.bot)
    laid_out = layout(moment, seat, plan)
    if laid_out is None:
        raise _refusal(f"{entry.title} has no pictures.")
    return Picture(laid_out, kit_of(entry.id), _locale(language))


def png(svg: str, width: int = WIDTH * PNG_SCALE) -> bytes:
    import resvg_py

    # Only text in a script that the picture has no letters for is worth a search for fonts.
    return resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts="<text" not in svg)


@cache
def kit_of(game: str) -> Kit:
    return Kit.read(game, read_asset)


@cache
def _locale(code: str) -> Locale:
    if code == "en":
        return Locale()
    try:
        if code.isascii() and code.isalpha() and len(code) <= 3:
            return Locale(code, GNUTranslations(BytesIO(read_asset(f"locales/{code}.mo"))))
    except FileNotFoundError:
        pass
    raise _refusal(f"There is no language “{excerpt(code)}”. Try en, ru or be.")


def _refusal(reason: str) -> BadSetup:
    return BadSetup(Text(reason))


def _declare(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("record", type=Path, metavar="RECORD")
    option("out", type=Path, metavar="OUT", help="a file whose name ends in .svg or .png")
    option("--at", type=int, metavar="N", help="after this many events (default: all)")
    option("--seat", type=int, metavar="S", help="whose side to show, counted from 0")
    option("--theme", choices=THEMES, default="light", help="default: light")
    option("--hint", action="store_true", help="show the best move in gold")
    option("--lang", default="en", metavar="CODE", help="en, ru or be (default: en)")
    option("--width", type=int, default=WIDTH * PNG_SCALE, metavar="PIXELS", help="of a PNG")


def _run(arguments: Namespace) -> None:
    out, kind = arguments.out, arguments.out.suffix.lower()
    if kind not in FORMATS:
        raise _refusal(f"The name “{excerpt(out.name)}” must end in .svg or .png.")
    with arguments.record.open("rb") as file:
        match = read_record(file.read(MAX_SIZE + 1), game_named)
    _check("--at", arguments.at, range(match.ply + 1))
    _check("--seat", arguments.seat, range(len(match.seats)))
    _check("--width", arguments.width, WIDTHS)
    moment = match if arguments.at is None else match.at(arguments.at)
    seat = _usual_seat(moment, arguments.hint) if arguments.seat is None else arguments.seat
    picture = picture_of(moment, seat, hint=arguments.hint, language=arguments.lang)
    svg = picture.svg(arguments.theme)
    out.write_bytes(svg.encode() if kind == ".svg" else png(svg, arguments.width))
    print(picture.alternative)
    if arguments.hint and (seat is None or seat not in moment.actors):
        why = "name the seat with --seat" if seat is None else f"seat {seat} is not to move"
        print(f"gamenight: The picture has no hint: {why}.", file=sys.stderr)


def _check(flag: str, value: int | None, allowed: range) -> None:
    if value is not None and value not in allowed:
        raise _refusal(f"{flag} must be from {allowed[0]} to {allowed[-1]}, not {excerpt(value)}.")


def _usual_seat(moment: AnyMatch, hint: bool) -> int | None:
    """The first person's, as in a link, or the seat to advise. With secrets, a spectator's."""
    if moment.game.secret:
        return None
    to_move = [seat for seat in moment.actors if seat >= 0 and hint]
    people = [seat for seat, sitter in enumerate(moment.seats) if sitter.bot is None]
    return [*to_move, *people, 0][0]


COMMAND = Command("picture", "draw a moment of a record as an SVG or a PNG", _declare, _run)
