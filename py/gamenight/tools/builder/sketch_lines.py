"""The icons that Activity's team-mate draws, as lines of points in one file."""

from collections.abc import Iterator
from io import StringIO
from itertools import groupby
from math import ceil
from pathlib import Path

from gamenight.games.registry import GAMES
from gamenight.tools.builder import cache
from gamenight.tools.builder.checkout import ASSETS, group_pins, installed
from gamenight.tools.builder.icon_sets import LINE_ICONS, find_icon

SKETCHES = GAMES["activity"].part("words.sketches")
LINES_ASSET: str = SKETCHES.LINES_ASSET
STEP = 7
"""The longest way between two points, so that a straight line can wobble too."""


def lines_file() -> bytes:
    """From the cache if nothing that went into it has changed."""
    icons = {
        sketch.icon: find_icon(LINE_ICONS, sketch.icon, f"assets/decks/sketches/{deck.name}")
        for deck in sorted(ASSETS.glob(SKETCHES.sketches_asset("*")))
        for sketch in SKETCHES.read_sketches(deck.read_bytes())
    }

    def make() -> bytes:
        with installed("geometry"):
            lines = {name: [*_lines(icon.document)] for name, icon in icons.items()}
        packed: bytes = SKETCHES.pack_lines(lines)
        return packed

    sources = (Path(file).read_bytes() for file in (__file__, str(SKETCHES.__file__)))
    return cache.cached(["lines", *sources, *group_pins("geometry"), repr(icons)], make)


def _lines(document: str) -> Iterator[list[tuple[int, int]]]:
    """One for each time that a pen would touch the paper."""
    import svgelements

    drawing = svgelements.SVG.parse(StringIO(document), width=SKETCHES.SIDE, height=SKETCHES.SIDE)
    for shape in drawing.select(lambda element: isinstance(element, svgelements.Shape)):
        for subpath in abs(svgelements.Path(shape)).as_subpaths():
            move, *segments = svgelements.Path(subpath)
            points = [move.end]
            for segment in segments:
                count = ceil(segment.length(error=0.01) / STEP)
                points += (segment.point(n / count) for n in range(1, count + 1))
            yield [point for point, _ in groupby((round(x), round(y)) for x, y in points)]
