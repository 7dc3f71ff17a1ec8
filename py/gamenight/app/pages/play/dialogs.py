"""What lies over a match: its log and the end screen."""

from typing import Any

from gamenight.engine.match import Result
from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene
from gamenight.game_api.screens import Stage
from gamenight.game_api.stage_parts import victory
from gamenight.session.source import MatchSource
from gamenight.ui.html import Node, classes, h
from gamenight.ui.widgets import Action, dialog, picture

LOG = say("What has happened")


def log(source: MatchSource, me: int | None, close: Action) -> Node:
    moments = source.match.backwards() if source.match else ()
    own = {moment.ply for moment in moments if moment.event and moment.event.actor == me}
    lines = list(source.lines())
    # Not <ol reversed>, which browsers renumber for each item that they remove.
    items = (
        h("li", line, cls=classes(own=ply in own), data_number=len(lines) - index)
        for index, (ply, line) in enumerate(lines)
    )
    content = h("ul.log", items) if lines else h("p", say("Nothing so far."))
    return dialog("log-dialog", LOG, content, close=close)


def remark(sentences: tuple[Text, ...]) -> Node:
    """The coach on a move that went against the hint."""
    if not sentences:
        return None
    verdict, *missed = sentences
    return h("p.remark", verdict, " ", h("span.further", missed), id="remark")


def ending(
    stage: Stage[Any, Any],
    scene: AnyScene,
    *,
    lead: Node,
    rewards: list[Node],
    foot: Node,
    close: Action,
) -> Node:
    headline = stage.headline(scene) or _headline(scene)
    ours = won(scene.result, scene.mine)
    title = h("span.lettered", headline, id="ending-headline", data_result=True)
    art = stage.tableau(scene) or picture("trophy" if ours else "leo-calm")
    return dialog(
        "ending",
        (title, art),
        (h("p.note", say("{name} resigns.", name=scene.names[s])) for s in sorted(scene.resigned)),
        lead,
        h("div.ending-summary", stage.summary(scene)),
        rewards,
        foot=foot,
        close=close,
        cls=classes(won=ours),
    )


def won(result: Result | None, mine: tuple[int, ...]) -> bool:
    return result is not None and not set(mine).isdisjoint(result.winners)


def _headline(scene: AnyScene) -> Text:
    winners = scene.result.winners if scene.result else ()
    if not winners:
        return say("The game is over.")
    if winners == scene.mine and len(winners) == 1:
        return say("You win!")
    return victory([scene.names[seat] for seat in winners])
