"""The sheet on which the solo's team-mate draws (A24)."""

from gamenight.engine.text import say
from gamenight.games.activity.referee import hand, ink
from gamenight.games.activity.referee.notes import drawing_in, strokes_in
from gamenight.games.activity.screens.drawings import COLOURS, PEN_SIZE, line_path
from gamenight.games.activity.screens.roles import Roles
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import picture, piece

INK_COLOUR = COLOURS[ink.PENS[0]]


def sketching(roles: Roles) -> Element:
    """Only the strokes begun so far are in the page. The styles move the pen along the last."""
    notes, sand = roles.scene.notes, roles.scene.options["seconds"]
    strokes = tuple(strokes_in(notes)) if roles.live else drawing_in(notes, len(roles.board.turns))
    sheet = h(
        "svg.pad",
        Region("sketched", strokes, lambda: _lines(strokes, sand)),
        id="sketch",
        viewBox=f"{(ink.WIDTH - ink.HEIGHT) // 2} 0 {ink.HEIGHT} {ink.HEIGHT}",
        role="img",
        aria_label=say("Your team-mate’s drawing"),
    )
    robot = picture("activity/robot", cls="character")
    return h("div.sketching", robot, sheet, cls=classes(paused=roles.paused))


def _lines(strokes: tuple[str, ...], sand: int) -> Element:
    dry = (h("path", d=line_path(stroke)) for stroke in strokes[:-1])
    return h(
        "g.ink",
        h("g", dry),
        bool(strokes) and _wet(strokes[-1], len(strokes), sand),
        stroke_width=PEN_SIZE,
        color=INK_COLOUR,
    )


def _wet(stroke: str, number: int, sand: int) -> Node:
    """Its id is new for each stroke, so that the motion starts again."""
    way = line_path(stroke)
    crayon = h("g.hand", piece("activity/crayon", -26, -4, 52, 104))
    return h(
        "g.wet",
        h("path", d=way, pathLength=1),
        h("g.nib", crayon, style=f"offset-path:path('{way}')"),
        id=f"stroke-{number}",
        style=f"--seconds:{hand.stroke_seconds(stroke, sand):.2f}s",
    )
