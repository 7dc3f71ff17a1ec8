"""What the game's things are called, and the unit that its lengths are told in."""

from gamenight.engine.text import Text, say, say_in, say_n
from gamenight.games.hunt.rules.editions import MM
from gamenight.games.hunt.rules.moves import Action, Hop, Ride, Swap
from gamenight.games.hunt.rules.placing import expected_minutes

OBSTACLE_NAMES = {
    "lid": say_in("obstacle", "lid"),
    "marker": say_in("obstacle", "marker"),
    "ruler": say_in("obstacle", "ruler"),
    "car": say_in("obstacle", "toy car"),
    "ball": say_in("obstacle", "ball"),
    "block": say_in("obstacle", "toy block"),
}
OBSTACLES_AS_OBJECT = {
    "lid": say_in("object of a verb", "lid"),
    "marker": say_in("object of a verb", "marker"),
    "ruler": say_in("object of a verb", "ruler"),
    "car": say_in("object of a verb", "toy car"),
    "ball": say_in("object of a verb", "ball"),
    "block": say_in("object of a verb", "toy block"),
}
HERO_NAMES = {
    "red": say("red matryoshka"),
    "blue": say("blue matryoshka"),
    "green": say("green matryoshka"),
    "purple": say("purple matryoshka"),
    "pink": say("pink matryoshka"),
    "orange": say("orange matryoshka"),
}
POWER_NAMES: dict[type[Action], Text] = {
    Hop: say_in("superpower", "Hop"),
    Ride: say_in("superpower", "Ride"),
    Swap: say_in("superpower", "Swap"),
}


def centimetres(length: int) -> int:
    return (length + 5 * MM) // (10 * MM)


def length(far: int) -> Text:
    return say("{cm}\u00a0cm", cm=centimetres(far))


def duration(far: int) -> Text:
    least, most = expected_minutes(far)
    return say_n("{least}–{n} minute", "{least}–{n} minutes", most, least=least)
