"""The district's drawing: empty plots, laid tiles and their paths, a preview and a hint's marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import atan2, degrees, dist

from attrs import evolve

from gamenight.games.zoo.rules import turn
from gamenight.games.zoo.rules.pieces import (
    Action,
    Cell,
    Food,
    Heading,
    Mark,
    Pair,
    Terrain,
    Tile,
    cell_name,
    replaced,
)
from gamenight.games.zoo.rules.state import Board
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.geometry import Point, corner, middle, view_box
from gamenight.ui.html import Element, Kept, Node, Region, classes, h


def plots(board: Board, held: Tile | None, tried: Pair | None, prefix: str = "") -> Element:
    """The empty cells. A print that the held tile would fire is lit.

    `tried` is the pair on which that tile is previewed, whose seal it would half cover.
    """

    def shown(cell: Cell) -> Node:
        mark = turn.mark_on(board, cell)
        drawn = plot(cell, mark, bool(held and mark and mark.met_by(held)))
        return Region(f"{prefix}plot-{cell}", drawn, partial(h, "g", drawn))

    edition = board.edition
    untouched = [pair for pair in edition.pairs if not any(board.tiles[c] for c in pair.cells)]
    empty = (shown(cell) for cell in edition.plots if not board.tiles[cell])
    return _layer(board, empty, (pair_seal(pair) for pair in untouched if pair is not tried))


def laid(board: Board, prefix: str) -> Element:
    """The zoo and the tiles, with the ids that motions move."""
    edition, homeward = board.edition, ways_home(board)

    def tile_on(cell: Cell, tile: Tile) -> Region:
        look = tile, exits(board, cell), homeward.get(cell)
        return Region(f"{prefix}laid-{cell}", look, lambda: h("g.laid", _on(cell, _paving(*look))))

    # Last cell first, so that a tile that flies in from the tray passes over the others.
    tiles = [tile_on(cell, tile) for cell, tile in enumerate(board.tiles) if tile][::-1]
    zoo = h("g.gate", art.use("zoo", *corner(edition.zoo)), id=f"{prefix}gate")
    return _layer(board, tiles, zoo)


def preview(board: Board, tile: Tile, cell: Cell) -> tuple[Element, Element]:
    """The tile on that cell with the paths that it would join, and what it would fire.

    These are two layers, so that a hint's route can run between them.
    """
    fired = [firing.action for firing in turn.fired(board, tile, cell)]
    halves = tile.actions if len(tile.actions) > 1 else ()
    after = evolve(board, tiles=replaced(board.tiles, cell, tile))
    paving = _paving(tile, exits(board, cell), ways_home(after).get(cell))
    rows = [
        _callout(actions, either) for actions, either in ((halves, True), (fired, False)) if actions
    ]
    heights = (27, 73) if len(rows) > 1 else (68 if tile.food else 50,)
    callouts = (
        h("g.callout", row, transform=f"translate(50 {y})")
        for row, y in zip(rows, heights, strict=False)
    )
    return (
        _layer(board, h("g.tried", _on(cell, paving))),
        _layer(board, _on(cell, callouts), cls="callouts"),
    )


def route(board: Board, points: Sequence[Point]) -> Element:
    """A dotted line from beside the first point to an arrowhead before the last."""
    start, end = _toward(points[0], points[1], 32), _toward(points[-1], points[-2], 46)
    x, y = _toward(points[-1], points[-2], 28)
    line = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in (start, *points[1:-1], end))
    (from_x, from_y), (to_x, to_y) = points[-2:]
    turned = (
        f"translate({x:.0f} {y:.0f}) rotate({degrees(atan2(to_y - from_y, to_x - from_x)):.0f})"
    )
    head = h("path.head", d="M11 0L-9 12V-12Z", transform=turned)
    return _dotted(board, line, head)


def frames(board: Board, cells: Sequence[Cell]) -> Element:
    """A dotted line round each cell."""
    lines = (f"M{x + 5} {y + 5}h90v90h-90z" for x, y in map(corner, cells))
    return _dotted(board, "".join(lines))


def rings(board: Board, figures: Sequence[tuple[Point, float]]) -> Element:
    """A dotted line round each figure, given by its middle and size."""
    circles = ((x, y, round(size * 0.6)) for (x, y), size in figures)
    lines = (
        f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0" for x, y, r in circles
    )
    return _dotted(board, "".join(lines))


def _dotted(board: Board, line: str, head: Node = None) -> Element:
    return _layer(board, h("path.under", d=line), h("path", d=line), head, cls="route")


def exits(board: Board, cell: Cell) -> tuple[Heading, ...]:
    """The sides on which a path leaves the cell: to a tile, the zoo or an entrance."""
    edition = board.edition
    gates = {_opposite(e.inward) for e in edition.entrances if e.cell == cell}
    return tuple(
        heading
        for heading, line in edition.lines[cell].items()
        if heading in gates or (line and (line[0] == edition.zoo or board.tiles[line[0]]))
    )


def ways_home(board: Board) -> dict[Cell, Heading]:
    """For each tile that is joined to the zoo, the first step of a shortest way there."""
    found: dict[Cell, Heading] = {}
    front = [board.edition.zoo]
    for cell in front:
        for heading, line in board.edition.lines[cell].items():
            if line and board.tiles[line[0]] and line[0] not in found:
                found[line[0]] = _opposite(heading)
                front.append(line[0])
    return found


def _opposite(heading: Heading) -> Heading:
    return list(Heading)[list(Heading).index(heading) - 2]


def _toward(start: Point, goal: Point, length: float) -> Point:
    share = length / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _layer(board: Board, *parts: Node, cls: str | None = None) -> Element:
    return h("svg.layer", parts, viewBox=view_box(board.edition), aria_hidden="true", cls=cls)


def _on(cell: Cell, *parts: Node, cls: str | None = None) -> Element:
    x, y = corner(cell)
    return h("g", parts, transform=f"translate({x} {y})", cls=cls)


def _paving(tile: Tile, sides: Sequence[Heading], homeward: Heading | None) -> Iterator[Node]:
    """A laid tile has spent its action, and keeps its food."""
    yield art.use(tile.terrain), paths(sides)
    if homeward:
        yield art.use("homeward", transform=f"rotate({art.degrees(homeward)} 50 50)")
    if tile.food:
        yield snack(tile.food)


def paths(sides: Sequence[Heading]) -> Node:
    return bool(sides) and [art.use("path-hub"), *(art.use(f"path-{side[0]}") for side in sides)]


def snack(food: Food) -> Element:
    return art.use(food, 1, 0, 42)


def _callout(actions: Sequence[Action], either: bool) -> Iterator[Node]:
    size = min(40, 84 // len(actions))
    width = size * len(actions) + 4
    yield h("rect", x=-width / 2, y=-21, width=width, height=42, rx=14)
    yield (art.sign(a, 2 - width / 2 + size * n, -size / 2, size) for n, a in enumerate(actions))
    yield either and h("path.either", d="M5-19L-5 19")


@lru_cache(maxsize=128)
def plot(cell: Cell, mark: Mark | None, lit: bool) -> Kept:
    name = h("text.cell-name", cell_name(cell), x=7, y=93)
    looks = classes(plot=True, lit=lit)
    return Kept(_on(cell, art.use("plot"), _print(mark) if mark else None, name, cls=looks))


def _print(mark: Mark) -> Iterator[Node]:
    """A condition is a tag above its reward."""
    if mark.condition is None:
        yield _printed_row(mark.actions, 50, 48, 42)
        return
    yield art.use("if", 28, 9, 44)
    if isinstance(mark.condition, Terrain):
        yield art.use(mark.condition, 37, 15.4, 26)
    else:
        yield art.sign(mark.condition, 35, 13, 30, printed=True)
    yield _printed_row(mark.actions, *((52, 72, 38) if len(mark.actions) == 1 else (60, 68, 31)))


def _printed_row(actions: Sequence[Action], x: float, y: float, size: float) -> Iterator[Node]:
    left = x - size * len(actions) / 2
    for number, action in enumerate(actions):
        yield art.sign(action, left + size * number, y - size / 2, size, printed=True)


def pair_seal(pair: Pair) -> Element:
    """Joins a pair's cells, until one of them is laid and the other shows the bonus."""
    (x1, y1), (x2, y2) = sorted(map(middle, pair.cells))
    shift = 12 * (x1 == x2)  # clear of the upper cell's name
    x, y, size = (x1 + x2) / 2 + shift, (y1 + y2) / 2 - 4, 34 if len(pair.bonus) == 1 else 25
    return h(
        "g.plot.pair",
        h(
            "rect.link",
            x=x1 - 20 + shift,
            y=y1 - 24,
            width=x2 - x1 + 40,
            height=y2 - y1 + 40,
            rx=20,
        ),
        h("rect.seal", x=x - 29, y=y - 32, width=58, height=64, rx=14),
        art.use("same", x - 21, y - 38, 42),
        _printed_row(pair.bonus, x, y + 11, size),
    )
