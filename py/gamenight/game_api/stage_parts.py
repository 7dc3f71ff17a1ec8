"""The pieces that every game's stage shows: the prompt, the advice, and undo."""

from gamenight.engine.text import Text, say
from gamenight.game_api.scene import AnyScene
from gamenight.ui.html import Asset, Element, Node, classes, h
from gamenight.ui.widgets import icon, icon_button

FIRST_TIME = say("I’m playing for the first time")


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
        lines.append(h("p", explanation, " ", rule_link(scene.game, rule)))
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


def controls(scene: AnyScene) -> Element:
    """Undo, and a single hint for a player who is not in first-time mode."""
    return h(
        "div.controls",
        icon_button("undo", "undo-2", say("Undo"), scene.undo),
        not scene.guided and icon_button("hint", "lightbulb", say("Hint"), scene.ask_hint),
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
