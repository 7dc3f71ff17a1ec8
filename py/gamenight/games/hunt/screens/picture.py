"""A moment of the Hunt as a diagram: the part of the table that is played on, and the dice."""

from collections.abc import Iterator
from math import atan2, degrees

from gamenight.engine.text import Text, all_of, say, say_n
from gamenight.game_api.diagram import (
    CREAM,
    INK,
    TRAY_HEIGHT,
    WIDTH,
    Diagram,
    Plate,
    box,
    inset,
    words,
)
from gamenight.games.hunt.rules.editions import DIAMETER, TRIANGLE
from gamenight.games.hunt.rules.geometry import Point, distance
from gamenight.games.hunt.rules.state import (
    Acting,
    BurntOut,
    PlacingHero,
    PlacingObstacle,
    PlacingTreasure,
    State,
    Table,
    Won,
)
from gamenight.games.hunt.rules.words import OBSTACLE_NAMES, length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.arrows import arrows, highlight, legs
from gamenight.games.hunt.screens.board import advised_outline, advised_place, table_view
from gamenight.games.hunt.screens.camera import Box
from gamenight.games.hunt.screens.players import HuntScene, doll, in_turn, still_to_go
from gamenight.ui.html import Node, h

MARGIN = 700
LEAST_SPAN = 3000
"""In the table's units: the room round the outermost pieces, and the closest view."""
REACH = 3800
"""The view grows toward the treasure only up to this span, so that the pips stay readable."""
PIN = (WIDTH - 76, 76)
CLASSES = "hunt-stage"


def diagram(scene: HuntScene) -> Diagram:
    state, table = scene.view, scene.view.table
    plan = legs(state, tuple(step.move for step in scene.hint.steps)) if scene.hint else ()
    sights = [
        *(table.discs or TRIANGLE),
        *(leg.end for leg in plan),
        *advised_place(state, scene.advised),
        *(() if state.turns else _laid_out(table)),
    ]
    reasons = [highlight(table, each) for each in scene.hint.steps[0].shows] if scene.hint else []
    advice = arrows(table, plan), reasons, advised_outline(state, scene.advised)
    turn = say("Turn {number}", number=state.turns) if state.turns else say("Setting up")
    return Diagram(
        plates=[_plate(scene, seat) for seat in range(state.seats)],
        board=_window(sights, table.treasure, table_view(state, scene.names, over=advice)),
        tray=_mat(scene),
        status=turn,
        facts=list(_facts(scene)),
        cls=CLASSES,
        ornaments=frozenset({"fibres"}),
    )


def _laid_out(table: Table) -> list[Point]:
    """All of it shows during the set-up."""
    return [*(each.centre for each in table.obstacles), *filter(None, [table.treasure])]


def lamplight() -> Node:
    pools = ((0.56, "var(--lit-wood)"), (0.43, "var(--bright-wood)"))
    middle = WIDTH // 2
    return (
        box(0, 0, WIDTH, WIDTH, "var(--top-wood)"),
        [h("circle", cx=middle, cy=middle, r=round(WIDTH * r), fill=fill) for r, fill in pools],
    )


def dial() -> Node:
    """With its needle, it points to a treasure that is out of sight."""
    rim = h("circle", r=36, fill=CREAM, stroke=INK, stroke_width=4)
    return rim, art.centred("chest", 54, y=-3)


def needle() -> Node:
    return art.centred("needle", 136)


def _window(sights: list[Point], treasure: Point | None, table: Node) -> Node:
    seen = _bounds(sights)
    if treasure:
        x = _within_reach(treasure[0], seen.left, seen.right)
        y = _within_reach(treasure[1], seen.top, seen.bottom)
        seen = _bounds([*sights, (x, y)])
    span = max(seen.span + 2 * MARGIN, LEAST_SPAN)
    (x, y), scale = seen.middle, round(WIDTH / span, 4)
    pin = None
    if treasure and max(abs(treasure[0] - x), abs(treasure[1] - y)) > span / 2:
        heading = f"rotate({degrees(atan2(treasure[0] - x, y - treasure[1])):.0f})"
        pin = inset((h("g", needle(), transform=heading), dial()), *PIN)
    return lamplight(), inset(table, WIDTH / 2 - x * scale, WIDTH / 2 - y * scale, scale), pin


def _within_reach(at: int, low: int, high: int) -> int:
    return min(max(at, high - REACH), low + REACH)


def _bounds(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _plate(scene: HuntScene, seat: int) -> Plate:
    state, far = scene.view, still_to_go(scene.view, seat)
    figure = doll(scene, seat, cheering=far == 0)
    to_go = "" if far is None else length(far)
    return Plate(figure, scene.names[seat], to_go, seat == in_turn(state))


def _mat(scene: HuntScene) -> Node:
    """In the colour of the hero whose turn it is."""
    state, seat = scene.view, in_turn(scene.view)
    hero = None if seat is None else state.heroes[seat]
    dots = "".join(f"M{y % 28} {y}h{WIDTH}" for y in range(14, TRAY_HEIGHT, 14))
    dotted = {"stroke_width": 7, "stroke_linecap": "round", "stroke_dasharray": "0 28"}
    return h(
        "g.mat",
        box(0, 0, WIDTH, TRAY_HEIGHT, "var(--hero)"),
        h("path", d=dots, stroke="#fff4dc55", **dotted),
        seat is not None and inset(doll(scene, seat), 22, 11, 1.1),
        box(156, 17, 396, 98, CREAM, 34, stroke=INK, stroke_width=3),
        _dish(scene),
        state.candle > 0 and _candle(state),
        cls=hero.colour if hero else "bare",
    )


def _dish(scene: HuntScene) -> Iterator[Node]:
    state = scene.view
    match state.phase:
        case Acting(dice=dice):
            for index, face in enumerate(dice.faces):
                faded = 0.3 if index in dice.spent else None
                yield art.centred(f"die-{face}", 80, 216 + 92 * index, 66, opacity=faded)
        case Won() | BurntOut():
            won = isinstance(state.phase, Won)
            yield art.centred("chest-open" if won else "smoke", 80, 216, 66)
            ending = say("Reaches the treasure") if won else say("The candle has gone out.")
            yield words(ending, 270, 66, 26, 264, lines=2)
        case PlacingTreasure() | PlacingObstacle() | PlacingHero():
            yield art.centred("chest", 80, 216, 66), words(say("Setting up"), 270, 66, 26, 264)
        case _:
            for index, view in enumerate("abab"):
                yield art.centred(f"die-tumbling-{view}", 80, 216 + 92 * index, 66)


def _candle(state: State) -> Node:
    left = state.marks_left
    return (
        box(604, 56, 24, 30, CREAM, 5, stroke=INK, stroke_width=3),
        art.centred("flame" if left else "smoke", 46, 616, 35),
        box(586, 84, 60, 32, "var(--plot)", 12, stroke=INK, stroke_width=3),
        words(left, 616, 100, 22, 48, fill=CREAM, align="middle"),
    )


def _facts(scene: HuntScene) -> Iterator[Text]:
    state, table = scene.view, scene.view.table
    for seat in state.walkers:
        name, disc = scene.names[seat], state.disc_of(seat)
        yield say("{name} stands on disc {number}.", name=name, number=disc)
    if pairs := [f"{one}–{other}" for one, other in table.contacts()]:
        yield say("Discs {pairs} touch.", pairs=all_of(pairs))
    if table.treasure:
        gaps = [_gap(disc, at, table.treasure) for disc, at in enumerate(table.discs, 1)]
        yield say("The treasure is {distances}.", distances=all_of(gaps))
    if things := [OBSTACLE_NAMES[each.kind] for each in table.obstacles]:
        yield say("The table also holds the {things}.", things=all_of(things))
    if isinstance(state.phase, Acting) and (faces := state.phase.dice.left):
        yield say("The unused dice show {faces}.", faces=all_of(faces))
    if state.candle:
        left = state.marks_left
        yield say_n("The candle lasts {n} more round.", "The candle lasts {n} more rounds.", left)


def _gap(disc: int, centre: Point, treasure: Point) -> Text:
    far = distance(centre, treasure) - DIAMETER
    return say("{length} from disc {number}", length=length(max(far, 0)), number=disc)
