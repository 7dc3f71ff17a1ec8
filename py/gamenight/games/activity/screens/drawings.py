"""Finished drawings, on the page and as a file."""

from collections.abc import Sequence
from functools import partial

from gamenight.engine.text import say
from gamenight.games.activity.referee import ink
from gamenight.ui.html import Element, Locale, Region, h, render

PEN_SIZE, ERASER_SIZE = 14, 56
PAPER = "#ffffff"
COLOURS = {
    **dict(zip(ink.PENS, ("#24202b", "#d92b3f", "#1f6fe0", "#1e9447", "#8d5524"), strict=True)),
    ink.ERASER: PAPER,
}


def pen_size(stroke: str) -> int:
    return ERASER_SIZE if stroke[0] == ink.ERASER else PEN_SIZE


def line_path(stroke: str) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y, _ in ink.points_of(stroke)) + "h0"


def sketch(id: str, strokes: Sequence[str]) -> Region:
    return Region(id, strokes, partial(_sketch, strokes))


def drawing_file(strokes: Sequence[str]) -> str:
    """An SVG document that needs no styles."""
    svg = _sketch(strokes)
    width, height = ink.sheet_size(strokes)
    svg.attributes |= {"xmlns": "http://www.w3.org/2000/svg", "width": width, "height": height}
    return render(svg, Locale()).html


def _sketch(strokes: Sequence[str]) -> Element:
    """Plain lines, which look much like the pen's outlines for a fraction of the work."""
    width, height = ink.sheet_size(strokes)
    lines = (
        h(
            "path",
            d=line_path(stroke),
            stroke=COLOURS[stroke[0]],
            stroke_width=pen_size(stroke),
        )
        for stroke in ink.visible(strokes)
    )
    return h(
        "svg.sketch",
        h("rect", width=width, height=height, fill=PAPER),
        h("g", lines, fill="none", stroke_linecap="round", stroke_linejoin="round"),
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=say("The presenter’s drawing"),
    )
