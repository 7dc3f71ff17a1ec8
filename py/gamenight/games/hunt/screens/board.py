"""The table and what lies on it, as the stage and the rules page draw it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import atan2, degrees
from typing import Any

from attrs import field, frozen

from gamenight.engine.game import Names
from gamenight.engine.text import Text, all_of, say
from gamenight.games.hunt.rules.editions import DIAMETER, NUMBERS, RADIUS, TABLE_LENGTH
from gamenight.games.hunt.rules.geometry import Obstacle, Point
from gamenight.games.hunt.rules.moves import Move, PlaceHero, PlaceObstacle, PlaceTreasure
from gamenight.games.hunt.rules.state import State, Table, Won
from gamenight.games.hunt.rules.words import OBSTACLE_NAMES, length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.camera import Camera
from gamenight.games.hunt.screens.players import in_turn
from gamenight.ui.html import Element, Node, Region, classes, h

AT_HOME = ((-400, 110), (400, 110), (0, 380))
"""Where each seat's hero waits once it is home: so far beside the treasure, and behind it."""


@frozen
class DiscStyle:
    """How a disc stands out, and what it does when tapped."""

    cls: str = ""
    sign: str | None = None
    """A picture of what a tap does."""
    label: Text | None = None
    attributes: Mapping[str, Any] = field(factory=dict)


def table_view(
    state: State,
    names: Names,
    *,
    styles: Mapping[int, DiscStyle] | None = None,
    faces: Mapping[int, str | None] | None = None,
    under: Node = None,
    hand: Node = None,
    over: Node = None,
    **attributes: Any,
) -> Element:
    """With an `id` it is the page's one live table, and its layers are regions.

    The pointing `hand` passes behind the heroes.
    """
    live, table, found = "id" in attributes, state.table, isinstance(state.phase, Won)
    looks = styles or dict.fromkeys(NUMBERS if table.discs else (), DiscStyle())

    def layer(id: str, key: object, build: Callable[[], Node]) -> Node:
        return Region(id, key, lambda: h("g.marks", build())) if live else h("g", build())

    def heroes() -> Node:
        return [_hero(state, seat, looks, faces or {}, live) for seat in range(state.seats)]

    marked = [(look.cls, look.sign) for look in looks.values()]
    lying = table.discs, state.heroes, in_turn(state), found, marked
    surface = h(
        "g.surface",
        layer("wood", None, art.wood),
        h("g.marks", under),
        layer("scenery", (table.treasure, table.obstacles), lambda: _scenery(table)),
        layer("bases", lying, lambda: [_base(state, n, looks[n]) for n in looks]),
        layer("bridges", table, lambda: _bridges(table)),
        h("g", (_disc(state, names, number, looks[number]) for number in looks)),
        layer("treasure", (table.treasure, found), lambda: _treasure(table, found)),
        h("g", hand),
        layer("heroes", (lying, faces), heroes),
        layer("badges", lying, lambda: [_badges(state, n, looks[n]) for n in looks]),
        over,
        **attributes,
    )
    square = f"0 0 {TABLE_LENGTH} {TABLE_LENGTH}"  # holds the table either way up
    return h("svg.world", surface, viewBox=square, role="group", aria_label=say("The table"))


def board(camera: Camera, *content: Node) -> Element:
    """A window on the table."""
    return h("div.board", h("div.camera", content, style=camera.style))


def pin(camera: Camera, treasure: Point, far: int) -> Element:
    """Points to the treasure from the board's corner. It has no size while the treasure shows."""
    (x, y), (from_x, from_y) = treasure, camera.core.middle
    heading = round(degrees(atan2(x - from_x, from_y - y)))
    return h(
        "div.treasure-pin",
        art.inline("needle", cls="needle"),
        art.inline("chest", cls="dial"),
        h("b", length(far)),
        style=f"--x:{x};--y:{y};--heading:{heading}deg",
        aria_hidden="true",
    )


def between(one: Point, other: Point) -> str:
    """The transform of a bridge."""
    (x, y), (to_x, to_y) = one, other
    heading = round(degrees(atan2(to_y - y, to_x - x)))
    return f"translate({(x + to_x) // 2} {(y + to_y) // 2}) rotate({heading})"


def bridge(one: Point, other: Point, **attributes: Any) -> Element:
    return art.centred("bridge", DIAMETER, transform=between(one, other), **attributes)


def advised_place(state: State, advised: Move | None) -> tuple[Point, ...]:
    """Where the hint would put a piece in the set-up, if anywhere."""
    match advised:
        case PlaceTreasure(centre) | PlaceObstacle(Obstacle(centre=centre)):
            return (centre,)
        case PlaceHero(disc=disc):
            return (state.table.centre(disc),)
    return ()


def advised_outline(state: State, advised: Move | None) -> Node:
    outline = h("circle.advised", r=RADIUS)
    if isinstance(advised, PlaceObstacle):
        outline = art.outline(advised.obstacle, "advised")
    return [h("g", outline, style=art.at(place)) for place in advised_place(state, advised)]


def _scenery(table: Table) -> Iterator[Element]:
    if table.treasure:
        yield h("g", art.shine(), style=art.at(table.treasure))
    for each in table.obstacles:
        name = say("A {thing} lies in the way", thing=OBSTACLE_NAMES[each.kind])
        yield h("g", art.obstacle(each), style=art.at(each.centre), role="img", aria_label=name)


def _treasure(table: Table, found: bool) -> Node:
    named = partial(h, "g", role="img", aria_label=say("The treasure"))
    return table.treasure and named(art.treasure(found=found), style=art.at(table.treasure))


def _bridges(table: Table) -> Element:
    ends = [(table.centre(one), table.centre(other)) for one, other in table.contacts()]
    if table.treasure:
        ends += [(table.centre(n), table.treasure) for n in NUMBERS if table.at_treasure(n)]
    return h("g.bridges", (bridge(*pair) for pair in ends))


def _base(state: State, number: int, look: DiscStyle) -> Element:
    """What lies under a disc: its shadow, and a doily for the hero whose turn it is."""
    seat = state.seat_on(number)
    doily = seat is not None and seat == in_turn(state) and h("circle.doily", r=275, pathLength=18)
    return h("g.base", art.shadow(), doily, cls=look.cls, style=art.at(state.table.centre(number)))


def _disc(state: State, names: Names, number: int, look: DiscStyle) -> Element:
    seat, touches = state.seat_on(number), state.table.neighbours(number)
    facts: list[Text] = [
        say("Disc {number}", number=number)
        if seat is None
        else say("Disc {number}, where {name} stands", number=number, name=names[seat]),
        say("touches {discs}", discs=all_of(touches)) if touches else say("touches no disc"),
    ]
    if state.table.at_treasure(number):
        facts.append(say("touches the treasure"))
    spoken = say("{facts}. {action}", facts=tuple(facts), action=look.label or "")
    return h(
        "g.disc",
        h("circle.ring", r=RADIUS + 30),
        art.upright(art.disc(number, taken=seat is not None)),
        h("circle.focus", r=RADIUS + 60),
        cls=look.cls,
        style=art.at(state.table.centre(number)),
        aria_label=spoken,
        **{"role": "img", **look.attributes},
    )


def _hero(
    state: State,
    seat: int,
    looks: Mapping[int, DiscStyle],
    faces: Mapping[int, str | None],
    live: bool,
) -> Node:
    hero = state.heroes[seat]
    won = state.phase == Won(seat) or (
        state.settings.together and not state.walkers and state.turns > 0
    )
    if hero is None:
        return h("g")
    home, (x, y) = hero.disc is None, state.place_of(seat)
    doll = art.hero(hero.colour, faces.get(seat), cheering=won or home)
    aside, behind = AT_HOME[seat] if home else (0, 0)
    look = DiscStyle("at-home") if hero.disc is None else looks[hero.disc]
    return h(
        "g.hero",
        art.upright(
            h("ellipse.footing", cx=-15, cy=65, rx=155, ry=50),
            art.standing(doll, id=f"doll-{seat}" if live else None),
        ),
        cls=f"{hero.colour} {look.cls} {classes(winner=won)}",
        style=art.at((x + aside, y - behind)),
    )


def _badges(state: State, number: int, look: DiscStyle) -> Element:
    """The pips that a hero hides, and the sign of what a tap does."""
    taken = state.seat_on(number) is not None
    return h(
        "g.badges",
        art.upright(
            taken and art.badge(number),
            look.sign and art.centred(f"sign-{look.sign}", 210, -178, 160),
        ),
        cls=look.cls,
        style=art.at(state.table.centre(number)),
    )
