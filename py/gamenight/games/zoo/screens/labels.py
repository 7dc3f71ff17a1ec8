"""What the screen reader and the tooltips say of the pieces."""

from functools import cache, lru_cache
from typing import Any

from gamenight.engine.text import Text, Value, say, say_n
from gamenight.games.zoo.rules.editions import Edition
from gamenight.games.zoo.rules.pieces import (
    DRAFTS_PER_ROUND,
    ROUNDS,
    Action,
    Cell,
    Mark,
    Pair,
    Species,
    Terrain,
    Tile,
    cell_name,
)
from gamenight.games.zoo.rules.state import ENTRANCE, STONE, Animal, State
from gamenight.games.zoo.rules.words import (
    EFFECTS,
    GAITS,
    HEADINGS,
    SPECIES,
    TILES,
    gains,
    reward,
    tile_as_subject,
    with_foods,
)

BRIEF_GAITS = {
    Species.PENGUIN: say("Slides straight on"),
    Species.CHEETAH: say("Sprints on a discard"),
    Species.WOLF: say("Best in a pack"),
    Species.SNAKE: say("Steps or turns"),
    Species.BUTTERFLY: say("Pollen on a discard"),
    Species.SLOTH: say("Steps, then sleeps"),
    Species.KANGAROO: say("Jumps a gap"),
    Species.RACCOON: say("Collects food"),
    Species.CHAMELEON: say("Changes terrain"),
}


def explained_group(text: Text) -> dict[str, Any]:
    """The attributes of a group that explains itself, also to the keyboard."""
    return {"role": "group", "aria_label": text, "data_tip": text, "tabindex": 0}


def explained(text: Text) -> dict[str, Any]:
    """The attributes of a picture that has a label and a tooltip."""
    return {"role": "img", "aria_label": text, "data_tip": text}


@cache
def tile_tip(tile: Tile) -> Text:
    name = tile_as_subject(tile)
    match tile.actions:
        case first, second:
            return say(
                "{tile}. You pick one of two effects. {first} {second}",
                tile=name,
                first=EFFECTS[first],
                second=EFFECTS[second],
            )
        case (action,):
            return say("{tile}. {effect}", tile=name, effect=EFFECTS[action])
    if tile.food:
        return say("{tile}. Different kinds of food score at the end.", tile=name)
    return say("{tile} without a symbol.", tile=name)


def round_and_draft(state: State) -> Text:
    return say(
        "Round {round} of {rounds}, draft {draft} of {drafts}",
        round=state.round,
        rounds=ROUNDS,
        draft=state.draft,
        drafts=DRAFTS_PER_ROUND,
    )


@cache
def species_card(edition: Edition, species: Species) -> Text:
    return say(
        "{gait} {reward}", gait=GAITS[species], reward=reward(species, edition.cards[species])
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
        return say("{animal} with {foods}", animal=name, foods=with_foods(animal.foods))
    return name


@lru_cache(maxsize=256)
def animal_label(edition: Edition, animal: Animal) -> Text:
    name, gateway = animal_name(animal), cell_name(edition.entrances[animal.entrance].cell)
    if animal.spot == STONE:
        return say(
            "By the entrance to {cell} waits an undiscovered {animal}", animal=name, cell=gateway
        )
    if animal.spot == ENTRANCE:
        return say("At the entrance to {cell} stands a {animal}", animal=name, cell=gateway)
    if animal.home:
        return say("At home is a {animal}", animal=name)
    return say("On {cell} stands a {animal}", animal=name, cell=cell_name(animal.spot))


@lru_cache(maxsize=256)
def cell_label(edition: Edition, cell: Cell, tile: Tile | None, mark: Mark | None) -> Text:
    name = cell_name(cell)
    if tile:
        return say("{tile} lies on {cell}.", cell=name, tile=tile_as_subject(tile))
    if cell == edition.zoo:
        return say("{cell} is the zoo. An animal that reaches it is home.", cell=name)
    if mark is None and cell in edition.pair_at:
        return say("{cell} is empty. {pair}", cell=name, pair=_pair_words(edition.pair_at[cell]))
    if mark is None:
        return say("{cell} is empty.", cell=name)
    fires: dict[str, Value] = {
        "cell": name,
        "gains": gains(mark.actions),
    }
    if isinstance(mark.condition, Terrain):
        needed = TILES[mark.condition]
        return say("{tile} on {cell} gives you {gains}.", tile=needed, **fires)
    if mark.condition is Action.BINOCULARS:
        return say("A tile with binoculars on {cell} gives you {gains}.", **fires)
    return say("Any tile on {cell} gives you {gains}.", **fires)


def _pair_words(pair: Pair) -> Text:
    return say("One terrain on both linked cells gives you {gains}.", gains=gains(pair.bonus))
