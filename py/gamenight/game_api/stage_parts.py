"""The pieces that every game's stage shows: Leo with his words, and undo."""

from functools import partial
from typing import Literal, TypeAlias

from gamenight.engine.game import Names
from gamenight.engine.text import Text, all_of, say
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Asset, Element, Node, classes, h
from gamenight.ui.widgets import icon, icon_button, picture

FIRST_TIME = say("I’m playing for the first time")
WHY = say("Why?")
Mood: TypeAlias = Literal["calm", "pleased", "worried"]


def coach(
    scene: AnyScene,
    text: Node,
    explanation: Text | None = None,
    rule: str | None = None,
    *,
    asking: bool = False,
    insisting: bool = False,
    named: bool = False,
    mood: Mood | None = None,
    cls: str | None = None,
) -> Element:
    """Leo, and a bubble with the prompt or the hint. It fills the box that it is given.

    A hint that names its move takes the place of the prompt `text`, unless Leo is `insisting` on
    that. `named` starts with the player's name. The `explanation` of this step is behind "Why?".
    """
    if scene.verdict:
        return h("div.coach.aiming.judged", scene.verdict)
    step = scene.hint.steps[0] if scene.hint else None
    name = named and scene.me is not None and (h("bdi", scene.names[scene.me]), " · ")
    words, goal = step.words if step else (), None if step else scene.goal
    if step and step.action and not insisting:
        text, words = (step.action, " ", h("span.reason", words[1:])), ()
    said = h(
        "div.bubble-words",
        goal and h("p.goal", goal, id="goal"),
        prompt(scene, (name, text), asking=asking),
        _under_prompt(scene, bool(words) and h("p.reason", words[0])),
    )
    bubble = h("div.bubble.paper", said, cls=classes(hinting=step))
    tag = "div.coach.aiming" if scene.goal else "div.coach"
    return h(tag, leo(scene, mood, explanation, rule), bubble, cls=cls)


def leo(
    scene: AnyScene,
    mood: Mood | None = None,
    explanation: Text | None = None,
    rule: str | None = None,
) -> Element:
    """A tap on him asks for a hint, and then for more. First-time mode needs no asking."""
    face = picture(f"leo-{mood or ('pleased' if scene.hint else 'calm')}")
    if scene.hint and scene.ask_why:
        why = partial(scene.ask_why, explanation, rule)
        badge = h("span.leo-why", WHY)
        return h("button.leo", face, badge, id="why", type="button", on_click=why, data_final=True)
    if scene.guided:
        return h("div.leo", face)
    sign = h("span.spinner") if scene.seeking else icon("lightbulb")
    return h(
        "button.leo",
        face,
        scene.ask_hint is not None and h("span.leo-bulb", sign),
        id="hint",
        aria_busy=scene.seeking and "true",
        type="button",
        aria_label=say("Hint"),
        title=say("Hint"),
        on_click=scene.ask_hint,
        disabled=scene.ask_hint is None,
    )


def tableau(cls: str, height: int, *parts: Node) -> Element:
    """The end screen's picture: 400 units wide, with x = 0 in the middle.

    Scenery that runs past its sides and top shows where there is room, before `--backdrop`.
    """
    box = {"viewBox": f"-200 0 400 {height}", "preserveAspectRatio": "xMidYMax"}
    return h("span.tableau", h("svg", parts, **box), cls=cls, aria_hidden="true")


def undo_button(scene: AnyScene) -> Element:
    return icon_button("undo", "undo-2", say("Undo"), scene.undo)


def prompt(scene: AnyScene, text: Node, *, asking: bool = False) -> Element:
    """The line that asks for the next move, or names who is being waited for.

    It is lit while `me` has moves, or while it is `asking` for what is no move, such as a guess.
    """
    line = h("p", text, id="prompt", role="status", tabindex=-1)
    return h("div.prompt", line, cls=classes(yours=asking or scene.moves))


def waiting_for(scene: AnyScene) -> Text:
    """The prompt while `me` has nothing to decide."""
    if scene.result is not None:
        return say("The game is over.")
    names = tuple(scene.names[seat] for seat in scene.actors if seat >= 0)
    if len(names) > 1:
        return say("{names} are playing.", names=all_of(names))
    return say("{name} is playing.", name=names[0]) if names else say("One moment…")


def victory(winners: Names) -> Text:
    if len(winners) > 1:
        return say("{names} share the win!", names=all_of(winners))
    return say("{name} wins!", name=winners[0])


def advice(scene: AnyScene, explanation: Text | None, rule: str | None = None) -> Element:
    """For a stage without a `coach`: the hint, and in first-time mode how this step works."""
    step = scene.hint.steps[0] if scene.hint else None
    hint = step is not None and h("p.reason", ((sentence, " ") for sentence in step.words))
    link = rule_link(scene.game, (step and step.rule) or rule)
    explained = scene.guided and bool(scene.moves) and explanation
    return _under_prompt(scene, hint, explained and h("p", explanation, " ", link))


def _under_prompt(scene: AnyScene, *lines: Node) -> Element:
    """A word on the last move and these lines, or else what just happened."""
    idle = not (scene.remark or scene.hint or scene.goal or any(lines))
    return h(
        "div.advice",
        scene.remark,
        lines,
        idle and h("p.latest", scene.latest),
        id="advice",
        role="group",
        aria_label=say("Advice"),
        tabindex=0,
    )


def rules_address(game: str, rule: str | None = None) -> Asset:
    return Asset(f"rules/{{lang}}/{game}.html" + (f"#{rule}" if rule else ""))


def rules_button(game: str) -> Element:
    """For a menu."""
    return h("a.button", icon("book-open"), say("Rules"), href=rules_address(game), target="_blank")


def rule_link(game: str, rule: str | None) -> Node:
    if not rule:
        return None
    label = say("Rule {number}", number=rule)
    return h("a.rule-link", label, href=rules_address(game, rule), target="_blank")
