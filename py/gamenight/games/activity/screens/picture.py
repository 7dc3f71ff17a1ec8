"""A moment of Activity as a diagram: the track, and the turn as far as the view tells it."""

from collections.abc import Iterator

from attrs import evolve

from gamenight.engine.text import Text, all_of, say
from gamenight.game_api.diagram import (
    CREAM,
    INK,
    TRAY_HEIGHT,
    WIDTH,
    Diagram,
    Plate,
    box,
    gold_ring,
    inset,
    sentence,
    words,
)
from gamenight.games.activity.rules.editions import PILES
from gamenight.games.activity.rules.moves import Pick
from gamenight.games.activity.rules.view import Step
from gamenight.games.activity.rules.wording import MANNERS
from gamenight.games.activity.screens import art, prompts, roads
from gamenight.games.activity.screens.roles import ActivityScene, Roles
from gamenight.games.activity.screens.track import whole_track
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import piece

_SKY = 70
_LARGEST = 1.7
"""A short track is enlarged no further."""
_TREE = 64
_PLANTS = (("tree", _TREE, "#3f8a5c"), ("flower", 30, "#fff4dc"), ("flower", 26, "#f59bd8"))
_TREES = ((28, 2, 62), (96, 12, 46), (560, 0, 66), (622, 16, 48))


def diagram(scene: ActivityScene) -> Diagram:
    roles = Roles(_prompted(scene))
    board, turns = roles.board, len(roles.board.turns)
    lit = roles.leaders if roles.decided else [board.playing]
    plates = [
        Plate(_mascot(team), roles.team(team), f"{cell} / {board.finish}", team in lit)
        for team, cell in enumerate(board.pawns)
    ]
    return Diagram(
        plates=plates,
        board=_meadow(roles),
        tray=(box(0, 0, WIDTH, TRAY_HEIGHT, "var(--light)"), _turn(roles)),
        status=say("Turn {number}", number=max(turns + (not roles.decided), 1)),
        facts=list(_facts(roles)),
        cls=f"light-{'won' if roles.decided else 'open' if roles.red else roles.method or 'any'}",
    )


def _prompted(scene: ActivityScene) -> ActivityScene:
    """A hint's reason goes on from its player's prompt, which may speak of the rivals."""
    if scene.hint is None or scene.me is None:
        return scene
    everyone = tuple(range(len(scene.seats)))
    return evolve(scene, mine=everyone if scene.view.step is Step.BRIEFING else (scene.me,))


def _mascot(team: int, *, cheering: bool = False) -> Node:
    return piece(art.mascot_art(team, cheering=cheering), 0, 0, 100)


def _meadow(roles: Roles) -> Node:
    road = roads.folded(roles.board.finish)
    scale = min((WIDTH - 20) / road.width, (WIDTH - _SKY) / road.height, _LARGEST)
    left, top = (WIDTH - road.width * scale) / 2, (WIDTH + _SKY - road.height * scale) / 2
    return (
        box(0, 0, WIDTH, WIDTH, "var(--light)"),
        h(
            "g.ridges",
            h("path.far", d=f"M0 52Q150 6 330 44T{WIDTH} 34V200H0Z"),
            [piece("activity/tree", x, y, size, color="#3f8a5c") for x, y, size in _TREES],
            h("path.near", d=f"M0 76Q200 44 380 68T{WIDTH} 64V{WIDTH}H0Z"),
        ),
        _verges(left),
        inset(whole_track("whole", roles.board, roles.names), left, top - 10, scale),
    )


def _verges(width: float) -> Iterator[Node]:
    """Trees and flowers on both sides of the track, where it leaves room for them."""
    for number, y in enumerate(range(150, WIDTH - 60, 105) if width >= _TREE + 20 else ()):
        for side, x in enumerate((width / 2, WIDTH - width / 2)):
            name, size, colour = _PLANTS[(number + side) % len(_PLANTS)]
            yield piece(
                f"activity/{name}", x - size / 2 + number % 3 * 8 - 8, y, size, color=colour
            )


def _turn(roles: Roles) -> Iterator[Node]:
    """The presenter's method, and beside it the piles, the card or what has just happened."""
    view, task = roles.view, _task(roles)
    if len(view.secret) > 1:
        yield from _six_tasks(roles)
        return
    if roles.decided:
        yield inset(_mascot(roles.leaders[0], cheering=True), 16, 10, 1.12)
    else:
        yield piece(f"activity/{roles.method or 'troupe'}", 16, 10, 112)
    beside = task or view.pile or (view.step is Step.CHOOSING and not roles.decided)
    room = 250 if beside else 516
    yield words(_headline(roles), 144, 66, 26, room, fill="var(--words)", lines=3)
    if task:
        yield box(410, 14, 254, 104, CREAM, 16, stroke=INK, stroke_width=3)
        yield words(task, 537, 66, 30, 230, align="middle", lines=3)
    elif beside:
        for number, pile in enumerate(PILES):
            x, faded = 420 + 82 * number, 0.35 if view.pile not in (None, pile) else None
            yield piece(f"activity/pile-{pile}", x, 17, 74, 98, opacity=faded)
            yield roles.scene.advised == Pick(pile) and gold_ring(x - 1, 16, 76, 100, 12)


def _six_tasks(roles: Roles) -> Iterator[Node]:
    yield box(12, 8, WIDTH - 24, TRAY_HEIGHT - 16, CREAM, 16, stroke=INK, stroke_width=3)
    for number, task in enumerate(roles.view.secret):
        column, row = divmod(number, 3)
        x, y = 42 + 320 * column, 31 + 35 * row
        yield art.cell(task.colour, x, y, 30), words(task.text, x + 24, y, 21, 270)


def _headline(roles: Roles) -> Text:
    if roles.decided:
        return say("First place goes to {names}.", names=all_of([*map(roles.team, roles.leaders)]))
    return prompts.prompt_text(roles, seconds_left=1, looked=False)


def _task(roles: Roles) -> str | None:
    """The task if this view holds it, or else the newest clue to it."""
    view = roles.view
    return view.secret[0].text if view.secret else view.clues[-1] if view.clues else None


def _facts(roles: Roles) -> Iterator[Text]:
    board, view = roles.board, roles.view
    for team, cell in enumerate(board.pawns):
        name, finish = roles.team(team), board.finish
        yield sentence(
            say("{name} is on cell {cell} of {finish}", name=name, cell=cell, finish=finish)
        )
    yield _headline(roles)
    if roles.method:
        yield sentence(MANNERS[roles.method].name)
    if view.secret:
        yield say("The card says “{tasks}”.", tasks=tuple(task.text for task in view.secret))
    elif view.clues:
        yield say("The latest clue is “{clue}”.", clue=view.clues[-1])
