"""How the pieces look: symbols, tiles and figures."""

from functools import cache
from typing import Any

from gamenight.engine.text import Text, say, say_n
from gamenight.games.zoo.rules.edition import Edition
from gamenight.games.zoo.rules.pieces import STARS, Action, Food, Species, Tile
from gamenight.games.zoo.rules.state import Animal
from gamenight.games.zoo.rules.words import (
    EFFECTS,
    FOODS,
    GAITS,
    HEADINGS,
    SPECIES,
    reward,
    tile_name,
)
from gamenight.ui.html import Element, Kept, Node, h
from gamenight.ui.widgets import picture

PICTURES: dict[Species | Food, str] = {
    **{species: str(species) for species in Species},
    Species.CHEETAH: "leopard",
    Species.CHAMELEON: "lizard",
    Food.MEAT: "cut-of-meat",
    Food.FISH: "fish",
    Food.CARROT: "carrot",
    Food.APPLE: "red-apple",
    Food.BANANA: "banana",
    Food.LEAVES: "herb",
    Food.HONEY: "honey-pot",
}
LEO_PICTURE = "man-guard"

_STAR = "M12 0l3.9 6.7 7.6 1.7-5.2 5.8.8 7.7-7.1-3.1-7.1 3.1.8-7.7L.5 8.4l7.6-1.7z"
_MOON = "M14 2a10.3 10.3 0 1 0 8 14A8.6 8.6 0 0 1 14 2z"
_OUTLINES = {
    Action.ARROW: "M2 9h10V3l11 9-11 9v-6H2z",
    Action.DOUBLE: "M1 3.5L12.5 12 1 20.5zM12 3.5L23.5 12 12 20.5z",
    Action.PLUS: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
    Action.BINOCULARS: (
        "M5 3h5l1 5h2l1-5h5l4.4 11a5.4 5.4 0 1 1-10.4 2h-2A5.4 5.4 0 1 1 .6 14z"
        "M5.7 13a3 3 0 1 0 .1 0zM18.2 13a3 3 0 1 0 .1 0z"
    ),
}


def _glyph(outline: str, cls: str, *more: Node) -> Element:
    path = h("path", d=outline, fill_rule="evenodd")
    return h("svg.symbol", path, more, viewBox="0 0 24 24", cls=cls, aria_hidden="true")


def explained(text: Text) -> dict[str, Any]:
    """The attributes of a picture that has a label and a tooltip."""
    return {"role": "img", "aria_label": text, "data_tip": text}


def symbol(action: Action) -> Element:
    if action in STARS:
        return _glyph(_STAR, "star", h("text", STARS[action], x=12, y=16.4))
    return _glyph(_OUTLINES[action], action)


def moon() -> Element:
    return _glyph(_MOON, "moon")


@cache
def face(tile: Tile) -> Kept:
    """A tile, one em wide."""
    if tile.food:
        shown: Node = picture(PICTURES[tile.food])
    else:
        shown = (h("span.medal", symbol(action)) for action in tile.actions)
    slashed = " slashed" if len(tile.actions) > 1 else ""
    return Kept(h("span.tile", shown, cls=f"{tile.terrain}{slashed}"))


@cache
def tile_tip(tile: Tile) -> Text:
    name = tile_name(tile)
    match tile.actions:
        case first, second:
            return say(
                "Tile: {name}. Either: {first} Or: {second}",
                name=name,
                first=EFFECTS[first],
                second=EFFECTS[second],
            )
        case (action,):
            return say("Tile: {name}. {effect}", name=name, effect=EFFECTS[action])
    if tile.food:
        return say("Tile: {name}. Different kinds of food score at the end.", name=name)
    return say("Tile: {name}.", name=name)


def figure(animal: Animal) -> Node:
    """An animal, with its heading, its sleep and what it carries."""
    return (
        picture(PICTURES[animal.species]),
        animal.heading and h("span.heading", cls=animal.heading),
        animal.asleep and h("span.badge.asleep", data_text="zZ"),
        animal.tokens > 0 and h("span.badge", data_text=animal.tokens),
    )


def animal_name(animal: Animal) -> Text:
    """Its species, and all that its figure shows."""
    name = SPECIES[animal.species]
    if animal.heading:
        return say("{animal}, facing {heading}", animal=name, heading=HEADINGS[animal.heading])
    if animal.asleep:
        return say("{animal}, asleep", animal=name)
    if animal.pollen:
        return say_n("{animal}, {n} pollen", "{animal}, {n} pollen", animal.pollen, animal=name)
    if animal.foods:
        kept = tuple(FOODS[food] for food in animal.foods)
        return say("{animal}, carrying: {foods}", animal=name, foods=kept)
    return name


def species_card(edition: Edition, species: Species) -> Text:
    return say(
        "{gait} {reward}", gait=GAITS[species], reward=reward(species, edition.cards[species])
    )


def gate() -> Element:
    """The zoo in the middle of the district."""
    return h(
        "svg.gate",
        h("path.glow", d="M9 44V24a15 15 0 0 1 30 0v20z"),
        h("path.bars", d="M16 12v32M24 9v35M32 12v32M9 27h30"),
        h("path.arch", d="M7 44V23a17 17 0 0 1 34 0v21"),
        h("path.posts", d="M2 30h9v15H2zM37 30h9v15h-9z"),
        viewBox="0 0 48 48",
        aria_hidden="true",
    )
