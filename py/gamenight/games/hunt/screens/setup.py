"""The form for what the players agree beforehand."""

from functools import partial

from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import seat_editor
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import COLOURS, SEATS, SHAPES, TABLE_LENGTH
from gamenight.games.hunt.rules.words import duration, length
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import choice, labelled, switch

LENGTHS = {
    "short": say_in("length of a game", "Short"),
    "medium": say_in("length of a game", "Medium"),
    "long": say_in("length of a game", "Long"),
}


def _preview(seats: int, far: int, obstacles: int) -> Element:
    """The race as it is set: who runs, how far, and past how much."""
    heroes = (art.portrait(art.hero(colour)) for colour in COLOURS[:seats])
    way = h("span.way", map(art.sample, list(SHAPES)[:obstacles]))
    share = f"--far:{far / TABLE_LENGTH:.2f}"
    return h("div.hunt.hunt-preview", heroes, way, art.inline("chest"), style=share)


def form(lineup: Lineup) -> Node:
    options = {**GAME.defaults, **lineup.options}

    def setter(name: str) -> partial[None]:
        return partial(lineup.options.__setitem__, name)

    def toggle(name: str, label: Text, note: Text) -> Node:
        return h("div", switch(name, label, options[name], setter(name)), h("p.note", note))

    far = GAME.edition(options).bands[options["length"]].usual
    counts = {count: count for count in range(len(SHAPES) + 1)}
    lengths, obstacles = say("Length of the game"), say("Obstacles")
    return (
        seat_editor(lineup, min(SEATS), max(SEATS), levels=GAME.levels),
        toggle(
            "together",
            say("Together"),
            say(
                "Everyone wins if every hero reaches the treasure before the candle is out. "
                "This is a house rule."
            ),
        ),
        _preview(len(lineup.seats), far, options["obstacles"]),
        labelled(
            lengths,
            choice("length", lengths, LENGTHS, options["length"], setter("length")),
            note=say(
                "To the treasure: about {length}. Playing time: {time}.",
                length=length(far),
                time=duration(far),
            ),
        ),
        labelled(
            obstacles,
            choice("obstacles", obstacles, counts, options["obstacles"], setter("obstacles")),
        ),
        toggle(
            "quick",
            say("Quick start"),
            say("The table is laid out for you.")
            if options["quick"]
            else say("The players place the treasure, the obstacles and their heroes."),
        ),
        toggle(
            "powers",
            say("Superpowers"),
            say("Equal dice buy a Hop, a Ride or a Swap. These three are house rules."),
        ),
    )
