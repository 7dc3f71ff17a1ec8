"""What the game's things are called, and what their cards and symbols say."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from gamenight.engine.text import Text, Value, all_of, any_of, say, say_in, say_n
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

SPECIES_AS_OBJECT = {
    Species.PENGUIN: say_in("object of a verb", "penguin"),
    Species.CHEETAH: say_in("object of a verb", "cheetah"),
    Species.WOLF: say_in("object of a verb", "wolf"),
    Species.SNAKE: say_in("object of a verb", "snake"),
    Species.BUTTERFLY: say_in("object of a verb", "butterfly"),
    Species.SLOTH: say_in("object of a verb", "sloth"),
    Species.KANGAROO: say_in("object of a verb", "kangaroo"),
    Species.RACCOON: say_in("object of a verb", "raccoon"),
    Species.CHAMELEON: say_in("object of a verb", "chameleon"),
}

AT_HOME = {
    Species.PENGUIN: say("Penguins at home"),
    Species.CHEETAH: say("Cheetahs at home"),
    Species.WOLF: say("Wolves at home"),
    Species.SNAKE: say("Snakes at home"),
    Species.BUTTERFLY: say("Butterflies at home"),
    Species.SLOTH: say("Sloths at home"),
    Species.KANGAROO: say("Kangaroos at home"),
    Species.RACCOON: say("Raccoons at home"),
    Species.CHAMELEON: say("Chameleons at home"),
}

TILES = {
    Terrain.ROCKS: say_in("start of a sentence", "A rock tile"),
    Terrain.GRASS: say_in("start of a sentence", "A grass tile"),
    Terrain.SAND: say_in("start of a sentence", "A sand tile"),
}

TILES_AS_OBJECT = {
    Terrain.ROCKS: say_in("object of a verb", "rock tile"),
    Terrain.GRASS: say_in("object of a verb", "grass tile"),
    Terrain.SAND: say_in("object of a verb", "sand tile"),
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

ACTIONS_AS_OBJECT = {
    **ACTIONS,
    Action.ARROW: say_in("object of a verb", "an arrow"),
    Action.DOUBLE: say_in("object of a verb", "a double arrow"),
    Action.BINOCULARS: say_in("object of a verb", "binoculars"),
    Action.PLUS: say_in("object of a verb", "a plus"),
}

_SHOWING = {
    Action.ARROW: say_in("after “with”", "an arrow"),
    Action.DOUBLE: say_in("after “with”", "a double arrow"),
    Action.BINOCULARS: say_in("after “with”", "binoculars"),
    Action.PLUS: say_in("after “with”", "a plus"),
    Action.STAR1: say_in("after “with”", "1 point"),
    Action.STAR2: say_in("after “with”", "2 points"),
    Action.STAR5: say_in("after “with”", "5 points"),
    Food.MEAT: say_in("after “with”", "meat"),
    Food.FISH: say_in("after “with”", "a fish"),
    Food.CARROT: say_in("after “with”", "a carrot"),
    Food.APPLE: say_in("after “with”", "an apple"),
    Food.BANANA: say_in("after “with”", "a banana"),
    Food.LEAVES: say_in("after “with”", "leaves"),
    Food.HONEY: say_in("after “with”", "honey"),
}
"""A language whose preposition changes with the noun puts it in here."""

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
    """A label: “sand, arrow”."""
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


def tile_as_subject(tile: Tile) -> Text:
    """“A sand tile with an arrow”."""
    return with_face(TILES[tile.terrain], tile)


def tile_as_object(tile: Tile) -> Text:
    """“sand tile with an arrow”, after a verb and its article."""
    return with_face(TILES_AS_OBJECT[tile.terrain], tile)


def with_face(name: Text, tile: Tile) -> Text:
    faces = [_SHOWING[face] for face in ((tile.food,) if tile.food else tile.actions)]
    return say("{tile} with {face}", tile=name, face=any_of(faces)) if faces else name


def herd_as_object(herd: Iterable[Species]) -> Value:
    """One or more animals, after a verb: “wolf ×2 and sloth”."""
    counted = ((SPECIES_AS_OBJECT[species], n) for species, n in Counter(herd).items())
    return all_of([say("{animal} ×{n}", animal=one, n=n) if n > 1 else one for one, n in counted])


def with_foods(foods: Iterable[Food]) -> Value:
    """One or more foods, to follow “with”."""
    return all_of([_SHOWING[food] for food in foods])


def gains(actions: Iterable[Action]) -> Value:
    """One or more actions as the object of a verb, with stars added up: “3 points and a plus”."""
    counts = Counter(actions)
    stars = sum(points * counts.pop(star, 0) for star, points in STARS.items())
    scored = [say_n("{n} point", "{n} points", stars)] if stars else []
    return all_of([*scored, *(_several(action, count) for action, count in counts.items())])


def _several(action: Action, count: int) -> Text:
    if count == 1:
        return ACTIONS_AS_OBJECT[action]
    return {
        Action.ARROW: say_n("{n} arrow", "{n} arrows", count),
        Action.DOUBLE: say_n("{n} double arrow", "{n} double arrows", count),
        Action.BINOCULARS: say_n("{n} pair of binoculars", "{n} pairs of binoculars", count),
        Action.PLUS: say_n("{n} plus", "{n} pluses", count),
    }[action]


def reward(species: Species, card: Card) -> Text:
    """What a species' card says of its points. `GAITS` says how it moves."""
    tokens = {"each": card.per_token, "most": card.max_tokens}
    if species is Species.BUTTERFLY:
        return say_n(
            "At home it scores {n} point, and {each} more for each pollen, up to {most} pollen.",
            "At home it scores {n} points, and {each} more for each pollen, up to {most} pollen.",
            card.points[0],
            **tokens,
        )
    if species is Species.RACCOON:
        return say_n(
            "At home it scores {n} point, and {each} more for each of up to {most} kinds of food.",
            "At home it scores {n} points, and {each} more for each of up to {most} kinds of food.",
            card.points[0],
            **tokens,
        )
    if len(set(card.points)) > 1:
        one, two, three = accumulate(card.points)
        return say(
            "One at home scores {one}, two score {two} and three {three}.",
            one=one,
            two=two,
            three=three,
        )
    return say_n(
        "Each scores {n} point at home.", "Each scores {n} points at home.", card.points[0]
    )
