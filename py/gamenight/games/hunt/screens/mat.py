"""The mat under the table's picture: whose turn it is, the dice, and the superpowers."""

from collections.abc import Callable, Collection
from typing import Any

from gamenight.engine.text import Text, any_of, say, say_n
from gamenight.games.hunt.rules.dice import Dice
from gamenight.games.hunt.rules.editions import Costs
from gamenight.games.hunt.rules.moves import Action, Hop, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import Rolling, Won
from gamenight.games.hunt.rules.turn import cost_of
from gamenight.games.hunt.rules.words import POWER_NAMES
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.players import HuntScene, doll, in_turn
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import flag, icon, player_name

SIGNS: dict[type[Action], str] = {
    StepTo: "step",
    Relocate: "move",
    Hop: "hop",
    Ride: "ride",
    Swap: "swap",
}
"""Each action's name in the art."""
EFFECTS: dict[type[Action], Text] = {
    Hop: say("Your hero goes to any touching disc, or two neighbouring heroes trade discs."),
    Ride: say("Move any hero’s disc, with the hero aboard."),
    Swap: say("Any two heroes trade discs."),
}
_USES: dict[type[Action], Text] = {
    StepTo: say("step onto its disc"),
    Relocate: say("move its disc"),
    **{kind: say("use a {power}", power=name) for kind, name in POWER_NAMES.items()},
}


def mat(scene: HuntScene, dish: Node, keys: Node, layout: str) -> Element:
    """It wears the dress of the hero whose turn it is."""
    seat = in_turn(scene.view)
    hero = None if seat is None else scene.view.heroes[seat]
    cheering = isinstance(scene.view.phase, Rolling | Won)
    who = seat is not None and (
        art.portrait(doll(scene, seat, cheering=cheering), id="in-turn"),
        player_name(scene.names[seat]),
    )
    return h(
        "div.mat",
        h("div.who", who),
        dish,
        keys and h("div.keys", keys),
        cls=f"{layout} {hero.colour if hero else 'bare'}",
    )


def die(
    index: int, face: int, uses: Collection[type[Action]], *, spent: bool, **attributes: Any
) -> Element:
    kinds = [kind for kind in SIGNS if kind in uses]
    if kinds:
        label = say(
            "With this {face} you can {uses}.", face=face, uses=any_of([_USES[k] for k in kinds])
        )
    elif spent:
        label = say("This {face} is spent.", face=face)
    else:
        label = say("This {face} is of no use now.", face=face)
    return h(
        "button.die",
        h("span", art.inline(f"die-{face}"), id=f"pips-{index}"),
        spent and h("span.tick", icon("check")),
        id=f"die-{index}",
        cls=classes(spent=spent, idle=not kinds),
        type="button",
        aria_label=label,
        title=label,
        **attributes,
    )


def tumbling_dice() -> Node:
    return [h("span.tumbling", art.inline(f"die-tumbling-{view}")) for view in "abab"]


def power(kind: type[Action], costs: Costs, dice: Dice, *, lit: bool, **attributes: Any) -> Element:
    """Once it is lit, its cost shows the dice that would pay it."""
    name, count = POWER_NAMES[kind], cost_of(kind, costs)
    label = say(
        "A {power} takes {cost}. {effect}", power=name, cost=cost(kind, costs), effect=EFFECTS[kind]
    )
    paying = art.inline(f"die-{max(dice.left, key=dice.left.count)}") if lit else h("i")
    return h(
        "button.power",
        art.inline(f"power-{SIGNS[kind]}"),
        h("span.cost", [paying] * count),
        h("span.caption", name),
        cls=classes(lit=lit),
        type="button",
        aria_label=label,
        title=label,
        **attributes,
    )


def pick(id: str, drawing: Node, name: Text, chosen: bool, choose: Callable[[], object]) -> Element:
    return h(
        "button.pick",
        drawing,
        id=id,
        type="button",
        aria_label=name,
        title=name,
        aria_pressed=flag(chosen),
        on_click=choose,
        data_move=True,
    )


def cost(kind: type[Action], costs: Costs) -> Text:
    return say_n("{n} equal die", "{n} equal dice", cost_of(kind, costs))
