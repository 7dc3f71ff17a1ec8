"""The form for what the players agree beforehand."""

from functools import partial

from gamenight.engine.game import Options
from gamenight.engine.seats import names_of
from gamenight.engine.text import Text, say, say_in
from gamenight.game_api.screens import Lineup
from gamenight.game_api.seat_editor import seat_editor
from gamenight.games.hunt.game import GAME
from gamenight.games.hunt.rules.editions import COLOURS, SEATS, SHAPES, TABLE_LENGTH
from gamenight.games.hunt.rules.words import duration, length
from gamenight.games.hunt.screens import art
from gamenight.ui.html import Element, Node, h
from gamenight.ui.widgets import choice, labelled, player_name, switch

CHILDS_HINTS = say("A child’s hints")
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
    options = _options(lineup)
    far = GAME.edition(options).bands[options["length"]].usual
    counts, obstacles = {count: count for count in range(len(SHAPES) + 1)}, say("Obstacles")
    return (
        seat_editor(
            lineup, min(SEATS), max(SEATS), levels=GAME.levels, seat_options=GAME.seat_options
        ),
        _toggle(
            lineup,
            "together",
            say("Together"),
            say(
                "Everyone wins if every hero reaches the treasure before the candle is out. "
                "This is a house rule."
            ),
        ),
        _preview(len(lineup.seats), far, options["obstacles"]),
        length_choice(lineup),
        labelled(
            obstacles,
            choice(
                "obstacles", obstacles, counts, options["obstacles"], _setter(lineup, "obstacles")
            ),
        ),
        _toggle(
            lineup,
            "quick",
            say("Quick start"),
            say("The table is laid out for you.")
            if options["quick"]
            else say("The players place the treasure, the obstacles and their heroes."),
        ),
        powers_switch(lineup),
        _children(lineup),
    )


def length_choice(lineup: Lineup) -> Element:
    options, label = _options(lineup), say("Length of the game")
    far = GAME.edition(options).bands[options["length"]].usual
    return labelled(
        label,
        choice("length", label, LENGTHS, options["length"], _setter(lineup, "length")),
        note=say(
            "The treasure is about {length} away, and a game takes {time}.",
            length=length(far),
            time=duration(far),
        ),
    )


def powers_switch(lineup: Lineup) -> Element:
    note = say("Equal dice buy a Hop, a Ride or a Swap. These three are house rules.")
    return _toggle(lineup, "powers", say("Superpowers"), note)


def _children(lineup: Lineup) -> Node:
    marked, names = set(_options(lineup)["children"]), names_of(lineup.seats)

    def mark(seat: int, on: bool) -> None:
        lineup.options["children"] = sorted(marked | {seat} if on else marked - {seat})

    switches = [
        switch(f"child-{index}", player_name(names[index]), index in marked, partial(mark, index))
        for index, seat in enumerate(lineup.seats[: max(SEATS)])
        if seat.bot is None
    ]
    note = say("They harm nobody and need no superpower, and a hand shows each move.")
    return bool(switches) and labelled(CHILDS_HINTS, switches, note=note)


def _toggle(lineup: Lineup, name: str, label: Text, note: Text) -> Element:
    control = switch(name, label, _options(lineup)[name], _setter(lineup, name))
    return h("div", control, h("p.note", note))


def _options(lineup: Lineup) -> Options:
    return {**GAME.defaults, **lineup.options}


def _setter(lineup: Lineup, name: str) -> partial[None]:
    return partial(lineup.options.__setitem__, name)
