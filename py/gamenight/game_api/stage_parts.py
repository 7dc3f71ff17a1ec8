"""The pieces that every game's stage shows: Leo with his words, and undo."""

from typing import Literal, TypeAlias

from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Asset, Element, Node, classes, h
from gamenight.ui.widgets import icon, icon_button, picture

FIRST_TIME = say("I’m playing for the first time")
Mood: TypeAlias = Literal["calm", "pleased", "worried"]


def coach(
    scene: AnyScene,
    text: Node,
    explanation: Text | None = None,
    rule: str | None = None,
    *,
    asking: bool = False,
    mood: Mood | None = None,
    cls: str | None = None,
) -> Element:
    """Leo, and a bubble with the prompt and the advice. It fills the box that it is given."""
    words = h(
        "div.bubble-words", prompt(scene, text, asking=asking), advice(scene, explanation, rule)
    )
    bubble = h("div.bubble.paper", words, cls=classes(hinting=scene.hint))
    return h("div.coach", leo(scene, mood), bubble, cls=cls)


def leo(scene: AnyScene, mood: Mood | None = None) -> Element:
    """The coach, who gives a hint when he is tapped. In first-time mode he needs no asking."""
    face = picture(f"leo-{mood or ('pleased' if scene.hint else 'calm')}")
    if scene.guided:
        return h("div.leo", face)
    return h(
        "button.leo",
        face,
        scene.ask_hint is not None and h("span.leo-bulb", icon("lightbulb")),
        id="hint",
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
    return say("To move: {names}", names=names) if names else say("One moment…")


def advice(scene: AnyScene, explanation: Text | None, rule: str | None = None) -> Element:
    """Under the board: how this step works and what is best, or else what just happened.

    It always takes the same room, so that the board never jumps.
    """
    step = scene.hint.steps[0] if scene.hint else None
    lines: list[Node] = [scene.remark]
    if step and step.reasons:
        first, further = step.reasons[0], h("span.further", " ", step.reasons[1:2])
        lines.append(h("p.reason", icon("lightbulb", say("Advice")), " ", first, further))
    if scene.guided and scene.moves and explanation:
        rule = step.rule if step and step.rule else rule
        lines.append(h("p.explanation", explanation, " ", rule_link(scene.game, rule)))
    if not any(lines):
        lines.append(h("p.latest", scene.latest))
    return h(
        "div.advice",
        lines,
        id="advice",
        cls=classes(guided=scene.guided),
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
