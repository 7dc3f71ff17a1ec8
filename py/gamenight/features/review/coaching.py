"""The coach in the review: the costly turns, what each missed, and the ways to study one."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from gamenight.engine.text import Text, say, say_n
from gamenight.features.review.cursor import Cursor
from gamenight.features.review.turns import Line, positions_of
from gamenight.features.review.weighing import Mistake
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import button, flag, icon, icon_button


def marked(scene: AnyScene, cursor: Cursor) -> AnyScene:
    """The scene with the better move in gold, the played one in red, and the coach's words."""
    studied, branch = cursor.studied, cursor.branch
    if studied and branch is not None:
        # The played line has other positions at the same plies.
        scene = evolve(scene, decision=-1 - branch)
        if cursor.shown is positions_of(studied.better)[-1]:
            return evolve(scene, remark=_outcome(cursor, studied.better))
        return evolve(scene, hint=evolve(studied.plan, steps=studied.plan.steps[branch:]))
    mistake = cursor.mistake
    at_end = studied is not None and cursor.moment is positions_of(studied.played)[-1]
    if studied and at_end and (cursor.replaying or mistake is not studied):
        return evolve(scene, remark=_outcome(cursor, studied.played))
    if mistake:
        words = h("p.review-remark.costly", _words(mistake), aria_hidden="true")
        return evolve(scene, hint=mistake.plan, played=mistake.played[0].parsed, remark=words)
    return scene


def status(cursor: Cursor) -> Node:
    """The button that starts the analysis, then its progress, and then the way into it."""
    analysis = cursor.analysis
    if analysis is None:
        label = say("Analyse the game")
        return button("analyse", (icon("chart-line"), h("span", label)), cursor.analyse)
    if not analysis.finished:
        label = say("Weighing each turn…")
        bar = h("progress", max=100, value=round(100 * analysis.progress), aria_label=label)
        return h("div.review-progress", h("p.note", label), bar, id="analysing")
    if not cursor.mistakes:
        verdict = say("No turn cost much. Well played!")
        if cursor.seat in cursor.replay.match.resigned:
            verdict = say("No move before the resignation cost much.")
        return h("p.note", verdict, id="analysed", role="status")
    label = say_n("{n} costly turn", "{n} costly turns", len(cursor.mistakes))
    learn = partial(cursor.study, cursor.mistake or cursor.mistakes[0])
    return button("review-learn", (icon("lightbulb"), h("span", label)), learn, cls="warm")


def costly_turns(cursor: Cursor) -> Node:
    def row(rank: int, mistake: Mistake) -> Element:
        number = cursor.replay.turn_at(cursor.start_of(mistake))
        return h(
            "button.review-mistake",
            h("b.review-pin", rank),
            h("span.review-words", h("b", say("Turn {number}", number=number)), _words(mistake)),
            id=f"mistake-{rank}",
            type="button",
            aria_pressed=flag(mistake is (cursor.studied or cursor.mistake)),
            on_click=partial(cursor.study, mistake),
        )

    return bool(cursor.mistakes) and h(
        "div.review-mistakes",
        h("h2", say("The costliest turns")),
        (row(rank, mistake) for rank, mistake in enumerate(cursor.mistakes, 1)),
        id="analysed",
    )


def lines(cursor: Cursor, mistake: Mistake) -> Element:
    """Each button plays its line on the board."""
    better = cursor.branch is not None
    played = not better and (cursor.replaying or cursor.mistake is not mistake)

    def line(id: str, label: Text, show: Callable[[Mistake], object], shown: bool) -> Element:
        words = h("i", cls=id), label
        action = partial(show, mistake)
        return button(f"review-{id}", words, action, cls="quiet", aria_pressed=flag(shown))

    return h(
        "div.review-lines",
        line("played", say("Played"), cursor.show_played, played),
        line("better", say("Better"), cursor.show_better, better),
    )


def study_keys(cursor: Cursor, mistake: Mistake, retry: Callable[[Mistake], object]) -> Element:
    rank, count = cursor.mistakes.index(mistake) + 1, len(cursor.mistakes)
    onward = partial(cursor.study, cursor.mistakes[rank % count])
    return h(
        "div.review-study",
        icon_button(
            "review-leave", "x", say("Back to the whole game"), partial(cursor.study, None)
        ),
        button("review-retry", say("Try the turn again"), partial(retry, mistake), cls="primary"),
        count > 1
        and button(
            "review-onward",
            (h("span.unseen", say("Next costly turn")), f"{rank}/{count}", icon("chevron-right")),
            onward,
            title=say("Next costly turn"),
        ),
    )


def spoken(cursor: Cursor) -> Node:
    """What the turn is about to miss, where Leo is not seen or heard."""
    return cursor.branch is None and cursor.mistake is not None and _words(cursor.mistake)


def _words(mistake: Mistake) -> Node:
    return " ", h("strong", mistake.missed), " ", h("span", mistake.cost)


def _outcome(cursor: Cursor, line: Line) -> Element:
    """How the line begins, and what it comes to."""
    first, seat = line[0], cursor.seat
    if first.ends_turn:
        return h("p.review-remark", say("The turn ends here."))
    gist = cursor.replay.entry.bot.gist(first.before.view(seat), seat, [d.parsed for d in line])
    return h("p.review-remark", first.after.description(), " ", h("strong", gist))
