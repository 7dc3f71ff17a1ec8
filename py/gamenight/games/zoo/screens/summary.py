"""The score sheet: where each point comes from."""

from collections.abc import Iterator, Sequence

from gamenight.engine.game import Names
from gamenight.engine.text import Text, say
from gamenight.games.zoo.rules.pieces import Food
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Origin, State
from gamenight.games.zoo.rules.words import AT_HOME
from gamenight.games.zoo.screens import art
from gamenight.games.zoo.screens.players import seat_colour
from gamenight.ports.motion import CountUp, Motion, Pop
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import player_name

ROW_SECONDS = 0.3
_STARS = {
    Origin.TILE: ("star", say("Stars on tiles")),
    Origin.CELL: ("star-plot", say("Stars on cells")),
    Origin.PAIR: ("pair", say("Linked pair")),
}


def score_sheet(
    state: State, names: Names, seats: Sequence[int], winners: Sequence[int] = (), prefix: str = ""
) -> Element:
    def row(number: int | str, label: Node, points: Sequence[int]) -> Element:
        cells = (
            h(
                "td",
                h("span", points[seat], id=f"{prefix}sum-{number}-{seat}"),
                cls=classes(nil=not points[seat], victor=seat in winners),
            )
            for seat in seats
        )
        return h("tr", h("th", label, scope="row"), cells)

    def head(seat: int) -> Element:
        looks = classes(victor=seat in winners)
        return h("th", player_name(names[seat]), scope="col", cls=looks, style=seat_colour(seat))

    rows = (
        row(number, h("span", art.portrait(piece), label), points)
        for number, (piece, label, points) in enumerate(_sources(state))
    )
    totals = [score(board).total for board in state.boards]
    return h(
        "table.zoo.score-sheet",
        h("thead", h("tr", h("td"), map(head, seats))),
        h("tbody", rows),
        h("tfoot", row("all", say("Total"), totals)),
    )


def counting_up(state: State) -> Iterator[Motion]:
    """One source after another, while the totals run along."""
    scoring = [(n, points) for n, (_, _, points) in enumerate(_sources(state)) if any(points)]
    seconds = ROW_SECONDS * len(scoring)
    for turn, (number, points) in enumerate(scoring, 1):
        for name in (f"sum-{number}-{seat}" for seat, value in enumerate(points) if value):
            yield CountUp(name, delay=ROW_SECONDS * turn, seconds=ROW_SECONDS)
            yield Pop(name, delay=ROW_SECONDS * turn)
    for name in (f"sum-all-{seat}" for seat in range(len(state.boards))):
        yield CountUp(name, delay=ROW_SECONDS, seconds=seconds)
        yield Pop(name, delay=ROW_SECONDS + seconds)


def _sources(state: State) -> Iterator[tuple[str, Text, list[int]]]:
    """Each row's piece, its label, and every seat's points."""
    scores = [score(board) for board in state.boards]
    for species in state.species:
        label = AT_HOME[species]
        yield species, label, [points.home.get(species, 0) for points in scores]
    yield "paw", say("Animals on the way"), [points.on_the_way for points in scores]
    yield Food.APPLE, say("Kinds of food"), [points.food for points in scores]
    for origin, (piece, label) in _STARS.items():
        yield piece, label, [points.stars[origin] for points in scores]
