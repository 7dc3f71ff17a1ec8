"""Where each point comes from."""

from collections.abc import Sequence

from gamenight.engine.game import Names
from gamenight.engine.text import say
from gamenight.games.zoo.rules.pieces import Species
from gamenight.games.zoo.rules.scoring import score
from gamenight.games.zoo.rules.state import Origin, State
from gamenight.games.zoo.rules.words import SPECIES
from gamenight.games.zoo.screens import art
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import picture, player_name

_STARS = {
    Origin.TILE: say("Stars on tiles"),
    Origin.CELL: say("Stars on cells"),
    Origin.PAIR: say("Dark pair"),
}


def score_sheet(
    state: State, names: Names, seats: Sequence[int], winners: Sequence[int] = ()
) -> Element:
    scores = [score(state.boards[seat]) for seat in seats]

    def row(label: Node, points: list[int]) -> Element:
        cells = (
            h("td", value, cls=classes(nil=not value, won=seat in winners))
            for seat, value in zip(seats, points, strict=True)
        )
        return h("tr", h("th", label, scope="row"), cells)

    def at_home(species: Species) -> Element:
        label = say("At home: {animal}", animal=SPECIES[species])
        return row(
            (picture(art.PICTURES[species]), " ", label), [s.home.get(species, 0) for s in scores]
        )

    heads = (
        h("th", player_name(names[seat]), scope="col", cls=classes(won=seat in winners))
        for seat in seats
    )
    return h(
        "table.figures.score-sheet",
        h("thead", h("tr", h("td"), heads)),
        h(
            "tbody",
            map(at_home, state.species),
            row(say("Animals on the way"), [s.on_the_way for s in scores]),
            row(say("Kinds of food"), [s.food for s in scores]),
            (row(label, [s.stars[origin] for s in scores]) for origin, label in _STARS.items()),
        ),
        h("tfoot", row(say("Total"), [s.total for s in scores])),
    )
