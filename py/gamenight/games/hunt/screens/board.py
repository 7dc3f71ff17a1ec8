"""The table and what lies on it, as the stage, the summary and the rules page all draw it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import atan2, degrees
from typing import Any

from attrs import field, frozen

from gamenight.engine.game import Names
from gamenight.engine.text import Text, say
from gamenight.games.hunt.rules.figures import DIAMETER, NUMBERS, RADIUS, TABLE_LENGTH, TABLE_WIDTH
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.state import Acting, State, Table, Won
from gamenight.games.hunt.rules.words import OBSTACLE_NAMES, length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.camera import Camera
from gamenight.ui.html import Element, Node, Region, classes, h
from gamenight.ui.widgets import icon, picture


@frozen
class DiscStyle:
    """How a disc stands out, and what it does when tapped."""

    cls: str = ""
    badge: str | None = None
    """An icon for what a tap does."""
    label: Text | None = None
    attributes: Mapping[str, Any] = field(factory=dict)


def table_view(
    state: State,
    names: Names,
    *,
    styles: Mapping[int, DiscStyle] | None = None,
    faces: Mapping[int, str | None] | None = None,
    under: Node = None,
    over: Node = None,
    **attributes: Any,
) -> Element:
    """With an `id` it is the page's one live table, and its still layers are regions."""

    def layer(id: str, key: object, build: Callable[[], Node]) -> Node:
        return Region(id, key, lambda: h("g.marks", build())) if "id" in attributes else build()

    table = state.table
    looks = styles or dict.fromkeys(NUMBERS if table.discs else (), DiscStyle())
    return h(
        "svg.world",
        layer("wood", None, art.wood),
        h("g.marks", under),
        layer("scenery", (table.treasure, table.obstacles), lambda: _scenery(table)),
        layer("bridges", table, lambda: _bridges(table)),
        h("g", (_disc(state, names, number, looks[number]) for number in looks)),
        h("g.marks", (_hero(state, seat, looks, faces or {}) for seat in range(state.seats))),
        h("g.marks", (_badges(state, n, looks[n]) for n in looks), aria_hidden="true"),
        over,
        viewBox=f"0 0 {TABLE_WIDTH} {TABLE_LENGTH}",
        role="group",
        aria_label=say("The table"),
        **attributes,
    )


def board(camera: Camera, *content: Node) -> Element:
    """A window on the table."""
    return h("div.board", h("div.camera", content, style=camera.style))


def compass(camera: Camera, treasure: Point, far: int) -> Element:
    """Points to the treasure from the board's edge. It has no size while the treasure shows."""
    (x, y), (from_x, from_y) = treasure, camera.core.middle
    heading = round(degrees(atan2(x - from_x, from_y - y)))
    return h(
        "div.compass",
        h("span.needle", icon("navigation-2"), style=f"rotate:{heading}deg"),
        picture(art.TREASURE),
        length(far),
        style=f"--x:{x};--y:{y}",
        aria_hidden="true",
    )


def still_to_go(state: State, seat: int) -> int | None:
    """From a hero's disc to the treasure, edge to edge, as the crow flies."""
    hero, table = state.heroes[seat], state.table
    if hero is None or table.treasure is None:
        return None
    if table.at_treasure(hero.disc):
        return 0
    return distance(table.centre(hero.disc), table.treasure) - DIAMETER


def bridge(one: Point, other: Point) -> Element:
    """Only the middle of the line between two centres, which leaves the numbers clear."""
    (x, y), (to_x, to_y) = one, other
    dx, dy = to_x - x, to_y - y
    return h("path.bridge", d=f"M{x + dx // 3} {y + dy // 3}l{dx // 3} {dy // 3}")


def pointer_at(point: Point) -> Element:
    """The beckoning mark over the gold control. It is apart, so that the control keeps still."""
    mark = h("path.beckon", d=f"M-95 {-RADIUS - 210}h190L0 {-RADIUS - 70}z")
    return h("g.marks", mark, style=art.at(point))


def _scenery(table: Table) -> Iterator[Element]:
    thing = partial(h, "g", role="img")
    if table.treasure:
        yield thing(art.treasure(), style=art.at(table.treasure), aria_label=say("The treasure"))
    for each in table.obstacles:
        name = say("Obstacle: {thing}", thing=OBSTACLE_NAMES[each.kind])
        yield thing(art.obstacle(each), style=art.at(each.centre), aria_label=name)


def _bridges(table: Table) -> Element:
    ends = [(table.centre(one), table.centre(other)) for one, other in table.contacts()]
    if table.treasure:
        ends += [(table.centre(n), table.treasure) for n in NUMBERS if table.at_treasure(n)]
    return h("g.bridges", (bridge(*pair) for pair in ends))


def _disc(state: State, names: Names, number: int, look: DiscStyle) -> Element:
    seat, touches = state.seat_on(number), state.table.neighbours(number)
    facts: list[Text] = [
        say("Disc {number}", number=number)
        if seat is None
        else say("Disc {number} with a hero: {name}", number=number, name=names[seat]),
        say("touches: {discs}", discs=touches) if touches else say("touches no disc"),
    ]
    if state.table.at_treasure(number):
        facts.append(say("touches the treasure"))
    spoken = say("{facts}. {action}", facts=tuple(facts), action=look.label or "")
    return h(
        "g.disc",
        art.disc(number),
        h("circle.ring", r=RADIUS + 6),
        h("circle.focus", r=RADIUS + 60),
        cls=f"{look.cls} {classes(taken=seat is not None)}",
        style=art.at(state.table.centre(number)),
        aria_label=spoken,
        **{"role": "img", **look.attributes},
    )


def _hero(
    state: State, seat: int, looks: Mapping[int, DiscStyle], faces: Mapping[int, str | None]
) -> Element:
    hero, phase = state.heroes[seat], state.phase
    if hero is None:
        return h("g.hero")
    acting = isinstance(phase, Acting) and phase.seat == seat
    return h(
        "g.hero",
        art.hero(hero.colour, faces.get(seat)),
        cls=f"{looks[hero.disc].cls} {classes(acting=acting, winner=phase == Won(seat))}",
        style=art.at(state.table.centre(hero.disc)),
    )


def _badges(state: State, number: int, look: DiscStyle) -> Element:
    """The number that a hero hides, and the sign of what a tap does."""
    taken = state.seat_on(number) is not None
    return h(
        "g.badges",
        taken and h("g.tag", h("circle", r=92), h("text", number, y=52), cls=f"number-{number}"),
        look.badge and h("g.badge", h("circle", r=92), art.sprite(f"icon-{look.badge}", 128)),
        cls=look.cls,
        style=art.at(state.table.centre(number)),
    )
