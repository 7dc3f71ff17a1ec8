"""A game's diagram in the frame that all pictures share, and the same in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from gamenight.engine.bot import Plan
from gamenight.engine.match import AnyMatch
from gamenight.engine.text import Text, say
from gamenight.game_api.diagram import (
    CREAM,
    GOLD,
    INK,
    TRAY_HEIGHT,
    WIDTH,
    Plate,
    box,
    inset,
    sentence,
    words,
)
from gamenight.game_api.scene import AnyScene, still
from gamenight.game_api.stage_parts import victory, waiting_for
from gamenight.games.registry import entry_named
from gamenight.ui.html import Node, h
from gamenight.ui.widgets import piece

PLATES_HEIGHT = 84
ADVICE_HEIGHT = 92
CAPTION_HEIGHT = 50
_GAP = 8


@frozen
class Layout:
    game: str
    drawing: Node
    height: int
    summary: Sequence[Text]
    """The game and how it stands, in sentences."""
    details: Sequence[Text]
    ornaments: frozenset[str]


def layout(moment: AnyMatch, seat: int | None, hint: Plan[Any] | None = None) -> Layout | None:
    """Of what this seat may see, or a spectator. `hint` is the seat's own.

    None for a game that draws no diagrams.
    """
    entry, scene = entry_named(moment.game.id), evolve(still(moment, seat), hint=hint)
    diagram = entry.screens.diagram(scene)
    if diagram is None:
        return None
    advice, outcome = hint.steps[0].words if hint else (), _outcome(scene)
    bands = (
        (_plates(diagram.plates), PLATES_HEIGHT),
        (diagram.board, WIDTH),
        (diagram.tray, TRAY_HEIGHT),
        (advice and _bubble(advice), ADVICE_HEIGHT),
        (_caption(entry.emblem, entry.title, [diagram.status, *outcome]), CAPTION_HEIGHT),
    )
    windows, top = [], 0
    for content, height in bands:
        if content:
            windows.append(h("svg", content, y=top, width=WIDTH, height=height))
            top += height
    ground = box(0, 0, WIDTH, top, "var(--page)")
    return Layout(
        entry.id,
        h("g", ground, windows, cls=f"{entry.id} {diagram.cls}"),
        top,
        [sentence(entry.title), sentence(diagram.status), *outcome],
        [*diagram.facts, *[say("Leo gives a hint.")] * bool(advice), *advice],
        diagram.ornaments,
    )


def _outcome(scene: AnyScene) -> list[Text]:
    """Who is to move or has won. Nothing while chance acts."""
    winners = [scene.names[seat] for seat in scene.result.winners] if scene.result else []
    if winners and len(scene.seats) > 1:
        return [victory(winners)]
    return [waiting_for(scene)] if scene.result or max(scene.actors) >= 0 else []


def _plates(plates: Sequence[Plate]) -> list[Node]:
    width = (WIDTH - _GAP) / len(plates) - _GAP
    return [inset(_plate(p, width), _GAP + n * (width + _GAP), _GAP) for n, p in enumerate(plates)]


def _plate(plate: Plate, width: float) -> Iterator[Node]:
    height, room = PLATES_HEIGHT - 2 * _GAP, width - 78
    colour = INK if plate.lit else "var(--text)"
    edge = {"stroke": INK, "stroke_width": 3} if plate.lit else {}
    yield box(0, 0, width, height, CREAM if plate.lit else "var(--panel)", 14, **edge)
    yield inset(plate.figure, 7, 6, 0.56)
    yield words(plate.name, 71, 20 if plate.standing else height / 2, 19, room, fill=colour)
    yield words(plate.standing, 71, 46, 26, room, fill=colour)


def _bubble(sentences: Sequence[Text]) -> Node:
    first, *rest = sentences
    text = say("{first} {second}", first=first, second=rest[0]) if rest else first
    return (
        piece("leo-pleased", 10, 16, 68),
        box(88, 10, WIDTH - 98, ADVICE_HEIGHT - 12, GOLD, 16, stroke=INK, stroke_width=3),
        words(text, 102, 50, 21, WIDTH - 126, lines=3),
    )


def _caption(emblem: str, title: Text, status: Sequence[Text]) -> Iterator[Node]:
    middle = CAPTION_HEIGHT / 2
    yield piece(emblem, 10, middle - 18, 36)
    yield words(title, 54, middle, 21, 210, fill="var(--text)")
    for number, line in enumerate(status):
        y = middle + 19 * (number - (len(status) - 1) / 2)
        yield words(line, WIDTH - 12, y, 16, 390, fill="var(--muted)", align="end")
