"""The winding track, and the pawns on it."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import accumulate, pairwise
from math import ceil, dist, sin, sqrt

from attrs import frozen

from gamenight.engine.game import Names
from gamenight.engine.text import say
from gamenight.games.activity.rules.figures import COLOURS, START, Colour
from gamenight.games.activity.rules.state import Board
from gamenight.games.activity.rules.wording import MANNERS, team_name
from gamenight.ui.html import Asset, Element, Node, Region, classes, h
from gamenight.ui.widgets import picture

MASCOTS = ("fox", "spouting-whale", "frog", "unicorn")
ACROSS, DOWN, MARGIN = 96, 120, 68
RADIUS = 40
_HUDDLES = {
    1: ((0, -6),),
    2: ((-21, -14), (21, 8)),
    3: ((0, -27), (-25, 14), (25, 14)),
    4: ((-23, -23), (23, -23), (-23, 21), (23, 21)),
}
"""Where pawns that share a cell stand on it."""


@frozen
class _Road:
    width: int
    height: int
    spots: tuple[tuple[int, int], ...]
    path: str
    distances: tuple[float, ...]


def mascot(team: int) -> Element:
    return h("span.mascot", picture(MASCOTS[team]), cls=f"team-{team}")


def symbol(colour: Colour) -> Element:
    """A cell as the track shows it, to stand in a line of text."""
    return h(
        "svg.symbol", _cell(colour, 0, 0, sign=56), viewBox="-44 -44 88 88", aria_hidden="true"
    )


def track(
    board: Board, names: Names, targets: Mapping[int, int] | None = None, *, id: str = "track"
) -> Element:
    """`targets` labels cells with the pile that would lead there."""
    road = _road(board.finish)
    pawns = range(len(board.teams))
    return h(
        "svg.track",
        Region(f"{id}-scenery", (board.edition, board.finish), partial(_scenery, board)),
        (_pawn(board, team, names, f"{id}-pawn-{team}") for team in pawns),
        h("g", (_target(road.spots[cell], pile) for cell, pile in (targets or {}).items())),
        id=id,
        viewBox=f"0 0 {road.width} {road.height}",
        role="group",
        aria_label=say("The track"),
    )


@cache
def _road(finish: int) -> _Road:
    """Rows run to and fro. Their ends lean toward the next row, which rounds the bends."""
    rows = round(sqrt((finish + 1) / 1.5))
    columns = ceil((finish + 1) / rows)
    spots = []
    for cell in range(finish + 1):
        row, step = divmod(cell, columns)
        column = columns - 1 - step if row % 2 else step
        bend = (step == columns - 1 and cell < finish) - (step == 0 and row > 0)
        y = MARGIN + row * DOWN + bend * 14 + 7 * sin(column * 1.1)
        spots.append((MARGIN + column * ACROSS, round(y)))
    return _Road(
        2 * MARGIN + (columns - 1) * ACROSS,
        2 * MARGIN + (rows - 1) * DOWN,
        tuple(spots),
        "M" + "L".join(f"{x} {y}" for x, y in spots),
        (0, *accumulate(dist(*pair) for pair in pairwise(spots))),
    )


def _scenery(board: Board) -> Element:
    road, colours = _road(board.finish), board.edition.track
    cells = (
        h(
            "g",
            _cell(colour, *spot, sign=42, lift=6),
            h("text.number", cell, x=spot[0], y=spot[1] + 33),
            role="img",
            aria_label=say("Cell {cell}: {method}", cell=cell, method=MANNERS[colour.method].name),
        )
        for cell, (colour, spot) in enumerate(zip(colours, road.spots[1:-1], strict=False), 1)
    )
    ends = (
        h("g.end", h("circle", cx=x, cy=y, r=47), _art(art, x, y, 58), role="img", aria_label=name)
        for art, name, (x, y) in (
            ("icon-play", say("Start"), road.spots[START]),
            ("chequered-flag", say("Finish"), road.spots[board.finish]),
        )
    )
    felt = h("rect.felt", width=road.width, height=road.height, rx=36)
    return h("g", felt, h("path.road", d=road.path), cells, ends)


def _cell(colour: Colour, x: int, y: int, *, sign: int, lift: int = 0) -> Node:
    """A method's two colours also differ in shape: one is round, the other square."""
    corner = 16 if COLOURS.index(colour) % 2 else RADIUS
    side = 2 * RADIUS
    shape = h("rect", x=x - RADIUS, y=y - RADIUS, width=side, height=side, rx=corner)
    method = _art(f"icon-{MANNERS[colour.method].icon}", x, y - lift, sign)
    return h("g.cell", shape, method, cls=colour.value)


def _art(name: str, x: float, y: float, size: int) -> Element:
    corner = {"x": x - size // 2, "y": y - size // 2}
    return h("use", href=Asset(f"art.svg#{name}"), width=size, height=size, **corner)


def _target(spot: Sequence[int], pile: int) -> Element:
    x, y = spot
    return h(
        "g.target",
        h("circle", cx=x + 30, cy=y - 34, r=21),
        h("text", f"+{pile}", x=x + 30, y=y - 26),
        cls=f"worth-{pile}",
        aria_hidden="true",
    )


def _pawn(board: Board, team: int, names: Names, id: str) -> Element:
    """It stands at a distance along the road, so that a transition walks it round the bends."""
    road, cell = _road(board.finish), board.pawns[team]
    company = [other for other, there in enumerate(board.pawns) if there == cell]
    x, y = _HUDDLES[len(company)][company.index(team)]
    last = board.turns[-1] if board.turns else None
    return h(
        "g.pawn",
        h(
            "g",
            h("circle", r=39),
            _art(MASCOTS[team], 0, 0, 56),
            style=f"transform:translate({x}px,{y}px) scale({1.15 if len(company) == 1 else 0.8})",
        ),
        id=id,
        cls=f"team-{team} " + classes(pushed=last and last.after[team] < last.before[team]),
        style=f"offset-path:path('{road.path}');offset-distance:{road.distances[cell]:.0f}px",
        role="img",
        aria_label=say(
            "{name}: cell {cell} of {finish}",
            name=team_name(board, team, names),
            cell=cell,
            finish=board.finish,
        ),
    )
