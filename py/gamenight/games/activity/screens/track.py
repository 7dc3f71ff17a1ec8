"""The track and its pawns: on the stage's meadow, in a diagram, and in motion."""

from collections.abc import Iterator, Mapping
from functools import cache

from gamenight.engine.game import Names
from gamenight.engine.text import say
from gamenight.games.activity.rules.editions import START, Colour
from gamenight.games.activity.rules.state import Board, Pawns
from gamenight.games.activity.rules.wording import MANNERS, team_name
from gamenight.games.activity.screens import art, roads
from gamenight.games.activity.screens.roads import Road, Spot
from gamenight.ports.motion import Walk
from gamenight.ui.html import Element, Kept, Node, Region, h
from gamenight.ui.widgets import picture, piece

HOP_SECONDS = 0.22
STRIP_CELLS = 5
"""How many cells the strip shows after its first."""
_HILLS = (
    ("far", "M0 30Q140-10 300 20T700 20T1060 22T1280 0V200H0Z"),
    ("near", "M0 44Q160 16 340 34T760 32T1280 28V200H0Z"),
)
_STAGE_ROADS = {"strip": roads.strip, "track": roads.winding}


def meadow(board: Board, names: Names, targets: Mapping[int, int], camera: float) -> Node:
    """Both of the stage's roads, of which the styles show the one that suits the screen.

    `targets` labels cells with the pile that leads there. The strip begins at cell `camera`.
    """
    first = min(max(camera, START) - 0.2, board.finish - STRIP_CELLS + 0.5)
    shift = f"transform:translateX({-first * roads.STRIP_STEP:.0f}px)"

    def build() -> Element:
        return h(
            "div.meadow",
            Region("hills", None, _hills),
            _track("strip", roads.strip(board.finish), board, names, targets, style=shift),
            _track("track", roads.winding(board.finish), board, names, targets),
        )

    key = (board.track, board.finish, board.pawns, board.teams, names, targets, first)
    return Region("meadow", key, build)


def whole_track(id: str, board: Board, names: Names = ()) -> Element:
    return h("div.map", _track(id, roads.folded(board.finish), board, names, {}))


def hops(before: Pawns, board: Board, delay: float) -> Iterator[Walk]:
    """Pawns go forward cell by cell, and those that are pushed go back once the others land."""
    landed = delay + HOP_SECONDS * max(
        0, *(b - a for a, b in zip(before, board.pawns, strict=True))
    )
    for id, shape in _STAGE_ROADS.items():
        spots = shape(board.finish).spots
        for team, (start, end) in enumerate(zip(before, board.pawns, strict=True)):
            x, y = spots[end]
            passed = (spots[cell] for cell in range(start, end, 1 if start < end else -1))
            if through := tuple((at_x - x, at_y - y) for at_x, at_y in passed):
                wait = delay if start < end else landed
                yield Walk(f"{id}-pawn-{team}", through, delay=wait, seconds=HOP_SECONDS)


def _hills() -> Element:
    ridges = (h("path", d=outline, cls=depth) for depth, outline in _HILLS)
    return h(
        "div.hills",
        h("svg.ridges", ridges, viewBox="0 0 1280 200", preserveAspectRatio="none"),
        [picture("activity/tree", cls="tree") for _ in range(2)],
        h("div.lawn"),
        aria_hidden="true",
    )


def _track(
    id: str,
    road: Road,
    board: Board,
    names: Names,
    targets: Mapping[int, int],
    style: str | None = None,
) -> Element:
    ground = _scenery(road, board.track)
    scenery = Region(f"{id}-scenery", (board.track, board.finish), lambda: h("g", ground))
    from_the_back = sorted(range(len(board.teams)), key=lambda t: road.spots[board.pawns[t]][1])
    tags = road.tags_clear_of([*targets], board.pawns)
    labels = (_target(road, *each, tag) for each, tag in zip(targets.items(), tags, strict=True))
    content = h(
        "g.camera",
        scenery,
        h("g", (_pawn(f"{id}-pawn-{t}", road, board, t, names) for t in from_the_back)),
        h("g", labels, aria_hidden="true"),
        style=style,
    )
    box = f"0 0 {road.width} {road.height}"
    return h("svg.track", content, id=id, viewBox=box, role="group", aria_label=say("The track"))


@cache
def _scenery(road: Road, track: tuple[Colour, ...]) -> Kept:
    line = {
        "d": "M" + " ".join(f"{x} {y}" for x, y in road.line),
        "stroke_width": round(road.cell * 1.3),
    }
    cells = (
        h(
            "g",
            art.cell(colour, x, y, road.cell),
            not road.tags and h("text.number", cell, x=x, y=y + 44),
            role="img",
            aria_label=say(
                "{method} on cell {cell}", cell=cell, method=MANNERS[colour.method].name
            ),
        )
        for cell, (colour, (x, y)) in enumerate(zip(track, road.spots[1:-1], strict=False), 1)
    )
    start, (x, y) = road.spots[START], road.spots[-1]
    size = round(road.pawn * 1.15)
    parts = (
        h("path.road.under", transform="translate(0 5)", **line),
        h("path.road", **line),
        cells,
        h("g", _standing("activity/start", start, size), role="img", aria_label=say("Start")),
        h(
            "g",
            h("circle.goal", cx=x, cy=y, r=30),
            _standing("activity/finish", (x + size // 4, y), size),
            role="img",
            aria_label=say("Finish"),
        ),
    )
    return Kept(parts)


def _standing(name: str, spot: Spot, size: int) -> Element:
    x, y = spot
    return piece(name, x - size // 2, y - round(size * 0.86), size)


def _target(road: Road, cell: int, pile: int, tag: Spot) -> Element:
    (x, y), (at_x, at_y), (width, height) = tag, road.spots[cell], roads.TAG
    foot = f"{at_x + (x - at_x) * 0.42:.0f} {at_y + (y - at_y) * 0.42:.0f}"
    return h(
        "g.target",
        h("path", d=f"M{x} {y}L{foot}"),
        h("rect", x=x - width // 2, y=y - height // 2, width=width, height=height, rx=10),
        h("text", f"+{pile}", x=x, y=y + 8),
        cls=f"worth-{pile}",
    )


def _pawn(id: str, road: Road, board: Board, team: int, names: Names) -> Element:
    """Pawns that share a cell are smaller, and stand in a row."""
    cell = board.pawns[team]
    company = [other for other, there in enumerate(board.pawns) if there == cell]
    size = round(road.pawn * (1, 0.8, 0.7, 0.62)[len(company) - 1])
    aside = (company.index(team) - (len(company) - 1) / 2) * size * 0.56
    x, y = road.spots[cell]
    x, y = round(x + aside), y + (20 if cell == START else -road.cell // 10)
    name = team_name(board, team, names)
    return h(
        "g",
        h("ellipse.cast", cx=x, cy=y + size // 10, rx=round(size * 0.42), ry=size // 10),
        _standing(art.mascot_art(team, cheering=cell == board.finish), (x, y), size),
        id=id,
        role="img",
        aria_label=say(
            "{name} is on cell {cell} of {finish}", name=name, cell=cell, finish=board.finish
        ),
    )
