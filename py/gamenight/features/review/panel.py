"""The review's controls: the timeline with its graph, the steps, and the ways on from a moment."""

from collections.abc import Callable, Iterable
from functools import partial

from gamenight.engine.text import Text, say
from gamenight.features.review import coaching
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.graph import graph, heights
from gamenight.features.review.note_editor import NoteEditor
from gamenight.features.review.weighing import Mistake
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, flag, icon, icon_button

NUMBERED = 3
"""So many of the costliest turns have their rank on the timeline. The others are dots."""


def panel(
    cursor: Cursor,
    scene: AnyScene,
    editor: NoteEditor,
    play_on: Action,
    retry: Callable[[Mistake], object],
) -> Element:
    studied, over = cursor.studied, cursor.moment.result is not None
    label = icon("play"), h("span", say("Play on from here"))
    return h(
        "section.review-panel",
        editor.strip(coaching.spoken(cursor) or scene.latest),
        _timeline(cursor, scene, editor.notes),
        _steps(cursor),
        coaching.lines(cursor, studied) if studied else None,
        coaching.study_keys(cursor, studied, retry) if studied else None,
        h(
            "div.review-ways",
            editor.steps(),
            editor.pencil(),
            cursor.replay.coached and coaching.status(cursor),
            button("review-play", label, None if over else play_on, cls="primary"),
        ),
        coaching.costly_turns(cursor),
        h("p.unseen", not editor.notes and scene.latest, coaching.spoken(cursor), role="status"),
        id="review-panel",
        aria_label=say("Review"),
        cls=classes(
            analysed=cursor.analysis,
            studying=studied,
            noted=editor.notes,
            writing=editor.typed is not None,
            over=over,
        ),
    )


def _timeline(cursor: Cursor, scene: AnyScene, noted: Iterable[int]) -> Element:
    replay, standings = cursor.replay, cursor.analysis.standings if cursor.analysis else {}
    rivals = len(scene.seats) > 1
    place = say("Position {number} of {total}", number=cursor.index + 1, total=replay.last + 1)
    turn = say("Turn {number} of {of}", number=replay.turn_at(cursor.index), of=len(replay.turns))

    def along(index: int) -> str:
        return f"left:{100 * index / max(replay.last, 1):.1f}%"

    def slide(value: str) -> None:
        cursor.go_to(int(value))

    pins = (
        h("b.review-pin", rank <= NUMBERED and rank, style=along(cursor.start_of(mistake)))
        for rank, mistake in reversed(list(enumerate(cursor.mistakes, 1)))
    )
    name = scene.names[cursor.seat]
    legend = say("How far {name} leads", name=name) if rivals else say("The expected score")
    return h(
        "div.review-timeline",
        h("p.review-caption", h("span", turn), h("span.clipped", _leader(cursor, scene))),
        h(
            "div.review-track",
            h(
                "div.review-drawing",
                bool(standings)
                and graph(heights(standings, cursor.seat), replay.last, rivals=rivals),
                bool(standings) and h("span.review-legend.clipped", legend),
                h("i.review-cursor", style=along(cursor.index)),
                pins,
                (h("i.review-noted", style=along(replay.index_of(ply))) for ply in noted),
                aria_hidden="true",
            ),
            h(
                "input",
                id="review-position",
                type="range",
                min=0,
                max=replay.last,
                value=cursor.index,
                aria_label=say("Moment of the game"),
                aria_valuetext=place,
                on_input=slide,
            ),
        ),
    )


def _leader(cursor: Cursor, scene: AnyScene) -> Text | None:
    """The graph in words, for the position shown."""
    standing = cursor.analysis and cursor.replay.entry.bot.standing(scene.view)
    if not standing or len(standing) < 2:
        return None
    best = [seat for seat, value in enumerate(standing) if value == max(standing)]
    return (
        say("{name} stands better", name=scene.names[best[0]]) if len(best) == 1 else say("Level")
    )


def _steps(cursor: Cursor) -> Node:
    replay, index = cursor.replay, cursor.index

    def step(id: str, picture: str, label: Text, go: Action, *, onward: bool) -> Element:
        # Not disabled at either end, which would drop the keyboard's focus.
        idle = not cursor.branch and index == (replay.last if onward else 0)
        return icon_button(f"review-{id}", picture, label, go, aria_disabled=flag(idle))

    back, on = partial(step, onward=False), partial(step, onward=True)
    earlier, later = replay.turn_before(index), replay.turn_after(index)
    return h(
        "div.review-steps",
        back("first", "chevron-first", say("To the start"), partial(cursor.go_to, 0)),
        back("earlier", "chevrons-left", say("One turn back"), partial(cursor.go_to, earlier)),
        back("previous", "chevron-left", say("One step back"), partial(cursor.step, -1)),
        on("next", "chevron-right", say("One step on"), partial(cursor.step, 1)),
        on("later", "chevrons-right", say("One turn on"), partial(cursor.go_to, later)),
        on("last", "chevron-last", say("To the end"), partial(cursor.go_to, replay.last)),
    )
