"""What the game's things are called, and what their cards and symbols say."""

from itertools import accumulate

from gamenight.engine.text import Text, say, say_in, say_n
from gamenight.games.zoo.rules.pieces import (
    STARS,
    Action,
    Card,
    Food,
    Heading,
    Species,
    Terrain,
    Tile,
)

TERRAINS = {
    Terrain.ROCKS: say_in("terrain", "rocks"),
    Terrain.GRASS: say_in("terrain", "grass"),
    Terrain.SAND: say_in("terrain", "sand"),
}

ON_TERRAIN = {
    Terrain.ROCKS: say_in("where an animal stands", "on rocks"),
    Terrain.GRASS: say_in("where an animal stands", "on grass"),
    Terrain.SAND: say_in("where an animal stands", "on sand"),
}

FOODS = {
    Food.MEAT: say_in("food", "meat"),
    Food.FISH: say_in("food", "fish"),
    Food.CARROT: say_in("food", "carrot"),
    Food.APPLE: say_in("food", "apple"),
    Food.BANANA: say_in("food", "banana"),
    Food.LEAVES: say_in("food", "leaves"),
    Food.HONEY: say_in("food", "honey"),
}

SPECIES = {
    Species.PENGUIN: say_in("species", "penguin"),
    Species.CHEETAH: say_in("species", "cheetah"),
    Species.WOLF: say_in("species", "wolf"),
    Species.SNAKE: say_in("species", "snake"),
    Species.BUTTERFLY: say_in("species", "butterfly"),
    Species.SLOTH: say_in("species", "sloth"),
    Species.KANGAROO: say_in("species", "kangaroo"),
    Species.RACCOON: say_in("species", "raccoon"),
    Species.CHAMELEON: say_in("species", "chameleon"),
}

HEADINGS = {
    Heading.NORTH: say_in("heading", "north"),
    Heading.EAST: say_in("heading", "east"),
    Heading.SOUTH: say_in("heading", "south"),
    Heading.WEST: say_in("heading", "west"),
}

ACTIONS = {
    Action.ARROW: say_in("action", "arrow"),
    Action.DOUBLE: say_in("action", "double arrow"),
    Action.BINOCULARS: say_in("action", "binoculars"),
    Action.PLUS: say_in("action", "plus"),
    **{star: say_n("{n} point", "{n} points", points) for star, points in STARS.items()},
}

EFFECTS = {
    Action.ARROW: say("One animal makes a move."),
    Action.DOUBLE: say("Two moves, for one animal or for two."),
    Action.BINOCULARS: say("Discover an animal: it leaves its stone for its entrance."),
    Action.PLUS: say("Pick a bonus tile’s terrain, then place, store or discard it now."),
    **{
        star: say_n("Score {n} point now.", "Score {n} points now.", points)
        for star, points in STARS.items()
    },
}

GAITS = {
    Species.PENGUIN: say("A penguin slides straight on, as far as the tiles go or into the zoo."),
    Species.CHEETAH: say("A cheetah steps to a neighbouring tile. On a discard it may step twice."),
    Species.WOLF: say("A wolf steps to a neighbouring tile."),
    Species.SNAKE: say("A snake steps forward onto a tile, or turns. It turns only on a tile."),
    Species.BUTTERFLY: say(
        "A butterfly steps to a neighbouring tile. A step on a discard gives it a pollen."
    ),
    Species.SLOTH: say(
        "A sloth steps to a neighbouring tile and falls asleep. Its next move only wakes it."
    ),
    Species.KANGAROO: say(
        "A kangaroo steps to a neighbouring tile, or jumps straight over one empty cell."
    ),
    Species.RACCOON: say(
        "A raccoon steps to a neighbouring tile, and collects any new kind of food there."
    ),
    Species.CHAMELEON: say("A chameleon steps only onto another terrain, or into the zoo."),
}

VERDICTS = (
    say("Leo sighs: “Half the zoo is still out on the town.”"),
    say("Leo nods: “A fair start. You will learn the paths.”"),
    say("Leo smiles: “A good night’s work.”"),
    say("Leo beams: “You have the makings of a head keeper.”"),
    say("Leo hands you the keys: “The zoo is yours.”"),
)
"""By `scoring.leo_band`."""


def tile_name(tile: Tile) -> Text:
    terrain = TERRAINS[tile.terrain]
    match tile.actions:
        case first, second:
            halves = {"first": ACTIONS[first], "second": ACTIONS[second]}
            return say("{terrain}, {first} or {second}", terrain=terrain, **halves)
        case (action,):
            face = ACTIONS[action]
        case _:
            face = FOODS[tile.food] if tile.food else say("bonus tile")
    return say("{terrain}, {face}", terrain=terrain, face=face)


def reward(species: Species, card: Card) -> Text:
    """What a species' card says of its points. `GAITS` says how it moves."""
    tokens = {"each": card.per_token, "most": card.max_tokens}
    if species is Species.BUTTERFLY:
        return say_n(
            "At home: {n} point, and {each} more for each pollen, up to {most} pollen.",
            "At home: {n} points, and {each} more for each pollen, up to {most} pollen.",
            card.points[0],
            **tokens,
        )
    if species is Species.RACCOON:
        return say_n(
            "At home: {n} point, and {each} more for each kind of food, up to {most} kinds.",
            "At home: {n} points, and {each} more for each kind of food, up to {most} kinds.",
            card.points[0],
            **tokens,
        )
    if len(set(card.points)) > 1:
        totals = tuple(accumulate(card.points))
        return say("Points for one, two and three at home: {totals}.", totals=totals)
    return say_n("At home: {n} point each.", "At home: {n} points each.", card.points[0])
