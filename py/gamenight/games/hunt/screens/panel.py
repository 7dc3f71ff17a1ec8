"""What stands beside the table: the players, the dice and the superpowers."""

from collections.abc import Callable, Collection
from typing import Any, TypeAlias

from gamenight.engine.text import Text, say, say_n
from gamenight.game_api.scene import Scene
from gamenight.games.hunt.rules.figures import Costs
from gamenight.games.hunt.rules.moves import Action, Hop, Move, Relocate, Ride, StepTo, Swap
from gamenight.games.hunt.rules.state import State
from gamenight.games.hunt.rules.turn import POWERS, cost_of
from gamenight.games.hunt.rules.words import POWER_NAMES, length
from gamenight.games.hunt.screens import art
from gamenight.games.hunt.screens.board import still_to_go
from gamenight.ui.faces import known
from gamenight.ui.html import Element, Node, classes, h
from gamenight.ui.widgets import flag, icon, picture, player_name

HuntScene: TypeAlias = Scene[Move, State]

ICONS: dict[type[Action], str] = {
    StepTo: "footprints",
    Relocate: "move",
    Hop: "redo-dot",
    Ride: "sailboat",
    Swap: "arrow-left-right",
}
EFFECTS: dict[type[Action], Text] = {
    Hop: say("Your hero goes to any touching disc, or two neighbouring heroes trade discs."),
    Ride: say("Move any hero’s disc, with the hero aboard."),
    Swap: say("Any two heroes trade discs."),
}
_USES: dict[type[Action], Text] = {
    StepTo: say("step onto its disc"),
    Relocate: say("move its disc"),
    **POWER_NAMES,
}


def faces(scene: HuntScene) -> dict[int, str | None]:
    """The picture that the device's owner has chosen goes to the first seat played here."""
    return {seat: known(scene.cosmetics.get("hero")) for seat in scene.mine[:1]}


def portrait(scene: HuntScene, seat: int) -> Element:
    hero = scene.view.heroes[seat]
    return art.portrait(hero.colour, faces(scene).get(seat)) if hero else icon("user")


def players(scene: HuntScene) -> Element:
    def chip(seat: int) -> Element:
        far = still_to_go(scene.view, seat)
        return h(
            "li",
            portrait(scene, seat),
            player_name(scene.names[seat]),
            _opening(scene.view, seat)
            if far is None
            else h("span.far", length(far), data_tip=say("Distance to the treasure")),
            aria_current=seat in scene.actors and "true",
            cls=classes(won=scene.result and seat in scene.result.winners),
        )

    seats = range(scene.view.seats)
    return h(
        "ol.players", map(chip, seats), cls=classes(many=len(seats) > 2), aria_label=say("Players")
    )


def finder(scene: HuntScene, seat: int) -> Element:
    """Who has reached the treasure."""
    words = h("span", player_name(scene.names[seat]), h("span.note", say("Reaches the treasure")))
    return h("p.finder", portrait(scene, seat), words, picture(art.TREASURE))


def die(
    face: int, uses: Collection[type[Action]], *, spent: bool, roll: str, **attributes: Any
) -> Element:
    """`roll` is an id that is new with each roll, which makes the die tumble."""
    kinds = [kind for kind in ICONS if kind in uses]
    if kinds:
        label = say("Die {face}. It can do: {uses}", face=face, uses=tuple(_USES[k] for k in kinds))
    elif spent:
        label = say("Die {face}: spent", face=face)
    else:
        label = say("Die {face}: no use at the moment", face=face)
    signs = dict.fromkeys("zap" if kind in POWERS else ICONS[kind] for kind in kinds)
    return h(
        "button.die",
        h("span.tumbler", art.die(face), id=roll),
        h("span.uses", icon("check") if spent else map(icon, signs)),
        cls=classes(spent=spent, idle=not kinds),
        type="button",
        aria_label=label,
        title=label,
        **attributes,
    )


def power(kind: type[Action], costs: Costs, *, lit: bool, **attributes: Any) -> Element:
    name, price = POWER_NAMES[kind], cost(kind, costs)
    label = say("{power}: {cost}. {effect}", power=name, cost=price, effect=EFFECTS[kind])
    return h(
        "button.power",
        h("span.cost", icon(ICONS[kind]), (h("i") for _ in range(cost_of(kind, costs)))),
        h("span.clipped", name),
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


def _opening(state: State, seat: int) -> Node:
    """The seat's dice in the roll for first player. Ties can go on, so only the last two."""
    rolled = tuple(face for faces in state.openings if (face := faces[seat]))
    label = say("The roll for first player: {dice}", dice=rolled)
    dice = (h("span.tumbler", art.die(face)) for face in rolled[-2:])
    return h("span.opening", dice, role="img", aria_label=label, data_tip=label)
