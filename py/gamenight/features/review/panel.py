"""The review's controls: the timeline with its graph, the steps, and the costliest decisions."""

from functools import partial

from gamenight.engine.text import Text, say
from gamenight.features.review.analysis import Mistake
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.graph import graph, heights
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import Action, button, flag, icon, icon_button


def panel(cursor: Cursor, scene: AnyScene, play_on: Action) -> Element:
    return h(
        "section.review-panel",
        _timeline(cursor, scene),
        _steps(cursor, play_on),
        cursor.replay.coached and h("div.review-coach", _coach(cursor)),
        h("p.unseen", scene.latest, role="status"),
        id="review-panel",
        aria_label=say("Review"),
        cls=classes(analysed=cursor.analysis, over=cursor.moment.result),
    )


def _timeline(cursor: Cursor, scene: AnyScene) -> Element:
    replay, standings = cursor.replay, cursor.analysis.standings if cursor.analysis else {}
    rivals = len(scene.seats) > 1
    place = say("Position {number} of {total}", number=cursor.index + 1, total=replay.last + 1)
    leader = _leader(cursor, scene)

    def along(index: int) -> str:
        return f"left:{100 * index / max(replay.last, 1):.1f}%"

    def slide(value: str) -> None:
        cursor.go_to(int(value))

    pins = (
        h("b.review-pin", rank, style=along(replay.index_of(mistake.decision.before.ply)))
        for rank, (mistake, _) in enumerate(cursor.costliest, 1)
    )
    name = scene.names[cursor.seat]
    legend = say("Lead: {name}", name=name) if rivals else say("Prospects: {name}", name=name)
    return h(
        "div.review-timeline",
        h("p.review-caption", h("span", place), h("span.clipped", leader)),
        h(
            "div.review-track",
            h(
                "div.review-drawing",
                bool(standings)
                and graph(heights(standings, cursor.seat), replay.last, rivals=rivals),
                bool(standings) and h("span.review-legend.clipped", legend),
                h("i.review-cursor", style=along(cursor.index)),
                pins,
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
    return say("Ahead: {name}", name=scene.names[best[0]]) if len(best) == 1 else say("Level")


def _steps(cursor: Cursor, play_on: Action) -> Element:
    def step(id: str, picture: str, label: Text, index: int) -> Element:
        # Not disabled at either end, which would drop the keyboard's focus.
        idle = index == cursor.index or not 0 <= index <= cursor.replay.last
        go = partial(cursor.go_to, index)
        return icon_button(f"review-{id}", picture, label, go, aria_disabled=flag(idle))

    label = say("Try again from here") if cursor.mistake else say("Play on from here")
    return h(
        "div.review-steps",
        step("first", "chevron-first", say("To the start"), 0),
        step("previous", "chevron-left", say("One step back"), cursor.index - 1),
        step("next", "chevron-right", say("One step on"), cursor.index + 1),
        step("last", "chevron-last", say("To the end"), cursor.replay.last),
        button("review-play", label, None if cursor.moment.result else play_on, cls="primary"),
    )


def _coach(cursor: Cursor) -> Node:
    analysis = cursor.analysis
    if analysis is None:
        return button("analyse", (icon("chart-line"), say("Analyse the game")), cursor.analyse)
    if not analysis.finished:
        label = say("Weighing each decision…")
        bar = h("progress", max=100, value=round(100 * analysis.progress), aria_label=label)
        return h("div.review-progress", h("p.note", label), bar, id="analysing")
    if not cursor.costliest:
        verdict = say("No decision cost much. Well played!")
        if cursor.seat in cursor.replay.match.resigned:
            verdict = say("No move before the resignation cost much.")
        return h("p.note", verdict, id="analysed", role="status")
    rows = (
        h(
            "button.review-mistake",
            h("b.review-pin", rank),
            h("span.review-words", h("span", _played(mistake)), " ", h("strong", verdict)),
            id=f"mistake-{rank}",
            type="button",
            aria_pressed=flag(mistake.decision.before is cursor.moment),
            on_click=partial(cursor.go_to, cursor.replay.index_of(mistake.decision.before.ply)),
        )
        for rank, (mistake, verdict) in enumerate(cursor.costliest, 1)
    )
    title = h("h2", say("The costliest decisions"))
    return h("div.review-mistakes", title, rows, id="analysed")


def remark(mistake: Mistake, verdict: Text) -> Element:
    """For the stage's advice, where the panel has no room for words."""
    return h("p.review-remark", _played(mistake), " ", h("strong", verdict), aria_hidden="true")


def _played(mistake: Mistake) -> Text | None:
    return mistake.decision.after.description()
