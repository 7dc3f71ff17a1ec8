"""The end: the heroes round the chest, and how far each had still to go."""

from gamenight.engine.text import say, say_n
from gamenight.game_api.stage_parts import tableau
from gamenight.games.hunt.rules.state import Won
from gamenight.games.hunt.rules.words import length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.players import HuntScene, doll, still_to_go
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import player_name

_PLACES = ((-102, 322, 192), (140, 338, 102), (158, 230, 72))
"""Where the first, the second and the third stand in the picture, and how tall."""
_AS_EQUALS = ((-124, 318, 140), (132, 326, 140), (4, 346, 140))
_JEWELS = (
    (30, 42, 62, 8, "#ee3f8a"),
    (-40, 60, 44, -24, "#3aa5f5"),
    (102, 58, 46, 26, "#5cd06a"),
    (152, 28, 32, 20, "#b78af5"),
    (-88, 32, 30, -20, "#ff7a59"),
    (8, 326, 32, 24, "#3aa5f5"),
    (52, 318, 26, -30, "#ee3f8a"),
)
"""Each that leaps out of the chest: x, y, size, turn and colour."""
_SPARKLES = ((-18, 18, 24), (80, 16, 20), (-156, 52, 20), (156, 112, 26), (-84, 92, 16))


def summary(scene: HuntScene) -> Element:
    turns = say_n("The hunt took {n} turn.", "The hunt took {n} turns.", scene.view.turns)
    return h(
        "div.hunt.hunt-summary",
        h("ol.standings", (_standing(scene, seat) for seat in _ranking(scene))),
        h("p.note", turns),
    )


def round_the_chest(scene: HuntScene) -> Element:
    found, order, winners = isinstance(scene.view.phase, Won), _ranking(scene), _winners(scene)

    def hero(seat: int, x: int, y: int, size: int) -> Element:
        placed, won = scene.view.heroes[seat], seat in winners
        crown = won and art.centred("crown", 36, 44, -6, transform="rotate(-12 44 -6)")
        return h(
            "g",
            _flat(f"disc-{placed.disc}-taken", 92, 50, 92) if placed and placed.disc else None,
            h("g", doll(scene, seat, cheering=found), crown, cls="champion" if won else None),
            transform=f"translate({x - size // 2} {y - size}) scale({size / 100})",
        )

    places = _AS_EQUALS if scene.view.settings.together else _PLACES
    heroes = [hero(seat, *at) for seat, at in zip(order, places, strict=False)]
    jewels = (
        h("g.jewel", art.centred("jewel", size, x, y, color=tint, transform=f"rotate({a} {x} {y})"))
        for x, y, size, a, tint in _JEWELS
    )
    return tableau(
        "hunt finale",
        356,
        found and h("g.rays", art.centred("rays", 1100, 28, 180)),
        art.centred("table-top", 900, 0, 646),
        _flat("saucer", 196, 28, 252),
        art.centred("chest-open" if found else "chest", 190, 28, 180),
        found and (jewels, [art.centred("sparkle", size, x, y) for x, y, size in _SPARKLES]),
        heroes[::-1],
    )


def _winners(scene: HuntScene) -> tuple[int, ...]:
    return scene.result.winners if scene.result else ()


def _ranking(scene: HuntScene) -> list[int]:
    state, winners = scene.view, _winners(scene)
    return sorted(range(state.seats), key=lambda s: (s not in winners, still_to_go(state, s) or 0))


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
        outcome = say("{length} still to go", length=length(far))
    name = player_name(scene.names[seat])
    return h("li", art.portrait(doll(scene, seat)), h("div", h("b", name), h("p.note", outcome)))
