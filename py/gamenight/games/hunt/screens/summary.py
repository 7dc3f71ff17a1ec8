"""The end: the heroes round the chest, and how far each had still to go."""

from gamenight.engine.text import say, say_n
from gamenight.games.hunt.rules.state import Won
from gamenight.games.hunt.rules.words import length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.players import HuntScene, doll, still_to_go
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import player_name

_PLACES = ((-112, 226, 150), (138, 238, 92), (166, 158, 62))
"""Where the first, the second and the third stand in the picture, and how tall."""
_JEWELS = (
    (24, 52, 50, 8, "#ee3f8a"),
    (-32, 66, 36, -24, "#3aa5f5"),
    (82, 64, 38, 26, "#5cd06a"),
    (126, 52, 26, 20, "#b78af5"),
    (-66, 46, 24, -20, "#ff7a59"),
)
"""Each that leaps out of the chest: x, y, size, turn and colour."""


def summary(scene: HuntScene) -> Element:
    state, winners = scene.view, scene.result.winners if scene.result else ()
    order = sorted(range(state.seats), key=lambda s: (s not in winners, still_to_go(state, s) or 0))
    turns = say_n("The hunt took {n} turn.", "The hunt took {n} turns.", state.turns)
    return h(
        "div.hunt.hunt-summary",
        _picture(scene, order, winners),
        h("ol.standings", (_standing(scene, seat) for seat in order)),
        h("p.note", turns),
    )


def _picture(scene: HuntScene, order: list[int], winners: tuple[int, ...]) -> Element:
    found = isinstance(scene.view.phase, Won)

    def hero(seat: int, x: int, y: int, size: int) -> Element:
        placed, won = scene.view.heroes[seat], seat in winners
        crown = won and art.centred("crown", 36, 44, -6, transform="rotate(-12 44 -6)")
        return h(
            "g",
            _flat(f"disc-{placed.disc}-taken", 92, 50, 92) if placed and placed.disc else None,
            h("g", doll(scene, seat, cheering=found), crown, cls="champion" if won else None),
            transform=f"translate({x - size // 2} {y - size}) scale({size / 100})",
        )

    first, second, *third = (hero(seat, *at) for seat, at in zip(order, _PLACES, strict=False))
    jewels = (
        h("g.jewel", art.centred("jewel", size, x, y, color=tint, transform=f"rotate({a} {x} {y})"))
        for x, y, size, a, tint in _JEWELS
    )
    return h(
        "svg.finale",
        found and h("g.rays", art.centred("rays", 900, 24, 140)),
        art.centred("table-top", 900, 0, 600),
        (art.centred("bunting", 390, x, 190) for x in (-390, 0, 390)),
        third,
        _flat("saucer", 160, 24, 206),
        art.centred("chest-open" if found else "chest", 150, 24, 148),
        found and jewels,
        second,
        first,
        viewBox="-200 0 400 262",
        aria_hidden="true",
    )


def _flat(name: str, size: int, x: int, y: int) -> Element:
    """A round piece as it looks from the side."""
    return art.centred(name, size, transform=f"translate({x} {y}) scale(1 .48)")


def _standing(scene: HuntScene, seat: int) -> Node:
    far = still_to_go(scene.view, seat)
    if scene.view.phase == Won(seat) or scene.view.is_home(seat):
        outcome = say("Reaches the treasure")
    elif far is None:
        outcome = say("Not on the table yet")
    else:
        outcome = say("Still to go: {length}", length=length(far))
    name = player_name(scene.names[seat])
    return h("li", art.portrait(doll(scene, seat)), h("div", h("b", name), h("p.note", outcome)))
