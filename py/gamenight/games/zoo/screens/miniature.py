"""A rival's board at a glance."""

from functools import partial

from gamenight.games.zoo.rules.pieces import STEPS, Cell
from gamenight.games.zoo.rules.state import ENTRANCE, Animal, Board
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.geometry import corner, middle, outside, stance, view_box
from gamenight.games.zoo.screens.ground import exits
from gamenight.ui.html import Element, Region, h

MARGIN = 22
ENLARGED = 1.45
"""Animals are drawn larger than on the board, or they could not be told apart."""


def miniature(board: Board, prefix: str) -> Region:
    """Its tiles and animals have a board's ids, after the prefix."""
    key = board.edition, board.tiles, board.animals
    return Region(f"{prefix}board", key, partial(_draw, board, prefix))


def _draw(board: Board, prefix: str) -> Element:
    edition = board.edition

    def square(cell: Cell) -> Element:
        (x, y), tile = corner(cell), board.tiles[cell]
        kind, name = (tile.terrain, f"{prefix}laid-{cell}") if tile else (None, None)
        return h("rect", x=x + 4, y=y + 4, width=92, height=92, rx=12, cls=kind, id=name)

    def pawn(animal: Animal) -> Element:
        (x, y), size = stance(board, animal)
        if animal.spot == ENTRANCE:
            x, y = outside(edition.entrances[animal.entrance], out=40)
        size *= ENLARGED
        drawn = art.use(art.pose(animal), x - size / 2, y - size / 2, size)
        return h("g.pawn", drawn, id=f"{prefix}animal-{animal.entrance}")

    paths = "".join(
        "M{} {}l{} {}".format(*middle(cell), 50 * STEPS[side][1], 50 * STEPS[side][0])
        for cell in edition.plots
        if board.tiles[cell]
        for side in exits(board, cell)
    )
    return h(
        "svg.miniature",
        map(square, edition.plots),
        h("path.paths", d=paths or None),
        h("g", art.use("zoo", *corner(edition.zoo)), id=f"{prefix}gate"),
        (pawn(animal) for animal in board.animals if animal.on_the_way),
        viewBox=view_box(edition, MARGIN),
        aria_hidden="true",
    )
