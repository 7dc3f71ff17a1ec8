"""What lies over a match: its menu, its log, a lesson's opening words and the end screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene
from gamenight.game_api.stage_parts import FIRST_TIME, rules_address
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import button, dialog, icon, icon_button, picture, switch

if TYPE_CHECKING:
    from gamenight.app.pages.play import PlayPage


def menu(page: PlayPage) -> Node:
    match = page.source.match
    playing = page.me is not None and page.save.result is None
    can_resign = playing and page.entry.screens.clocked and match and page.me not in match.resigned
    rules = rules_address(page.entry.id)
    return (
        h(
            "div.menu",
            h("a.button", icon("book-open"), say("Rules"), href=rules, target="_blank"),
            match is not None
            and button("download", (icon("download"), say("Download the record")), page.download),
            (addon.menu(page) for addon in page.app.addons),
            bool(can_resign)
            and button("resign", (icon("flag"), say("Resign")), page.ask_to_resign),
        ),
        playing
        and switch(
            "guided",
            FIRST_TIME,
            page.me in page.save.guided,
            page.set_guided,
        ),
    )


def log(page: PlayPage) -> Node:
    match = page.source.match
    moments = match.backwards() if match else ()
    own = {moment.ply for moment in moments if moment.event and moment.event.actor == page.me}
    lines = [h("li", line, cls=classes(own=ply in own)) for ply, line in page.source.lines()]
    content = h("ol.log", lines, reversed=True) if lines else h("p", say("Nothing so far."))
    return dialog("log-dialog", say("What has happened"), content, close=page.app.close_dialog)


def introduction(page: PlayPage, paragraphs: tuple[Text, ...]) -> Node:
    close = page.app.close_dialog
    begin = button("begin", say("Let’s play"), close, cls="primary", data_hint=True)
    return dialog(
        "introduction",
        (picture(page.entry.art[0]), page.entry.title),
        (h("p", paragraph) for paragraph in paragraphs),
        foot=h("div.row", begin),
        close=close,
    )


def remark(sentences: tuple[Text, ...]) -> Node:
    """The coach on a move that went against the hint."""
    if not sentences:
        return None
    verdict, *reasons = sentences
    instead = (say("The advice was this: {reason}", reason=reason) for reason in reasons)
    return h("p.remark", verdict, " ", instead, id="remark")


def result_button(page: PlayPage) -> Node:
    """In the top bar, where it hides nothing of the last position."""
    show = partial(_show_ending, page, True)
    return icon_button("show-result", "trophy", say("Show the result"), show)


def ending(page: PlayPage, scene: AnyScene) -> Node:
    if not page.ending_shown:
        return None
    headline = page.stage.headline(scene) or _headline(scene)
    ways_out = h(
        "div.row",
        button("leave", say("All games"), page.app.go),
        page.rematch and button("rematch", say("Rematch"), page.rematch, cls="primary"),
    )
    earned = [part for addon in page.app.addons if (part := addon.earned(page))]
    won = scene.result is not None and not set(scene.mine).isdisjoint(scene.result.winners)
    return dialog(
        "ending",
        (won and picture("trophy"), h("span", headline, data_result=True)),
        h("div.outcome", page.stage.summary(scene)),
        earned,
        foot=([addon.ending(page) for addon in page.app.addons], ways_out),
        close=partial(_show_ending, page, False),
        cls=classes(wide=True, won=won, rewarding=earned),
    )


def _show_ending(page: PlayPage, shown: bool) -> None:
    page.ending_shown = shown
    if not shown:
        page.app.device.focus("show-result")


def _headline(scene: AnyScene) -> Text:
    winners = scene.result.winners if scene.result else ()
    if not winners:
        return say("The game is over.")
    if winners == scene.mine and len(winners) == 1:
        return say("You win!")
    if len(winners) == 1:
        return say("{name} wins!", name=scene.names[winners[0]])
    return say("The win is shared: {names}", names=tuple(scene.names[seat] for seat in winners))
