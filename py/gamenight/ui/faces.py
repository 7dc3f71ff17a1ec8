"""The pictures that a player may wear, as an avatar or as a hero's face."""

from gamenight.engine.text import say, say_in

FIRST = {
    "penguin": say_in("avatar", "Penguin"),
    "wolf": say_in("avatar", "Wolf"),
    "sloth": say_in("avatar", "Sloth"),
    "butterfly": say_in("avatar", "Butterfly"),
}
"""Everyone's from the start."""
EARNED = {
    "fox": say("Fox"),
    "owl": say("Owl"),
    "unicorn": say("Unicorn"),
    "frog": say("Frog"),
    "panda": say("Panda"),
    "octopus": say("Octopus"),
    "robot": say("Robot"),
    "ghost": say("Ghost"),
    "hedgehog": say("Hedgehog"),
    "alien": say("Alien"),
    "lady-beetle": say("Ladybird"),
    "koala": say("Koala"),
    "t-rex": say("Dinosaur"),
    "snowman-without-snow": say("Snowman"),
    "mushroom": say("Mushroom"),
    "spouting-whale": say("Whale"),
}


def known(face: str | None) -> str | None:
    """None for one that this version lacks, as a newer version's backup may bring."""
    return face if face in FIRST or face in EARNED else None
